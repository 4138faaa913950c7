"""Reads a whole file, from its bytes to its games."""

from datetime import date

from service.spreadsheets import grids, rows
from service.spreadsheets.contents import MAX_PROBLEMS, Choices, Contents, Place, SheetError, finding


def contents_of(data: bytes, choices: Choices, today: date) -> Contents:
    try:
        found = rows.games_in(grids.read(data, choices.encoding), choices, today)
    except SheetError as error:
        return Contents([], [finding(Place(), error.code, error.value)], [])
    return Contents(found.games, found.problems[:MAX_PROBLEMS], found.warnings[:MAX_PROBLEMS])
