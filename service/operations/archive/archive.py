"""Brings the archive up to date. What is due is judged from the folder, so it catches up after any outage."""

import logging
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from service.common.atomic import remove_abandoned
from service.common.refusal import Refusal
from service.operations.archive import disks
from service.operations.archive.backups import NightlyBackups
from service.operations.archive.club_files import ClubFiles
from service.operations.archive.standings import INDEX, NightlyStandings
from service.store import archive_status, clubs, failures
from service.store.archive_status import ArchiveStatus
from service.store.clubs import Club
from service.store.database import Db


class Archive:
    def __init__(self, folder: Path, on_stick: bool = False) -> None:
        """An archive on a stick is a folder at the top of it, and is written only while a stick is mounted there."""
        self.folder, self.on_stick = folder, on_stick
        self._backups, self._standings = NightlyBackups(folder), NightlyStandings(folder)
        self._club_files = ClubFiles(folder)

    def update(self, db: Db, now: datetime) -> str | None:
        """Does what is due, stores how that went, and returns any problem."""
        blank = ArchiveStatus(self.on_stick, str(self.folder))
        before = next((each for each in archive_status.list_all(db) if each.folder == blank.folder), blank)
        try:
            status = self._status_after_jobs(db, replace(before, on_stick=self.on_stick), now)
        except OSError as failure:
            status = replace(before, problem=f"The archive could not be read. {failure}")
        archive_status.save(db, status)
        return status.problem

    def _status_after_jobs(self, db: Db, before: ArchiveStatus, now: datetime) -> ArchiveStatus:
        is_missing = (not self.folder.parent.is_mount()) if self.on_stick else disks.is_unplugged(self.folder, before)
        if is_missing:
            problem = f"{self.folder} is missing, and nothing is being written there. Is its disk connected?"
            return replace(before, is_missing=True, problem=problem if before.last_backup else None)
        mount_point, shares_disk = disks.mount_point(self.folder), disks.holds_database(db, self.folder)
        all_clubs = clubs.list_all(db)
        problems = " ".join(dict.fromkeys(self._run_jobs(db, all_clubs, now))) or None
        if disks.mount_point(self.folder) != mount_point:  # it was plugged in or pulled out meanwhile
            return before
        times = _newest(self._backups.by_night(all_clubs).values()), _newest(self.folder.glob(INDEX))
        return ArchiveStatus(self.on_stick, before.folder, *times, problems, str(mount_point), False, shares_disk)

    def _run_jobs(self, db: Db, all_clubs: list[Club], now: datetime) -> Iterable[str]:
        """Yields the problems. Deleting comes first, since it makes room, and no failure stops another job."""
        yield from _attempt("The archive", partial(remove_abandoned, self.folder))
        writes = [("The backup", partial(self._backups.update, db, all_clubs, now))]
        for club in all_clubs:
            tonight = club.night_of(now)
            for what, remove, write in (
                (
                    "The club's file",
                    partial(self._club_files.remove_outdated, db, club),
                    partial(self._club_files.update, db, club, now),
                ),
                (
                    "The standings",
                    partial(self._standings.remove_outdated, db, club, tonight),
                    partial(self._standings.write_missing, db, club, tonight),
                ),
            ):
                problems = _attempt(what, remove)
                yield from problems
                if not problems:  # writing would make the index forget the files that are still to be deleted
                    writes.append((what, write))
        for what, write in writes:
            yield from _attempt(what, write)


def _attempt(what: str, job: Callable[[], None]) -> list[str]:
    """Runs a job, and returns its problem if it had one."""
    try:
        job()
    except (Refusal, OSError) as failure:
        return [f"{what} could not be written. {failure}"]
    except failures.DATABASE_ERRORS as error:
        return [f"{what} could not be read from the database: {failures.cause(error)}."]
    except Exception:
        logging.getLogger(__name__).exception("%s failed", what)
        return [f"{what} could not be written, through a fault in Scorekeeper. Its log has the details."]
    return []


def _newest(paths: Iterable[Path]) -> datetime | None:
    return max((datetime.fromtimestamp(int(path.stat().st_mtime), UTC) for path in paths), default=None)
