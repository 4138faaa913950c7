from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
import requests

from tests.support.client import Client, event, new_id
from tests.support.planned import Tournament

GROUP, KNOCKOUT = {"kind": "groups"}, {"kind": "knockout"}


def drawn(club, names, *stages, **terms):
    cup = Tournament(club, names, *stages, **terms)
    cup.draw()
    return cup


def at_once(club, *posts):
    """Sends each path and body on a connection of its own. Returns each status, or its code if it is refused."""
    ready = Barrier(len(posts))

    def send(post):
        client = Client(club.url, club.key)
        client.get("/me")
        ready.wait()
        response = client.send("post", *post)
        return response.json().get("code", str(response.status_code))

    with ThreadPoolExecutor(len(posts)) as pool:
        return [*pool.map(send, posts)]


def test_groups_and_a_knockout_take_one_plan_and_two_draws(club):
    cup = Tournament(
        club,
        "ABCDEFGH",
        {"kind": "groups", "groups": 2, "advance": 2},
        {"kind": "knockout", "best_of": 3, "third_place": True},
    )
    assert [(each["rounds"], each["fewest_games"], each["most_games"]) for each in cup.read()["outline"]] == [
        (3, 12, 12),
        (2, 8, 12),
    ]
    draws = 0
    while (step := cup.read("/next")["step"]) != "close":
        if step == "draw":
            cup.draw()
            draws += 1
        else:
            cup.play(**{name: 300 - ord(name) for name in cup.sides(cup.matches(status="ready")[0])})
    assert (draws, cup.read()["champion"]) == (2, cup.ids["A"])
    assert cup.table("rank") == [*zip("ABCDEFGH", range(1, 9), strict=True)]
    assert cup.table("group", "rank", stage=1)[:5] == [("A", 1, 1), ("D", 1, 2), ("E", 1, 3), ("H", 1, 4), ("B", 2, 1)]
    assert club.post(f"{cup.path}/close", None, 200)["champion"] == cup.ids["A"]
    assert cup.read("/standings")["differs"] is False
    message = club.send("get", f"{cup.path}/matches", params={"format": "text"}).text
    assert "Stage 2 · Final\nTable 1: ✓ A (wins 2) – B (wins 0)" in message
    assert "Third place" in club.send("get", f"{cup.path}/matches", params={"format": "html"}).text


def test_a_planned_tournament_and_one_drawn_by_hand_refuse_each_others_writes(club):
    cup = Tournament(club, "AB", KNOCKOUT)
    assert club.post(f"{cup.path}/rounds", {}, 422)["code"] == "planned"
    assert cup.change(422, plan={"kind": "swiss"})["code"] == "planned"
    terms = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": cup.of("AB")}
    cup.path, match = f"/competitions/{club.post('/competitions', terms)['id']}", {"id": new_id()}
    problems = [
        cup.draw(422),
        cup.change(422, stages=[KNOCKOUT]),
        cup.substitute("A", "B", 422),
        cup.rule_on(match, "keep", 422),
        cup.close(422, prefer=cup.of("A")),
    ]
    assert ({each["code"] for each in problems}, cup.matches()) == ({"not_planned"}, [])


def test_the_stages_come_back_with_their_defaults_and_can_be_sent_again(club):
    cup = drawn(club, "ABCD", {"kind": "tables", "advance": 3}, {"kind": "swiss", "advance": 2}, KNOCKOUT)
    assert cup.read()["stages"] == [
        {"kind": "tables", "table_size": 4, "rounds": 1, "advance": 3},
        {"kind": "swiss", "table_size": 2, "rounds": 3, "best_of": 1, "advance": 2},
        {"kind": "knockout", "third_place": False, "best_of": 1},
    ]
    assert cup.change(stages=(before := cup.read())["stages"]) == before
    assert (cup.table(stage=3), cup.read("/standings", expect=422, stage=4)["code"]) == ([], "invalid")


def test_a_recorder_starts_a_match_with_the_tournaments_rules_at_the_matchs_table(club):
    cup = drawn(club, "AB", KNOCKOUT | {"best_of": 3}, rules={"full_points": 33})
    match, tablet = cup.match(*"AB"), club.with_role("recorder")
    assert club.every("/games") == []
    assert club.patch(f"{cup.path}/matches/{match['id']}", {"table": "Terrace"})["table"] == "Terrace"
    sent = cup.new_game(match) | {"players": cup.of("BA"), "table": "9", "rules": {"full_points": 1}}
    club.with_role("viewer").post("/games", sent, 403)
    game = tablet.post("/games", sent)
    assert (game["table"], game["rules"]["full_points"]) == ("Terrace", 33)
    assert game["competition"] == {"id": cup.id, "round": 1, "match": match["id"], "round_of": 2, "decides": [1, 2]}
    assert tablet.get(f"{cup.path}/matches/{match['id']}")["game_in_play"] == game["id"]
    assert cup.read("/standings")["open_games"] == 1


def test_a_start_is_refused_with_the_reason_why(club):
    cup = Tournament(club, "ABCD", KNOCKOUT)
    draw = cup.draw()
    semi, other, final = cup.matches()
    assert cup.start(semi, 422, game_type="oicho_kabu")["code"] == "invalid"
    assert cup.start(semi, 422, players=cup.of("AB"))["code"] == "not_entered"
    assert cup.start(semi, 422, players=cup.of("ABD"))["code"] == "not_entered"
    assert cup.start(final, 422, players=cup.of("AB"))["code"] == "match_not_ready"
    cup.start(semi, 404, match=new_id())
    cup.start(semi, 404, match=draw["id"])
    game = cup.start(semi)
    problem = cup.start(semi, 422, id=new_id())
    assert (problem["code"], problem["game"]) == ("match_in_play", game.id)
    problem = cup.close(422)
    assert (problem["code"], problem["game"], problem["match"]) == ("round_unfinished", game.id, semi["id"])
    cup.result(game.id, A=2, D=1)
    assert cup.start(semi, 422, id=new_id())["code"] == "match_not_ready"
    cup.take_back_draw(draw)
    assert cup.start(other, 422)["code"] == "match_not_ready"


def test_oicho_kabu_is_played_in_matches_too(club):
    cup = drawn(club, "ABC", {"kind": "tables", "advance": 2}, KNOCKOUT, game_type="oicho_kabu")
    a, b, c = cup.of("ABC")
    bets = [{"player": b, "chips": 5, "net": 10}, {"player": c, "chips": 5, "net": -5}]
    cup.start(cup.match(*"ABC"), players=[a, b, c]).play(event("mark_round", bets=bets), event("finish"))
    cup.draw(prefer=[c])
    cup.start(cup.match(*"BC")).play(event("finish"))
    assert cup.match(*"BC")["may_rule"] == ["walkover", "roll_off"]
    cup.play(B=-5, C=5)
    assert cup.table("rank") == [("C", 1), ("B", 2), ("A", 3)]


def test_a_walkover_is_a_win_and_moves_no_statistic_or_rating(club):
    cup = drawn(club, "AB", GROUP)
    paths = ["/ratings?game_type=cacho", "/standings", "/games", f"/players/{cup.ids['A']}/stats"]
    before = [*map(club.get, paths)]
    cup.rule("AB", "walkover", winner="B")
    assert (cup.table("wins", "games"), [*map(club.get, paths)]) == ([("B", 1, 0), ("A", 0, 0)], before)


@pytest.mark.parametrize("ruling", [{"kind": "walkover"}, {"kind": "roll_off"}, {"kind": "keep", "winner": new_id()}])
def test_a_ruling_needs_the_winner_that_its_kind_takes(club, ruling):
    cup = drawn(club, "AB", KNOCKOUT)
    assert list(cup.rule_on(cup.match(*"AB"), expect=422, **ruling)["errors"]) == ["winner"]


def test_a_replay_mends_one_semi_final_and_leaves_the_other(club):
    cup = drawn(club, "ABCDEFGH", KNOCKOUT)
    games = {pair: cup.play(**{pair[0]: 2, pair[1]: 1}) for pair in ("AH", "DE", "BG", "CF", "AD", "BC")}
    cup.correct(games["AH"].id, A=1, H=2)
    assert (cup.step, cup.match(*"AD")["conflict"]["should_be"]) == ("decide", cup.of("HD"))
    ruling = cup.rule("AD", "replay", note="Added up wrongly")
    assert [pair for pair, game in games.items() if game.read()["status"] == "void"] == ["AD"]
    cup.record(games["AD"].id, "undo")
    assert (cup.sheet(round=2), cup.match(*"HD")["rulings"]) == (["HD", "BC>B"], [ruling])
    assert cup.take_back_ruling(ruling) == cup.take_back_ruling(ruling) == ruling
    assert (cup.sheet(round=2), cup.match(*"HD")["rulings"]) == (["HD", "BC>B"], [])


def test_only_the_latest_draw_is_taken_back_and_its_games_never_count_again(club):
    cup = Tournament(club, "ABC", GROUP | {"advance": 2}, KNOCKOUT)
    first = cup.draw()
    cup.play_all()
    latest, game = cup.draw(), cup.play(A=1, B=2)
    assert cup.take_back_draw(first, 409)["code"] == "not_latest"
    assert cup.take_back_draw(latest) == cup.take_back_draw(latest) == latest
    assert (game.read()["status"], [each["id"] for each in club.every(f"{cup.path}/draws")]) == ("void", [first["id"]])
    cup.record(game.id, "undo")
    cup.draw()
    assert cup.sheet(stage=2) == ["AB"]


def test_a_correction_behind_a_cut_or_after_closing_sets_differs_and_changes_no_place(club):
    cup = drawn(club, "ABC", {"kind": "tables", "advance": 2}, KNOCKOUT)
    first = cup.play(A=3, B=2, C=1)
    cup.draw()
    cup.correct(first.id, A=3, B=1, C=2)
    table = cup.read("/standings")
    assert table["differs"]
    assert table["cut_changes"] == [{"stage": 2, "in": cup.of("C"), "out": cup.of("B"), "level": []}]
    cup.correct(first.id, A=3, B=2, C=1)
    final = cup.play(A=2, B=1)
    cup.close()
    assert not cup.read("/standings")["differs"]
    cup.correct(final.id, A=1, B=2)
    assert (cup.champion, cup.table(stage=2), cup.read("/standings")["differs"]) == ("A", [("A",), ("B",)], True)
    assert club.delete(f"{cup.path}/close")["champion"] == cup.ids["B"]


def test_a_tie_for_first_is_closed_with_prefer_which_stays_on_show(club):
    cup = drawn(club, "AB", GROUP)
    cup.play(A=5, B=5)
    assert cup.close(422)["code"] == "tie_at_cut"
    assert cup.close(prefer=cup.of("B")) == cup.close(prefer=cup.of("B"))
    assert cup.read("/next")["roll_off"] == {"players": cup.of("AB"), "winners": cup.of("B")}
    assert cup.table("rank") == cup.table("rank", stage=1) == [("B", 1), ("A", 2)]
    assert not cup.read("/standings")["differs"]


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (None, b""),
        ("application/json", b""),
        ("application/json", b"{}"),
        ("application/json", b"null"),
        ("text/plain", b"x"),
    ],
)
def test_closing_needs_no_body(club, content_type, body):
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    closed = club.send("post", f"/competitions/{league['id']}/close", data=body, headers={"Content-Type": content_type})
    assert closed.json().get("closed"), closed.text


def test_a_closed_tournament_takes_no_write(club):
    cup = Tournament(club, "AB", {"kind": "swiss"})
    cup.add("X")
    draw, ruling, match = cup.draw(), cup.rule("AB", "walkover", winner="A"), cup.match(*"AB")
    cup.close()
    problems = [
        *(cup.draw(422), cup.take_back_draw(draw, 422), cup.start(match, 422), cup.substitute("A", "X", 422)),
        *(cup.rule_on(match, "keep", 422), cup.take_back_ruling(ruling, 422), cup.change(422, entrants=[])),
        club.patch(f"{cup.path}/matches/{match['id']}", {"table": "2"}, 422),
    ]
    assert {each["code"] for each in problems} == {"competition_closed"}


def test_each_write_can_be_tried_first_and_retried_and_its_id_is_good_for_nothing_else(club):
    cup = Tournament(club, "ABCDEFGH", {"kind": "tables", "table_size": 2})

    def write(path, body, other):
        body, before = {"id": new_id()} | body, (cup.matches(), club.every("/club/events"), club.every("/games"))
        tried = club.post(path, body, 200, dry_run=True)
        assert (cup.matches(), club.every("/club/events"), club.every("/games")) == before
        made = club.post(path, body)
        assert club.post(path, body, 200) == made
        assert club.post(path, body | other, 409)["code"] == "id_reused"
        return tried, made

    tried, made = write(f"{cup.path}/draws", {}, {"prefer": cup.of("A")})
    assert tried == made
    first, second, third, _ = cup.matches()
    write("/games", cup.new_game(first), {"match": second["id"]})
    write(f"{cup.path}/matches/{second['id']}/rulings", {"kind": "walkover", "winner": None}, {"note": "Other"})
    write(f"{cup.path}/substitutions", {"out": third["sides"][0]["player"], "in": cup.add("X")}, {"in": cup.add("Y")})


def test_of_two_tablets_that_start_one_match_at_once_one_does(club):
    cup = drawn(club, "ABCDEF", KNOCKOUT)
    same, other = (cup.new_game(match) for match in cup.matches(status="ready"))
    turned = same | {"players": same["players"][::-1]}
    assert sorted(at_once(club, ("/games", same), ("/games", turned))) == ["201", "id_reused"]
    assert sorted(at_once(club, ("/games", other), ("/games", other | {"id": new_id()}))) == ["201", "match_in_play"]
    assert len(club.every("/games")) == 2


def test_of_one_players_matches_started_at_once_one_starts(club):
    cup = drawn(club, "ABCDE", GROUP)
    starts = [("/games", cup.new_game(match)) for match in cup.matches(player=cup.ids["A"])]
    assert sorted(at_once(club, *starts)) == ["201", *["match_in_play"] * 3]


def test_of_two_draws_at_once_one_is_made(club):
    cup = Tournament(club, "ABCD", {"kind": "swiss"})
    assert sorted(at_once(club, *[(f"{cup.path}/draws", {})] * 2)) == ["201", "round_unfinished"]
    cup.play_all()
    assert sorted(at_once(club, *[(f"{cup.path}/draws", {"id": new_id()})] * 2)) == ["200", "201"]
    assert cup.read()["draws"] == 2


def test_of_a_walkover_and_a_result_at_once_one_decides_the_match(club):
    cup = drawn(club, "ABCDEFGHIJKLMNOP", KNOCKOUT)
    for match in cup.matches(status="ready"):
        (one, other), game = cup.sides(match), cup.start(match)
        result = event("result", scores=[{"player": cup.ids[one], "score": 2}, {"player": cup.ids[other], "score": 1}])
        ruling = f"{cup.path}/matches/{match['id']}/rulings", {"kind": "walkover", "winner": cup.ids[other]}
        answers = at_once(club, ruling, (f"{game.path}/events", {"events": [result]}))
        assert (answers, cup.sheet(id=match["id"]), game.read()["status"]) in [
            (["201", "game_void"], [f"{one}{other}>{other} walkover"], "void"),
            (["match_not_ready", "201"], [f"{one}{other}>{one}"], "finished"),
        ]


def test_no_match_draw_or_ruling_is_found_through_another_club_or_tournament(club, new_club):
    cup = Tournament(club, "AB", KNOCKOUT)
    draw, match, ruling = cup.draw(), cup.match(*"AB"), cup.rule("AB", "walkover", winner="A")
    neighbour, stranger = drawn(club, "CD", KNOCKOUT), drawn(new_club(), "AB", KNOCKOUT)
    for other in (neighbour, stranger):
        other.read(f"/matches/{match['id']}", expect=404)
        other.club.patch(f"{other.path}/matches/{match['id']}", {"table": "2"}, 404)
        other.rule_on(match, "keep", 404)
        other.take_back_ruling(ruling, 404)
        other.take_back_draw(draw, 404)
    stranger.start(stranger.match(*"AB"), 404, match=match["id"])
    cup.take_back_ruling(ruling | {"match": new_id()}, 404)
    assert cup.champion == "A"


def test_a_removed_competition_is_gone_from_the_list_and_its_link_but_not_from_the_log(club):
    cup = drawn(club, "ABC", GROUP)
    game, match = cup.play(A=2, B=1), cup.match(*"AC")
    link = club.post("/links", {"shows": "competition", "subject": cup.id})["url"]
    assert requests.get(link).status_code == 200
    assert club.delete(cup.path) == club.delete(cup.path)
    assert (club.every("/competitions"), requests.get(link).status_code, game.read()["status"]) == ([], 404, "finished")
    for part in ("", "/standings", "/matches", "/next"):
        cup.read(part, expect=404)
    cup.start(match, 404)
    logged = [each["type"] for each in club.every("/club/events")]
    assert logged == ["competition_created", "draw_made", "competition_deleted"]


def test_a_late_retry_of_its_creation_brings_back_no_removed_competition(club):
    sent = {"id": new_id(), "name": "Liga", "game_type": "cacho", "format": "league"}
    club.delete(f"/competitions/{club.post('/competitions', sent)['id']}")
    assert (club.post("/competitions", sent, 200)["id"], club.every("/competitions")) == (sent["id"], [])


def test_an_adjustment_is_taken_back_once_and_not_while_its_competition_is_closed(club):
    cup = Tournament(club, "AB", GROUP)
    made = club.post(f"{cup.path}/adjustments", {"player": cup.ids["A"], "points": -0.5, "reason": "Late"})
    path = f"{cup.path}/adjustments/{made['id']}"
    cup.close()
    assert club.delete(path, 422)["code"] == "competition_closed"
    club.delete(f"{cup.path}/close")
    assert club.delete(path) == club.delete(path) == made
    assert (cup.table("points"), cup.read("/adjustments")["items"]) == ([("A", 0), ("B", 0)], [])
    [entry] = [each for each in club.every("/club/events") if each["type"] == "adjustment_taken_back"]
    assert (entry["player"], entry["points"]) == (cup.ids["A"], -0.5)


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_printed_matches_show_any_name_as_it_is(club, language):
    names = ["<script>alert(1)</script>", "{0} {{ 7*7 }}", 'a & "b"', "田中", "\\1"]
    stages = GROUP | {"advance": 3, "name": "<b>Pool"}, KNOCKOUT | {"third_place": True}
    cup = Tournament(club, names, *stages, name="</title><i>")

    def printed(kind, **query):
        response = club.send("get", f"{cup.path}/matches", params={"format": kind, "language": language, **query})
        assert response.ok
        return response.text

    assert "</title><i>" in printed("text")
    club.patch(f"{cup.path}/matches/{cup.draw()['matches'][0]['id']}", {"table": "<u>{0}"})
    cup.play_all(names.index)
    cup.draw()
    assert all(name in printed("text") for name in (*names, "<b>Pool", "<u>{0}"))
    for page in (printed("html"), printed("html", status="ready"), printed("html", player=cup.ids["田中"])):
        assert "田中" in page
        assert not any(tag in page for tag in ("<script", "<b>", "<i>", "<u>"))
    assert "&lt;script&gt;" in printed("html")


def test_a_large_bracket_prints_every_match_once(club):
    cup = drawn(club, [f"P{number}" for number in range(70)], KNOCKOUT | {"third_place": True})
    page = club.send("get", f"{cup.path}/matches", params={"format": "html"}).text
    assert page.count('class="card"') == len(cup.matches()) == 128


def test_the_clubs_log_says_what_was_done_to_a_tournament(club):
    cup = Tournament(club, "AB", KNOCKOUT)
    draw, match, substitute = cup.draw(), cup.match(*"AB")["id"], cup.add("X")
    club.patch(f"{cup.path}/matches/{match}", {"table": "7"})
    cup.take_back_ruling(cup.rule("AB", "walkover", winner="A", note="Late"))
    cup.substitute("B", "X")
    cup.take_back_draw(draw)
    expected = [
        {"type": "draw_made", "stage": 1, "number": 1},
        {"type": "match_moved", "match": match, "table": "7"},
        {"type": "ruling_made", "match": match, "kind": "walkover", "players": cup.of("AB"), "reason": "Late"},
        {"type": "ruling_taken_back", "match": match, "kind": "walkover"},
        {"type": "entrant_substituted", "player": cup.ids["B"], "into": substitute},
        {"type": "draw_taken_back", "stage": 1, "number": 1},
    ]
    logged = club.every("/club/events")[1:]
    assert [{name: entry[name] for name in each} for entry, each in zip(logged, expected, strict=True)] == expected


def test_the_called_matches_share_no_table_and_no_player(club):
    cup = Tournament(club, "ABCD", {"kind": "groups"})
    cup.draw()

    def called():
        return ["".join(cup.sides(match)) for match in cup.matches() if match["called"]]

    assert called() == ["AD", "BC"]
    game = cup.start(cup.match("A", "B"))
    assert called() == ["AB", "CD"]
    club.patch(f"{cup.path}/matches/{cup.match('C', 'D')['id']}", {"table": cup.match("A", "B")["table"]})
    assert called() == ["AB"]
    cup.result(game.id, A=2, B=1)
    assert called() == ["AD", "BC"]


def test_a_round_that_is_seated_by_hand_gives_a_bye_only_if_told_to(club):
    cup = Tournament(club, "ABCD", {"kind": "swiss"})
    assert "tables" in cup.draw(422, tables=[cup.of("AB")], bye=cup.ids["A"])["errors"]
    assert "bye" in cup.draw(422, bye=cup.ids["A"])["errors"]
    drawn = cup.draw(tables=[cup.of("AB")], bye=cup.ids["C"])
    assert (drawn["byes"], drawn["resting"]) == (cup.of("C"), [{"round": 1, "player": cup.ids["D"]}])
    assert cup.table("points")[:2] == [("C", 1), ("A", 0)]
