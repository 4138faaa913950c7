"""A list of moves and the state that it leads to, kept cheap to cut and splice."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import msgspec

from service.refusal import Refusal
from service.rules.game import Event, GameType
from service.values import Id, Json, Value

_STRIDE = 64  # moves between checkpoints


class Played(Value, frozen=True):
    """A move, and the entry of the log that brought it."""

    id: Id
    version: int
    at: datetime
    move: Event

    def fields(self) -> Json:
        return {"id": self.id, **msgspec.to_builtins(self.move), "version": self.version, "at": self.at}


Blame = Callable[[Played, Refusal], Refusal]


class Course:
    """The state is worked out when asked for, so a run of corrections is replayed once."""

    def __init__(self, game: GameType, first_state: Any) -> None:
        self.game = game
        self.moves: list[Played] = []
        self.moves_applied = 0
        self._settlements: dict[int, Any] = {}
        self.restart(first_state)

    def restart(self, first_state: Any) -> None:
        self._checkpoints = [first_state]
        self._state = first_state
        self._reached = 0

    @property
    def first_state(self) -> Any:
        return self._checkpoints[0]

    def splice(self, start: int, count: int, moves: list[Played]) -> list[Played]:
        """Puts `moves` in place of `count` from `start`, and returns those taken out."""
        removed = self.moves[start : start + count]
        self.moves[start : start + count] = moves
        if start < self._reached:
            del self._checkpoints[start // _STRIDE + 1 :]
            self._state = self._checkpoints[-1]
            self._reached = start - start % _STRIDE
        return removed

    def state(self, judging_from: int | None = None, blame: Blame = lambda _, refusal: refusal) -> Any:
        game = self.game
        while self._reached < len(self.moves):
            played = self.moves[self._reached]
            if judging_from is not None and self._reached >= judging_from:
                try:
                    game.judge(self._state, played.move)
                except Refusal as refusal:
                    raise blame(played, refusal) from None
            self._state = game.apply(self._state, played.move)
            self._reached += 1
            self.moves_applied += 1
            if self._reached % _STRIDE == 0:
                self._checkpoints.append(self._state)
            if settlement := game.last_settlement(self._state):
                self._settlements[settlement.number] = settlement
        return self._state

    def settlements(self) -> list[Any]:
        last = self.game.last_settlement(self.state())
        return [each for number, each in self._settlements.items() if last and number <= last.number]
