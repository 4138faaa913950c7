"""Each night's standings and a backup, kept in a folder. What is due is judged from the folder, so it catches up."""

import hashlib
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import msgspec
import psycopg
from msgspec.structs import replace

from service.common.atomic import writing
from service.common.refusal import Refusal
from service.common.values import Id, Value
from service.exports import reports
from service.exports.formats import Style, render
from service.operations.postgres import backup
from service.store import archive_status, clubs, failures
from service.store.archive_status import ArchiveStatus
from service.store.clubs import Club
from service.store.database import Db, scalar

DAILY, MONTHLY = 14, 12

_INDEX = ".scorekeeper-index.json"
_FORMATS = ("csv", "xlsx", "html")
_NIGHTS_AT_ONCE = 200  # between which the index is saved


class _Written(Value, frozen=True):
    digest: str  # of all that went into them
    files: list[str]


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._sound: set[tuple[Path, int]] = set()  # backups that have been read through, with their times
        self._digests: dict[
            Id, tuple[object, dict[date, tuple[str, bool]]]
        ] = {}  # by club, with what they were worked out from

    def update(self, db: Db, now: datetime) -> str | None:
        """Does what is due, notes how that went, and returns any problem. One job's failure doesn't stop the other."""
        everyone, before = clubs.list_all(db), archive_status.get(db)
        if before.folder == str(self.folder) and before.last_backup and not self.folder.parent.exists():
            # Making it afresh would put the files on whatever disk lies beneath.
            archive_status.save(db, replace(before, problem=f"{self.folder.parent} is gone. Is its disk connected?"))
            return archive_status.get(db).problem
        problems = [
            _attempt("The backup", lambda: self._back_up(db, everyone, now)),
            _attempt("The standings", lambda: self._export(db, everyone, now)),
        ]
        problem = " ".join(filter(None, problems)) or None
        try:
            times = _newest(self._backups(everyone).values()), _newest(self.folder.glob(_INDEX))
        except OSError:
            times = before.last_backup, before.last_export
        archive_status.save(db, ArchiveStatus(str(self.folder), *times, problem))
        return problem

    def _back_up(self, db: Db, everyone: list[Club], now: datetime) -> None:
        if not scalar(db, "SELECT EXISTS (SELECT FROM players)"):
            return
        night = max(club.night_of(now) for club in everyone) - timedelta(1)
        path = self.folder / f"{_prefix(everyone)}{night}.backup"
        if not self._is_sound(path):
            with writing(path, mode=0o600) as file:
                backup.write(db, file)
            if not self._is_sound(path):
                path.unlink()
                raise Refusal("unreadable", f"{path} could not be read back.")
        kept = self._backups(everyone)
        for old in kept.keys() - worth_keeping(kept):
            kept[old].unlink()
        for part in self.folder.glob(".scorekeeper-*.part"):  # of a server that was killed
            if part.stat().st_mtime < time.time() - 3600:
                part.unlink()

    def _is_sound(self, path: Path) -> bool:
        with suppress(FileNotFoundError, NotADirectoryError, Refusal):
            if (seen := (path, path.stat().st_mtime_ns)) not in self._sound:
                backup.check(path)
            self._sound = {seen}
            return True
        return False

    def _backups(self, everyone: list[Club]) -> dict[date, Path]:
        """Its own: another database's have another prefix."""
        own = re.compile(rf"{_prefix(everyone)}(\d{{4}}-\d\d-\d\d)\.backup")
        found = (own.fullmatch(path.name) for path in self.folder.glob("*.backup"))
        return {date.fromisoformat(each[1]): self.folder / each[0] for each in found if each}

    def _export(self, db: Db, everyone: list[Club], now: datetime) -> None:
        index, present = self._index(), {path.name for path in self.folder.glob("*")}
        due = []
        for club in everyone:
            for night, (digest, counts) in self._nights(db, club, club.night_of(now)).items():
                was = index.get(f"{club.id} {night}")
                if (was.digest != digest or not present.issuperset(was.files)) if was else counts:
                    due.append((club, night, digest))
        for club, night, digest in sorted(due, key=lambda each: each[1], reverse=True)[:_NIGHTS_AT_ONCE]:
            files, was = self._write(db, club, night), index.get(f"{club.id} {night}")
            for renamed in set(was.files if was else ()) & present - set(files):
                (self.folder / renamed).unlink()
            index[f"{club.id} {night}"] = _Written(digest, files)
        if due:
            with writing(self.folder / _INDEX) as file:
                file.write(msgspec.json.encode(index))

    def _index(self) -> dict[str, _Written]:
        with suppress(FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return msgspec.json.decode((self.folder / _INDEX).read_bytes(), type=dict[str, _Written])
        return {}

    def _nights(self, db: Db, club: Club, tonight: date) -> dict[date, tuple[str, bool]]:
        """Each past night that has games: a digest of what its files would say, and whether any game isn't void."""
        query = """
            SELECT epoch::text || count(games.id) || ' ' || coalesce(sum(version), 0)
            FROM clubs LEFT JOIN games ON club_id = clubs.id AND night < %s WHERE clubs.id = %s GROUP BY epoch"""
        basis = (tonight, scalar(db, query, (tonight, club.id)))
        if self._digests.get(club.id, (None,))[0] != basis:
            query = """
                SELECT night, string_agg(concat_ws(' ', game_id, status, survivor.id, survivor.name, score, rank, won),
                    ' ' ORDER BY game_id, seat), bool_or(status <> 'void')
                FROM results JOIN players recorded ON (recorded.club_id, recorded.id) = (results.club_id, player_id)
                    JOIN players survivor ON (survivor.club_id, survivor.id) = (results.club_id, recorded.counts_as)
                WHERE results.club_id = %s AND night < %s GROUP BY night"""
            found = db.execute(query, (club.id, tonight))
            self._digests[club.id] = basis, {night: (_digest(club, said), counts) for night, said, counts in found}
        return self._digests[club.id][1]

    def _write(self, db: Db, club: Club, night: date) -> list[str]:
        report = reports.of_night(db, club, night)
        files = dict(render(club, each, report, Style(club.language)) for each in _FORMATS)
        for name, content in files.items():
            with writing(self.folder / name) as file:
                file.write(content)
        return list(files)


def worth_keeping(nights: Iterable[date]) -> set[date]:
    """The latest few, and the first of each of the latest months."""
    newest_first = sorted(nights, reverse=True)
    first_of_month = {(night.year, night.month): night for night in newest_first}
    return {*newest_first[:DAILY], *list(first_of_month.values())[:MONTHLY]}


def _attempt(what: str, job: Callable[[], None]) -> str | None:
    try:
        job()
    except (Refusal, OSError) as failure:
        return f"{what} could not be written. {failure}"
    except psycopg.Error as error:
        return f"{what} could not be read from the database: {failures.cause(error)}."
    return None


def _digest(club: Club, results: str) -> str:
    return hashlib.sha256(f"{club.name} {club.language} {results}".encode()).hexdigest()[:16]


def _prefix(everyone: list[Club]) -> str:
    return f"nightly-{''.join(club.id[:4] for club in everyone[:1])}-"


def _newest(paths: Iterable[Path]) -> datetime | None:
    return max((datetime.fromtimestamp(int(path.stat().st_mtime), UTC) for path in paths), default=None)
