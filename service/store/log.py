"""The event log: appended to and read, never changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.refusal import Refusal
from service.rules.timeline import Entry
from service.store.database import Db, as_json, rows
from service.store.keys import Actor
from service.store.players import Named
from service.values import Id, Json, Value

FORMAT = 1
LAST_VERSION = 2**31 - 1  # of the column
_PAGE = 2000
_COLUMNS = "format, events.id, version, type, sent, resolved, at, recorded_at"


class Stored(Value, frozen=True):
    """What an id is taken by."""

    type: str | None  # None for a move inside an amend, which no event can be a retry of
    sent: Json | None


def append(db: Db, actor: Actor, game_id: Id, entries: Sequence[Entry]) -> bool:
    """Returns False, having stored nothing, if that version is already there."""
    query = f"""
        INSERT INTO events
            (club_id, game_id, recorded_by, format, id, version, type, sent, resolved, at, recorded_at, inner_ids)
        SELECT %s, %s, %s, {FORMAT}, *, nullif(
            ARRAY(SELECT (move ->> 'id')::uuid FROM json_array_elements(resolved -> 'with') move), '{{}}')
        FROM json_to_recordset(%s) AS entry (
            id uuid, version integer, type text, sent json, resolved json, at timestamptz, recorded_at timestamptz)
        {"ON CONFLICT DO NOTHING" if entries[0].version == 1 else ""}"""
    return db.execute(query, (actor.club, game_id, actor.id, as_json(entries))).rowcount > 0


def find(db: Db, club: Id, game_id: Id, ids: Sequence[Id]) -> dict[Id, Stored]:
    # The lateral join pins each id to one probe of the index, however long the game is.
    query = """
        SELECT wanted, type, sent FROM unnest(%(ids)s::uuid[]) wanted, LATERAL (
            SELECT type, sent FROM events WHERE id = wanted AND game_id = %(game)s AND club_id = %(club)s LIMIT 1
        ) stored
        UNION ALL
        SELECT unnest(inner_ids), NULL, NULL FROM events
        WHERE club_id = %(club)s AND game_id = %(game)s AND inner_ids IS NOT NULL AND inner_ids && %(ids)s::uuid[]"""
    found = db.execute(query, {"club": club, "game": game_id, "ids": list(ids)}).fetchall()
    return {event_id: Stored(kind, sent) for event_id, kind, sent in found}


def read(db: Db, club: Id, game_id: Id, through: int = LAST_VERSION) -> Iterator[Entry]:
    """Oldest first, a page at a time, so that a long game needs little memory."""
    query = f"""
        SELECT {_COLUMNS} FROM events WHERE club_id = %s AND game_id = %s AND version > %s AND version <= %s
        ORDER BY version"""
    for after in range(0, through, _PAGE):
        page = rows(db, _decode, query, (club, game_id, after, min(after + _PAGE, through)))
        yield from page
        if len(page) < _PAGE:
            return


def signed(db: Db, club: Id, game_id: Id, after: int, limit: int) -> list[Json]:
    """A page of entries as the API shows them, each with the key that recorded it."""
    query = f"""
        SELECT keys.id, keys.name, {_COLUMNS}
        FROM events JOIN keys ON keys.club_id = events.club_id AND keys.id = recorded_by
        WHERE events.club_id = %s AND game_id = %s AND version > %s ORDER BY version LIMIT %s"""
    return rows(db, _signed, query, (club, game_id, after, limit))


def _signed(key_id: Id, key_name: str, *columns: Any) -> Json:
    entry = _decode(*columns)
    stamp = {"at": entry.at, "recorded_at": entry.recorded_at, "recorded_by": Named(key_id, key_name)}
    return {"id": entry.id, "version": entry.version, "type": entry.type, **entry.fields, **stamp}


def _decode(stored_format: int, *columns: Any) -> Entry:
    if stored_format > FORMAT:
        raise Refusal("newer_release", "A newer release of Scorekeeper wrote this game. Upgrade this server.")
    return Entry(*columns)
