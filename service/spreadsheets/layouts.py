"""Splits a sheet at its headings, and settles what each column under them is for."""

import re
from collections.abc import Iterator, Sequence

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


def blocks_of(sheet: str | None, grid: Grid, choices: Choices) -> list[Block]:
    """Returns a sheet's blocks, of which there is at least one. Headings may come again, even other ones."""
    known = next((number for number, row in enumerate(grid, 1) if is_heading_row(row)), None)
    start = choices.header_row if choices.header_row is not None else known or _above_first_scores(grid)
    blocks = []
    while True:
        headings = grid[start - 1] if 0 < start <= len(grid) else []
        end = next((row for row in range(start, len(grid)) if _are_headings(grid[row], headings)), len(grid))
        rows, is_known = grid[start:end], is_heading_row(headings)
        guess = (roles.by_headings if is_known else roles.by_cells)(headings, rows)
        blocks.append(Block(sheet, start, headings, rows, guess, is_known, choices.columns))
        if (start := end + 1) > len(grid):
            return blocks


def _are_headings(row: Sequence[str], above: Sequence[str]) -> bool:
    if any(row) and row == above:
        return True
    dated = (text_at(row, column) for column, heading in enumerate(above) if meaning_of(heading) == "date")
    has_figures = any(re.search(r"\d", cell) for cell in dated) or any(cell[:1].isdigit() for cell in row[:1])
    return not has_figures and is_heading_row(row) and not any(values.number(cell) for cell in row)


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
