from random import Random

import pytest
from msgspec.structs import replace

from service.domain.competitions.model import Adjustment, Config, Placing, TableRow
from service.domain.competitions.table import is_same, rank_stage
from tests.support.competition import Paper

CRITERIA = ["points", "wins", "score", "average_points", "average_score", "head_to_head"]


def test_equals_share_the_mean_of_the_places_that_they_cover_and_later_places_get_nothing():
    league = Paper(points=[5, 3, 1])
    league.play(A=9, B=7, C=7, D=7, E=1)
    assert league.table("rank", "points") == [("A", 1, 5), ("B", 2, 1.33), ("C", 2, 1.33), ("D", 2, 1.33), ("E", 5, 0)]


def test_fractions_are_exact_in_ranking():
    league = Paper(rank_by=["points"])
    for _ in range(3):
        league.play(A=1, B=1, C=1)
    league.play(D=2, E=1)
    assert league.table("rank") == [("A", 1), ("B", 1), ("C", 1), ("D", 1), ("E", 5)]


@pytest.mark.parametrize(
    ("rank_by", "order"),
    [(["points"], "AB"), (["points", "score"], "BA"), (["average_points"], "BA"), (["average_score"], "BA")],
)
def test_criteria_are_tried_in_order_and_averages_are_over_games_played(rank_by, order):
    league = Paper(rank_by=rank_by)
    league.play(A=10, X=0)
    league.play(A=0, Y=1)
    league.play(B=20, Z=0)
    assert "".join(player for (player,) in league.table() if player in "AB") == order


def test_head_to_head_is_only_among_those_still_level():
    league = Paper(rank_by=["wins", "head_to_head"])
    league.play(C=9, B=5, A=1)
    league.play(C=9, D=0)
    league.play(A=9, D=0)
    league.play(B=9, E=0)
    assert league.table("rank")[:3] == [("C", 1), ("B", 2), ("A", 3)]


def test_only_the_best_games_count_and_too_few_leave_no_rank():
    league = Paper(points=[3, 1], best=2, min_games=2)
    league.play(A=10, B=5)
    league.play(A=20, B=30)
    league.play(A=25, B=40)
    league.play(C=99, D=0)
    assert league.table("rank", "games", "wins", "score", "points") == [
        ("B", 1, 3, 2, 70, 6),
        ("A", 2, 3, 1, 35, 4),
        ("C", None, 1, 1, 99, 3),
        ("D", None, 1, 0, 0, 1),
    ]


def test_a_later_stage_comes_first_and_starts_from_zero_with_its_own_adjustments():
    cup = Paper("ABCD", points=[3, 1])
    cup.draw({"A": 4, "B": 3, "C": 2, "D": 1}.get)
    cup.enter("points_adjusted", player="D", points=0.5, stage=1)
    cup.enter("points_adjusted", player="A", points=9, stage=1)
    cup.draw({"A": 1, "B": 2}.get, advance={"top": 2})
    assert cup.table("rank", "stage", "points") == [("B", 1, 2, 3), ("A", 2, 2, 1), ("D", 3, 1, 0.5), ("C", 4, 1, 0)]


def test_a_bye_is_a_win_and_first_places_points_but_no_game():
    cup = Paper("ABC", points=[3, 1])
    assert cup.draw(table_size=2, seating="seeded") == ["BC", "(A)"]
    assert cup.table("games", "wins", "points")[0] == ("A", 0, 1, 3)


def test_a_row_has_every_figure_that_it_can_be_ranked_by():
    league = Paper(points=[2, 1], rank_by=["wins", "head_to_head"])
    league.play(A=10, B=5)
    league.play(A=0, C=1)
    league.play(B=9, A=0, D=3)
    league.play(A=1, D=1)
    league.play(B=7, D=0)
    league.play(A=3, B=2, C=4)
    assert league.table("average_points", "average_score", "head_to_head") == [
        ("C", 2, 2.5, 3),
        ("A", 1.1, 2.8, -1),
        ("B", 1.25, 5.75, -2),
        ("D", 1.17, 1.33, 0),
    ]


def test_a_match_counts_its_games_and_a_walkover_gives_points_and_a_win_but_moves_no_average():
    config = Config("Cup", "cacho", "tournament", points=(3, 1))
    match = [Placing("A", 500, 1, True, games=3), Placing("B", 400, 2, False, games=3)]
    walkover = [Placing("B", 0, 1, True, games=0), Placing("A", 0, 2, False, games=0)]
    of_another_stage = Adjustment("id", "B", 9, stage=1)
    assert rank_stage(config, 2, ["B", "A"], [match, walkover], [], [of_another_stage], ahead=4) == [
        TableRow(5, "A", 2, 3, 1, 500, 4, 0, average_points=3, average_score=166.67, head_to_head=0),
        TableRow(6, "B", 2, 3, 1, 400, 4, 0, average_points=1, average_score=133.33, head_to_head=0),
    ]


def test_a_table_that_was_closed_without_averages_is_compared_without_them():
    old, live = TableRow(1, "A", 1, 2, 2, 90, 2, 0), TableRow(1, "A", 1, 1, 2, 90, 2, 0, 1, 90, 0)
    assert is_same([old], [live])
    assert not is_same([old], [replace(live, score=91)])
    assert not is_same([live], [replace(live, games=2)])


@pytest.mark.parametrize("seed", range(20))
def test_equals_are_treated_equally_and_the_order_of_uploads_changes_nothing(seed):
    chance = Random(seed)
    terms = {"points": [5, 2.5, 1], "rank_by": chance.sample(CRITERIA, 3), "best": chance.choice([None, 2])}
    games = [{player: chance.randint(0, 3) for player in chance.sample("ABCDEFG", 3)} for _ in range(12)]
    games = [game | {"Z": game["A"]} if "A" in game else game for game in (*games, {"A": 1, "B": 2})]  # Z is A's twin
    tables = []
    for _ in range(2):
        league = Paper(**terms)
        for game in chance.sample(games, len(games)):
            league.play(**dict(chance.sample(list(game.items()), len(game))))
        tables.append({player: rest for player, *rest in league.table("rank", "wins", "score", "points")})
    assert tables[0] == tables[1]
    assert tables[0]["A"] == tables[0]["Z"]
