"""From dates and times to the club's nights."""

from datetime import date, datetime

import pytest

from service.spreadsheets.choices import Clock
from tests.support.sheets import games, problems, read, warnings, workbook


def sheet(*dates):
    return "Date,Ana,Beto\n" + "".join(f"{each},{100 + row},90\n" for row, each in enumerate(dates))


def nights(content, **choices):
    return [night for night, _ in games(content, **choices)]


@pytest.mark.parametrize(
    "dates",
    [("04/03/2025", "11/03/2025", "01/04/2025", "06/13/2025"), ("04/03/2025", "11/03/2025", "03/18/2025")],
)
def test_one_odd_date_does_not_turn_the_others_round(dates):
    assert [code for *_, code in problems(sheet(*dates))] == ["date_order"]
    assert problems(sheet(*dates), date_order="dmy") == [(len(dates) + 1, "Date", "other_order")]


def test_dates_with_no_year_need_the_year():
    assert problems(sheet("14 Mar", "21/3")) == [(2, "Date", "no_year")]
    assert nights(sheet("14 Mar", "21/3", "3月28日"), year=2025) == ["2025-03-14", "2025-03-21", "2025-03-28"]


def test_dates_with_no_year_may_pass_a_new_year():
    content = sheet("19 Dec", "26 Dec", "2 Jan")
    assert nights(content, year=2024) == ["2024-12-19", "2024-12-26", "2025-01-02"]
    assert warnings(content, year=2024) == [(4, "Date", "new_year")]


def test_a_date_with_a_time_belongs_to_the_night_that_the_cut_off_gives_it():
    late = datetime(2025, 3, 15, 1, 30)  # noqa: DTZ001
    for content in (sheet("2025-03-15 01:30"), workbook(One=[["Date", "Ana", "Beto"], [late, 1, 2]])):
        assert nights(content) == ["2025-03-14"]
        assert nights(content, clock=Clock(date(2026, 1, 1), "America/La_Paz", "01:00")) == ["2025-03-15"]


def test_times_that_are_all_midnight_are_no_times():
    assert nights(sheet("2025-03-14 00:00", "2025-03-15 00:00")) == ["2025-03-14", "2025-03-15"]
    assert nights(sheet("2025-03-14 22:00", "2025-03-15 00:00")) == ["2025-03-14", "2025-03-14"]


def test_a_time_column_never_moves_the_night():
    assert nights("Date,Time,Ana,Beto\n2025-03-15,01:30,187,142") == ["2025-03-15"]


def test_a_file_with_no_dates_needs_the_night():
    for content in ("Player,Score\nAna,187\nBeto,142", "Ana,Beto\n187,142"):
        assert (problems(content), read(content).asks) == ([(None, None, "no_date")], ("night",))
        assert games(content, night=date(2025, 3, 14)) == [("2025-03-14", {"Ana": 187, "Beto": 142})]


def test_a_date_with_no_year_that_comes_in_two_years_is_a_problem():
    content = sheet("14 Mar", "20 Dec", "9 Jan", "14 Mar")
    assert problems(content, year=2024) == [(2, "Date", "two_years"), (5, "Date", "two_years")]
