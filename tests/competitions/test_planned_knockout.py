import pytest

from service.domain.competitions.planned.pairings import seeds_from_groups
from tests.support.planned_paper import PaperTournament


def knockout(names, **stage):
    cup = PaperTournament(names, {"kind": "knockout", **stage})
    cup.draw()
    return cup


def quarter_finals(**stage):
    """Returns a knockout of eight that the better seeds have won so far, and the game between A and H."""
    cup = knockout("ABCDEFGH", **stage)
    games = [cup.play(**{winner: 2, loser: 1}) for winner, loser in ("AH", "DE", "BG", "CF")]
    return cup, games[0].id


def test_seeds_meet_in_the_usual_order_and_the_best_get_the_byes():
    assert knockout("ABCDEFGH").sheet(round=1) == ["AH", "DE", "BG", "CF"]
    assert knockout("ABCDEF").sheet() == [
        *("A?>A walkover", "DE", "B?>B walkover", "CF"),
        *("A? waiting", "B? waiting", "?? waiting"),
    ]


def test_a_side_says_where_it_comes_from_and_the_last_round_what_is_at_stake():
    one, other, final, third = knockout("ABCD", third_place=True).matches()
    for match, takes in ((final, "winner"), (third, "loser")):
        assert [side["from"] for side in match["sides"]] == [
            {"match": each["id"], "takes": takes} for each in (one, other)
        ]
    assert [(each["round_of"], each["decides"], each["table"]) for each in (one, other, final, third)] == [
        *((4, None, "1"), (4, None, "2")),
        *((2, [1, 2], "1"), (2, [3, 4], "2")),
    ]


def test_a_match_is_ready_once_its_own_sides_are_known():
    cup = knockout("ABCDEFGH")
    cup.play(A=1, H=2)
    assert cup.start(cup.match("H", None), 422, players=cup.of("HD"))["code"] == "match_not_ready"
    cup.play(D=2, E=1)
    assert cup.sheet(status="ready") == ["BG", "CF", "HD"]


def test_games_count_in_order_until_a_side_has_the_majority_and_a_tie_counts_for_neither():
    cup = knockout("AB", best_of=3)
    games = [cup.play(A=a, B=b).id for a, b in ((2, 1), (5, 5), (1, 2), (1, 2))]
    assert (cup.sheet(), [side["wins"] for side in cup.match(*"AB")["sides"]]) == (["AB>B"], [1, 2])
    cup.correct(games[1], A=5, B=4)
    assert (cup.sheet(), cup.match(*"AB")["games_counted"]) == (["AB>A"], 2)
    assert cup.table("games", "wins", "score") == [("A", 2, 1, 7), ("B", 2, 0, 5)]


def test_a_void_game_is_as_if_never_started_but_its_id_is_not_offered_again():
    cup = knockout("AB")
    game = cup.play(A=2, B=1).id
    cup.record(game, "void")
    assert (cup.sheet(), cup.match(*"AB")["games"]) == (["AB"], [])
    assert cup.match(*"AB")["next_game"] not in (None, game)
    cup.record(game, "undo")
    assert (cup.sheet(), cup.match(*"AB")["next_game"]) == (["AB>A"], None)


def test_a_roll_off_takes_only_a_match_whose_last_game_was_tied():
    cup = knockout("ABC")
    assert cup.rule("BC", "roll_off", 422, winner="C")["code"] == "match_not_ready"
    game = cup.play(B=1, C=1).id
    assert cup.rule("BC", "roll_off", 422, winner="A")["code"] == "not_entered"
    cup.rule("BC", "roll_off", winner="C")
    assert cup.sheet()[1:] == ["BC>C", "AC"]
    cup.correct(game, B=2, C=1)
    assert cup.sheet()[1:] == ["BC>B", "AB"]


def test_when_neither_side_turns_up_the_next_opponent_goes_through():
    cup = knockout("ABCDEFGH")
    cup.rule("AH", "walkover", winner=None)
    cup.play(D=1, E=2)
    assert cup.sheet(round=2) == ["?E>E walkover", "?? waiting"]
    assert cup.sheet(round=3) == ["E? waiting"]


def test_a_game_that_a_walkover_voided_never_counts_again():
    cup = knockout("AB")
    game = cup.start(cup.match(*"AB")).id
    ruling = cup.rule("AB", "walkover", winner="B")
    assert (cup.games()[game][0], cup.champion) == ("void", "B")
    cup.take_back_ruling(ruling)
    cup.record(game, "undo")
    cup.result(game, A=2, B=1)
    assert cup.sheet() == ["AB"]


def test_when_a_winner_withdraws_the_next_opponent_has_a_walkover_and_nobody_comes_back():
    cup, _ = quarter_finals()
    cup.withdraw("A")
    assert cup.sheet() == ["AH>A", "DE>D", "BG>B", "CF>C", "AD>D walkover", "BC", "D? waiting"]
    cup.enter("A")
    assert cup.sheet(round=2) == ["AD", "BC"]


def test_of_two_who_withdraw_the_later_has_won_and_of_two_at_once_neither():
    cup = knockout("ABCD")
    cup.withdraw("A")
    cup.withdraw("D")
    cup.withdraw("B", "C")
    assert cup.sheet()[:2] == ["AD>D walkover", "BC> walkover"]
    assert (cup.step, cup.champion) == ("close", None)


@pytest.mark.parametrize(("third_place", "places"), [(False, [3, 3]), (True, [3, 4])])
def test_a_knockout_ranks_by_the_round_that_each_went_out_in(third_place, places):
    cup = knockout("ABCDEFGH", third_place=third_place)
    cup.play_all()
    assert [rank for _, rank in cup.table("rank")] == [1, 2, *places, 5, 5, 5, 5]


def test_the_winner_of_the_match_for_third_place_is_third_whatever_they_scored():
    cup = knockout("ABCD", third_place=True)
    for scores in ({"A": 2, "D": 1}, {"B": 2, "C": 1}, {"C": 1, "D": 300}, {"A": 1, "B": 2}):
        cup.play(**scores)
    assert (cup.table("rank"), cup.champion) == ([("B", 1), ("A", 2), ("D", 3), ("C", 4)], "B")


def test_third_is_third_even_if_nobody_is_second():
    cup = knockout("ABCD", third_place=True)
    cup.rule("AD", "walkover", winner=None)
    cup.play(B=2, C=1)
    assert cup.table("rank") == [("B", 1), ("C", 3), ("A", 4), ("D", 4)]


def test_of_three_the_loser_of_the_only_semi_final_is_third_without_a_game():
    cup = knockout("ABC", third_place=True)
    cup.play_all()
    assert cup.table("rank", "games") == [("A", 1, 1), ("B", 2, 2), ("C", 3, 1)]


def test_a_correction_reroutes_a_match_that_has_no_game_unasked():
    cup, game = quarter_finals()
    cup.correct(game, A=1, H=2)
    assert (cup.sheet(round=2), cup.step) == (["HD", "BC"], "play")


def test_a_correction_names_who_should_be_in_a_match_that_was_played_and_holds_up_only_what_depends_on_it():
    cup, game = quarter_finals()
    cup.play(A=2, D=1)
    cup.correct(game, A=1, H=2)
    assert cup.match(*"AD")["conflict"] == {"should_be": cup.of("HD"), "because": cup.match(*"AH")["id"]}
    assert (cup.step, cup.read("/next")["matches"]) == ("decide", [cup.match(*"AD")["id"]])
    cup.play(B=2, C=1)
    assert cup.sheet()[4:] == ["AD>A conflict", "BC>B", "?B waiting"]
    assert cup.close(422)["code"] == "round_unfinished"
    cup.correct(game, A=2, H=1)
    assert cup.sheet()[4:] == ["AD>A", "BC>B", "AB"]


def test_a_replay_voids_the_games_of_that_match_and_of_no_other():
    cup, game = quarter_finals()
    semi = cup.play(A=2, D=1).id
    cup.play_all()
    cup.correct(game, A=1, H=2)
    cup.rule("AD", "replay")
    assert [each for each, (status, _) in cup.games().items() if status == "void"] == [semi]
    assert (cup.sheet()[4:], cup.champion) == (["HD", "BC>B", "AB>A"], None)
    cup.play(H=2, D=1)
    assert cup.match(*"AB")["conflict"]["should_be"] == cup.of("HB")


def test_those_who_are_kept_stay_until_yet_others_should_be_there():
    cup, game = quarter_finals()
    assert cup.rule("AD", "keep", 422)["code"] == cup.rule("AD", "replay", 422)["code"] == "match_not_ready"
    cup.play(A=2, D=1)
    cup.correct(game, A=1, H=2)
    cup.rule("AD", "keep")
    assert cup.sheet()[4:] == ["AD>A", "BC", "A? waiting"]
    cup.correct(cup.match(*"DE")["games"][0], D=1, E=2)
    assert cup.match(*"AD")["conflict"] == {"should_be": cup.of("HE"), "because": cup.match(*"DE")["id"]}


def test_a_ruling_ties_players_to_a_match_as_a_game_does():
    cup, game = quarter_finals()
    cup.rule("AD", "walkover", winner="A")
    cup.correct(game, A=1, H=2)
    assert cup.sheet(round=2)[0] == "AD>A walkover conflict"
    cup.rule("AD", "replay")
    assert cup.sheet(round=2)[0] == "HD"


def test_while_an_earlier_match_is_open_again_later_ones_are_held_without_a_conflict():
    cup, game = quarter_finals(best_of=1)
    cup.play(A=2, D=1)
    cup.play(B=2, C=1)
    cup.record(game, "void")
    assert (cup.sheet()[4:], cup.read("/next")["matches"]) == (["AD>A", "BC>B", "?B waiting"], [cup.match(*"AH")["id"]])


@pytest.mark.parametrize(("kind", "order"), [("keep", "ABCD"), ("replay", "BDAC")])
def test_the_match_for_third_place_has_the_two_who_are_not_in_the_final(kind, order):
    cup = knockout("ABCD", third_place=True)
    cup.play_all()
    cup.correct(cup.match(*"AD")["games"][0], A=1, D=2)
    assert cup.sheet(round=2) == ["AB>A conflict", "DC>C conflict"]
    cup.rule("AB", kind)
    if kind == "replay":
        cup.rule("CD", kind)
        cup.play_all()
    assert (cup.table("rank"), cup.step) == ([*zip(order, range(1, 5), strict=True)], "close")


def test_a_substitute_takes_over_a_place_with_its_figures_and_its_path():
    cup = knockout("ABCD", best_of=3)
    cup.add("X")
    first = cup.start(cup.match(*"AD")).id
    assert cup.substitute("A", "X", 422) == {"code": "match_in_play", "game": first}
    cup.result(first, A=9, D=1)
    cup.substitute("A", "X")
    cup.play(X=2, D=1)
    assert cup.sheet() == ["XD>X", "BC", "X? waiting"]
    assert cup.table("games", "score")[0] == ("X", 2, 11)
    assert [cup.substitute("B", each, 422)["code"] for each in "ACX"] == ["invalid"] * 3
    assert cup.substitute("A", "X", 422)["code"] == "not_entered"


@pytest.mark.parametrize("groups", range(2, 34))
def test_the_two_from_each_group_go_into_opposite_halves(groups):
    seeds = seeds_from_groups([[f"{group} 1", f"{group} 2"] for group in range(groups)], into_knockout=True)
    assert seeds[:groups] == [f"{group} 1" for group in range(groups)]
    cup = knockout(seeds)
    first = [cup.sides(match) for match in cup.matches() if match["round"] == 1]
    upper = [name.split()[0] for sides in first[: len(first) // 2] for name in sides if name]
    assert sorted(map(int, upper)) == list(range(groups))
