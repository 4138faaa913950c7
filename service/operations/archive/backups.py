"""The archive's nightly backups of the whole database."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

from service.common.atomic import writing
from service.common.refusal import Refusal
from service.operations.postgres import backup
from service.store.clubs import Club
from service.store.database import Db, scalar

DAILY, MONTHLY = 14, 12


class NightlyBackups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._checked: tuple[Path, int] | None = None  # the last backup that was read through, with its time

    def update(self, db: Db, clubs: list[Club], now: datetime) -> None:
        """Writes last night's backup if the folder lacks it, and deletes those that are too old."""
        if not scalar(db, "SELECT EXISTS (SELECT FROM players)"):
            return
        night = max(club.night_of(now) for club in clubs) - timedelta(1)
        path = self._folder / f"{_prefix(clubs)}{night}.backup"
        if not self._is_intact(path):
            with writing(path, mode=0o600) as file:
                backup.write(db, file)
            if not self._is_intact(path):
                path.unlink()
                raise Refusal("unreadable", f"{path} could not be read back.")
        existing = self.by_night(clubs)
        for old in existing.keys() - worth_keeping(existing) - {night}:  # which looks old if the clock is far behind
            existing[old].unlink()

    def by_night(self, clubs: list[Club]) -> dict[date, Path]:
        """Finds this database's backups. Another database's have another prefix."""
        pattern = re.compile(rf"{_prefix(clubs)}(\d{{4}}-\d\d-\d\d)\.backup")
        found = (pattern.fullmatch(path.name) for path in self._folder.glob("*.backup"))
        return {date.fromisoformat(each[1]): self._folder / each[0] for each in found if each}

    def _is_intact(self, path: Path) -> bool:
        with suppress(FileNotFoundError, NotADirectoryError, Refusal):
            if (seen := (path, path.stat().st_mtime_ns)) != self._checked:
                backup.check(path)
            self._checked = seen
            return True
        return False


def worth_keeping(nights: Iterable[date]) -> set[date]:
    """Chooses the latest few nights, and the first of each of the latest months."""
    newest_first = sorted(nights, reverse=True)
    first_of_month = {(night.year, night.month): night for night in newest_first}
    return {*newest_first[:DAILY], *list(first_of_month.values())[:MONTHLY]}


def _prefix(clubs: list[Club]) -> str:
    return f"nightly-{''.join(club.id[:4] for club in clubs[:1])}-"
