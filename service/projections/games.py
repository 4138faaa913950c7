"""Each game's present state, on the row that writers compete for."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import date, datetime
from functools import cache
from itertools import chain
from typing import Any

import msgspec

from service import limits
from service.refusal import not_found
from service.rules.game import returned_by
from service.rules.registry import GAMES
from service.store import log
from service.store.database import Db, as_json, first, rows, scalar
from service.timeline.change import Replay
from service.timeline.snapshot import Snapshot
from service.timeline.standing import Timeline, standing
from service.values import Id, Json, Value

# Raise this whenever any projection would come out differently from the same log.
PROJECTOR = 3


class Stored(Value, frozen=True):
    club: Id
    id: Id
    game_type: str
    projector: int
    version: int
    text: str

    @property
    def is_current(self) -> bool:
        return self.projector == PROJECTOR

    def snapshot(self, db: Db) -> Snapshot[Any]:
        """Another projector's row is never read: the log is replayed instead."""
        return _decoder(self.game_type).decode(self.text) if self.is_current else self.replay(db).snapshot

    def replay(self, db: Db, through: int | None = None) -> Replay:
        return Replay(timeline(db, self.club, self.id, through or self.version))


class Found(Stored, frozen=True):
    names: dict[Id, str] | None  # after a merge, the survivor's
    now: datetime  # on the database's clock, which all servers share
    taken: Json | None = None  # by id, the `type` and what was `sent`; those are null for a move inside an amend


_COLUMNS = """
    club_id, id, game_type, projector, version, snapshot::text, (
        SELECT json_object_agg(player_id, (
            SELECT CASE counts_as WHEN id THEN name
                ELSE (SELECT name FROM players WHERE club_id = games.club_id AND id = seated.counts_as) END
            FROM players seated WHERE club_id = games.club_id AND id = player_id))
        FROM results WHERE club_id = games.club_id AND game_id = games.id
    ), clock_timestamp()"""

_LONG_GAME = 5000
_reading_long_game = threading.Lock()  # each takes tens of megabytes


def project(snapshot: Snapshot[Any]) -> log.Head:
    setup, minute = snapshot.setup, snapshot.changed_at.replace(second=0, microsecond=0)
    searchable = (
        setup.game_type,
        snapshot.status,
        setup.night,
        setup.started_at,
        snapshot.entered_at,
        setup.table,
        minute,
    )
    return log.Head(PROJECTOR, snapshot.version, *searchable, as_json(snapshot))


def find(db: Db, club: Id, game_id: Id, event_ids: Sequence[Id] = ()) -> Found | None:
    """With its players' names, and which of these ids its log has: one moment's truth, in one round trip."""
    # The LIMIT pins each id to one probe of its index, however long the game is; `club_id =` would let PostgreSQL scan
    # the game instead. The SELECT inside unnest hides how many ids there are, or it would plan afresh every time.
    query = f"""
        SELECT {_COLUMNS}, (SELECT json_object_agg(id, json_build_object('type', type, 'sent', sent)) FROM (
            SELECT stored.* FROM unnest((SELECT %(ids)s::uuid[])) wanted, LATERAL (
                SELECT id, type, sent FROM events
                WHERE id = wanted AND game_id = %(game)s AND club_id IS NOT DISTINCT FROM %(club)s LIMIT 1) stored
            UNION ALL
            SELECT unnest(inner_ids), NULL, NULL FROM events
            WHERE club_id = %(club)s AND game_id = %(game)s AND inner_ids IS NOT NULL AND inner_ids && %(ids)s::uuid[]
        ) taken) FROM games WHERE club_id = %(club)s AND id = %(game)s"""
    return first(db, Found, query, {"club": club, "game": game_id, "ids": f"{{{','.join(event_ids)}}}"})


def get(db: Db, club: Id, game_id: Id, event_ids: Sequence[Id] = ()) -> Found:
    if found := find(db, club, game_id, event_ids):
        return found
    raise not_found("game")


def listed(db: Db, club: Id, after: tuple[datetime, Id] | None, limit: int, **equal: date | str | None) -> list[Found]:
    """Newest start first, then the last entered. `equal` gives the values that columns must have."""
    place = "AND (started_at, entered_at, id) < (%s, (SELECT entered_at FROM games WHERE club_id = %s AND id = %s), %s)"
    wanted = {column: value for column, value in equal.items() if value is not None}
    query = f"""
        SELECT {_COLUMNS} FROM games WHERE club_id = %s {"".join(f" AND {column} = %s" for column in wanted)}
            {place if after else ""}
        ORDER BY started_at DESC, entered_at DESC, id DESC LIMIT %s"""
    return rows(
        db, Found, query, (club, *wanted.values(), *((after[0], club, after[1], after[1]) if after else ()), limit)
    )


def timeline(db: Db, club: Id, game_id: Id, through: int = limits.LAST_VERSION) -> Timeline:
    with _reading_long_game if through > _LONG_GAME else nullcontext():
        start = next(stored := log.read(db, club, game_id, through))
        game = GAMES[start.sent["game_type"]]
        return standing(row.entry(game) for row in chain([start], stored))


def lock(db: Db, club: Id, game_id: Id) -> None:
    query = "SELECT projector FROM games WHERE club_id = %s AND id = %s FOR UPDATE"
    require_ours(scalar(db, query, (club, game_id)) or PROJECTOR)


def require_ours(projector: int) -> None:
    if projector > PROJECTOR:
        raise log.from_newer_release()


@cache
def _decoder(game_type: str) -> msgspec.json.Decoder[Snapshot[Any]]:
    return msgspec.json.Decoder(Snapshot[returned_by(GAMES[game_type].initial)])  # type: ignore[misc]
