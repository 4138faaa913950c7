"""The archive's standings: three files for each past night on which a game counts.

An erased name must not outlive any failure. So outdated files are deleted before anything is written, which works on a
full disk too, and a file is listed in the index before it exists.
"""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from service.common.atomic import writing
from service.common.values import Id, Value
from service.exports import reports
from service.exports.formats import Style, file_name, render
from service.operations.archive.index import Index
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope
from service.store import log, players
from service.store.clubs import Club
from service.store.database import Db, scalar

INDEX = ".scorekeeper-index.json"

_FORMATS = ("csv", "xlsx", "html")
_NIGHTS_AT_ONCE = 200  # of one club, so that the others get their turn
_UNFINISHED = ""  # the digest of files that are about to be written


class _Night(Value, frozen=True):
    """One night's files, as the index lists them."""

    digest: str  # of all that goes into them
    files: list[str]
    players: list[Id] = []  # noqa: RUF012 (msgspec copies an empty default)


class NightlyStandings:
    def __init__(self, folder: Path) -> None:
        self._folder, self._index = folder, Index(folder / INDEX, _Night)
        self._wanted: dict[Id, tuple[object, dict[date, _Night]]] = {}  # by club, with what it was worked out from
        self._used_nights: dict[Id, set[date]] = {}

    def remove_outdated(self, db: Db, club: Club, tonight: date) -> None:
        """Deletes the club's files that no longer say what the database does."""
        index, wanted, present = self._index.read(), self._wanted_nights(db, club, tonight), self._present()
        # An earlier release could leave files out of the index. They are known by their names.
        found = {
            night: _Night(_UNFINISHED, _file_names(club, night)) for night in _nights_in(present) if night < tonight
        }
        found = {night: each for night, each in found.items() if present.intersection(each.files)}
        found |= {date.fromisoformat(key[-10:]): each for key, each in index.items() if key.startswith(club.id)}
        outdated = {night for night in found if night not in wanted or found[night].digest != wanted[night].digest}
        if unwanted := outdated - wanted.keys():
            # After a restore, the files of nights that the backup lacked are their only record, so they stay. So do
            # those of nights that seem yet to come, because the clock is behind.
            kept = unwanted - {night for night in self._nights_ever_used(db, club) if night < tonight}
            erased = set(players.erased(db, club.id))
            outdated -= {night for night in kept if erased.isdisjoint(found[night].players)}
        names = {name for night in outdated for name in (*found[night].files, *_file_names(club, night))}
        _delete_all(self._folder / name for name in names & present)
        if forgotten := {_key(club, night) for night in outdated} & index.keys():
            self._index.write({key: each for key, each in index.items() if key not in forgotten})

    def write_missing(self, db: Db, club: Club, tonight: date) -> None:
        """Writes the newest of the club's nights that the folder lacks."""
        index, present = self._index.read(), self._present()
        missing = [
            (night, each)
            for night, each in sorted(self._wanted_nights(db, club, tonight).items(), reverse=True)
            if index.get(_key(club, night)) != each or not present.issuperset(each.files)
        ][:_NIGHTS_AT_ONCE]
        if not missing:
            return
        index |= {_key(club, night): replace(each, digest=_UNFINISHED) for night, each in missing}
        self._index.write(index)
        try:
            for night, each in missing:
                self._write_night(db, club, night)
                index[_key(club, night)] = each
        finally:
            self._index.write(index)

    def _write_night(self, db: Db, club: Club, night: date) -> None:
        report = reports.of_night(db, club, night)
        for each in _FORMATS:
            name, content = render(club, each, report, Style(club.language))
            with writing(self._folder / name) as file:
                file.write(content)

    def _wanted_nights(self, db: Db, club: Club, tonight: date) -> dict[date, _Night]:
        """Works out what the folder should hold, unless nothing has changed since the last time."""
        query = """
            SELECT concat_ws(' ', (SELECT epoch FROM clubs WHERE id = %(club)s), count(*), sum(version))
            FROM games WHERE club_id = %(club)s AND night < %(tonight)s"""
        inputs = (tonight, club.name, club.language, scalar(db, query, {"club": club.id, "tonight": tonight}))
        if self._wanted.get(club.id, (None,))[0] != inputs:
            query = f"""
                SELECT night, string_agg(concat_ws(' ', game_id, status, person, name, score, rank, won), ' '
                    ORDER BY game_id, seat), array_agg(DISTINCT person::text)
                FROM {RESULTS_IN_SCOPE} results JOIN {PEOPLE} people USING (player_id)
                WHERE night < %(tonight)s GROUP BY night HAVING bool_or(status <> 'void')"""
            nights = {
                night: _Night(_digest(club, results), _file_names(club, night), people)
                for night, results, people in Scope(club.id).execute(db, query, tonight=tonight)
            }
            self._wanted[club.id] = inputs, nights
            self._used_nights.pop(club.id, None)
        return self._wanted[club.id][1]

    def _nights_ever_used(self, db: Db, club: Club) -> set[date]:
        """Reads the club's whole log, at most once for each change to its past."""
        if club.id not in self._used_nights:
            self._used_nights[club.id] = log.nights_ever_used(db, club.id)
        return self._used_nights[club.id]

    def _present(self) -> set[str]:
        return {path.name for path in self._folder.glob("*")}


def _delete_all(paths: Iterable[Path]) -> None:
    """Deletes every file that it can, and only then raises a failure."""
    failure = None
    for path in paths:
        try:
            path.unlink()
        except OSError as error:
            failure = error
    if failure:
        raise failure


def _key(club: Club, night: date) -> str:
    return f"{club.id} {night}"


def _file_names(club: Club, night: date) -> list[str]:
    return [file_name(club, each, [str(night)]) for each in _FORMATS]


def _nights_in(names: set[str]) -> set[date]:
    """Finds the dates with which these file names end."""
    nights = set()
    for ending in {Path(name).stem[-10:] for name in names}:
        with suppress(ValueError):
            nights.add(date.fromisoformat(ending))
    return nights


def _digest(club: Club, results: str) -> str:
    return hashlib.sha256(f"{club.name} {club.language} {results}".encode()).hexdigest()[:16]
