"""One random season gives the same games however it was kept, or a problem that names the cause."""

from random import Random

import pytest

from tests.support.kept_sheets import HABITS, LAYOUTS, Kept, season
from tests.support.sheets import games_in, read

CAUSES = {
    "broken cell": {"cell_error", "not_a_number", "columns_unclear"},
    "odd date": {"other_order"},
    "odd names": {"columns_unclear"},
    "worked out": {"columns_unclear"},
    "pot": {"columns_unclear"},
    "no year": {"no_year"},
    "decimals": {"not_a_number"},
    "no headings": {"no_headings"},
    "german": {"no_headings"},
}
SEASONS = 20


def kept_sheets(seed, habits=HABITS):
    chance = Random(seed)
    habits = set(chance.sample(habits, min(len(habits), chance.randint(0, 3))))
    games = season(chance, chips=seed % 2, odd_names="odd names" in habits)
    expected = [(str(game.night), game.scores) for game in games]
    for layout in LAYOUTS:
        for as_workbook in (False, True):
            yield Kept(chance, games, layout, habits, as_workbook=as_workbook), expected


def heeding_warnings(kept, **choices):
    """Reads a sheet, and again without those of its sums that it was warned of."""
    found = read(kept.data, **choices)
    warned = {each.row for each in found.warnings if each.code in ("sum_row", "date_above")} & {*kept.sum_rows}
    return read(kept.data, skip_rows=tuple(warned), **choices) if warned else found


def check(kept, expected):
    """Returns whether the sheet was read unaided."""
    unaided, told = heeding_warnings(kept), heeding_warnings(kept, **kept.said)
    codes = {each.code for each in unaided.problems}
    if kept.is_spoilt:
        assert {each.code for each in told.problems} & {"cell_error", "not_a_number", "other_order"}
    else:
        assert told.problems == []
        assert games_in(told) == expected
    if "broken cell" in kept.habits and kept.sum_rows and len(codes) > 1:
        codes -= {"empty"}  # a sum over that cell no longer adds up, so it is a row without names
    if codes:
        assert codes <= {"date_order"}.union(*(CAUSES.get(habit, ()) for habit in kept.habits))
    else:
        scale = kept.said["scale"] or 1
        assert [
            (night, {name: scale * each for name, each in scores.items()}) for night, scores in games_in(unaided)
        ] == expected
    return not codes


@pytest.mark.parametrize("first", range(0, 4 * SEASONS, SEASONS))
def test_a_season_gives_its_games_or_a_problem_that_names_the_cause_and_is_read_once_all_is_said(first):
    unaided = []
    for seed in range(first, first + SEASONS):
        for kept, expected in kept_sheets(seed):
            print(seed, kept.layout, kept.habits)  # the last line is the one that failed
            was_read = check(kept, expected)
            if not (kept.is_spoilt or kept.habits & {"no year", "decimals", "no headings", "german"}):
                unaided.append(was_read)
    assert sum(unaided) > 0.8 * len(unaided)
