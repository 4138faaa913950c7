"""Withdrawals, erasure, merges and substitutes in a planned tournament."""

from tests.support.client import event, new_id
from tests.support.planned import Tournament


def knockout(club, names, **stage):
    cup = Tournament(club, names, {"kind": "knockout", **stage})
    cup.draw()
    return cup


def test_withdrawing_voids_a_game_that_it_leaves_with_one_side_and_no_other(club):
    cup = knockout(club, "ABCDEFGH")
    won, left, other = cup.play(A=2, H=1), cup.start(cup.match(*"DE")), cup.start(cup.match(*"BG"))
    cup.withdraw("A", "D")
    assert [game.read()["status"] for game in (won, left, other)] == ["finished", "void", "playing"]
    assert cup.sheet()[:5] == ["AH>A", "DE>E walkover", "BG playing", "CF", "AE>E walkover"]
    assert cup.read()["withdrawn"] == cup.of("AD")


def test_erasure_withdraws_but_changes_no_match_that_is_decided_or_being_played(club):
    cup = knockout(club, "ABCD")
    cup.play(A=2, D=1)
    game = cup.start(cup.match(*"BC"))
    cup.erase("A")
    cup.erase("C")
    assert cup.sheet() == ["AD>A", "BC playing", "A? waiting"]
    cup.record(game.id, "void", reason="abandoned")
    assert (cup.sheet(), cup.champion) == (["AD>A", "BC>B walkover", "AB>B walkover"], "B")


def test_erasing_a_champion_changes_no_closed_tournament(club):
    cup = knockout(club, "AB")
    cup.play_all()
    cup.close()
    cup.erase("A")
    assert (cup.champion, cup.table("name")[0], cup.read("/standings")["differs"]) == ("A", ("A", "(erased)"), False)


def test_erasing_only_a_duplicate_leaves_the_person_in(club):
    cup = knockout(club, "AB")
    cup.add("X")
    cup.merge("A", into="X")
    cup.erase("A")
    assert cup.sheet() == ["XB"]


def test_erasing_either_player_blanks_the_note_of_a_ruling_on_their_match(club):
    cup, sent = knockout(club, "ABCD"), {"id": new_id(), "winner": "A", "note": "D went home ill"}
    cup.rule("AD", "walkover", **sent)
    cup.rule("BC", "walkover", winner="B", note="C is late")
    cup.erase("D")
    assert [each["note"] for match in cup.matches() for each in match["rulings"]] == ["", "C is late"]
    assert "went home" not in str(club.every("/club/events"))
    assert cup.rule("AD", "walkover", 200, **sent)["note"] == ""


def test_merging_two_entrants_withdraws_the_later_seed_until_it_is_taken_back(club):
    cup = knockout(club, "ABCD")
    cup.merge("A", into="C")
    assert (cup.sheet(), cup.read()["entrants"]) == (["CD", "BC>B walkover", "?B waiting"], cup.of("CBD"))
    cup.play(C=2, D=1)
    assert cup.table("rank") == [("C", 1), ("B", 1), ("D", 3)]
    club.delete(f"/players/{cup.ids['A']}/merge")
    assert cup.sheet() == ["AD>A", "BC", "A? waiting"]


def test_a_walkover_that_a_merge_gave_stands_when_its_winner_withdraws(club):
    cup = knockout(club, "ABCD")
    cup.merge("C", into="A")
    cup.withdraw("B")
    assert cup.sheet()[1] == "BA>B walkover"


def test_an_entrant_who_is_merged_into_someone_else_plays_on_under_either_id(club):
    cup = Tournament(club, "ABC", {"kind": "knockout", "best_of": 3})
    cup.add("X")
    cup.merge("B", into="X")
    assert cup.named(cup.draw(seeds=cup.of("AXC"))["seeds"]) == "AXC"
    cup.result(cup.start(cup.match(*"XC"), players=cup.of("BC")).id, B=2, C=1)
    cup.play(X=2, C=1)
    cup.rule("AX", "walkover", winner="X")
    assert (cup.champion, cup.table("games")[0]) == ("X", ("X", 2))


def test_a_pair_changes_a_partner_by_a_substitution_and_games_stay_with_those_who_played(club):
    ana, beto, carla, dora, eva = club.players("Ana", "Beto", "Carla", "Dora", "Eva")
    teams = {"A": [ana, beto], "B": [carla, dora]}
    ids = {name: club.post("/players", {"members": members})["id"] for name, members in teams.items()}
    cup = Tournament(club, ids, {"kind": "knockout", "best_of": 3}, teams=True)
    cup.add("X", members=[ana, eva])
    cup.add("Y", members=[ana, carla])
    cup.add("Z")
    cup.draw()
    first = cup.play(A=2, B=1)
    assert [cup.substitute("A", each, 422)["code"] for each in "YZB"] == ["same_person", "mixed_sides", "invalid"]
    assert cup.substitute("A", "X")["substitutions"] == [{"out": cup.ids["A"], "in": cup.ids["X"]}]
    assert cup.start(cup.match(*"XB"), 422, players=cup.of("AB"))["code"] == "not_entered"
    assert [len(cup.matches(player=each)) for each in (ana, beto, eva)] == [1, 0, 1]
    cup.play(X=2, B=1)
    assert (cup.champion, [each["id"] for each in first.read()["players"]]) == ("X", cup.of("AB"))


def test_erasing_a_member_withdraws_their_team(club):
    people = club.players("Ana", "Beto", "Carla", "Dora")
    ids = {name: club.post("/players", {"members": people[at::2]})["id"] for at, name in enumerate("AB")}
    cup = Tournament(club, ids, {"kind": "knockout"}, teams=True)
    cup.draw()
    club.delete(f"/players/{people[0]}")
    assert cup.sheet() == ["AB>B walkover"]


def test_a_substitute_is_one_of_the_clubs_living_players_and_the_replaced_one_stays_out(club):
    cup = Tournament(club, "AB", {"kind": "swiss"})
    cup.add("X")
    cup.add("Y")
    cup.erase("Y")
    cup.ids["Z"] = new_id()
    assert [cup.substitute("A", each, 422)["code"] for each in "YZ"] == ["player_erased", "unknown_player"]
    club.post(f"{cup.path}/adjustments", {"player": cup.ids["A"], "points": 2, "reason": "A head start"})
    cup.substitute("A", "X")
    assert cup.table("points") == [("X", 2), ("B", 0)]
    assert cup.enter("A", expect=422)["code"] == "entries_closed"


def test_no_outsider_can_be_put_into_a_matchs_game_but_its_sides_can_be_exchanged(club):
    cup = knockout(club, "ABCD")
    game, (a, b, d) = cup.start(cup.match(*"AD")), cup.of("ABD")
    assert game.refuse(event("join", b))["code"] == "not_entered"
    cup.result(game.id, A=2, D=1)
    assert game.refuse(event("reassign", a, to=b))["players"] == [b]
    game.play(event("amend_start", players=[d, a]))
    assert cup.sheet()[0] == "AD>A"
    game.play(event("reassign", a, to=d, exchange=True))
    assert cup.sheet() == ["AD>D", "BC", "D? waiting"]
