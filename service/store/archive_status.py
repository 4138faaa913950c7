"""How each archive last went. It is in the database, so that any server can tell the manager."""

from datetime import datetime

from msgspec.structs import astuple

from service.common.values import Value
from service.store.database import Db, rows


class ArchiveStatus(Value, frozen=True):
    on_stick: bool
    folder: str
    last_backup: datetime | None = None
    last_export: datetime | None = None
    problem: str | None = None
    mount_point: str | None = None
    is_missing: bool = False
    shares_disk: bool = False  # with the database


_COLUMNS = ", ".join(ArchiveStatus.__struct_fields__)


def list_all(db: Db) -> list[ArchiveStatus]:
    return rows(db, ArchiveStatus, f"SELECT {_COLUMNS} FROM upkeep ORDER BY on_stick")


def save(db: Db, status: ArchiveStatus) -> None:
    values = ", ".join("%s" for _ in astuple(status))
    query = f"""
        INSERT INTO upkeep ({_COLUMNS}) VALUES ({values})
        ON CONFLICT (on_stick) DO UPDATE SET ({_COLUMNS}) = ({values})"""
    if status not in list_all(db):
        db.execute(query, astuple(status) * 2)


def forget_stick(db: Db) -> None:
    if any(each.on_stick for each in list_all(db)):
        db.execute("DELETE FROM upkeep WHERE on_stick")
