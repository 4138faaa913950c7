"""Computes a game's state from its timeline, by folding its moves over its set-up."""

from collections.abc import Sequence
from datetime import datetime
from itertools import compress, count
from operator import ne
from typing import Any, Generic, Literal, TypeVar

import msgspec

from service.common.values import Id, Value
from service.domain.rules.game import GameType, State
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import Timeline
from service.domain.timeline.entries import Entry
from service.domain.timeline.events import Setup, VoidReason

S = TypeVar("S", bound=State)
Status = Literal["playing", "finished", "void"]

_MOVES_PER_CHECKPOINT = 64


class Snapshot(Value, Generic[S], frozen=True):
    """A game at one version: all that is needed to show it, or to judge its next move."""

    setup: Setup
    state: S
    version: int
    recorded_at: datetime  # of the latest entry that was play, from which a game's quiet hours count
    finished_at: datetime | None
    void: VoidReason | None
    undoable: Id | None
    entered_at: datetime  # when its start was recorded
    changed_at: datetime

    @property
    def game(self) -> GameType:
        return GAMES[self.setup.game_type]

    @property
    def status(self) -> Status:
        return "void" if self.void else "finished" if self.finished_at else "playing"


class Position(Value, frozen=True):
    """A state, and the rounds that were settled on the way to it."""

    state: Any
    settlements: tuple[Value, ...] = ()

    def after(self, game: GameType, move: Entry) -> "Position":
        state = game.apply(self.state, move.event)
        last = game.last_settlement(state)
        return Position(
            state, self.settlements if last is game.last_settlement(self.state) else (*self.settlements, last)
        )


class Replayer:
    """Applies moves. It keeps checkpoints, so after a correction it starts again near the first move that changed."""

    def __init__(self, setup: Setup) -> None:
        self.game = GAMES[setup.game_type]
        self._moves: Sequence[Entry] = ()
        self._checkpoints = [Position(initial_state(setup))]

    def replay(self, moves: Sequence[Entry]) -> tuple[Position, int]:
        """Returns where these moves lead, and how many had to be applied."""
        kept = first_difference(self._moves, moves) // _MOVES_PER_CHECKPOINT
        del self._checkpoints[kept + 1 :]
        self._moves, position = moves, self._checkpoints[-1]
        for number, move in enumerate(moves[kept * _MOVES_PER_CHECKPOINT :], 1):
            position = position.after(self.game, move)
            if number % _MOVES_PER_CHECKPOINT == 0:
                self._checkpoints.append(position)
        return position, len(moves) - kept * _MOVES_PER_CHECKPOINT


def initial_state(setup: Setup) -> Any:
    game = GAMES[setup.game_type]
    return game.initial(msgspec.convert(setup.rules, game.rules_type), setup.players)


def snapshot_of(timeline: Timeline, state: S) -> Snapshot[S]:
    last = next((move for move in reversed(timeline.moves) if move.is_play), None)
    finished_at = plausible_time(last, timeline.setup) if last and state.is_over else None
    void = timeline.void.reason if timeline.void else None
    undoable = timeline.entries[-1].id if len(timeline.entries) > 1 else None
    times = timeline.entries[0].recorded_at, timeline.changed_at
    return Snapshot(timeline.setup, state, timeline.version, timeline.recorded_at, finished_at, void, undoable, *times)


def plausible_time(entry: Entry, setup: Setup) -> datetime:
    """Returns when an entry happened, held between the game's start and its recording in case a clock is wrong."""
    return max(setup.started_at, min(entry.at, entry.recorded_at))


def first_difference(these: Sequence[Entry], those: Sequence[Entry]) -> int:
    return next(compress(count(), map(ne, these, those)), min(len(these), len(those)))
