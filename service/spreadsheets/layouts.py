"""Splits a sheet at its headings, and settles what each column under them is for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from service.common.values import Value
from service.spreadsheets import roles, values
from service.spreadsheets.cells import Grid, is_words, letters, text_at
from service.spreadsheets.choices import Choices, Role
from service.spreadsheets.contents import Finding, Place, finding
from service.spreadsheets.headings import is_heading_row, meaning_of, seat_of
from service.spreadsheets.roles import Guess

_ROWS_SEARCHED = 100  # for the first row of scores, where no headings are known
_ONLY_ONE: tuple[Role, ...] = ("date", "time", "game_type", "table", "player_id", "surname", "members", "guest")


class Seat(Value, frozen=True):
    """The columns that tell of one player of a row."""

    name: int | None  # None where the heading is the name
    score: int
    rank: int | None = None


class Block(Value, frozen=True):
    """The rows under one row of headings."""

    sheet: str | None
    header_row: int
    headings: Sequence[str]
    rows: Grid
    guess: Guess
    is_known: bool  # whether its headings were recognised
    said: Sequence[Role] | None

    @property
    def roles(self) -> Sequence[Role]:
        return self.said or self.guess.roles

    def columns(self, role: Role) -> list[int]:
        return [column for column, own in enumerate(self.roles) if own == role]

    def column(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def at(self, row: int | None, column: int | None = None) -> Place:
        if column is None:
            return Place(row, None, self.sheet)
        return Place(row, text_at(self.headings, column)[:100] or letters(column), self.sheet, column + 1)

    def seats(self) -> list[Seat]:
        names, scores, ranks = (self._in_seat_order(role) for role in ("player", "score", "rank"))
        named = map(Seat, names, scores, ranks if len(ranks) == len(names) else [None] * len(names))
        return [*named, *(Seat(None, column) for column in self.columns("person"))]

    def problems(self) -> Iterator[Finding]:
        """Yields what keeps its rows from being read."""
        row = self.header_row or None
        if not self.said and self.guess.unclear:
            for column in self.guess.unclear if self.is_known else ():
                yield finding(self.at(row, column), "columns_unclear", self.headings[column])
            yield from [] if self.is_known else [finding(self.at(None), "no_headings")]
            return
        names, scores = self.columns("player"), self.columns("score")
        for role in (*_ONLY_ONE, *(("score", "rank") if len(names) == 1 else ())):
            if len(twins := self.columns(role)) > 1:
                yield finding(self.at(row, twins[1]), "twin_column", self.at(row, twins[0]).column)
                return
        if len(names) != len(scores):
            longer, lacking = (names, "Score") if len(names) > len(scores) else (scores, "Player")
            yield finding(self.at(row, longer[-1]), "missing_column", lacking)
        for column in self.columns("person"):
            if not text_at(self.headings, column) and any(text_at(cells, column) for cells in self.rows):
                yield finding(self.at(row, column), "no_heading")

    def _in_seat_order(self, role: Role) -> list[int]:
        """Returns a role's columns by the numbers in their headings, unless the roles were said outright."""
        return sorted(
            self.columns(role), key=lambda column: 0 if self.said else seat_of(text_at(self.headings, column))
        )


def blocks_of(grids: Mapping[str | None, Grid], choices: Choices) -> dict[str | None, list[Block]]:
    """Returns each sheet's blocks, of which it has at least one. The same headings get the same roles everywhere."""
    parts = {name: list(_split(grid, choices.header_row)) for name, grid in grids.items()}
    skipped, below = set(choices.skip_rows), defaultdict[tuple[str, ...], Grid](list)
    for name, own in parts.items():
        for start, headings, rows in own if choices.wants(name) else ():
            below[*headings] += (row for number, row in enumerate(rows, start + 1) if number not in skipped)
    guesses = {headings: roles.guess(headings, rows) for headings, rows in below.items() if headings}
    return {
        name: [
            Block(
                name if len(grids) > 1 else None,
                start,
                headings,
                rows,
                guesses.get(tuple(headings)) or roles.guess(headings, rows),
                is_heading_row(headings),
                choices.columns,
            )
            for start, headings, rows in own
        ]
        for name, own in parts.items()
    }


def _split(grid: Grid, header_row: int | None) -> Iterator[tuple[int, list[str], Grid]]:
    """Yields the number of each row of other headings, with them and the rows beneath. Repeated ones are blanked."""
    start = _first_headings(grid) if header_row is None else header_row
    headings, rows = grid[start - 1] if 0 < start <= len(grid) else [], Grid()
    dates = _date_columns(headings)
    for number, row in enumerate(grid[start:], start + 1):
        if row == headings or not _are_headings(row, dates):
            rows.append([] if row == headings else row)
        else:
            yield start, headings, rows
            start, headings, rows, dates = number, row, [], _date_columns(row)
    yield start, headings, rows


def _date_columns(headings: Sequence[str]) -> list[int]:
    return [column for column, heading in enumerate(headings) if meaning_of(heading) == "date"]


def _are_headings(row: Sequence[str], dates: Sequence[int]) -> bool:
    if any(re.search(r"\d", text_at(row, column)) for column in dates):
        return False
    return (
        not text_at(row, 0)[:1].isdigit() and all(values.number(cell) is None for cell in row) and is_heading_row(row)
    )


def _first_headings(grid: Grid) -> int:
    """Returns the first row of headings. One without a date may only head the standings, above the games."""
    known = ((number, row) for number, row in enumerate(grid, 1) if is_heading_row(row))
    if not (first := next(known, None)):
        return _above_first_scores(grid)
    return next((number for number, row in chain([first], known) if _date_columns(row)), first[0])


def _above_first_scores(grid: Grid) -> int:
    """Returns the row of words just above the first row that has a score, or 0."""
    above = 0
    for number, row in enumerate(grid[:_ROWS_SEARCHED], 1):
        cells = [cell for cell in row if cell]
        if len(cells) > 1 and any(values.number(cell) is not None for cell in cells):
            break
        if cells:
            above = number if len(cells) > 1 and all(map(is_words, cells)) else 0
    return above
