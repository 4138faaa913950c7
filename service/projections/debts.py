"""One narrow row for each game in which something is still owed."""

from typing import Any

from service.common.values import Id
from service.domain.timeline.snapshot import Snapshot
from service.store.database import Db


def differ(before: Snapshot[Any] | None, after: Snapshot[Any]) -> bool:
    """Returns whether a game's row must be written. Without `before`, nothing is known of what is stored."""
    debts = after.game.debts
    return debts is not None and (before is None or debts(before.state) != debts(after.state))


def save(db: Db, club: Id, game_id: Id, snapshot: Snapshot[Any]) -> None:
    game, setup = snapshot.game, snapshot.setup
    if snapshot.void or not (lines := game.debts and game.debts(snapshot.state)):
        db.execute("DELETE FROM debts WHERE club_id = %s AND game_id = %s", (club, game_id))
        return
    query = """
        INSERT INTO debts VALUES (%s, %s, %s, %s, %s, %s::uuid[], %s::uuid[], %s::numeric[])
        ON CONFLICT (club_id, game_id) DO UPDATE SET game_type = excluded.game_type, night = excluded.night,
            started_at = excluded.started_at, payers = excluded.payers, payees = excluded.payees,
            chips = excluded.chips"""
    columns = [line.payer for line in lines], [line.to for line in lines], [line.chips for line in lines]
    db.execute(query, (club, game_id, game.name, setup.night, setup.started_at, *columns))
