"""How the nightly archive last went. It is in the database, so that any server can tell the manager."""

from datetime import datetime
from typing import Annotated

from msgspec.structs import astuple

from service.common.values import About, Value
from service.store.database import Db, first


class Upkeep(Value, frozen=True):
    folder: Annotated[str | None, About("Null if no server keeps an archive.")] = None
    last_backup: datetime | None = None
    last_export: datetime | None = None
    problem: Annotated[str | None, About("What went wrong, for people. Null if nothing did.")] = None


def get(db: Db) -> Upkeep:
    return first(db, Upkeep, "SELECT folder, last_backup, last_export, problem FROM upkeep") or Upkeep()


def save(db: Db, upkeep: Upkeep) -> None:
    query = """
        INSERT INTO upkeep VALUES (true, %s, %s, %s, %s) ON CONFLICT (single) DO UPDATE
        SET (folder, last_backup, last_export, problem) = (%s, %s, %s, %s)"""
    if upkeep != get(db):
        db.execute(query, astuple(upkeep) * 2)
