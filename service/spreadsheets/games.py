"""Turns rows into games."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import TypeVar

from msgspec.structs import replace

from service.common.text import fold
from service.spreadsheets import dates, values
from service.spreadsheets.cells import ABSENT, is_broken, text_at
from service.spreadsheets.choices import Choices, Role
from service.spreadsheets.contents import Finding, Place, Score, SheetError, SheetGame, finding
from service.spreadsheets.dates import Nights
from service.spreadsheets.headings import normalise
from service.spreadsheets.layouts import Block, Seat
from service.spreadsheets.rows import Row

T = TypeVar("T")

_ASKED_ONCE = ("date_order", "no_year")
_fold = lru_cache(maxsize=4096)(fold)


class GameReader:
    """Gathers the games of a file, block by block. A game with a problem in any of its rows is left out."""

    def __init__(self, nights: Nights, choices: Choices) -> None:
        self.nights, self.choices = nights, choices
        self.problems: list[Finding] = []
        self.has_decimals = False
        self._games: dict[object, SheetGame] = {}
        self._broken: set[Place] = set()
        self._asked: set[str] = set()
        self._numbers: dict[str, str] = {}  # the club's own number for each name

    def games(self) -> list[SheetGame]:
        found = self._games.values()
        has_undated = any(game.night == date.min for game in found)  # such a row may belong to a one-player game
        return [game for game in found if game.place not in self._broken and not (has_undated and len(game.scores) < 2)]

    def add(self, block: Block, rows: Sequence[Row]) -> None:
        self._block, self._seats = block, block.seats()
        self._labels, self._columns = block.columns("game"), {role: block.column(role) for role in {*block.roles}}
        games, is_faulty = [], []
        for row in rows:
            before = len(self.problems)
            games.append(self._game(row))
            is_faulty.append(len(self.problems) > before)
        for game, has_problem, key in zip(games, is_faulty, self._keys(rows, games), strict=True):
            if (combined := self._games.setdefault(key, game)) is not game:
                combined.scores.extend(game.scores)
            if has_problem or game.night == date.min:
                self._broken.add(combined.place)  # what is left of it would only raise more problems

    def _keys(self, rows: Sequence[Row], games: Sequence[SheetGame]) -> Iterable[object]:
        """Returns for each row what it shares with the other rows of its game."""
        if len(self._seats) > 1:
            return [game.place for game in games]
        keys = (
            (self._block.sheet, each.night, each.game_type, _fold(each.label), normalise(each.table or ""))
            for each in games
        )
        if any(game.label.strip(" /") and normalise(game.label) not in values.GAME_TYPES for game in games):
            return keys
        by_time = [
            (key, self._block.header_row * bool(row.run), row.run, self._time(row))
            for key, row in zip(keys, rows, strict=True)
        ]
        alone = {finer[0] for finer, count in Counter(by_time).items() if count == 1}
        return [finer[:3] if finer[0] in alone else finer for finer in by_time]

    def _time(self, row: Row) -> object:
        own = self._text(row, "time")
        return (dates.time_in(own) or own) if own else self.nights.times.get(self._text(row, "date"))

    def _text(self, row: Row, role: Role) -> str:
        return text_at(row.cells, self._columns.get(role))

    def _optional(self, row: Row, role: Role, parse: Callable[[str], T]) -> T | None:
        return self._read(row, self._columns[role], parse) if self._text(row, role) else None

    def _game(self, row: Row) -> SheetGame:
        column = self._columns.get("date")
        night = self.choices.night if column is None else self._read(row, column, self._night)
        labels = [self._read(row, each, str) or "" if row.cells[each] else "" for each in self._labels]
        # The game's type may stand under the heading Game, or Juego.
        named = next(filter(None, map(values.GAME_TYPES.get, map(normalise, labels))), None)
        game_type = self._optional(row, "game_type", values.game_type) or named or self.choices.game_type
        if not self._block.said:
            beyond = range(len(self._block.roles), len(row.cells)) if "person" in self._columns else ()
            for each in (*self._block.guess.nameless, *beyond):
                if re.fullmatch(r"[-+]?\d+", text_at(row.cells, each)):
                    self.problems.append(finding(self._block.at(row.number, each), "no_heading"))
        scores = [score for seat in self._seats if (score := self._score(row, seat))]
        for role in ("time", "surname") if len(self._seats) == 1 else ():
            self._optional(row, role, str)  # for an error in it
        table = self._optional(row, "table", values.name)
        return SheetGame(
            self._block.at(row.number, column), night or date.min, game_type, " / ".join(labels), table, scores
        )

    def _night(self, text: str) -> date:
        night = self.nights.by_text[text]
        if isinstance(night, SheetError):
            raise SheetError(night.code, night.value)
        return night

    def _score(self, row: Row, seat: Seat) -> Score | None:
        written = text_at(row.cells, seat.score)
        if written in ABSENT and text_at(row.cells, seat.name) in ABSENT:
            return None
        number = values.number(written)
        self.has_decimals |= bool(number and number % 1)
        if seat.name is None and number == 0 and self.choices.zero == "absent":
            return None
        if seat.name is None:
            name = self._read(row, seat.score, values.name, text_at(self._block.headings, seat.score))
        else:
            name = self._read(row, seat.name, lambda text: values.name(f"{text} {self._text(row, 'surname')}"))
        score = self._read(row, seat.score, partial(values.score, scale=self.choices.scale))
        rank = self._read(row, seat.rank, values.rank) if text_at(row.cells, seat.rank) else None
        if name is None or score is None:
            return None
        place = self._block.at(row.number, seat.score)
        found = Score(place if seat.name is None else self._block.at(row.number, seat.name), name, score, place, rank)
        return found if len(self._seats) > 1 else self._with_details(row, found)

    def _with_details(self, row: Row, score: Score) -> Score:
        player_id = self._optional(row, "player_id", partial(self._player_id, score.name))
        guest, members = self._optional(row, "guest", values.flag), self._optional(row, "members", values.members)
        return replace(score, player_id=player_id, guest=guest, members=members or ())

    def _player_id(self, name: str, text: str) -> str | None:
        """Returns a player's id. A club's own numbers only guard against taking two people for one."""
        if not (player_id := values.player_id(text)) and self._numbers.setdefault(_fold(name), text) != text:
            raise SheetError("namesakes", name)
        return player_id

    def _read(self, row: Row, column: int | None, parse: Callable[[str], T], text: str | None = None) -> T | None:
        text = text_at(row.cells, column) if text is None else text
        try:
            if not text or is_broken(text):
                raise SheetError("cell_error" if text else "empty", text)
            return parse(text)
        except SheetError as error:
            if error.code not in self._asked:
                self.problems.append(finding(self._block.at(row.number, column), error.code, error.value))
            if error.code in _ASKED_ONCE:
                self._asked.add(error.code)
            return None


def on_two_sheets(games: Sequence[SheetGame]) -> Iterator[Finding]:
    """Warns of each night that is on two sheets, since one may be a summary or a copy of the other."""
    sheets = defaultdict[date, list[str | None]](list)
    for game in games:
        if game.place.sheet not in (earlier := sheets[game.night]):
            yield from (finding(game.place, "two_sheets", first) for first in earlier[:1])
            earlier.append(game.place.sheet)
