"""Runs every projector over a game. The caller holds the game's lock."""

from typing import Any

from service.projections import games, results, settlements
from service.rules.timeline import Snapshot, Timeline
from service.store.database import Db
from service.values import Id

# Each projection's table, and its column for the game.
TABLES = {"games": "id", "results": "game_id", "settlements": "game_id"}


def advance(db: Db, club: Id, game_id: Id, before: Snapshot[Any], timeline: Timeline) -> None:
    """After moves alone: writes only what they changed."""
    after = timeline.snapshot()
    games.save(db, club, game_id, after)
    if (projected := results.project(after)) != results.project(before):
        results.save(db, club, game_id, projected)
    stored = before.game.last_settlement(before.state)
    fresh = [each for each in timeline.course.settlements() if not stored or each.number > stored.number]
    settlements.add(db, club, game_id, fresh)


def rewrite(db: Db, club: Id, game_id: Id, timeline: Timeline) -> None:
    """From a timeline of the whole log: relies on nothing that was there."""
    snapshot = timeline.snapshot()
    games.save(db, club, game_id, snapshot)
    results.save(db, club, game_id, results.project(snapshot))
    settlements.clear(db, club, game_id)
    settlements.add(db, club, game_id, timeline.course.settlements())
