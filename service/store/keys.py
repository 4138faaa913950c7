"""Stores API keys. They are random and long, so a plain hash keeps them as safe as a slow one would."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Literal, get_args
from uuid import UUID, uuid5

from msgspec.structs import asdict

from service.common.refusal import invalid, not_found
from service.common.values import About, Id, Json, Name, Value, new_id
from service.store.database import Db, advisory_lock, as_json, first, rows

Role = Literal["viewer", "recorder", "manager"]
ROLES: tuple[Role, ...] = get_args(Role)


class Key(Value, frozen=True):
    id: Id
    name: Annotated[Name, About(example="Table 3")]
    role: Role
    created_at: datetime
    revoked_at: datetime | None
    last_used_at: Annotated[datetime | None, About("Right to the day, in any time zone. Null if no use is on record.")]
    for_members: Annotated[bool, About("A viewer's key for members' phones, rather than for a wall screen.")]
    spare: Annotated[bool, About("The key of a recovery sheet, which has not been used to get back in.")]


class NewKey(Key, frozen=True):
    key: Annotated[str, About("The secret. It is shown this once.")]


class Actor(Value, frozen=True):
    """The key that a request was made with."""

    club: Id
    id: Id
    name: Name
    role: Role

    def may(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)


class CommandLine(Actor, frozen=True):
    """Whoever runs the command. Its key is revoked, and it may write all the same."""


_COLUMNS = "id, name, role, created_at, revoked_at, last_used_at, for_members, spare"


def create(db: Db, club: Id, name: str, role: Role, *, for_members: bool = False, spare: bool = False) -> NewKey:
    _check_for_members(role, for_members)
    secret = _new_secret()
    query = f"""
        INSERT INTO keys (club_id, id, name, role, digest, for_members, spare) VALUES (%s, %s, %s, %s, %s, %s, %s)
        RETURNING {_COLUMNS}"""
    [key] = rows(db, Key, query, (club, new_id(), name, role, digest(secret), for_members, spare))
    return NewKey(**asdict(key), key=secret)


def replace_spare(db: Db, actor: Actor) -> NewKey:
    """Makes the club's spare manager key, and revokes the one before, unless that is the one that asks."""
    with db.transaction():
        advisory_lock(db, f"spare key {actor.club}")
        db.execute("UPDATE keys SET spare = false WHERE club_id = %s AND id = %s AND spare", (actor.club, actor.id))
        query = "UPDATE keys SET revoked_at = now() WHERE club_id = %s AND spare AND revoked_at IS NULL"
        db.execute(query, (actor.club,))
        return create(db, actor.club, "Spare key", "manager", spare=True)


def replace_secret(db: Db, club: Id, key_id: Id) -> NewKey | None:
    """Gives a key a new secret, unless it has been revoked."""
    secret = _new_secret()
    query = f"UPDATE keys SET digest = %s WHERE club_id = %s AND id = %s AND revoked_at IS NULL RETURNING {_COLUMNS}"
    key = first(db, Key, query, (digest(secret), club, key_id))
    return NewKey(**asdict(key), key=secret) if key else None


def get(db: Db, club: Id, key_id: Id) -> Key:
    if key := first(db, Key, f"SELECT {_COLUMNS} FROM keys WHERE club_id = %s AND id = %s", (club, key_id)):
        return key
    raise not_found("key")


def note_use(db: Db, club: Id, key_id: Id, since: datetime, spends_spare: bool) -> None:
    """Notes that a key is in use, unless that has been noted `since`. It waits for no lock, disk or standby."""
    query = """
        UPDATE keys SET last_used_at = now(), spare = spare AND NOT %(spends)s
        WHERE club_id = %(club)s AND id = (
            SELECT id FROM keys WHERE club_id = %(club)s AND id = %(key)s AND revoked_at IS NULL
                AND (last_used_at IS NULL OR last_used_at < %(since)s OR spare AND %(spends)s)
            FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING set_config('synchronous_commit', 'off', true)"""
    db.execute(query, {"club": club, "key": key_id, "since": since, "spends": spends_spare})


def copy_in(db: Db, club: Id, made_elsewhere: Collection[Json]) -> None:
    """Stores keys so that the logs can name them. They have no secret, and are revoked."""
    query = """
        INSERT INTO keys (club_id, id, name, role, for_members, created_at, last_used_at, revoked_at, digest)
        SELECT %s, id, name, role, for_members, created_at, last_used_at, coalesce(revoked_at, now()),
            uuid_send(gen_random_uuid())
        FROM json_populate_recordset(NULL::keys, %s) ON CONFLICT (club_id, id) DO NOTHING"""
    db.execute(query, (club, as_json([*made_elsewhere])))


def authenticate(db: Db, secret_digest: bytes) -> Actor | None:
    """Finds the key with this digest, unless it has been revoked."""
    query = "SELECT club_id, id, name, role FROM keys WHERE digest = %s AND revoked_at IS NULL"
    return first(db, Actor, query, (secret_digest,))


def command_line_actor(db: Db, club: Id) -> Actor:
    """Returns the key that the logs name for work at the command line.

    It is revoked from the start, and has no secret.
    """
    query = """
        INSERT INTO keys (club_id, id, name, role, digest, revoked_at)
        VALUES (%s, %s, 'Command line', 'manager', %s, now()) ON CONFLICT (club_id, id) DO NOTHING"""
    db.execute(query, (club, key_id := str(uuid5(UUID(club), "command line")), secrets.token_bytes(32)))
    return CommandLine(club, key_id, "Command line", "manager")


def list_page(db: Db, club: Id, after: tuple[datetime, Id] | None = None, limit: int | None = None) -> list[Key]:
    query = f"""
        SELECT {_COLUMNS} FROM keys WHERE club_id = %s {"AND (created_at, id) > (%s, %s)" if after else ""}
        ORDER BY created_at, id LIMIT %s"""
    return rows(db, Key, query, (club, *(after or ()), limit))


def rename(db: Db, club: Id, key_id: Id, name: str, for_members: bool | None = None) -> Key:
    _check_for_members(get(db, club, key_id).role, for_members)
    query = f"""
        UPDATE keys SET name = %s, for_members = coalesce(%s, for_members) WHERE club_id = %s AND id = %s
        RETURNING {_COLUMNS}"""
    return rows(db, Key, query, (name, for_members, club, key_id))[0]


def revoke(db: Db, club: Id, key_id: Id) -> Key:
    query = f"""
        UPDATE keys SET revoked_at = coalesce(revoked_at, now()) WHERE club_id = %s AND id = %s
        RETURNING {_COLUMNS}"""
    if key := first(db, Key, query, (club, key_id)):
        return key
    raise not_found("key")


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


def _new_secret() -> str:
    return f"sk_{secrets.token_hex(20)}"


def _check_for_members(role: Role, for_members: bool | None) -> None:
    if for_members and role != "viewer":
        raise invalid("for_members", "Only a viewer's key can be for members' phones.")
