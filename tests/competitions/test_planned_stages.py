from itertools import combinations

import pytest

from service.common.refusal import Refusal
from tests.support.planned_paper import PaperTournament

GROUP, KNOCKOUT = {"kind": "groups"}, {"kind": "knockout"}


def drawn(names, *stages, **terms):
    cup = PaperTournament(names, *stages, **terms)
    cup.draw()
    return cup


@pytest.mark.parametrize(
    ("stages", "field"),
    [
        ([KNOCKOUT | {"advance": 2}, GROUP], "stages.0.kind"),
        ([GROUP, KNOCKOUT], "stages.0.advance"),
        ([GROUP | {"advance": 1}, KNOCKOUT], "stages.0.advance"),
        ([GROUP | {"advance": 2}], "stages.0.advance"),
        ([GROUP | {"advance": 2}, GROUP | {"groups": 2}], "stages.1.groups"),
        ([{"kind": "tables", "best_of": 3}], "stages.0.best_of"),
        ([KNOCKOUT | {"rounds": 3}], "stages.0.rounds"),
    ],
)
def test_a_plan_that_no_number_of_entrants_could_play_is_refused_at_once(stages, field):
    with pytest.raises(Refusal) as refused:
        PaperTournament("ABCD", *stages)
    assert list(refused.value.extra["errors"]) == [field]


@pytest.mark.parametrize(
    ("names", "stages", "code", "stage"),
    [
        ("A", [KNOCKOUT], "too_few_players", 1),
        ("ABC", [GROUP | {"groups": 2, "advance": 1}, KNOCKOUT], "invalid", 1),
        ("ABCD", [GROUP | {"advance": 2}, GROUP | {"advance": 3}, KNOCKOUT], "invalid", 2),
        ([*map(str, range(142))], [GROUP], "invalid", 1),
    ],
)
def test_a_plan_that_these_entrants_cant_play_is_refused_at_the_draw_naming_the_stage(names, stages, code, stage):
    problem = PaperTournament(names, *stages).draw(422)
    assert (problem["code"], problem["stage"]) == (code, stage)


def test_late_entries_cant_take_a_plan_past_the_limit_of_matches():
    cup = drawn("AB", {"kind": "swiss", "rounds": 100})
    cup.play_all()
    late = [*map(str, range(200))]
    cup.change(entrants=[*cup.of("AB"), *map(cup.add, late)])
    assert cup.draw(422)["stage"] == 1


def test_a_stage_can_be_changed_until_it_is_drawn_and_then_only_renamed():
    first = GROUP | {"advance": 2}
    cup = drawn("ABC", first, KNOCKOUT)
    assert list(cup.change(422, stages=[first | {"advance": 3}, KNOCKOUT])["errors"]) == ["stages.0"]
    cup.change(stages=[first | {"name": "Pool"}, KNOCKOUT | {"best_of": 3}])
    cup.play_all()
    cup.draw()
    assert cup.matches()[-1]["best_of"] == 3


def test_groups_are_filled_in_a_snake_and_all_meet_all_once():
    cup = PaperTournament("ABCDEFG", GROUP | {"groups": 2, "advance": 2}, KNOCKOUT)
    draw = cup.draw()
    assert [*map(cup.named, draw["groups"])] == ["ADE", "BCFG"]
    pairs = [pair for group in ("ADE", "BCFG") for pair in combinations(group, 2)]
    assert sorted(tuple(sorted(each)) for each in cup.sheet()) == sorted(pairs)
    assert [(number, cup.names[player]) for number, player in draw["resting"]] == [(1, "A"), (2, "D"), (3, "E")]


def test_nobody_starts_a_match_while_they_are_playing_another():
    cup = drawn("ABCD", GROUP)
    game = cup.start(cup.match(*"AB")).id
    for names in ("AB", "AC", "BD"):
        assert cup.start(cup.match(*names), 422) == {"code": "match_in_play", "game": game}
    assert cup.start(cup.match(*"CD"), 422, players=cup.of("CA")) == {"code": "not_entered", "players": cup.of("A")}
    cup.start(cup.match(*"CD"), players=cup.of("DC"))


def test_outside_a_knockout_a_single_tied_game_shares_the_points_and_a_longer_match_goes_on():
    single, longer = drawn("AB", GROUP, points=[3, 1]), drawn("AB", GROUP | {"best_of": 3})
    for cup in (single, longer):
        cup.play(A=5, B=5)
    assert single.table("rank", "points", "wins") == [("A", 1, 2, 0), ("B", 1, 2, 0)]
    assert (longer.sheet(), longer.match(*"AB")["may_rule"]) == (["AB"], ["walkover"])


def test_points_and_wins_go_by_matches_and_the_score_by_games():
    cup = drawn("ABC", GROUP | {"best_of": 3}, points=[3, 1])
    for scores in ({"A": 10, "B": 1}, {"A": 1, "B": 20}, {"A": 10, "B": 1}):
        cup.play(**scores)
    cup.rule("BC", "walkover", winner="C")
    assert cup.table("points", "wins", "games", "score") == [("A", 3, 1, 3, 21), ("C", 3, 1, 0, 0), ("B", 1, 0, 3, 22)]


def test_who_leaves_a_group_early_is_struck_from_it_and_the_unbeaten_player_wins():
    cup = drawn("ABCDE", GROUP)
    cup.play(B=900, E=1)
    cup.withdraw("E")
    cup.play_all()
    assert cup.table("wins", "games") == [("A", 3, 3), ("B", 2, 3), ("C", 1, 3), ("D", 0, 3)]
    assert cup.champion == "A"


def test_who_leaves_a_group_with_half_played_stays_in_its_table_and_gives_walkovers():
    cup = drawn("ABCDE", GROUP)
    cup.play(B=2, E=1)
    cup.play(D=1, E=2)
    cup.withdraw("E")
    cup.play_all()
    assert cup.table("wins", "games") == [("A", 4, 3), ("B", 3, 4), ("C", 2, 3), ("E", 1, 2), ("D", 0, 4)]


def test_a_tie_at_a_cut_takes_a_roll_off_which_is_kept():
    cup = drawn("ABCD", {"kind": "tables", "advance": 2}, KNOCKOUT)
    assert cup.draw(422)["code"] == "round_unfinished"
    cup.play(A=1, B=3, C=3, D=9)
    cup.change(rank_by=["score"])
    assert cup.draw(422) == {"code": "tie_at_cut", "players": cup.of("BC"), "places": 1}
    assert cup.draw(prefer=cup.of("C"))["roll_offs"] == [{"players": cup.of("BC"), "winners": cup.of("C")}]
    assert (cup.sheet(stage=2), cup.read("/standings")["cut_changes"]) == (["DC"], [])
    cup.play_all()
    assert cup.table("rank", "stage") == [("C", 1, 2), ("D", 2, 2), ("B", 3, 1), ("A", 4, 1)]
    assert cup.draw(422)["code"] == "round_unfinished"


def test_a_correction_behind_a_cut_changes_nobodys_place_and_says_who_would_be_in_and_out():
    cup = drawn("ABCD", {"kind": "tables", "advance": 2}, KNOCKOUT)
    game = cup.play(A=4, B=3, C=2, D=1).id
    cup.draw()
    cup.correct(game, A=4, B=3, C=2, D=9)
    assert cup.sheet(stage=2) == ["AB"]
    assert cup.read("/standings")["cut_changes"] == [{"stage": 2, "in": cup.of("D"), "out": cup.of("B"), "level": []}]


def test_a_cut_passes_over_those_who_left_and_leaving_after_it_changes_no_cut():
    cup = drawn("ABCD", GROUP | {"advance": 2}, KNOCKOUT)
    cup.play_all()
    cup.withdraw("A")
    cup.draw()
    cup.withdraw("B")
    cup.enter("A")
    assert (cup.sheet(stage=2), cup.champion, cup.read("/standings")["cut_changes"]) == (["BC>C walkover"], "C", [])


def test_entering_again_changes_no_match_that_a_later_draw_took_to_be_over():
    cup = PaperTournament("ABCD", {"kind": "swiss"})
    cup.draw(tables=[cup.of("AB"), cup.of("CD")])
    cup.withdraw("A")
    cup.withdraw("B")
    cup.play_all()
    cup.draw()
    cup.enter("B")
    assert cup.sheet(round=1) == ["AB>B walkover", "CD>C"]


def test_a_table_plays_on_without_one_who_withdraws():
    cup = drawn("ABCD", {"kind": "tables"})
    cup.withdraw("B")
    cup.play(A=1, C=2, D=3)
    assert cup.champion == "D"


def test_swiss_pairs_neighbours_who_have_not_met_and_passes_the_bye_round():
    cup, byes = PaperTournament("ABCDE", {"kind": "swiss"}), []
    while cup.step == "draw":
        byes += cup.draw()["byes"]
        cup.play_all()
    assert (len(set(byes)), len({frozenset(each[:2]) for each in cup.sheet()})) == (3, 6)
    assert cup.table("wins")[0] == ("A", 3)


def test_late_entries_are_taken_while_the_first_stage_has_a_draw_to_come():
    cup = drawn("ABC", {"kind": "tables", "rounds": 2})
    for name in "XY":
        cup.add(name)
    cup.enter("X")
    cup.play_all()
    assert cup.named(cup.draw()["seeds"]) == "ABCX"
    assert cup.enter("Y", expect=422) == {"code": "entries_closed", "players": cup.of("Y")}


def test_people_can_be_placed_by_hand_but_only_those_who_are_in_and_each_once():
    cup = PaperTournament(
        "ABCDE", {"kind": "swiss", "rounds": 1, "advance": 4}, GROUP | {"groups": 2, "advance": 2}, KNOCKOUT
    )
    cup.add("X")

    def refused(**asked):
        return cup.draw(422, **{name: [*map(cup.of, each)] for name, each in asked.items()})["code"]

    assert [refused(tables=each) for each in (["AX"], ["AB", "AC"], ["ABC"])] == ["not_entered", "invalid", "invalid"]
    assert refused(groups=["AB", "CD"]) == "invalid"
    assert cup.draw(tables=[cup.of("AD"), cup.of("BC")])["resting"] == [(1, cup.ids["E"])]
    cup.play_all()
    assert [refused(groups=each) for each in (["ABCD"], ["AB", "CE"])] == ["invalid", "not_entered"]
    cup.draw(groups=[cup.of("AB"), cup.of("CD")])
    cup.play_all()
    assert cup.draw(422, seeds=cup.of("ABC"))["code"] == "invalid"
    cup.draw(seeds=cup.of("DCAB"))
    assert cup.sheet(stage=3, round=1) == ["DB", "CA"]


def test_those_level_for_first_take_a_roll_off_before_it_closes():
    cup = drawn("ABC", {"kind": "tables"})
    cup.play(A=5, B=5, C=1)
    assert (cup.step, cup.read("/next")["players"], cup.champion) == ("decide", cup.of("AB"), None)
    assert cup.close(422)["code"] == cup.close(422, prefer=cup.of("C"))["code"] == "tie_at_cut"
    cup.close(prefer=cup.of("B"))
    assert (cup.step, cup.champion, cup.table("rank")) == ("done", "B", [("B", 1), ("A", 2), ("C", 3)])


def test_closing_before_the_last_stage_crowns_nobody_unless_only_one_is_left():
    early, deserted = (drawn("ABC", GROUP | {"advance": 2}, KNOCKOUT) for _ in range(2))
    for cup in (early, deserted):
        cup.play_all()
    deserted.withdraw("A", "B")
    assert (deserted.step, deserted.draw(422)["code"]) == ("close", "too_few_players")
    assert [cup.close()["champion"] for cup in (early, deserted)] == [None, deserted.ids["C"]]


def test_a_championship_of_64_takes_one_plan_and_two_draws():
    names = [f"{seed:02}" for seed in range(64)]
    cup = PaperTournament(names, GROUP | {"groups": 16, "advance": 2}, KNOCKOUT | {"best_of": 3, "third_place": True})
    for _ in range(2):
        cup.draw()
        cup.play_all(lambda name: 100 - int(name))
    assert (cup.step, cup.champion, len(cup.games())) == ("close", "00", 16 * 6 + 32 * 2)
    assert [rank for _, rank in cup.table("rank")][:33] == [1, 2, 3, 4, *[5] * 4, *[9] * 8, *[17] * 16, 33]
