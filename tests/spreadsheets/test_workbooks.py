"""Numbers, errors and merged cells. The files in fixtures/ were made up, and saved by LibreOffice."""

from pathlib import Path

import pytest

from tests.support.sheets import games, games_in, problems, read, workbook

FIXTURES = Path(__file__).with_name("fixtures")
HEADINGS = ["Date", "Ana", "Beto", "Wara"]


def test_a_workbooks_number_is_never_parsed_again():
    assert problems(workbook(One=[HEADINGS, ["2025-03-14", 0.125, 1.125, 3]])) == [
        (2, "Ana", "not_a_number"),
        (2, "Beto", "not_a_number"),
    ]
    assert games(workbook(One=[HEADINGS, ["2025-03-14", 0.1 + 0.2, "1.5"]]), scale=10)[0][1] == {"Ana": 3, "Beto": 15}


@pytest.mark.parametrize(("cell", "code"), [("#REF!", "cell_error"), ("=B2+1", "cell_error"), ("lost", "not_a_number")])
def test_an_error_a_formula_with_no_value_or_a_word_is_never_did_not_play(cell, code):
    book = workbook(One=[HEADINGS, ["2025-03-14", 187, 142, 96], ["2025-03-21", 163, 158, cell]])
    assert problems(book) == [(3, "Wara", code)]


def test_a_column_of_nothing_but_errors_is_a_problem_in_a_csv_file_too():
    assert problems("Date,Ana,Beto,Wara\n2025-03-14,187,142,#¡REF!") == [(2, "Wara", "cell_error")]


def test_a_formula_gives_its_value_and_one_that_gives_an_empty_text_is_did_not_play():
    found = read((FIXTURES / "merged.xlsx").read_bytes())
    assert [(each.row, each.column, each.code, each.value) for each in found.problems] == [
        (4, "Wara", "cell_error", "#DIV/0!")
    ]
    assert games_in(found) == [
        ("2025-03-14", {"Ana": 187, "Beto": 142, "Wara": 96}),
        ("2025-03-14", {"Ana": 90, "Beto": 201}),
    ]
    assert found.warnings == []


@pytest.mark.parametrize("name", ["merged.xls", "merged.ods"])
def test_older_kinds_are_read_with_merged_dates_and_say_that_errors_do_not_show(name):
    found = read((FIXTURES / name).read_bytes())
    assert games_in(found)[:2] == games_in(read((FIXTURES / "merged.xlsx").read_bytes()))
    assert "errors_unseen" in [each.code for each in found.warnings]
