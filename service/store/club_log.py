"""The club's own log: who merged, erased, set, organised or imported what. It is sealed on the club's row."""

from collections.abc import Collection
from typing import Any

from service.common.refusal import Refusal, not_found
from service.common.values import Id, Json, Named, new_id
from service.domain.club_event import ClubEvent
from service.store.database import Db, advisory_lock, as_json, first, rows, scalar
from service.store.keys import Actor

_EVENTS = """
    SELECT id, version, type, subject, sent, resolved, recorded_at, recorded_by,
        (SELECT name FROM keys WHERE club_id = entry.club_id AND id = recorded_by),
        (SELECT reason FROM reasons WHERE club_id = entry.club_id AND event_id = entry.id)
    FROM club_events entry
    WHERE entry.club_id = %s"""


def lock(db: Db, club: Id) -> None:
    """Locks the club's log until the commit.

    If the roster's lock is needed too, take that first, as changes to players do.
    """
    db.execute("SELECT FROM clubs WHERE id = %s FOR NO KEY UPDATE", (club,))


def lock_imports(db: Db, club: Id) -> None:
    """Lets one import run at a time, so that each sees what the one before stored."""
    advisory_lock(db, f"imports {club}")


def append(
    db: Db,
    actor: Actor,
    kind: str,
    sent: Json,
    resolved: object = None,
    subject: Id | None = None,
    entry_id: Id | None = None,
) -> None:
    """Appends an entry in the caller's transaction. Open streams are then told to read everything again."""
    lock(db, actor.club)
    query = """
        WITH added AS (
            INSERT INTO club_events SELECT id, log_length + 1, %s, %s, %s, %s, %s, clock_timestamp(), %s
            FROM clubs WHERE id = %s RETURNING version, club_fingerprint(club_events) AS fingerprint)
        UPDATE clubs SET log_length = version, log_digest = log_digest + fingerprint, epoch = gen_random_uuid()
        FROM added WHERE id = %s"""
    content = as_json(sent), as_json(resolved or {})
    db.execute(query, (entry_id or new_id(), kind, subject, *content, actor.id, actor.club, actor.club))


def copy_in(db: Db, club: Id, entry: Json) -> int:
    """Appends an entry that was recorded elsewhere, unless it is already there. Returns its version in this log."""
    if stored := find(db, club, entry["id"]):
        return stored.version
    query = """
        WITH added AS (
            INSERT INTO club_events
            SELECT clubs.id, log_length + 1, entry.id, type, subject, sent, resolved, recorded_at, recorded_by
            FROM clubs, json_populate_record(NULL::club_events, %s) entry WHERE clubs.id = %s
            RETURNING version, club_fingerprint(club_events) AS fingerprint)
        UPDATE clubs SET log_length = version, log_digest = log_digest + fingerprint FROM added WHERE id = %s
        RETURNING version"""
    return int(scalar(db, query, (as_json(entry), club, club)))


def find(db: Db, club: Id, entry_id: Id) -> ClubEvent | None:
    return first(db, _event, f"{_EVENTS} AND entry.id = %s", (club, entry_id))


def get(db: Db, club: Id, entry_id: Id) -> ClubEvent:
    if event := find(db, club, entry_id):
        return event
    raise not_found("entry")


def is_retry(db: Db, club: Id, entry_id: Id, kind: str, subject: Id, sent: Json) -> bool:
    """Returns whether this very entry is already stored. Refuses any other use of a stored id."""
    stored = find(db, club, entry_id)
    if stored and (stored.type, stored.subject, stored.sent) != (kind, subject, sent):
        raise Refusal("id_reused", "That id already belongs to something else.")
    return bool(stored)


def list_page(db: Db, club: Id, after: int, limit: int) -> list[ClubEvent]:
    return rows(db, _event, f"{_EVENTS} AND version > %s ORDER BY version LIMIT %s", (club, after, limit))


def for_subjects(db: Db, club: Id, subjects: Collection[Id]) -> list[ClubEvent]:
    return rows(db, _event, f"{_EVENTS} AND subject = ANY(%s::uuid[]) ORDER BY version", (club, list(subjects)))


def of_types(db: Db, club: Id, kinds: Collection[str]) -> list[ClubEvent]:
    return rows(db, _event, f"{_EVENTS} AND type = ANY(%s) ORDER BY version", (club, list(kinds)))


def _event(*columns: Any) -> ClubEvent:
    *leading, key_id, key_name, reason = columns
    fields: list[Any] = [*leading, Named(key_id, key_name), reason]
    return ClubEvent(*fields)
