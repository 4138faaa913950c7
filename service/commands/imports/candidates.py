"""Reads only those of the club's games that a file's rows could be, so a preview is quick in a club of any age."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from service.commands.imports import earlier
from service.commands.imports.duplicates import Content, Imported, Row, Stored
from service.commands.imports.earlier import EarlierImport
from service.commands.imports.matching import id_in
from service.common.values import Id
from service.projections import games, results
from service.store import imports
from service.store.database import Db


def stored_like(
    db: Db,
    club: Id,
    rows: Sequence[Row],
    survivors: Mapping[Id, Id],
    before: Sequence[EarlierImport],
    since: Sequence[EarlierImport],
) -> Stored:
    """Returns the games as they would be without the imports `since`, which only a retry has."""
    imported = _imported_like(rows, before)
    nights = {row.game.night + timedelta(days) for row in rows for days in (0, 1)}
    left_out = {game for each in since for game in each.games}
    contents = {game: Content(date.min, "", frozenset()) for each in since for game in each.replaced.values()}
    for game, night, game_type, seated, scores in results.counted(db, club, nights, imported):
        people = (survivors.get(each, each) for each in seated)
        contents[game] = Content(night, game_type, frozenset(zip(people, scores, strict=True)))
    named = games.among(db, club, [*filter(None, (id_in(row.game.label) for row in rows))])
    return Stored(imported, {game: each for game, each in contents.items() if game not in left_out}, named)


def _imported_like(rows: Sequence[Row], history: Sequence[EarlierImport]) -> dict[Id, Imported]:
    """Returns the imported games that have a part in common with a row, and all that the first importer read."""
    parts = {part for row in rows for part in row.fingerprint.partial_hashes}
    found = {
        imports.game_id(each.id, number): Imported(each, mark)
        for each in history
        if not each.taken_back
        for number, mark in enumerate(each.marks)
        if each.nights is None or not parts.isdisjoint(mark.partial_hashes)
    }
    superseded = earlier.superseded(history)
    return {game: each for game, each in found.items() if game not in superseded}
