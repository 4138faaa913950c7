"""How the nightly archive last went. It is in the database, so that any server can tell the manager."""

from datetime import datetime
from typing import Annotated, ClassVar

from msgspec.structs import astuple

from service.common.values import About, Value
from service.store.database import Db, first


class ArchiveStatus(Value, frozen=True):
    published_as: ClassVar[str] = "Upkeep"

    folder: Annotated[
        str | None, About("Null if no server keeps an archive. Empty on a server with several clubs.")
    ] = None
    last_backup: datetime | None = None
    last_export: datetime | None = None
    problem: Annotated[str | None, About("What went wrong, for people. Null if nothing did.")] = None


def get(db: Db) -> ArchiveStatus:
    return first(db, ArchiveStatus, "SELECT folder, last_backup, last_export, problem FROM upkeep") or ArchiveStatus()


def save(db: Db, status: ArchiveStatus) -> None:
    query = """
        INSERT INTO upkeep VALUES (true, %s, %s, %s, %s) ON CONFLICT (single) DO UPDATE
        SET (folder, last_backup, last_export, problem) = (%s, %s, %s, %s)"""
    if status != get(db):
        db.execute(query, astuple(status) * 2)
