"""Reads a whole file, from its bytes to its games."""

from datetime import date

from service.spreadsheets import grids, rows
from service.spreadsheets.contents import MOST_PROBLEMS, Choices, Contents, Place, SheetError, finding


def contents_of(data: bytes, choices: Choices, today: date) -> Contents:
    try:
        found = rows.games_in(grids.read(data, choices.encoding), choices, today)
    except SheetError as fault:
        return Contents([], [finding(Place(), fault.code, fault.value)], [])
    return Contents(found.games, found.problems[:MOST_PROBLEMS], found.warnings[:MOST_PROBLEMS])
