"""Turns the rows under their headings into games."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from service.common import limits
from service.common.text import fold
from service.common.values import Value
from service.spreadsheets import dates, values
from service.spreadsheets.contents import Choices, Contents, Finding, Place, Score, SheetError, SheetGame, finding
from service.spreadsheets.grids import Grid
from service.spreadsheets.headings import ColumnError, Layout, Seat, is_heading_row, is_total, layout_of, normalise

T = TypeVar("T")

_ABSENT = ("", "-", "–", "—", "－", "ー")


class _Row(Value, frozen=True):
    place: Place
    cells: list[str]
    headings: list[str]
    layout: Layout

    def at(self, column: int | None) -> Place:
        return replace(self.place, column=None if column is None else _column_name(self.headings, column))

    def text(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def games_in(grids: Mapping[str | None, Grid], choices: Choices, today: date) -> Contents:
    reader = _Reader()
    rows = [row for sheet, grid in grids.items() for row in reader.rows_of(sheet, grid)]
    if not rows and not reader.problems:
        raise SheetError("no_games" if reader.has_headings else "no_headings")
    nights = dates.parse_column(
        dict.fromkeys(row.text(row.layout.columns["date"]) for row in rows), choices.date_order, today
    )
    games: dict[object, SheetGame] = {}
    broken = set()
    for row in rows:
        before = len(reader.problems)
        game = reader.game_in(row, nights, choices.game_type)
        key = (row.place.sheet, game.night, game.game_type, fold(game.label), normalise(game.table or ""))
        combined = games.setdefault(key if row.layout.is_by_player else row.place, replace(game, scores=[]))
        combined.scores.extend(game.scores)
        if len(reader.problems) > before or game.night == date.min:
            broken.add(combined.place)  # what is left of it would only raise more problems
    names = {score.name for game in games.values() for score in game.scores}
    if len(games) > limits.IMPORT_GAMES or len(names) > limits.IMPORT_NAMES:
        raise SheetError("too_large")
    has_undated = any(game.night == date.min for game in games.values())  # such a row may belong to a one-player game
    valid = [game for game in games.values() if game.place not in broken and not (has_undated and len(game.scores) < 2)]
    return Contents(valid, reader.problems, [*reader.warnings, *_on_two_sheets(valid)])


def _on_two_sheets(games: list[SheetGame]) -> Iterator[Finding]:
    """Warns of each night that is on two sheets, since one may be a summary or a copy of the other."""
    sheets: dict[date, list[str | None]] = {}
    for game in games:
        if game.place.sheet not in (earlier := sheets.setdefault(game.night, [game.place.sheet])):
            earlier.append(game.place.sheet)
            yield finding(game.place, "two_sheets", earlier[0])


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        self.has_headings = False

    def rows_of(self, sheet: str | None, grid: Grid) -> Iterator[_Row]:
        """Yields a sheet's rows, without titles, empty rows and totals. Headings may come again, even other ones."""
        headings, layout, has_any = list[str](), None, False
        for number, cells in enumerate(grid, 1):
            place = Place(number, None, sheet)
            if not any(cells):
                continue
            is_dated = layout and re.search(r"\d", "".join(cells[layout.columns["date"] :][:1]))
            if not is_dated and is_heading_row(cells):
                headings, layout, has_any = cells, self._layout(place, cells, grid[number : number + 500]), True
            elif layout and self._holds_a_game(row := _Row(place, cells, headings, layout)):
                yield row
        self.has_headings |= has_any
        if sheet and not has_any:
            self.warnings.append(finding(Place(sheet=sheet), "passed_over", sheet))

    def game_in(self, row: _Row, nights: Mapping[str, date | SheetError], game_type: str) -> SheetGame:
        columns = row.layout.columns
        night = self._read(row, columns["date"], lambda text: _date_or_raise(nights[text])) or date.min
        labels, table = [*map(row.text, row.layout.labels)], row.text(columns.get("table"))
        if row.text(columns.get("game_type")):
            game_type = self._read(row, columns["game_type"], values.game_type) or game_type
        else:  # it may stand under the heading Game, or Juego
            game_type = next(filter(None, map(values.GAME_TYPES.get, map(normalise, labels))), game_type)
        if not row.layout.is_by_player:
            beyond = range(len(row.headings), len(row.cells)) if isinstance(row.layout.seats[0].name, str) else ()
            for column in (*row.layout.nameless, *beyond):
                if re.fullmatch(r"[-+]?\d+", row.text(column)):
                    self.problems.append(finding(row.at(column), "no_heading"))
        scores = [score for seat in row.layout.seats if (score := self._score(row, seat))]
        named_table = self._read(row, columns["table"], values.name) if table else None
        return SheetGame(row.at(columns["date"]), night, game_type, " / ".join(labels), named_table, scores)

    def _layout(self, place: Place, headings: list[str], below: Grid) -> Layout | None:
        filled = [
            [row[column] for row in below if row[column:] and row[column] not in _ABSENT]
            for column in range(len(headings))
        ]
        text_columns = [column for column, cells in enumerate(filled) if cells and all(map(_is_text, cells))]
        try:
            layout = layout_of(headings, text_columns)
        except ColumnError as error:
            self.problems.append(finding(replace(place, column=headings[error.column]), error.code, error.value))
            return None
        for heading in (headings[column] for column in layout.ignored if filled[column]):
            self.warnings.append(finding(replace(place, column=heading), "unused_column", heading))
        return layout if layout.seats else None

    def _holds_a_game(self, row: _Row) -> bool:
        when = row.text(row.layout.columns["date"])
        if is_total(when) or (not re.search(r"\d", when) and any(map(is_total, row.cells))):
            return False
        names = [seat.name for seat in row.layout.seats if isinstance(seat.name, int)]
        if total := next(filter(is_total, map(row.text, [*row.layout.labels, *names])), None):
            self.warnings.append(finding(row.place, "passed_over", total))
            return False
        seat_columns = [
            column for seat in row.layout.seats for column in (seat.name, seat.score) if isinstance(column, int)
        ]
        if any(row.text(column) not in _ABSENT for column in seat_columns) and sum(map(bool, row.cells)) > 1:
            return True
        self.warnings.append(finding(row.place, "passed_over", next(filter(None, row.cells))))
        return False

    def _score(self, row: _Row, seat: Seat) -> Score | None:
        name_column = seat.name if isinstance(seat.name, int) else None
        if row.text(seat.score) in _ABSENT and row.text(name_column) in _ABSENT:
            return None
        if isinstance(seat.name, str):
            name = self._read(row, seat.score, lambda _: values.name(str(seat.name)))
        else:
            name = self._read(row, seat.name, lambda text: values.name(f"{text} {row.text(seat.surname)}"))
        score = self._read(row, seat.score, values.integer)
        rank = self._read(row, seat.rank, values.rank) if row.text(seat.rank) else None
        player_id = self._read(row, seat.player_id, values.player_id) if row.text(seat.player_id) else None
        if name is None or score is None:
            return None
        place = row.at(seat.score if name_column is None else name_column)
        return Score(place, name, score, _column_name(row.headings, seat.score), rank, player_id)

    def _read(self, row: _Row, column: int | None, parse: Callable[[str], T]) -> T | None:
        try:
            if not row.text(column):
                raise SheetError("empty")
            return parse(row.text(column))
        except SheetError as error:
            if error.code != "date_order" or all(each.code != error.code for each in self.problems):
                self.problems.append(finding(row.at(column), error.code, error.value))
            return None


def _is_text(cell: str) -> bool:
    return bool(re.match(r"[^\W\d]", cell)) and not re.search(r"\d.*\d{2}", cell)  # "Bar 2" is, and a date isn't


def _date_or_raise(night: date | SheetError) -> date:
    if isinstance(night, SheetError):
        raise SheetError(night.code, night.value)
    return night


def _column_name(headings: list[str], column: int) -> str:
    return "".join(headings[column : column + 1])[:100] or _letters(column)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
