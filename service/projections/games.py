"""Each game's present state, on the row that writers compete for."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import date, datetime
from functools import cache
from typing import Any

import msgspec

from service.refusal import not_found
from service.rules.game import returned_by
from service.rules.registry import GAMES
from service.rules.timeline import Snapshot, Timeline
from service.store import log, players
from service.store.database import Db, Statement, as_json, first, rows, scalar
from service.values import Id, Json, Value

# Raise this whenever any projection would come out differently from the same log.
PROJECTOR = 2


class Stored(Value, frozen=True):
    club: Id
    id: Id
    game_type: str
    projector: int
    version: int
    stored: str

    @property
    def is_current(self) -> bool:
        return self.projector == PROJECTOR

    def snapshot(self, db: Db) -> Snapshot[Any]:
        """Another projector's row is never read: the log is replayed instead."""
        if self.is_current:
            return _decoder(self.game_type).decode(self.stored)
        return replay(db, self.club, self.id, self.version).snapshot()


class Row(Stored, frozen=True):
    names: dict[Id, str] | None
    now: datetime  # on the database's clock, which all servers share
    taken: Json | None = None


_COLUMNS = f"""
    club_id, id, game_type, projector, version, snapshot::text, (
        SELECT json_object_agg(player_id, {players.name_of("games.club_id", "player_id")})
        FROM results WHERE club_id = games.club_id AND game_id = games.id
    ), clock_timestamp()"""
_PROJECTED = "projector, version, game_type, status, night, started_at, table_name, active_minute, snapshot"
_VALUES = f"{PROJECTOR}, %s, %s, %s, %s, %s, %s, %s, %s"
_INSERT = f"INSERT INTO games ({_PROJECTED}, club_id, id) VALUES ({_VALUES}, %s, %s) ON CONFLICT (club_id, id)"

_LONG_GAME = 5000
_replaying_long_game = threading.Lock()  # each takes tens of megabytes


def find(db: Db, club: Id, game_id: Id, event_ids: Sequence[Id] = ()) -> Row | None:
    """With its players' names, and which of these ids its log has: one moment's truth, in one round trip."""
    query = f"SELECT {_COLUMNS}, ({log.TAKEN}) FROM games WHERE club_id = %(club)s AND id = %(game)s"
    return first(db, Row, query, {"club": club, "game": game_id, "ids": f"{{{','.join(event_ids)}}}"})


def get(db: Db, club: Id, game_id: Id, event_ids: Sequence[Id] = ()) -> Row:
    if row := find(db, club, game_id, event_ids):
        return row
    raise not_found("game")


def lock(db: Db, club: Id, game_id: Id) -> None:
    query = "SELECT projector FROM games WHERE club_id = %s AND id = %s FOR UPDATE"
    _require_ours(scalar(db, query, (club, game_id)) or PROJECTOR)


def listed(db: Db, club: Id, after: tuple[datetime, Id] | None, limit: int, **equal: date | str | None) -> list[Row]:
    """Newest start first. `equal` gives the values that columns must have."""
    wanted = {column: value for column, value in equal.items() if value is not None}
    query = f"""
        SELECT {_COLUMNS} FROM games WHERE club_id = %s {"".join(f" AND {column} = %s" for column in wanted)}
            {"AND (started_at, id) < (%s, %s)" if after else ""}
        ORDER BY started_at DESC, id DESC LIMIT %s"""
    return rows(db, Row, query, (club, *wanted.values(), *(after or ()), limit))


def save(db: Db, club: Id, game_id: Id, snapshot: Snapshot[Any]) -> None:
    values = _values(snapshot)
    db.execute(f"{_INSERT} DO UPDATE SET ({_PROJECTED}) = ({_VALUES})", (*values, club, game_id, *values))


def claim_new(club: Id, game_id: Id, snapshot: Snapshot[Any]) -> Statement:
    """Saves the snapshot and returns a row, unless the game is already there."""
    return Statement(f"{_INSERT} DO NOTHING RETURNING 1", (*_values(snapshot), club, game_id))


def claim(read: Row, snapshot: Snapshot[Any]) -> Statement:
    """Saves the snapshot and returns a row, unless the game has changed or gone since it was read."""
    query = f"""
        UPDATE games SET ({_PROJECTED}) = ({_VALUES})
        WHERE club_id = %s AND id = %s AND version = %s AND projector = %s RETURNING 1"""
    return Statement(query, (*_values(snapshot), read.club, read.id, read.version, _require_ours(read.projector)))


def replay(db: Db, club: Id, game_id: Id, through: int = log.LAST_VERSION) -> Timeline:
    with _replaying_long_game if through > _LONG_GAME else nullcontext():
        return Timeline.replay(log.read(db, club, game_id, through))


def _values(snapshot: Snapshot[Any]) -> tuple[Any, ...]:
    setup, minute = snapshot.setup, snapshot.recorded_at.replace(second=0, microsecond=0)
    searchable = (setup.game_type, snapshot.status, setup.night, setup.started_at, setup.table, minute)
    return snapshot.version, *searchable, as_json(snapshot)


def _require_ours(projector: int) -> int:
    if projector > PROJECTOR:
        raise log.from_newer_release()
    return projector


@cache
def _decoder(game_type: str) -> msgspec.json.Decoder[Snapshot[Any]]:
    return msgspec.json.Decoder(Snapshot[returned_by(GAMES[game_type].initial)])  # type: ignore[misc]
