"""What a file holds, and what is wrong with it."""

from datetime import date
from typing import Annotated, ClassVar

from service.common import limits
from service.common.values import About, Id, Value

MAX_PROBLEMS = 100

SENTENCES = {
    "unreadable": "This is not a CSV, XLSX, XLS or ODS file that can be read.",
    "encoding": "This is not text in {value}. Give its encoding.",
    "too_large": "This is too much: {value}.",
    "no_sheet": "The workbook has no sheet called {value}.",
    "sheets_differ": "These columns aren't laid out as the first ones are. Import each sheet or part by itself.",
    "no_headings": "No row of known headings was found. Say which row it is, and what each column holds.",
    "columns_unclear": "It isn't clear whether {value} holds a player's scores. Say what each column holds.",
    "no_date": "No column has the dates. Say which does, or give the night.",
    "no_year": "{value} has no year. Give the year.",
    "two_years": "{value} is here in two different years. Write the dates with their years.",
    "cell_error": "This cell has an error, or a formula with no value: {value}.",
    "thousands_or_decimals": "{value} could have thousands or decimals. Write it with at most two decimals.",
    "not_members": "{value} is not a team's two to four members.",
    "namesakes": "{value} has more than one number here. Tell them apart by name, or ignore the numbers.",
    "earlier_import": "An earlier release imported games around these nights that no row matches, perhaps from this "
    "very file. Take back import {value} first, or say what to do with edited rows.",
    "no_games": "There are no games under the headings.",
    "missing_column": "This column has no {value} column to go with it.",
    "twin_column": "This column and {value} are both for the same thing. Say which to ignore.",
    "no_heading": "This column has values, but no heading.",
    "empty": "This is empty.",
    "not_a_date": "{value} is not a date.",
    "date_order": "{value} could be more than one date. Give the order of day, month and year.",
    "other_order": "{value} has its day and month in another order than the other dates.",
    "future": "{value} is a night that is still to come.",
    "not_a_number": "{value} is not a whole number. Chips with decimals need a scale.",
    "not_a_game": "{value} is not Cacho or Oicho-Kabu.",
    "not_a_name": "{value} can't be a name: it must have 1 to 80 characters that show.",
    "two_matches": "{value} could be more than one of the club's players. Say which, or spell it exactly.",
    "twice": "{value} is in this game twice. If these are two games, number them in a Game column.",
    "player_count": "A game has 2 to 10 players, not {value}. Rows are one game if their Date, Game and Table agree.",
    "mixed_sides": "This game has both teams and people.",
    "impossible_points": "{value} is more or less than a sheet can hold under these rules.",
    "unbalanced": "The scores of Oicho-Kabu add up to 0, and these make {value}.",
    "ranks": "Ranks are for all or none, and equals share one, as in 1, 1, 3.",
    "passed_over": "{value} was passed over: it holds no game.",
    "unused_column": "This column is not used.",
    "two_sheets": "This night is on the sheet {value} too. If one is a summary or a copy, hide it.",
    "edited": "An earlier import has a game much like this, which this file lacks. Say whether this one replaces it.",
    "sum_row": "This row is the sum of rows above it, but is read as a game. If it is none, pass over it.",
    "date_above": "This last row has no date, so it is read as a game of {value}. If it is none, pass over it.",
    "new_year": "The dates pass a New Year here, so this one is read as {value}.",
    "errors_unseen": "In a file of this kind, a cell with an error can't be told from an empty one. Check each "
    "player's games, or save it as XLSX.",
}
LIMITS = {
    "bytes": f"a file may have {limits.IMPORT_BYTES // 2**20} MiB",
    "unpacked": f"a workbook may unpack to {limits.IMPORT_UNPACKED_BYTES // 2**20} MiB",
    "rows": f"a file may have {limits.IMPORT_ROWS:,} rows",
    "cells": f"a file may have {limits.IMPORT_CELLS:,} cells, with the empty ones between them",
    "games": f"a file may have {limits.IMPORT_GAMES:,} games",
    "names": f"a file may have {limits.IMPORT_NAMES:,} names",
    "memory": f"importing a file may take {limits.HELPER_MEMORY_BYTES // 2**20} MiB of memory",
}


class Place(Value, frozen=True, array_like=True, gc=False):
    row: int | None = None
    column: str | None = None
    sheet: str | None = None
    column_number: int | None = None


class Finding(Value, frozen=True):
    """A problem or a warning."""

    row: Annotated[int | None, About("As a spreadsheet numbers it. Null if it is about the whole file.")]
    column: Annotated[str | None, About("Its heading, or else its letter.")]
    sheet: Annotated[str | None, About("In a workbook of several.")]
    detail: str
    code: Annotated[str, About("Stable, for programs. Expect new ones.")]
    value: Annotated[str, About("What the detail quotes. With `too_large`, which limit was passed.")]
    column_number: Annotated[int | None, About("From 1.")]


class Column(Value, frozen=True):
    heading: str
    role: Annotated[str, About("As in the parameter `columns`.")]


class Sheet(Value, frozen=True):
    """How one sheet was read."""

    published_as: ClassVar[str] = "SheetRead"

    name: Annotated[str | None, About("Null in a CSV file.")]
    header_row: Annotated[int, About("0 if it has no headings.")]
    rows: Annotated[list[list[str]], About("Its first rows, as text.")]
    columns: list[Column]
    used: Annotated[bool, About("False if it was passed over.")]


class NameInFile(Value, frozen=True):
    """One of a file's names, with its figures over the whole file."""

    name: str
    games: int
    wins: int
    score: int
    player: Annotated[Id | None, About("Whom it matches. Null for someone new.")]
    same_as: Annotated[str | None, About("The other name that `names` made it.")]
    similar: Annotated[list[str], About("Names, in the file or the club, that may be the same person's.")]


class Member(Value, frozen=True):
    name: str
    id: Id | None = None
    guest: bool | None = None


class Score(Value, frozen=True, array_like=True, gc=False):
    place: Place  # of the name
    name: str
    score: int
    score_place: Place
    rank: int | None = None
    player_id: Id | None = None
    guest: bool | None = None
    members: tuple[Member, ...] = ()


class SheetGame(Value, frozen=True, array_like=True, gc=False):
    place: Place  # of its date
    night: date
    game_type: str
    label: str
    table: str | None
    scores: list[Score]


class Contents(Value, frozen=True):
    games: list[SheetGame]
    problems: list[Finding]
    warnings: list[Finding]
    sheets: list[Sheet] = []  # noqa: RUF012 (msgspec copies an empty default)
    encoding: str | None = None
    asks: tuple[str, ...] = ()  # the choices that this file needs, whether or not they have been made


class SheetError(Exception):
    def __init__(self, code: str, value: object = "") -> None:
        self.code, self.value = code, value


def finding(place: Place, code: str, value: object = "") -> Finding:
    quoted = str(value)[:100].encode(errors="replace").decode()
    detail = SENTENCES[code].format(value=LIMITS[quoted] if code == "too_large" else quoted)
    return Finding(place.row, place.column, place.sheet, detail, code, quoted, place.column_number)
