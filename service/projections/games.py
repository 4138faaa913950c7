"""Each game's present state, on the row that writers lock."""

from datetime import date, datetime
from functools import cache
from typing import Any

import msgspec

from service.refusal import Refusal, not_found
from service.rules.registry import GAMES
from service.rules.timeline import Snapshot, Timeline
from service.store import log
from service.store.database import Db, as_json, first, rows
from service.values import Id, Value

# Raise this whenever any projection would come out differently from the same log.
PROJECTOR = 1


class Row(Value, frozen=True):
    club: Id
    id: Id
    game_type: str
    projector: int
    stored: str
    now: datetime  # on the database's clock, which all servers share

    @property
    def is_current(self) -> bool:
        return self.projector == PROJECTOR

    def snapshot(self, db: Db) -> Snapshot[Any]:
        """Another projector's row is never read: the log is replayed instead."""
        if self.is_current:
            return _decoder(self.game_type).decode(self.stored)
        return replay(db, self.club, self.id).snapshot()


_COLUMNS = "club_id, id, game_type, projector, snapshot::text, clock_timestamp()"


def find(db: Db, club: Id, game_id: Id, *, lock: bool = False) -> Row | None:
    query = f"SELECT {_COLUMNS} FROM games WHERE club_id = %s AND id = %s {'FOR UPDATE' if lock else ''}"
    row = first(db, Row, query, (club, game_id))
    if row and lock and row.projector > PROJECTOR:
        raise Refusal("newer_release", "A newer release of Scorekeeper wrote this game. Upgrade this server.")
    return row


def get(db: Db, club: Id, game_id: Id, *, lock: bool = False) -> Row:
    if row := find(db, club, game_id, lock=lock):
        return row
    raise not_found("game")


def listed(
    db: Db,
    club: Id,
    after: tuple[datetime, Id] | None,
    limit: int,
    **equal: date | str | None,
) -> list[Row]:
    """Newest start first. `equal` gives the values that columns must have."""
    wanted = {column: value for column, value in equal.items() if value is not None}
    query = f"""
        SELECT {_COLUMNS} FROM games WHERE club_id = %s {"".join(f" AND {column} = %s" for column in wanted)}
            {"AND (started_at, id) < (%s, %s)" if after else ""}
        ORDER BY started_at DESC, id DESC LIMIT %s"""
    return rows(db, Row, query, (club, *wanted.values(), *(after or ()), limit))


def save(db: Db, club: Id, game_id: Id, snapshot: Snapshot[Any]) -> None:
    query = f"""
        INSERT INTO games (club_id, id, projector, version, game_type, status, night, started_at, table_name,
            active_minute, snapshot)
        VALUES (%s, %s, {PROJECTOR}, %s, %s, %s, %s, %s, %s, %s, %s)
        ON CONFLICT (club_id, id) DO UPDATE SET
            (projector, version, game_type, status, night, started_at, table_name, active_minute, snapshot) = (
                excluded.projector, excluded.version, excluded.game_type, excluded.status, excluded.night,
                excluded.started_at, excluded.table_name, excluded.active_minute, excluded.snapshot)"""
    setup = snapshot.setup
    minute = snapshot.recorded_at.replace(second=0, microsecond=0)
    columns = (snapshot.version, setup.game_type, snapshot.status, setup.night, setup.started_at, setup.table)
    db.execute(query, (club, game_id, *columns, minute, as_json(snapshot)))


def replay(db: Db, club: Id, game_id: Id, through: int = log.LAST_VERSION) -> Timeline:
    return Timeline.replay(log.read(db, club, game_id, through))


@cache
def _decoder(game_type: str) -> msgspec.json.Decoder[Snapshot[Any]]:
    return msgspec.json.Decoder(Snapshot[GAMES[game_type].state_type])  # type: ignore[misc]
