"""Stores API keys. They are random and long, so a plain hash keeps them as safe as a slow one would."""

import hashlib
import secrets
from datetime import datetime
from typing import Annotated, Literal, get_args
from uuid import UUID, uuid5

from msgspec.structs import asdict

from service.common.refusal import not_found
from service.common.values import About, Id, Name, Value, new_id
from service.store.database import Db, first, rows

Role = Literal["viewer", "recorder", "manager"]
ROLES: tuple[Role, ...] = get_args(Role)


class Key(Value, frozen=True):
    id: Id
    name: Annotated[Name, About(example="Table 3")]
    role: Role
    created_at: datetime
    revoked_at: datetime | None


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


_COLUMNS = "id, name, role, created_at, revoked_at"


def create(db: Db, club: Id, name: str, role: Role) -> NewKey:
    secret = f"sk_{secrets.token_hex(20)}"
    query = f"INSERT INTO keys (club_id, id, name, role, digest) VALUES (%s, %s, %s, %s, %s) RETURNING {_COLUMNS}"
    [key] = rows(db, Key, query, (club, new_id(), name, role, digest(secret)))
    return NewKey(**asdict(key), key=secret)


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


def rename(db: Db, club: Id, key_id: Id, name: str) -> Key:
    query = f"UPDATE keys SET name = %s WHERE club_id = %s AND id = %s RETURNING {_COLUMNS}"
    if key := first(db, Key, query, (name, club, key_id)):
        return key
    raise not_found("key")


def revoke(db: Db, club: Id, key_id: Id) -> Key:
    query = f"""
        UPDATE keys SET revoked_at = coalesce(revoked_at, now()) WHERE club_id = %s AND id = %s
        RETURNING {_COLUMNS}"""
    if key := first(db, Key, query, (club, key_id)):
        return key
    raise not_found("key")


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
