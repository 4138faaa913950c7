"""The simulated club that a release is pinned with. Editing this changes only the samples still to be made."""

import json
from itertools import combinations_with_replacement, product

from tests.released.recorder import rounds

# A hand comes before any wider one that its cards also make.
HANDS = {
    "arashi": "2 2 2",
    "kuppin": "9 1",
    "shippin": "4 1",
    "toichi": "10 1",
    "niichi": "2 1",
    "shido": "4 10",
    "shiro": "4 6",
    "tsuru": "2 2",
    "gogo": "5 5",
    "zoro": "6 6",
    "hifumi": "1 2 3",
    "nobori": "4 5 6",
    "kudari": "7 6 5",
    "fujin": "3 7 10",
    "raijin": "4 7 9",
    "shichigosan": "7 5 3",
    "doshippin": "1 10 10",
    "sanpachi": "3* 8*",
    "pin_basami": "1 7 1",
    "zoro_tsubushi": "7 3",
    "wakefuda": "4 9",
}
NINE, FIVE = "2 7", "2 3"
BOXES = {
    "ones": "11123",
    "twos": "22256",
    "threes": "33331",
    "fours": "44126",
    "fives": "55512",
    "sixes": "66662",
    "escalera": "12345",
    "full": "22333",
    "poker": "44446",
}
LAY_OUT = "open_round A, deal 1 2, deal 2 7, deal 3 5, deal 4 6, deal d ?"
PASS_FIELDS = "deal 2 ?, stand 2, deal 3 ?, stand 3, deal 4 ?, stand 4"


def play(table, only=()):
    """X and Y play Cacho's house rules, and their statistics aren't read: each set of rules takes seconds to solve."""
    table.add_players(A="José", B="田中", C="=1+1", D="Dora", E="Duplicate", F="Erased", X="Ximena", Y="Yuki")
    parts = (
        whole_games,
        endings,
        corrections,
        cacho_options,
        sitting,
        special_hands,
        ties,
        kabu_options,
        real_tables,
        season,
        dealers_and_debts,
        planned,
        imports,
    )
    for day, part in enumerate((part for part in parts if not only or part.__name__ in only), 1):
        table.night = f"2026-02-{day:02}"
        part(table)
        table.paths.append(f"/nights/{table.night}/standings")
    club, (a, b, c, d, e, f, x, y) = table.club, map(table.players.get, "ABCDEFXY")
    club.post(f"/players/{e}/merge", {"into": club.players("Survivor")[0]}, 200)
    club.delete(f"/players/{f}")
    club.with_role("recorder")
    club.patch("/club", {"timezone": "Asia/Tokyo", "rules": {"cacho": {"preset": "alalay"}}})
    table.paths += [
        *("/club", "/keys", "/players?all=true", "/standings?to=2026-03-01", "/dice?to=2026-03-01"),
        *(f"/players/{player}/games?limit=500" for player in (a, b, c, d, e, f, x, y)),
        *(f"/players/{player}/stats" for player in (a, b, c, d, e, f)),
        *(f"/players/{a}/versus/{b}", f"/players/{x}/versus/{y}", "/skill?to=2026-02-03&min_turns=1"),
    ]


def in_two_throws(player, dice):
    first = dice[:4] + str(int(dice[4]) % 6 + 1)
    return f"roll {player} {first}, hold {player} {dice[:4]}, roll {player} {dice[4]}"


def every_hand(but=None, deck="hanafuda"):
    """Rules under which each hand pays an amount of its own."""
    paying = [(name, pays) for pays, name in enumerate(HANDS, 11) if name != but]
    hands = [{"name": name} if name == "pin_basami" else {"name": name, "pays": pays} for name, pays in paying]
    return {"deck": deck, "player_draw": "free", "special_hands": hands}


def whole_games(table):
    game = table.cacho("ABC").play("lot A 6, lot B 2, lot C 6").look().play("lot A 5, lot C 1")
    for box, dice in BOXES.items():
        game.play(f"roll A {dice}, score A {box}", in_two_throws("B", dice), f"score B {box}, skip C")
    game.play(in_two_throws("A", "55555"), "score A grande, roll B 12346, score B grande")
    game.play(*map("mark C {} {}".format, [*BOXES, "grande"], (0, 2, 6, 12, 20, 30, 30, 30, 0, 50)))
    game.with_log().read("/review")

    game = table.cacho("AB", preset="alalay")
    for box, dice in (BOXES | {"grande": "33333", "grande_2": "66666"}).items():
        last = 7 - int(dice[4])
        game.play(f"roll A 12246, roll A {dice[:4]}{last}, flip A {last}, score A {box}")
        game.play(f"roll B 11256, hold B 11, roll B 346, flip B 64, score B {box}")
    game.with_log().read("/review")


def endings(table):
    table.cacho("AB").play("mark A sixes 30, roll B 22222").read("/review")
    table.cacho("ABC").play("mark A sixes 30, leave A, mark B ones 1, leave C").with_log()
    table.cacho("ABCD").play("mark A sixes 30, mark B twos 6, mark C threes 6, leave A, finish")
    table.cacho("AB").play("mark A sixes 6, mark B twos 6, finish")
    table.cacho("AB").play("roll A 23456, score A escalera, roll B 11256, hold B 5, hold B 11").read("/review")
    table.cacho("AB").play("lot A 3")


def corrections(table):
    a, b, c = (table.players[letter] for letter in "ABC")

    def cacho():
        return table.cacho("ABC").with_log().play("roll A 22333, score A full, mark B sixes 24, mark C ones 2, finish")

    def kabu():
        return table.kabu().with_log().showdowns("9 1", NINE).mark_round("B", A=10, C=-5).showdowns(FIVE, FIVE, NINE)

    cacho().undo().undo().play("mark C fives 25, finish").correct("void", reason="mistake").undo()
    cacho().reassign("A", "D").amend(0, 2, "roll D 44446, score D poker").undo()
    cacho().reassign("A", "D").reassign("D", "E").reassign("B", "A")
    cacho().reassign("A", "F").reassign("B", "D").undo()
    cacho().amend(2, 3, "mark B sixes 30").reassign("B", "D").undo().undo()
    cacho().amend(2, 3, "roll B 66612, score B sixes", id=table.new_id()).amend(2, 3, "roll B 66662").read("/review")
    cacho().amend(3, 4, "mark C grande 50").amend(3, 4, "mark C poker 45").undo()
    cacho().amend(3, 4).amend(3, 4, "finish", at="2026-02-04T01:30:00Z")
    cacho().amend(0, 5, "roll A 33333")
    cacho().correct("amend_start", table="2", started_at="2026-01-31T09:59:00Z").correct("amend_start", table=None)
    cacho().correct("amend_start", table="3", started_at="2026-01-20T23:00:00Z", rules={"full_points": 9}).undo()
    table.cacho().with_log().play("roll X 22333, score X full, finish").correct("amend_start", rules={"full_points": 9})
    for reason in ("abandoned", "practice"):
        cacho().correct("void", reason=reason)

    kabu().undo()
    kabu().correct("amend_start", rules={"preset": "osaka"}).correct("amend_start", rules={"tie": "dealer"})
    kabu().correct("amend_start", rules={"special_hands": []}).undo()
    kabu().reassign("B", "E").amend(-2, None, "deal d 7, stand d").reassign("A", "F").undo()
    kabu().play("finish").correct("void", reason="mistake")
    usual_dealer = {"type": "mark_round", "bets": [{"player": c, "chips": 4, "net": 8, "hand": "field_2"}]}
    table.kabu().with_log().send(usual_dealer).correct("amend_start", players=[b, a, c])
    table.kabu().with_log().send(usual_dealer).correct("amend_start", players=[b, c, a]).undo()


def cacho_options(table):
    for rules in ({}, {"escalera_points": 21, "full_points": 33, "poker_points": 47, "grande_points": 99}):
        game = table.cacho(de_mano_bonus=11 if rules else 0, **rules)
        for box in ("escalera", "full", "poker"):
            game.play(f"roll X {BOXES[box]}, score X {box}", in_two_throws("Y", BOXES[box]), f"score Y {box}")
        game.play(in_two_throws("X", "11111"), "score X grande, finish")
    for throws in (1, 2, 3):
        game = table.cacho(throws=throws)
        for _ in range(throws):
            game.play("roll X 11246").look()
        game.play("score X ones, finish")
    for de_mano in ("first_throw", "all_five"):
        game = table.cacho(de_mano=de_mano).play("roll X 11246, roll X 22333, score X full")
        game.play(in_two_throws("Y", "22333"), "score Y full, finish")
    for flips, flip_when in product(([0, 1], [1, 2], [3, 4, 5]), ("before_scoring", "first_throw")):
        game = table.cacho(flips=flips, flip_when=flip_when).play("roll X 22555").look()
        game.play(f"flip X {'22555'[: flips[-1]]}").look().play("score X fives, roll Y 12345, score Y escalera, finish")
    for zero, box in (("when_forced", "ones"), ("any_time", "grande")):
        table.cacho(zero=zero).play("roll X 11246").look().play(f"score X {box}, finish")
    for on in (False, True):
        table.cacho(escalera_34561=on, zero="any_time").play("roll X 34561, score X escalera, finish")
        table.cacho(dormida=on).play("mark X sixes 30, roll Y 44444", "" if on else "score Y grande, finish")
        table.cacho(panza_de_oro=on).play(
            "roll X 23456, score X escalera, mark Y grande 50, mark X full 35, mark Y poker 45, skip X",
            "mark Y sixes 30, roll X 11112, score X poker",
            "" if on else "finish",
        )
    for grande_as in ([], ["poker"], ["full"], ["poker", "full"]):
        game = table.cacho(grande_as=grande_as, zero="any_time", dormida=False)
        game.play("roll X 55555, score X poker", in_two_throws("Y", "66666"), "score Y full, finish")


def sitting(table):
    game = table.kabu().with_log().play("lot A 7, lot B 2, lot C 2").look().play("lot B 9, lot C 4")
    game.play("open_round, deal 1 2, redeal misdeal, join D, open_round, deal 1 2, deal 2 7, deal 3 5, deal 4 6")
    game.play("deal d ?, bet A 1 10, bet B 1 5, bet D 3 7, bet A 1 3").look()
    game.play("deal 1 ?, deal 1 4, deal 2 ?, stand 2, deal 3 ?, stand 3, deal 4 ?, stand 4, deal d 8, stand d").look()
    game.play("reveal d 9, reveal 1 3, reveal 3 1, leave C, open_round").mark_round("D", A=-15, B=0)
    game.play("join C").mark_round("B", C=20, D=5).play("finish")
    for preset in ("standard", "osaka"):
        game = table.kabu(preset=preset)
        for dealer in ("9 1", "1 4", "3 3 3", NINE, FIVE):
            game.showdowns(dealer, "4 1", "1 1 1", "8 1", "9 1 5", FIVE)
        game.play("finish")
    table.kabu().play(LAY_OUT, "bet B 1 5")


def special_hands(table):
    game = table.kabu(**every_hand())
    game.play(*(move for dealer in (NINE, *HANDS.values()) for move in rounds(dealer, (NINE, *HANDS.values()))))
    numbers = [str(number) for number in range(1, 11)]
    every_deal = [*product(numbers, repeat=2), *combinations_with_replacement(numbers, 3)]
    reordered = ("3 2 1", "2 1 3", "10 9 8", "9 10 1", "2 1 10", "10 1 10", "1 10 1", "1 2 1", "8* 3*", "3* 8")
    table.kabu(**every_hand()).showdowns(FIVE, *map(" ".join, every_deal), *reordered)

    for side, ordered in (("both", True), ("player", False), ("dealer", False)):
        hands = [{"name": name, "side": side, "ordered": ordered} for name in ("toichi", "shippin", "kuppin")]
        game = table.kabu(special_hands=hands, player_draw="free")
        deals = ("9 1", "1 9", "4 1", "1 4", "10 1", "1 10")
        game.showdowns(NINE, *deals).play(*(move for dealer in deals for move in rounds(dealer, (NINE, "4 1"))))
    spoilers = [{"name": "wakefuda", "beats": ["arashi"], "pays": 4}, {"name": "zoro_tsubushi", "beats": []}]
    game = table.kabu(special_hands=[{"name": name} for name in ("arashi", "kuppin", "zoro")] + spoilers)
    for dealer in ("2 2 2", "9 1", "6 6", "4 9"):
        game.showdowns(dealer, "4 9", "7 3", "5 5 5")


def ties(table):
    game = table.kabu(**every_hand(), tie="dealer")
    game.play(*(move for hand in (NINE, *HANDS.values()) for move in rounds(hand, [hand])))
    for tie in ("push", "dealer"):
        game = table.kabu(**every_hand(deck="hanafuda_48"), tie=tie).showdowns("6 6", "9 9", "10 10", "11 11")
        game.showdowns("4 5 6", "2 3 4", "7 8 9", "10 11 12").showdowns("7 6 5", "4 3 2", "10 9 8", "12 11 10")
    by_arashi = ("total", "dealer", "player", "push", "number", "three_high", "two_card_total")
    for arashi_tie, tie in product(by_arashi, ("push", "dealer")):
        game = table.kabu(preset="osaka", deck="playing_cards_52", arashi_tie=arashi_tie, tie=tie)
        game.showdowns("3 3 3", "2 2 2", "4 4 4", "8 8 8", "13 13 13").showdowns("6 6 6", "1 1 1", "3 3 3", "9 9 9")
        game.showdowns("4 6 escape", "5 5 5", NINE).showdowns(NINE, NINE)


def kabu_options(table):
    game = table.kabu(limit=1000).play(LAY_OUT, "bet B 1 900").look()
    game.play("deal 1 7, stand 1", PASS_FIELDS, "deal d 3, stand d, reveal d 5")
    for deck in ("kabufuda", "hanafuda", "playing_cards", "hanafuda_48", "playing_cards_52"):
        table.kabu(deck=deck).showdowns(FIVE, NINE).play("open_round")
    for high_cards in ("number", "zero"):
        game = table.kabu(**every_hand(but="sanpachi", deck="playing_cards_52"), high_cards=high_cards)
        game.showdowns("13 4", "12 5", "11 13 4", "1 12 1", "11 6").showdowns("12 12", "11 11", "13 13", "3 3")
    for limit in ("bound", "must_draw_only", "free"):
        game = table.kabu(player_draw=limit, dealer_draw=limit).showdowns(FIVE, NINE)
        for second, decision in ((1, "deal {} 4"), (5, "stand {}")):
            game.play(LAY_OUT.replace("?", "2"), f"bet B 1 5, deal 1 {second}").look()
            game.play(decision.format(1), PASS_FIELDS, f"deal d {second}").look().play(decision.format("d"))
        if limit != "bound":
            game.showdowns("4 4 1", "3 4 2", "5 3 5")
    for escape in ("none", "player", "both"):
        game = table.kabu(**every_hand(but="shiro"), shiroku_escape=escape).with_log()
        game.play("open_round A, deal 1 4, deal 2 7, deal 3 5, deal 4 8, deal d 6, bet B 1 5, deal 1 6").look()
        game.play("stand 1" if escape == "none" else "escape 1", PASS_FIELDS, "deal d 4").look().play("deal d 9")
    game.showdowns("6 4 escape", NINE, "9 1", "2 2 2", "1 7 1", "3* 8*").showdowns("3* 8*", "4 6 escape")
    for on in (False, True):
        game = table.kabu(**every_hand(), three_card_buta=on).showdowns(FIVE, "2 3 5", "2 8", "3 7 10")
        game.showdowns("2 3 5", NINE, "9 1", "1 7 1", "1 4 5")
        game = table.kabu(minso=on).showdowns(FIVE, NINE).play(LAY_OUT, "bet B 1 5").look()
        game.play("redeal minso" if on else "redeal misdeal")
    for alike in (None, 3, 4):
        game = table.kabu(redeal_alike=alike).showdowns(FIVE, NINE)
        for last, is_enough in ((6, alike == 3), (5, alike)):
            game.play(f"open_round, deal 1 5, deal 2 5, deal 3 5, deal 4 {last}").look()
            game.play("redeal alike" if is_enough else "redeal misdeal")


def real_tables(table):
    a, b, c = (table.players[letter] for letter in "ABC")

    def result(**totals):
        fields = ("player", "score", "rank")
        scores = [dict(zip(fields, (table.players[who], *total), strict=False)) for who, total in totals.items()]
        return {"type": "result", "scores": scores}

    def pay(payer, to, chips):
        return {"type": "pay", "from": payer, "to": to, "chips": chips}

    table.cacho("AB").with_log().send(result(A=[150], B=[180]))
    table.cacho("ABC").send(result(A=[20, 1], B=[90, 2], C=[40, 2]))
    table.cacho("AB").play("finish")
    game = table.cacho("AB").with_log().play("mark A sixes 30, join C, leave A, mark B ones 1, join A").look()
    game.play("dormida C").correct("void", reason="mistake", note="By the note").undo()
    game = table.cacho("AB", turns="free").play("mark B sixes 18, mark B ones 2, roll A 12246").look()
    game.play("skip A, roll A 55512, score A fives, finish")

    table.kabu().send(result(A=[500], B=[-500], C=[0]), pay(b, a, 200))
    table.kabu().mark_round("A", B=0).play("finish")
    game = table.kabu().with_log().mark_round("A", B=10, C=10).send(pay(a, b, 10)).look().showdowns(FIVE, FIVE)
    game.send({"type": "change_rules", "rules": {"tie": "dealer", "limit": 20}}).look().showdowns(FIVE, FIVE)
    game.play("finish").send(pay(c, b, 99))

    for letter, player in {
        "P": {"members": [a, b]},
        "Q": {"members": [c, table.players["D"]]},
        "G": {"guest": True},
    }.items():
        table.players[letter] = table.post("/players", {"id": table.new_id(), **player})["id"]
    table.cacho("PQ").send(result(P=[120], Q=[110]))
    table.cacho("AG").send(result(A=[100], G=[200]))
    table.paths += [f"/nights/{table.night}/standings?teams=true", f"/players/{a}/stats?preset=standard"]


def dealers_and_debts(table):
    a, b, c, d = (table.players[letter] for letter in "ABCD")
    game = table.kabu(deal_passes="in_turn").with_log().mark_round("C", A=5).look().play("join D").look()
    game.play("open_round A, deal 1 2, redeal misdeal").look().play("leave A").look().mark_round("B", C=5).look()
    game.send({"type": "change_rules", "rules": {"deal_passes": "stays"}}).look().play("finish")
    table.kabu(deal_passes="in_turn").mark_round("A", B=5).play("open_round")

    game = table.kabu("ABCDX").mark_round("X", A=-10, B=5, C=-15, D=10).look()
    for payer, to, chips in ((c, d, 7), (c, d, 3), (a, b, 1)):
        game.send({"type": "pay", "from": payer, "to": to, "chips": chips}).look()
    table.paths.append(f"/players/{b}/stats?preset=standard")


def season(table):
    """The club's log: an import, a league that is closed, and a tournament with a cut and a round taken back."""
    club, (a, b, c, d) = table.club, map(table.players.get, "ABCD")
    for sheet in ("Date,José,Dora,Nueva\n2026-01-30,150,120,120\n2026-01-31,90,100,", "Date,José,Dora\n2026-01-29,1,2"):
        imported = club.send("post", "/imports", data=sheet.encode()).json()
    club.delete(f"/imports/{imported['id']}")

    def begin(**terms):
        made = table.post("/competitions", {"id": table.new_id(), "name": "Copa", "game_type": "cacho", **terms})
        path = f"/competitions/{made['id']}"
        table.paths += [path + part for part in ("", "/standings", "/rounds", "/adjustments")]
        return path

    def draw(**asked):
        drawn = table.post(f"{cup}/rounds", {"id": table.new_id(), **asked})
        for each in drawn["tables"]:
            scores = [{"player": player, "score": 100 + [a, b, c, d].index(player)} for player in each["players"]]
            result = {"id": table.new_id(), "type": "result", "scores": scores}
            club.post(f"/games/{each['game']}/events", {"events": [result]})
        return drawn

    league = begin(format="league", points=[3, 1.5], best=1, rank_by=["points", "head_to_head"], to="2026-02-28")
    table.post(f"{league}/adjustments", {"id": table.new_id(), "player": d, "points": -0.5, "reason": "Late"})
    for method in ("post", "delete", "post"):
        club.call(method, f"{league}/close")
    cup = begin(format="tournament", entrants=[a, b, c], plan={"kind": "knockout"})
    club.patch(cup, {"entrants": [a, b, c, d]})
    club.delete(f"{cup}/rounds/{draw()['id']}")
    draw(table_size=2, seating="seeded")
    draw(advance={"per_table": 1})
    club.post("/links", {"shows": "night"})
    table.paths += ["/club/events", "/ratings?game_type=cacho", f"/players/{a}/ratings", "/results?limit=500"]


def planned(table):
    """The club's log of planned tournaments: every kind of stage and ruling, and all that can be taken back."""
    club, (a, b, c, d, x, y) = table.club, map(table.players.get, "ABCDXY")

    def post(path, **body):
        return table.post(path, {"id": table.new_id(), **body})

    def begin(entrants, *stages):
        made = post(
            "/competitions", name="Copa", game_type="cacho", format="tournament", entrants=entrants, stages=stages
        )
        return f"/competitions/{made['id']}"

    def match(*players):
        matches = club.every(f"{cup}/matches", limit=500)
        return [each for each in matches if {side["player"] for side in each["sides"]} == set(players)][-1]

    def result(game, scores, *first):
        totals = {"type": "result", "scores": [{"player": player, "score": scores[player]} for player in scores]}
        table.post(f"/games/{game}/events", {"events": [{"id": table.new_id(), **each} for each in (*first, totals)]})

    def play(scores):
        due, started_at = match(*scores), f"{table.night}T23:00:00Z"
        game = {"game_type": "cacho", "players": list(scores), "match": due["id"], "started_at": started_at}
        result(post("/games", id=due["next_game"], **game)["id"], scores)
        table.paths.append(f"/games/{due['next_game']}")
        return due["next_game"]

    def rule(players, kind, **fields):
        path = f"{cup}/matches/{match(*players)['id']}/rulings"
        return f"{path}/{post(path, kind=kind, **fields)['id']}"

    def read(*parts):
        table.paths += [
            cup + part for part in ("", "/next", "/draws", "/matches", "/adjustments", "/standings", *parts)
        ]

    cup = begin(
        [a, b, c, d, x], {"kind": "tables", "table_size": 5, "advance": 4}, {"kind": "knockout", "third_place": True}
    )
    club.delete(f"{cup}/draws/{post(f'{cup}/draws')['id']}")
    post(f"{cup}/draws", tables=[[a, b, c, d, x]])
    play({a: 150, b: 140, c: 130, d: 120, x: 120})
    penalty = post(f"{cup}/adjustments", player=a, points=-5, reason="By mistake")
    club.delete(f"{cup}/adjustments/{penalty['id']}")
    post(f"{cup}/draws", prefer=[d])
    club.patch(f"{cup}/matches/{match(b, c)['id']}", {"table": "Terraza"})
    club.delete(rule([b, c], "walkover", winner=b, note="Late"))
    play({b: 100, c: 100})
    rule([b, c], "roll_off", winner=c)
    semi_final = play({a: 110, d: 100})
    play({a: 110, c: 100})
    play({b: 110, d: 100})
    result(semi_final, {a: 100, d: 110}, {"type": "undo"})
    rule([a, c], "replay", note="Added up wrongly")
    rule([b, d], "keep")
    post(f"{cup}/substitutions", out=c, **{"in": y})
    play({d: 100, y: 110})
    read("/standings?stage=1")

    groups = {"kind": "groups", "groups": 2, "advance": 2, "best_of": 3}
    cup = begin([a, b, c, d, x], groups, {"kind": "swiss", "rounds": 1, "advance": 2}, {"kind": "groups"})
    post(f"{cup}/draws", groups=[[a, b, c], [d, x]])
    for scores in ({a: 110, b: 100}, {a: 100, b: 110}, {a: 110, b: 100}):
        play(scores)
    rule([d, x], "walkover", winner=d)
    club.patch(cup, {"entrants": [a, b, d]})
    post(f"{cup}/draws")
    play({a: 110, d: 100})
    post(f"{cup}/draws")
    play({a: 100, b: 100})
    club.post(f"{cup}/close", {"prefer": [b]}, 200)
    read("/standings?stage=1", "/standings?stage=2")

    club.delete(begin([a, b], {"kind": "knockout"}))
    table.paths += ["/competitions", "/club/events"]


def imports(table):
    """The club's log of imports: choices and names, teams, games that replace others, and players who are hidden."""
    club = table.club

    def bring(sheet, names=None, **choices):
        form = {"file": ("Enero.csv", sheet), "names": (None, json.dumps(names or {}))}
        answer = club.send("post", "/imports", files=form, params={"id": table.new_id(), **choices})
        assert answer.status_code == 201, answer.text
        return f"/imports/{answer.json()['id']}"

    def version(score):
        sheet = f"Tag,Pepe,Killa\n2026-01-20,{score},120\n2026-01-21,90,100"
        return bring(sheet, {"Pepe": table.players["A"]}, columns="date,person,person", header_row=1, edited="replace")

    version(150)
    between, _, latest = version(151), version(152), version(153)
    club.delete(between)
    club.delete(latest)
    bring("Date,Player,Score,Members\n2026-01-22,Los Dos,100,Dora & Inti\n2026-01-22,Las Otras,90,José & Killa")
    club.delete(bring("Date,Dora,Oculta\n2026-01-23,1,2"))
    table.paths += ["/imports", "/club/events", "/games?night=2026-01-20", "/results?complete=true&limit=500"]
    table.paths += ["/games?night=2026-01-23&without_taken_back=true", "/nights/2026-01-20/standings"]
