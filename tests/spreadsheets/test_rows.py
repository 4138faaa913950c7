"""What is written only once, which rows make one game, and which rows are only sums."""

import pytest

from tests.support.sheets import games, problems, read, warnings

TWO = [("2025-03-14", {"Ana": 187, "Beto": 142}), ("2025-03-14", {"Wara": 96, "Luz": 201})]
HEAD, FIRST, SECOND = "Date,Ana,Beto\n", "2025-03-14,187,142\n2025-03-14,96,201\n", "2025-03-21,100,110\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Game,Player,Score\n2025-03-14,1,Ana,187\n,,Beto,142\n,2,Wara,96\n,,Luz,201",
        "Date,Table,Player,Score\n2025-03-14,1,Ana,187\n,,Beto,142\n,2,Wara,96\n,,Luz,201",
        "Date,Player,Score\n2025-03-14,Ana,187\n,Beto,142\n2025-03-14,Wara,96\n,Luz,201",
        "Date,Ana,Beto,Wara,Luz\n2025-03-14\n,187,142\n,,,96,201",
        "Notes,Date,Ana,Beto,Wara,Luz\n,2025-03-14,187,142\ntotal rout,,,,96,201",
    ],
)
def test_a_blank_date_game_or_table_is_the_one_above(sheet):
    assert games(sheet) == TWO


def test_a_table_is_not_carried_into_the_next_game():
    sheet = "Date,Game,Table,Player,Score\n2025-03-14,1,Bar,Ana,187\n,,,Beto,142\n,2,,Wara,96\n,,,Luz,201"
    assert [game.table for game in read(sheet).games] == ["Bar", None]


def test_a_blank_date_with_none_above_is_a_problem():
    assert problems(HEAD + ",1,2\n" + SECOND) == [(2, "Date", "empty")]


def test_rows_that_share_a_time_are_a_game_unless_someone_is_left_alone():
    sheet = "Date,Time,Player,Score\n" + "2025-03-14,{},Ana,187\n2025-03-14,{},Beto,142\n"
    sheet += "2025-03-14,{},Wara,96\n2025-03-14,{},Luz,201"
    assert games(sheet.format("20:00", "8:00 PM", "22:00", "22:00")) == TWO
    assert games(sheet.format("20:00", "20:00", "20:01", "20:02")) == [("2025-03-14", TWO[0][1] | TWO[1][1])]
    assert problems(sheet.format("20:00", "20:00", "22:00", "#REF!")) == [(5, "Time", "cell_error")]


@pytest.mark.parametrize(
    ("rows", "sums"),
    [
        (FIRST + SECOND + ",383,453", [5]),
        (FIRST + ",283,343\n" + SECOND + ",100,110\n,383,453", [4, 6, 7]),
        (FIRST + ",283,343\n" + SECOND + ",383,453", [4, 6]),
    ],
    ids=["total", "subtotals", "running total"],
)
def test_sums_that_alone_have_no_date_are_passed_over_with_a_warning(rows, sums):
    assert games(HEAD + rows) == games(HEAD + FIRST + SECOND)
    assert warnings(HEAD + rows) == [(row, None, "passed_over") for row in sums]


def test_a_dated_sum_stays_a_game_with_a_warning_until_it_is_skipped():
    sheet = HEAD + FIRST + "2025-03-14,283,343\n" + SECOND
    assert (len(games(sheet)), warnings(sheet)) == (4, [(4, None, "sum_row")])
    assert (games(sheet, skip_rows=(4,)), warnings(sheet, skip_rows=(4,))) == (games(HEAD + FIRST + SECOND), [])


def test_an_undated_sum_among_undated_games_stays_a_game_with_a_warning():
    sheet = HEAD + "2025-03-14,5,-5\n,3,-3\n,8,-8"
    assert (len(games(sheet)), warnings(sheet)) == (3, [(4, None, "sum_row")])


def test_a_last_undated_row_that_is_no_sum_gets_a_warning():
    assert warnings(HEAD + FIRST + SECOND + ",383,450") == [(5, None, "date_above")]


def test_a_sum_without_a_name_is_passed_over_and_any_other_score_needs_one():
    sheet = "Date,Player,Score\n2025-03-14,Ana,187\n2025-03-14,Beto,142\n"
    assert games(sheet + ",,329") == TWO[:1]
    assert problems(sheet + ",,330") == [(4, "Player", "empty")]


def test_a_row_without_a_date_is_never_dropped_unseen():
    sheet = "Date,Player,Score\n2025-03-14,Ana,187\n,Beto,142\n"
    assert warnings(sheet + ",Suma,96") == warnings(sheet + ",Easter break,") == [(4, None, "passed_over")]
    assert problems(sheet + "2025-03-21,Beto,96\n,Ana,") == [(5, "Score", "empty")]
