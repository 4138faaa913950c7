"""The archive's copies of each club's own file.

The latest is written again as the club plays on, so that a disk which dies before the morning loses little.
"""

from datetime import datetime, timedelta
from pathlib import Path

from service.common.atomic import writing
from service.common.refusal import Refusal
from service.common.values import Id, Value
from service.operations.archive.index import Index
from service.operations.club_file import saving
from service.operations.club_file.container import ClubFile
from service.store.clubs import Club
from service.store.database import Db

PAUSE = timedelta(minutes=15)
_BYTES_FOR_EACH_PAUSE = 10 * 2**20  # a large file takes minutes on a small computer, so it is written less often


class _Records(Value, frozen=True):
    """Enough of a club to tell that it has changed."""

    epoch: str
    entries: int
    players: int
    erased: int


class _Written(Value, frozen=True):
    name: str
    size: int
    at: datetime
    records: _Records


class ClubFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._index = Index(folder / ".scorekeeper-clubs.json", _Written)

    def remove_outdated(self, db: Db, club: Club) -> None:
        """Deletes the club's files if someone has been erased since they were written."""
        written = self._index.read().get(club.id)
        if _records(db, club.id).erased > (written.records.erased if written else 0):
            for path in self._newest_first(club):
                path.unlink()

    def update(self, db: Db, club: Club, now: datetime) -> None:
        """Writes the club's file if one is due, and keeps the one before it as a second chance."""
        records, index = _records(db, club.id), self._index.read()
        path = self._folder / saving.file_name(club, club.night_of(now) - timedelta(1))
        if not records.players or ((written := index.get(club.id)) and _is_recent(written, path, records, now)):
            return
        with writing(path, mode=0o600) as file:
            saving.save(db, club.id, file)
        _read_back(path)
        self._index.write(index | {club.id: _Written(path.name, path.stat().st_size, now, records)})
        for old in [each for each in self._newest_first(club) if each != path][1:]:
            old.unlink()

    def _newest_first(self, club: Club) -> list[Path]:
        ending = saving.ending(club, "????-??-??")
        return sorted(self._folder.glob(f"*{ending}"), key=lambda path: path.name[-len(ending) :], reverse=True)


def _records(db: Db, club: Id) -> _Records:
    query = """
        SELECT (SELECT epoch::text FROM clubs WHERE id = %(club)s),
            (SELECT coalesce(sum(length), 0) FROM seals WHERE club_id = %(club)s),
            count(*), count(*) FILTER (WHERE erased)
        FROM players WHERE club_id = %(club)s"""
    return _Records(*db.execute(query, {"club": club}).fetchall()[0])


def _is_recent(written: _Written, path: Path, records: _Records, now: datetime) -> bool:
    if not path.exists() or (written.name, written.size) != (path.name, path.stat().st_size):
        return False
    return written.records == records or abs(now - written.at) < PAUSE * max(1, written.size / _BYTES_FOR_EACH_PAUSE)


def _read_back(path: Path) -> None:
    try:
        with path.open("rb") as file:
            ClubFile(file)
    except Refusal:
        path.unlink()
        raise Refusal("unreadable", f"{path} could not be read back.") from None
