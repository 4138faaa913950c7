"""Tells a manager whether the club's records are being kept safe."""

from datetime import datetime, timedelta
from typing import Annotated

from service.common.values import About, Value
from service.store import archive_status, clubs
from service.store.database import Db

_OLD = timedelta(hours=36)  # a backup is due every 24
_WARNINGS = (
    "`disk_missing`: a disk that has had backups is unplugged. `failing`: a file could not be written. `old`: a last "
    "backup is over 36 hours old. `same_disk`: the only backups are on the database's own disk. Expect new ones."
)


class Stick(Value, frozen=True):
    connected: bool
    last_backup: datetime | None


class Upkeep(Value, frozen=True):
    folder: Annotated[str | None, About("Null if no server keeps an archive. Empty on a server with several clubs.")]
    last_backup: datetime | None
    last_export: datetime | None
    problem: Annotated[str | None, About("What went wrong, for people. Null if nothing did.")]
    warnings: Annotated[list[str], About(_WARNINGS)]
    stick: Annotated[Stick | None, About("Null unless the server keeps a second archive on a USB stick.")]


def get(db: Db, now: datetime) -> Upkeep:
    if not (archives := archive_status.list_all(db)):
        return Upkeep(None, None, None, None, [], None)
    in_use = [each for each in archives if each.last_backup or not each.is_missing]
    warnings = {
        "disk_missing": any(each.is_missing for each in in_use),
        "failing": any(each.problem and not each.is_missing for each in in_use),
        "old": any(each.last_backup and now - each.last_backup > _OLD for each in in_use),
        "same_disk": bool(in_use) and all(each.shares_disk for each in in_use),
    }
    main = archives[0]
    folder, problem = main.folder, " ".join(each.problem for each in archives if each.problem) or None
    if clubs.count(db) > 1:
        folder, problem = "", problem and "The nightly files could not all be written. Tell whoever runs this server."
    stick = next((Stick(not each.is_missing, each.last_backup) for each in archives if each.on_stick), None)
    codes = [code for code, applies in warnings.items() if applies]
    return Upkeep(folder, main.last_backup, main.last_export, problem, codes, stick)
