"""Files that are damaged or too large."""

from datetime import date
from random import Random
from typing import get_args

import pytest

from service.common import limits
from service.spreadsheets.choices import Role
from service.spreadsheets.contents import LIMITS
from tests.support.kept_sheets import HABITS, LAYOUTS, Kept, season
from tests.support.sheets import read, text, workbook

ROWS = [["Date", "Ana", "Beto", "Wara"], *([f"2025-03-1{day}", day, 20, 7] for day in range(3))]
JUNK = [b"\0", b"\xff", b'"', b",", b"\n", b"\r", b"9" * 500, b"1e999", "²١令和".encode(), b"PK", b""]
CELLS = ["", "Total", "Date", "Player", "Score 1", "Members", "29/2", "25:61", "#REF!", "[{", "-", 0, 1e300, 45730.5]


@pytest.mark.parametrize(
    ("limit", "name", "saved"),
    [
        ("IMPORT_ROWS", "rows", text),
        ("IMPORT_GAMES", "games", text),
        ("IMPORT_NAMES", "names", text),
        ("IMPORT_CELLS", "cells", text),
        ("IMPORT_CELLS", "cells", lambda rows: workbook(One=rows)),
        ("IMPORT_UNPACKED_BYTES", "unpacked", lambda rows: workbook(One=rows)),
    ],
)
def test_a_refusal_names_the_limit_that_was_passed(monkeypatch, limit, name, saved):
    monkeypatch.setattr(limits, limit, 2)
    (problem,) = read(saved(ROWS)).problems
    assert (problem.code, problem.value, problem.detail) == ("too_large", name, f"This is too much: {LIMITS[name]}.")


def any_choices(chance):
    choices = {
        "columns": tuple(chance.choices(get_args(Role) + ("date", "player", "score") * 3, k=chance.randint(1, 9))),
        "header_row": chance.choice((0, 1, 2, 3, 999)),
        "night": date(2025, 3, 14),
        "year": chance.choice((1901, 2025, 8999)),
        "scale": chance.choice((10, 100)),
        "zero": "absent",
        "skip_rows": (chance.randint(1, 5), 999),
        "date_order": chance.choice(("dmy", "mdy", "ymd")),
        "encoding": chance.choice(("utf-8", "utf-8", "latin-1", "utf-16", "unicode_escape", "hex", "\0")),
        "sheet": chance.choice(("Season", "Season", "Other")),
    }
    return dict(chance.sample([*choices.items()], chance.randint(0, 4)))


@pytest.mark.parametrize("seed", range(5))
def test_a_damaged_file_gives_games_or_problems_and_never_an_exception_whatever_is_said(seed):
    chance = Random(seed)
    for _ in range(40):
        habits, games = set(chance.sample(HABITS, 3)), season(chance, chips=seed % 2)[:4]
        kept = Kept(chance, games, chance.choice(LAYOUTS), habits, as_workbook=chance.random() < 0.3)
        damaged = bytearray(kept.data)
        for _ in range(chance.randint(1, 4)):
            start, row = chance.randrange(len(damaged)), chance.choice(kept.grid)
            damaged[start : start + chance.randint(0, 3)] = chance.choice(JUNK)
            start = chance.randint(0, len(row))
            row[start : start + chance.choice((0, 1, 1, 9))] = [chance.choice(CELLS)]
        for content in (bytes(damaged), workbook(Season=kept.grid) if kept.as_workbook else text(kept.grid)):
            for choices in (any_choices(chance), kept.said | any_choices(chance)):
                found = read(content, **choices)
                assert found.games or found.problems
