"""Brings a game's projections up to its log."""

from collections.abc import Sequence
from typing import Any, Self

from service.projections import games, results, settlements
from service.rules.timeline import Snapshot
from service.store.database import Db
from service.values import Id, Value

# Each projection's table, and its column for the game.
TABLES = {"games": "id", "results": "game_id", "settlements": "game_id"}


class Outcomes(Value, frozen=True):
    """What must be written besides the game's own row. After most moves, nothing."""

    rows: list[results.Row] | None
    settled: Sequence[Any]
    from_scratch: bool

    @classmethod
    def of(cls, snapshot: Snapshot[Any], settled: Sequence[Any], since: Snapshot[Any] | None = None) -> Self:
        """All of them, after a replay of the whole log; or only what has changed `since`."""
        projected = results.project(snapshot)
        if since is None:
            return cls(projected, settled, from_scratch=True)
        stored = since.game.last_settlement(since.state)
        fresh = [each for each in settled if not stored or each.number > stored.number]
        return cls(None if projected == results.project(since) else projected, fresh, from_scratch=False)

    def __bool__(self) -> bool:
        return bool(self.rows or self.settled)

    def save(self, db: Db, club: Id, game_id: Id) -> None:
        if self.rows:
            results.save(db, club, game_id, self.rows)
        if self.from_scratch:
            settlements.clear(db, club, game_id)
        settlements.add(db, club, game_id, self.settled)


def reproject(db: Db, club: Id, game_id: Id) -> None:
    """From the log alone. The caller holds the game's lock."""
    timeline = games.replay(db, club, game_id)
    snapshot = timeline.snapshot()
    games.save(db, club, game_id, snapshot)
    Outcomes.of(snapshot, timeline.course.settlements()).save(db, club, game_id)
