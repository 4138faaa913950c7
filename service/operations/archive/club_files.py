"""The archive's copies of each club's own file.

The latest is written again as the club plays on, so that a disk which dies before the morning loses little.
"""

from contextlib import suppress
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
_SET_ASIDE = "before-restore-"


class _Records(Value, frozen=True):
    """Enough of a club to tell that it has changed."""

    epoch: str
    entries: int
    key_names: str | None  # a digest
    players: int
    erased: int


class _Written(Value, frozen=True):
    name: str
    size: int
    at: datetime
    records: _Records
    earlier_name: str | None  # which dates can't tell, since a clock may have been wrong


class ClubFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._index = Index(folder / ".scorekeeper-clubs.json", _Written)

    def remove_outdated(self, db: Db, club: Club) -> None:
        self._clear_the_way(club, _records(db, club.id), self._index.read().get(club.id))

    def update(self, db: Db, club: Club, now: datetime) -> None:
        """Writes the club's file if one is due, and keeps the one before it as a second chance."""
        records, index = _records(db, club.id), self._index.read()
        path, written = self._folder / saving.file_name(club, club.night_of(now) - timedelta(1)), index.get(club.id)
        self._clear_the_way(club, records, written)  # again, since someone may have been erased during the backup
        if not records.players or (written and _is_recent(written, path, records, now)):
            return
        with writing(path, mode=0o600) as file:
            saving.save(db, club.id, file)
        _read_back(path)
        earlier = (written.earlier_name if written.name == path.name else written.name) if written else None
        self._index.write(index | {club.id: _Written(path.name, path.stat().st_size, now, records, earlier)})
        for old in self._files(club) if earlier else ():
            if old.name != earlier and not old.name.startswith(_SET_ASIDE) and not old.samefile(path):
                old.unlink()

    def _clear_the_way(self, club: Club, records: _Records, written: _Written | None) -> None:
        """Deletes the club's files after an erasure. After a restore that lost games, sets the last one aside."""
        if records.erased > (written.records.erased if written else 0):
            for path in self._files(club):
                path.unlink()
        elif written and records.entries < written.records.entries:
            with suppress(FileNotFoundError):
                (self._folder / written.name).rename(self._folder / f"{_SET_ASIDE}{written.at:%H%M%S}-{written.name}")

    def _files(self, club: Club) -> list[Path]:
        return [*self._folder.glob(f"*{saving.ending(club, '????-??-??')}")]


def _records(db: Db, club: Id) -> _Records:
    query = """
        SELECT (SELECT epoch::text FROM clubs WHERE id = %(club)s),
            (SELECT coalesce(sum(length), 0) FROM seals WHERE club_id = %(club)s),
            (SELECT md5(string_agg(name, ' ' ORDER BY id)) FROM keys WHERE club_id = %(club)s),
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
