"""The club's own log: who merged, erased, set, organised or imported what. It is sealed on the club's row."""

from collections.abc import Collection
from datetime import datetime

from service.common.refusal import Refusal
from service.common.values import Id, Json, Value, new_id
from service.store.database import Db, as_json, first, rows, scalar
from service.store.keys import Actor
from service.store.players import Named


class Entry(Value, frozen=True):
    id: Id
    version: int
    type: str
    subject: Id | None
    sent: Json  # by which a retry is recognised
    resolved: Json
    recorded_at: datetime
    key: Id
    key_name: str
    reason: str | None

    @property
    def details(self) -> Json:
        return self.sent | self.resolved

    @property
    def recorded_by(self) -> Named:
        return Named(self.key, self.key_name)


_ENTRIES = """
    SELECT entry.id, version, type, subject, sent, resolved, recorded_at, keys.id, keys.name, reason
    FROM club_events entry JOIN keys ON (keys.club_id, keys.id) = (entry.club_id, recorded_by)
        LEFT JOIN reasons ON (reasons.club_id, event_id) = (entry.club_id, entry.id)
    WHERE entry.club_id = %s"""


def lock(db: Db, club: Id) -> None:
    """Take the roster's lock first, as its changes do."""
    db.execute("SELECT FROM clubs WHERE id = %s FOR NO KEY UPDATE", (club,))


def lock_imports(db: Db, club: Id) -> None:
    """One at a time, so that each sees what the one before stored."""
    db.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", (f"imports {club}",))


def append(
    db: Db,
    actor: Actor,
    kind: str,
    sent: Json,
    resolved: object = None,
    subject: Id | None = None,
    entry_id: Id | None = None,
) -> None:
    """In the caller's transaction. Open streams are then told to read everything again."""
    lock(db, actor.club)
    query = """
        WITH added AS (
            INSERT INTO club_events SELECT id, log_length + 1, %s, %s, %s, %s, %s, clock_timestamp(), %s
            FROM clubs WHERE id = %s RETURNING club_id, version, club_fingerprint(club_events) AS fingerprint)
        UPDATE clubs SET log_length = version, log_digest = log_digest + fingerprint, epoch = gen_random_uuid()
        FROM added WHERE id = club_id"""
    content = as_json(sent), as_json(resolved or {})
    db.execute(query, (entry_id or new_id(), kind, subject, *content, actor.id, actor.club))


def find(db: Db, club: Id, entry_id: Id) -> Entry | None:
    return first(db, Entry, f"{_ENTRIES} AND entry.id = %s", (club, entry_id))


def is_retry(db: Db, club: Id, entry_id: Id, kind: str, subject: Id, sent: Json) -> bool:
    """Refuses any other use of a taken id."""
    stored = find(db, club, entry_id)
    if stored and (stored.type, stored.subject, stored.sent) != (kind, subject, sent):
        raise Refusal("id_reused", "That id already belongs to something else.")
    return bool(stored)


def list_page(db: Db, club: Id, after: int, limit: int) -> list[Entry]:
    return rows(db, Entry, f"{_ENTRIES} AND version > %s ORDER BY version LIMIT %s", (club, after, limit))


def for_subjects(db: Db, club: Id, subjects: Collection[Id]) -> list[Entry]:
    return rows(db, Entry, f"{_ENTRIES} AND subject = ANY(%s::uuid[]) ORDER BY version", (club, list(subjects)))


def of_types(db: Db, club: Id, kinds: Collection[str]) -> list[Entry]:
    return rows(db, Entry, f"{_ENTRIES} AND type = ANY(%s) ORDER BY version", (club, list(kinds)))


def newest(db: Db, club: Id, kind: str, before: Id | None, limit: int) -> list[Entry]:
    version = scalar(db, "SELECT version FROM club_events WHERE club_id = %s AND id = %s", (club, before))
    query = f"{_ENTRIES} AND type = %s AND (version < %s) IS NOT FALSE ORDER BY version DESC LIMIT %s"
    return rows(db, Entry, query, (club, kind, version, limit))
