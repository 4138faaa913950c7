"""The event log: appended to and read, never changed."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from msgspec.structs import astuple

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id, Json, Named, Value
from service.domain.timeline.entries import LogRow
from service.store.database import Db, as_json, rows
from service.store.keys import Actor

FORMAT = 1
_PAGE = 500
_COLUMNS = "format, events.id, version, type, sent, resolved, at, recorded_at"


class Head(Value, frozen=True):
    """The game's own row, which says how far its log has come. Writers compete for it."""

    projector: int
    version: int
    game_type: str
    status: str
    night: date
    started_at: datetime
    entered_at: datetime
    table_name: str | None
    active_minute: datetime
    snapshot: str


_HEAD, _VALUES = ", ".join(Head.__struct_fields__), ", ".join("%s" for _ in Head.__struct_fields__)
_INSERT_HEAD = f"INSERT INTO games ({_HEAD}, club_id, id) VALUES ({_VALUES}, %s, %s) ON CONFLICT (club_id, id)"
_INSERT_EVENTS = f"""
    INSERT INTO events
        (club_id, game_id, recorded_by, format, id, version, type, sent, resolved, at, recorded_at, inner_ids)
    SELECT claim.club_id, claim.id, %s, {FORMAT}, entry.* FROM claim, json_to_recordset(%s) AS entry (
        id uuid, version integer, type text, sent json, resolved json, at timestamptz, recorded_at timestamptz,
        inner_ids uuid[])
    RETURNING fingerprint(events)"""
_START = f"""
    WITH claim AS ({_INSERT_HEAD} DO NOTHING RETURNING club_id, id, version), added AS ({_INSERT_EVENTS})
    INSERT INTO seals SELECT *, (SELECT sum(fingerprint) FROM added) FROM claim"""
_APPEND = f"""
    WITH claim AS (
        UPDATE games SET ({_HEAD}) = ({_VALUES}) WHERE club_id = %s AND id = %s AND version = %s AND projector = %s
        RETURNING club_id, id, version
    ), added AS ({_INSERT_EVENTS})
    UPDATE seals SET length = version, digest = digest + (SELECT sum(fingerprint) FROM added)
    FROM claim WHERE seals.club_id = %s AND log_id = %s"""


def append(db: Db, actor: Actor, game_id: Id, new: Sequence[LogRow], head: Head, projector: int | None = None) -> bool:
    """Appends, seals and moves the head, unless that has changed or gone since it was read with that `projector`.

    Being one statement, it needs no transaction.
    """
    version, game, entries = new[0].version - 1, (actor.club, game_id), (actor.id, as_json(new))
    query, rest = (_APPEND, (version, projector, *entries, *game)) if version else (_START, entries)
    return db.execute(query, (*astuple(head), *game, *rest)).rowcount > 0


def copy_in(db: Db, club: Id, game_id: Id, entries: Sequence[Json]) -> None:
    """Stores and seals a whole log that was recorded elsewhere. Each entry has the table's columns."""
    query = """
        WITH added AS (
            INSERT INTO events SELECT * FROM json_populate_recordset(NULL::events, %s) RETURNING fingerprint(events))
        INSERT INTO seals SELECT %s, %s, count(*), sum(fingerprint) FROM added"""
    db.execute(query, (as_json([each | {"club_id": club} for each in entries]), club, game_id))


def try_writing(db: Db) -> None:
    """Fails as an append would, for want of a privilege or of disk space, yet leaves nothing behind."""
    db.execute("""
        SET LOCAL work_mem = '64kB';
        UPDATE games SET version = version WHERE false;
        UPDATE seals SET length = length WHERE false;
        INSERT INTO events SELECT * FROM events WHERE false;
        SELECT count(*) FROM generate_series(1, 10000) -- which spills into a file""")


def replace_head(db: Db, club: Id, game_id: Id, head: Head) -> None:
    db.execute(f"{_INSERT_HEAD} DO UPDATE SET ({_HEAD}) = ({_VALUES})", (*astuple(head), club, game_id, *astuple(head)))


def read(db: Db, club: Id, game_id: Id, through: int = limits.LAST_VERSION) -> Iterator[LogRow]:
    """Yields a game's log, oldest first. It reads a page at a time, so that a long game needs little memory."""
    query = f"""
        SELECT {_COLUMNS} FROM events WHERE club_id = %s AND game_id = %s AND version > %s AND version <= %s
        ORDER BY version"""
    for after in range(0, through, _PAGE):
        page = rows(db, _decode, query, (club, game_id, after, min(after + _PAGE, through)))
        yield from page
        if len(page) < _PAGE:
            return


def list_with_recorder(db: Db, club: Id, game_id: Id, after: int, limit: int) -> list[Json]:
    """Returns a page of entries as the API shows them, each with the key that recorded it."""
    query = f"""
        SELECT recorded_by, (SELECT name FROM keys WHERE club_id = events.club_id AND id = recorded_by),
            (SELECT note FROM notes WHERE (club_id, game_id, event_id) = (events.club_id, events.game_id, events.id)),
            {_COLUMNS}
        FROM events WHERE club_id = %s AND game_id = %s AND version > %s ORDER BY version LIMIT %s"""
    return rows(db, _with_recorder, query, (club, game_id, after, limit))


def nights_ever_used(db: Db, club: Id) -> set[date]:
    """Returns every night that one of the club's games has had, even if the game has since been moved."""
    query = """
        SELECT DISTINCT (resolved ->> 'night')::date FROM events
        WHERE club_id = %s AND type IN ('start', 'amend_start')"""
    return {night for (night,) in db.execute(query, (club,))}


def from_newer_release() -> Refusal:
    return Refusal("newer_release", "A newer release of Scorekeeper wrote this game. Upgrade this server.")


def _with_recorder(key_id: Id, key_name: str, note: str | None, *columns: Any) -> Json:
    row = _decode(*columns)
    stamp: Json = {"at": row.at, "recorded_at": row.recorded_at, "recorded_by": Named(key_id, key_name)}
    stamp |= {"note": note} if note else {}
    return {"id": row.id, "version": row.version, "type": row.type, **row.sent, **row.resolved, **stamp}


def _decode(stored_format: int, *columns: Any) -> LogRow:
    if stored_format > FORMAT:
        raise from_newer_release()
    return LogRow(*columns)
