"""The event log: appended to and read, never changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from service.refusal import Refusal
from service.rules.timeline import Entry
from service.store.database import Db, Statement, as_json, rows
from service.store.keys import Actor
from service.store.players import Named
from service.values import Id, Json

FORMAT = 1
LAST_VERSION = 2**31 - 1  # of the column
_PAGE = 2000
_COLUMNS = "format, events.id, version, type, sent, resolved, at, recorded_at"


# Which of the ids in %(ids)s are taken in the game %(game)s, each with its `type` and what was `sent`; those are
# null for a move inside an amend. The LIMIT pins each id to one probe of the index, however long the game is.
# The inner SELECT hides how many ids there are, or PostgreSQL would plan the query afresh every time.
TAKEN = """
    SELECT json_object_agg(id, json_build_object('type', type, 'sent', sent)) FROM (
        SELECT stored.* FROM unnest((SELECT %(ids)s::uuid[])) wanted, LATERAL (
            SELECT id, type, sent FROM events WHERE id = wanted AND game_id = %(game)s AND club_id = %(club)s LIMIT 1
        ) stored
        UNION ALL
        SELECT unnest(inner_ids), NULL, NULL FROM events
        WHERE club_id = %(club)s AND game_id = %(game)s AND inner_ids IS NOT NULL AND inner_ids && %(ids)s::uuid[]
    ) taken"""


def append(db: Db, actor: Actor, game_id: Id, entries: Sequence[Entry], claim: Statement) -> bool:
    """Runs `claim`, and appends only if that returns a row. Being one statement, it needs no transaction."""
    query = f"""
        WITH claim AS ({claim.query})
        INSERT INTO events
            (club_id, game_id, recorded_by, format, id, version, type, sent, resolved, at, recorded_at, inner_ids)
        SELECT %s, %s, %s, {FORMAT}, entry.* FROM claim, json_to_recordset(%s) AS entry (
            id uuid, version integer, type text, sent json, resolved json, at timestamptz, recorded_at timestamptz,
            inner_ids uuid[])"""
    new = [
        asdict(each) | {"inner_ids": [move["id"] for move in each.resolved.get("with", ())] or None} for each in entries
    ]
    return db.execute(query, (*claim.parameters, actor.club, game_id, actor.id, as_json(new))).rowcount > 0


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


def from_newer_release() -> Refusal:
    return Refusal("newer_release", "A newer release of Scorekeeper wrote this game. Upgrade this server.")


def _signed(key_id: Id, key_name: str, *columns: Any) -> Json:
    entry = _decode(*columns)
    stamp = {"at": entry.at, "recorded_at": entry.recorded_at, "recorded_by": Named(key_id, key_name)}
    return {"id": entry.id, "version": entry.version, "type": entry.type, **entry.fields, **stamp}


def _decode(stored_format: int, *columns: Any) -> Entry:
    if stored_format > FORMAT:
        raise from_newer_release()
    return Entry(*columns)
