"""Paper, latecomers, paying up, new rules and notes."""

from datetime import UTC, datetime

import pytest

from service.domain.rules.oicho_kabu.cards import HANDS
from service.domain.rules.oicho_kabu.options import Rules, scoring
from service.projections.results import digest
from tests.support.client import event, new_id


def result(scores, ranks=()):
    totals = [{"player": player, "score": score} for player, score in scores.items()]
    return event("result", scores=[each | {"rank": rank} for each, rank in zip(totals, ranks, strict=False)] or totals)


def pay(payer, to, chips):
    return event("pay", **{"from": payer}, to=to, chips=chips)


def ranking(game):
    return [(each["score"], each["rank"]) for each in game["results"]]


def debts(game):
    return [(each["from"], each["to"], each["chips"]) for each in game["state"]["settle_up"]]


def stats(club, player, **query):
    return club.get(f"/players/{player}/stats", game_type="cacho", **query)["items"][0]


def test_totals_count_as_full_sheets_unless_ranks_override_them(club, trio):
    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto])
    assert game.refuse(result({ana: 9000, beto: 1}))["code"] == "impossible_points"
    assert game.refuse(result({ana: 1, beto: 1}, (2, 2)))["code"] == "invalid"
    game.play(result({ana: 150, beto: 180}))
    assert (ranking(game), game.totals(), game["state"]["ended_by"]) == ([(180, 1), (150, 2)], [150, 180], "called")
    assert ranking(club.start("cacho", [ana, beto]).play(result({ana: 20, beto: 90}, (1, 2)))) == [(20, 1), (90, 2)]
    found = stats(club, ana)
    assert (found["games"], found["wins"], found["details"]["full_sheets"], found["details"]["average"]) == (
        2,
        1,
        1,
        150,
    )


def test_a_sittings_totals_balance_ignore_the_limit_and_come_first(club, trio):
    ana, beto, _ = trio
    assert club.sitting(ana, beto, 5).refuse(result({ana: 5, beto: -5}))["code"] == "out_of_order"
    game = club.start("oicho_kabu", [ana, beto])
    assert game.refuse(result({ana: 5, beto: -4}))["code"] == "unbalanced"
    assert debts(game.play(result({ana: 5000, beto: -5000}))) == [(beto, ana, 5000)]


def test_free_turns_copy_a_sheet_in_any_order_and_give_a_second_attempt(club, trio):
    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto], rules={"turns": "free"})
    game.play(event("mark", beto, box="sixes", points=18), event("mark", beto, box="ones", points=2))
    game.play(event("roll", ana, dice=[1, 2, 2, 4, 6]))
    assert game.refuse(event("mark", beto, box="twos", points=2))["code"] == "out_of_turn"
    game.play(event("skip", ana), event("roll", ana, dice=[5, 5, 5, 1, 2]), event("score", ana, box="fives"))
    assert game.totals() == [15, 20]
    assert club.get(f"{game.path}/review", 422)["code"] == "no_review"


def test_a_dormida_needs_no_dice_but_needs_the_rule(club, trio):
    assert club.start("cacho", trio, rules={"dormida": False}).refuse(event("dormida", trio[0]))["code"] == "no_dormida"
    game = club.start("cacho", trio).play(event("mark", trio[0], box="sixes", points=30), event("dormida", trio[1]))
    assert (game["state"]["ended_by"], game["results"][0]["player"]) == ("dormida", trio[1])


def test_a_latecomer_catches_up_and_a_leaver_gets_their_sheet_back(club, trio):
    ana, beto, carla = trio
    game = club.start("cacho", [ana, beto])
    *boxes, last = game["state"]["sheets"][0]["boxes"]
    game.play(*(event("mark", player, box=box, points=0) for box in boxes for player in (ana, beto)))
    game.play(event("join", carla), event("mark", ana, box=last, points=50), event("leave", beto), event("join", beto))
    game.play(event("mark", carla, box=boxes[0], points=0), event("mark", beto, box=last, points=0))
    game.play(*(event("mark", carla, box=box, points=0) for box in boxes[1:]))
    assert game.play(event("mark", carla, box=last, points=0))["status"] == "finished"
    assert game.totals() == [50, 0, 0]


def test_someone_who_paid_and_went_home_is_not_asked_again(club):
    ana, lucho, marta, pepe = club.players("Ana", "Lucho", "Marta", "Pepe")

    def round_of(dealer, nets):
        bets = [{"player": player, "chips": 10, "net": net} for player, net in nets.items()]
        return event("mark_round", dealer=dealer, bets=bets)

    game = club.start("oicho_kabu", [ana, lucho, marta, pepe])
    game.play(round_of(pepe, {ana: 10, lucho: 10}), pay(pepe, ana, 10), pay(pepe, lucho, 10), event("leave", pepe))
    assert debts(game) == []
    game.play(round_of(marta, {ana: -10, lucho: -10}))
    assert sorted(debts(game)) == sorted([(ana, marta, 10), (lucho, marta, 10)])
    before = game.play(event("finish"))
    after = game.play(pay(ana, marta, 25))
    assert [after[name] for name in ("results", "finished_at")] == [before[name] for name in ("results", "finished_at")]
    assert sorted(debts(after)) == sorted([(lucho, ana, 10), (marta, ana, 5)])


def test_new_rules_hold_from_the_next_round(club, trio):
    game = club.sitting(trio[0], trio[1], 40)
    assert game.refuse(event("change_rules", rules={"limit": 0}), expect=422)["code"] == "invalid"
    game.play(event("change_rules", rules={"limit": 10}))
    assert (game["rules"]["limit"], game["state"]["first_rules"]["limit"], ranking(game)[0]) == (10, 50, (40, 1))
    too_much = event("mark_round", dealer=trio[0], bets=[{"player": trio[1], "chips": 11, "net": 11}])
    assert game.refuse(too_much)["code"] == "over_limit"
    game.play(event("open_round"))
    assert game.refuse(event("change_rules", rules={"limit": 20}))["code"] == "out_of_order"


def test_a_sitting_that_was_played_under_two_sets_of_rules_matches_neither(club, trio):
    mixed, osaka = club.sitting(trio[0], trio[1], 5), club.start("oicho_kabu", trio[:2])
    for game, presets in ((mixed, ("osaka", "standard")), (osaka, ("osaka",))):
        for preset in presets:
            bets = [{"player": trio[1], "chips": 1, "net": 1}]
            game.play(event("change_rules", rules={"preset": preset}), event("mark_round", dealer=trio[0], bets=bets))
    found = [club.every(f"/players/{trio[0]}/games", preset=preset) for preset in ("standard", "osaka")]
    assert [[game["id"] for game in games] for games in found] == [[], [osaka.id]]


def test_a_note_is_kept_beside_the_log_and_erased_with_a_player(club, trio, db):
    game = club.cacho({trio[0]: 6, trio[1]: 12})
    void = event("void", reason="mistake", note="Ana <b>spilled</b> the cup")
    assert game.refuse(void | {"note": "x" * 201})["code"] == "invalid"
    game.play(void)
    assert game.every("events")[-1]["note"] == void["note"]
    assert game.refuse(void | {"note": "Beto did"}, expect=409)["code"] == "id_reused"
    club.delete(f"/players/{trio[0]}")
    assert not game.every("events")[-1].get("note")
    game.send(void, expect=200)
    assert not db.execute("SELECT FROM events WHERE events::text LIKE '%%spilled%%'").rowcount


def test_a_game_finished_with_no_box_filled_counts_for_nobody(club, trio):
    assert club.start("cacho", trio).play(event("finish"))["results"] == []
    assert club.table() == []


def test_nobody_wins_a_sitting_that_ends_all_square(club, trio):
    game = club.start("oicho_kabu", trio)
    game.play(event("mark_round", bets=[{"player": trio[1], "chips": 5, "net": 0}]), event("finish"))
    assert club.table("tonight", "wins") == [(0,)] * 3
    assert ranking(game) == [(0, 1)] * 3


def test_games_with_one_start_keep_the_order_of_their_entry(club, trio):
    ana, beto, _ = trio
    games = [
        club.cacho({ana: points, beto: 12}, id=new_id(), started_at="2025-06-01T22:00:00Z").id
        for points in [6] * 5 + [18] * 5
    ]
    assert [game["id"] for game in club.every("/games", limit=3)] == games[::-1]
    assert [each["id"] for each in club.every(f"/players/{ana}/games", limit=3)] == games[::-1]
    assert (stats(club, ana)["longest_streak"], stats(club, ana)["current_streak"]) == (5, 5)


def test_statistics_can_keep_to_one_set_of_scoring_rules(club, trio):
    ana, beto, _ = trio
    for rules, points in (({}, 100), ({"turns": "free"}, 120), ({"grande_points": 1000}, 1090)):
        club.start("cacho", [ana, beto], rules=rules).play(result({ana: points, beto: 0}))
    assert [stats(club, ana, **query)["details"]["best"] for query in ({}, {"preset": "standard"})] == [1090, 120]
    club.patch("/club", {"rules": {"cacho": {"grande_points": 1000}}})
    assert stats(club, ana, preset="club")["games"] == 1


@pytest.mark.parametrize("at", ["1970-01-01T00:00:00Z", "2569-06-01T22:00:00Z"])
def test_a_tablets_wrong_clock_gives_a_plausible_finish(club, trio, at):
    game = club.start("cacho", trio, started_at="2025-06-01T22:00:00Z")
    game.play(event("finish", at=at))
    started, finished = (datetime.fromisoformat(game[name]) for name in ("started_at", "finished_at"))
    assert started <= finished <= datetime.now(UTC)
    assert game.every("events")[-1]["at"] == at


def test_nights_never_run_backwards_when_the_clocks_do(club, trio):
    club.patch("/club", {"timezone": "Europe/Madrid", "night_ends_at": "02:30"})
    starts = [f"2026-10-25T{time}:00Z" for time in ("00:15", "00:45", "01:15", "01:45")]
    assert [club.start("cacho", trio, started_at=at)["night"][-2:] for at in starts] == ["24", "25", "25", "25"]


def test_a_payment_along_a_line_reduces_only_that_line(club):
    a, b, c, d, e = players = club.players("Ana", "Beto", "Carla", "Dai", "Eva")
    bets = [{"player": each, "chips": 5, "net": net} for each, net in {a: -10, b: 5, c: -15, d: 10}.items()]
    game = club.start("oicho_kabu", players)
    assert debts(game.play(event("mark_round", dealer=e, bets=bets))) == [(c, d, 10), (a, e, 10), (c, b, 5)]
    assert debts(game.play(pay(c, d, 7))) == [(c, d, 3), (a, e, 10), (c, b, 5)]
    assert debts(game.play(pay(a, e, 10))) == [(c, d, 3), (c, b, 5)]
    assert debts(game.play(event("undo"), event("leave", a))) == [(c, d, 3), (a, e, 10), (c, b, 5)]
    assert debts(game.play(pay(c, d, 4))) == [(a, e, 10), (c, b, 4), (d, b, 1)]  # more than the line
    push = event("mark_round", dealer=e, bets=[{"player": b, "chips": 5, "net": 0}])
    assert debts(game.play(event("undo"), push)) == [(a, e, 10), (c, b, 5), (c, d, 3)]


def test_how_the_deal_passes_is_no_scoring_rule(club, trio):
    club.sitting(trio[0], trio[1], 5, rules={"deal_passes": "in_turn"}).play(event("finish"))
    club.sitting(trio[0], trio[1], 5).play(event("change_rules", rules={"deal_passes": "in_turn"}), event("finish"))
    [counted] = club.get(f"/players/{trio[1]}/stats", game_type="oicho_kabu", preset="standard")["items"]
    assert counted["games"] == 2
    assert digest(scoring(Rules(deal_passes="in_turn"))) == "090dfdb8f703d9dc"  # as before there was such an option


def test_a_refusal_names_the_hand_also_in_a_correction(club, trio):
    game = club.start("oicho_kabu", trio)
    firsts = [event("deal", hand=hand, card=card) for card, hand in enumerate(HANDS, 1)]
    second = event("deal", hand="field_1", card=4, id=new_id())
    game.play(event("open_round"), *firsts, event("bet", trio[1], hand="field_1", chips=5), second)
    game.play(event("stand", hand="field_1"))
    lower = event("amend", replace=[second["id"]], **{"with": [event("deal", hand="field_1", card=1)]})
    for move, code, hand in (
        (event("stand", hand="field_2"), "out_of_order", "field_2"),
        (lower, "must_draw", "field_1"),
    ):
        problem = club.post(f"{game.path}/events", {"events": [move]}, 422)
        assert (problem["code"], problem["hand"]) == (code, hand)
