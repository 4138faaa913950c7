"""Brings the archive up to date. What is due is judged from the folder, so it catches up after any outage."""

import logging
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from service.common.atomic import remove_abandoned
from service.common.refusal import Refusal
from service.operations.archive.backups import NightlyBackups
from service.operations.archive.standings import INDEX, NightlyStandings
from service.store import archive_status, clubs, failures
from service.store.archive_status import ArchiveStatus
from service.store.clubs import Club
from service.store.database import Db


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._backups, self._standings = NightlyBackups(folder), NightlyStandings(folder)

    def update(self, db: Db, now: datetime) -> str | None:
        """Does what is due, stores how that went, and returns any problem."""
        all_clubs, before = clubs.list_all(db), archive_status.get(db)
        if before.folder == str(self.folder) and before.last_backup and not self.folder.parent.exists():
            # Making it afresh would put the files on whatever disk lies beneath.
            status = replace(before, problem=f"{self.folder.parent} is gone. Is its disk connected?")
        else:
            problem = " ".join(dict.fromkeys(self._run_jobs(db, all_clubs, now))) or None
            try:
                times = _newest(self._backups.by_night(all_clubs).values()), _newest(self.folder.glob(INDEX))
            except OSError:
                times = before.last_backup, before.last_export
            status = ArchiveStatus(str(self.folder), *times, problem)
        archive_status.save(db, status)
        return status.problem

    def _run_jobs(self, db: Db, all_clubs: list[Club], now: datetime) -> Iterable[str]:
        """Yields the problems. Deleting comes first, since it makes room, and no failure stops another job."""
        yield from _attempt("The archive", partial(remove_abandoned, self.folder))
        cleared = []
        for club in all_clubs:
            problems = _attempt("The standings", partial(self._standings.remove_outdated, db, club, club.night_of(now)))
            cleared += [] if problems else [club]
            yield from problems
        yield from _attempt("The backup", partial(self._backups.update, db, all_clubs, now))
        for club in cleared:  # writing would drop from the index the names of files that are still to be deleted
            yield from _attempt("The standings", partial(self._standings.write_missing, db, club, club.night_of(now)))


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
