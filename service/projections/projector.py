"""Brings a game's projections up to its log."""

from collections.abc import Sequence
from typing import Any, Self

from service.common.values import Id, Value
from service.domain.timeline.effective import Timeline
from service.domain.timeline.events import Setup
from service.domain.timeline.pending import CorrectableGame, PendingAppend
from service.domain.timeline.snapshot import Snapshot
from service.projections import debts, games, match_games, replay, results, settlements, thrown_dice
from service.store import log
from service.store.database import Db

# Each projection's table, and its column for the game.
TABLES = {"games": "id"} | dict.fromkeys(
    ("results", "outcomes", "settlements", "match_games", "thrown_dice", "debts"), "game_id"
)


class ProjectionUpdate(Value, frozen=True):
    """What must be written besides the game's own row. After most moves, nothing."""

    rows: list[results.PlayerResult] | None
    settled: Sequence[Value]
    first_setup: Setup | None  # known after a replay of the whole log
    dice: thrown_dice.ThrownDice | None
    owing: Snapshot[Any] | None  # if its debts may have changed

    @classmethod
    def of(cls, pending: PendingAppend, before: Snapshot[Any] | None = None) -> Self:
        """Returns the update for an append: everything after a replay of the whole log, otherwise only what changed."""
        after, settled = pending.snapshot, pending.position.settlements
        first_setup = pending.timeline.entries[0].event if isinstance(pending, CorrectableGame) else None
        is_same = before and not first_setup and not settled and _result_inputs(before) == _result_inputs(after)
        owing = after if debts.differ(None if first_setup else before, after) else None
        return cls(None if is_same else results.project(after), settled, first_setup, thrown_dice.project(after), owing)

    def __bool__(self) -> bool:
        return bool(self.rows or self.settled or self.owing)

    def save(self, db: Db, club: Id, game_id: Id) -> None:
        if self.rows:
            results.save(db, club, game_id, self.rows)
        if self.first_setup:
            match_games.save(db, club, game_id, self.first_setup)
            settlements.clear(db, club, game_id)
            thrown_dice.clear(db, club, game_id)
        if self.dice:
            thrown_dice.add(db, club, game_id, self.dice)
        settlements.add(db, club, game_id, self.settled)
        if self.owing:
            debts.save(db, club, game_id, self.owing)


def _result_inputs(snapshot: Snapshot[Any]) -> tuple[object, ...]:
    """Returns what the results depend on. Short of a settlement, a move changes no result unless it changes this."""
    return snapshot.status, snapshot.finished_at, snapshot.state.players, snapshot.state.rules


def reproject(db: Db, club: Id, game_id: Id) -> Timeline:
    """Rewrites a game's projections from its log alone. The caller has checked its seal, and holds the game's lock."""
    game = replay.play_through(replay.read_timeline(db, club, game_id))
    save_whole(db, club, game_id, game)
    return game.timeline


def save_whole(db: Db, club: Id, game_id: Id, game: CorrectableGame) -> None:
    log.replace_head(db, club, game_id, games.project(game.snapshot))
    ProjectionUpdate.of(game).save(db, club, game_id)
