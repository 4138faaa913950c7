"""What a file holds, and what is wrong with it."""

from datetime import date
from typing import Annotated, Literal

from service.common.values import About, Id, Value

DateOrder = Literal["dmy", "mdy", "ymd"]

MAX_PROBLEMS = 100

SENTENCES = {
    "unreadable": "This is not a CSV or XLSX file that can be read.",
    "encoding": "This is not text in {value}. Give its encoding.",
    "too_large": "This is too much: a file may have 20 MiB, 250,000 rows, 50,000 games and 5,000 names.",
    "no_headings": "No row of headings was found. It needs Date, and either Player and Score or the players' names.",
    "no_games": "There are no games under the headings.",
    "missing_column": "This column has no {value} column to go with it.",
    "twin_column": "This column and {value} are both for the same thing. Rename one of them.",
    "no_heading": "This column has values, but no heading.",
    "empty": "This is empty.",
    "not_a_date": "{value} is not a date.",
    "date_order": "{value} could be more than one date. Give the order of day, month and year.",
    "other_order": "{value} has its day and month in another order than the other dates.",
    "future": "{value} is a night that is still to come.",
    "not_a_number": "{value} is not a whole number.",
    "not_a_game": "{value} is not Cacho or Oicho-Kabu.",
    "not_a_name": "{value} can't be a name: it must have 1 to 80 characters that show.",
    "not_an_id": "{value} is not a player's id.",
    "two_matches": "{value} could be more than one of the club's players. Spell it exactly, or rename one.",
    "twice": "{value} is in this game twice. If these are two games, number them in a Game column.",
    "player_count": "A game has 2 to 10 players, not {value}. Rows are one game if their Date, Game and Table agree.",
    "mixed_sides": "This game has both teams and people.",
    "impossible_points": "{value} is more or less than a sheet can hold under these rules.",
    "unbalanced": "The scores of Oicho-Kabu add up to 0, and these make {value}.",
    "ranks": "Ranks are for all or none, and equals share one, as in 1, 1, 3.",
    "passed_over": "{value} was passed over: it holds no game.",
    "unused_column": "This column is not used.",
    "two_sheets": "This night is on the sheet {value} too. If one is a summary or a copy, hide it.",
    "edited": "An earlier import has a game much like this, which this file lacks. If it was edited, it counts twice.",
}


class Choices(Value, frozen=True):
    game_type: str = "cacho"
    preset: str | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None


class Place(Value, frozen=True, array_like=True):
    row: int | None = None
    column: str | None = None
    sheet: str | None = None


class Finding(Value, frozen=True):
    """A problem or a warning."""

    row: Annotated[int | None, About("As a spreadsheet numbers it. Null if it is about the whole file.")]
    column: Annotated[str | None, About("Its heading, or else its letter.")]
    sheet: Annotated[str | None, About("In a workbook of several.")]
    detail: str
    code: Annotated[str, About("Stable, for programs. Expect new ones.")]
    value: Annotated[str, About("What the detail quotes.")]


class Score(Value, frozen=True, array_like=True):
    place: Place  # of the name
    name: str
    score: int
    score_column: str
    rank: int | None = None
    player_id: Id | None = None


class SheetGame(Value, frozen=True, array_like=True):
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


class SheetError(Exception):
    def __init__(self, code: str, value: object = "") -> None:
        self.code, self.value = code, value


def finding(place: Place, code: str, value: object = "") -> Finding:
    quoted = str(value)[:100].encode(errors="replace").decode()
    return Finding(place.row, place.column, place.sheet, SENTENCES[code].format(value=quoted), code, quoted)
