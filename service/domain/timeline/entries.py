"""An event before it has been judged, and after."""

from datetime import datetime
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from service.common.values import Id, Json, Value
from service.domain.rules.game import Event, GameType
from service.domain.timeline.events import CORRECTIONS, LOGGED, Amend

_NOT_MOVES = frozenset(LOGGED.values())


class Draft(Value, frozen=True):
    """A valid event that has yet to be judged."""

    id: Id | None
    type: str
    sent: Json  # its other fields as the client sent them, by which a retry is recognised
    at: datetime | None
    event: Event
    note: str | None  # on a correction; it may name people, so it stays out of the log

    @classmethod
    def of(cls, game: GameType, valid: Json) -> Self:
        event = msgspec.convert(valid, game.moves.get(valid["type"]) or CORRECTIONS[valid["type"]])
        if isinstance(event, Amend):
            event = replace(event, moves=tuple(cls.of(game, move) for move in event.moves))
        sent = {name: value for name, value in valid.items() if name not in ("id", "type", "note")}
        at = msgspec.convert(valid.get("at"), datetime | None)
        return cls(valid.get("id"), valid["type"], sent, at, event, valid.get("note") or None)

    @property
    def is_move(self) -> bool:
        return self.type not in CORRECTIONS


class Entry(Value, frozen=True):
    """An event with its place in the log. The moves inside an amend are entries too, and share its version."""

    id: Id
    version: int
    at: datetime
    recorded_at: datetime
    event: Any  # the set-up, a move or a correction

    @property
    def is_move(self) -> bool:
        return type(self.event) not in _NOT_MOVES

    @property
    def is_play(self) -> bool:
        return getattr(self.event, "is_play", True)

    def shown(self) -> Json:
        return {"id": self.id, **msgspec.to_builtins(self.event), "version": self.version, "at": self.at}


class LogRow(Value, frozen=True):
    """An entry as the log keeps it."""

    id: Id
    version: int
    type: str
    sent: Json
    resolved: Json  # what the service filled in, and the old values that a correction replaced
    at: datetime
    recorded_at: datetime
    inner_ids: list[Id] | None = None  # of the moves inside an amend

    def entry(self, game: GameType) -> Entry:
        event = msgspec.convert(self.sent | self.resolved, game.moves.get(self.type) or LOGGED[self.type])
        if isinstance(event, Amend):
            event = replace(event, moves=tuple(self._inner(game, move) for move in event.moves))
        return Entry(self.id, self.version, self.at, self.recorded_at, event)

    def _inner(self, game: GameType, move: Json) -> Entry:
        at = msgspec.convert(move["at"], datetime)
        return LogRow(move["id"], self.version, move["type"], move, {}, at, self.recorded_at).entry(game)
