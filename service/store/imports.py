"""Which import stored each game, and how far an import that is running has come."""

import hashlib
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Annotated, TypeVar
from uuid import UUID, uuid5

from service.common.refusal import not_found
from service.common.values import About, Id, Named, Value
from service.store.database import Db, rows, scalar

T = TypeVar("T")

_STEPS_PER_REPORT = 50


class StoredImport(Value, frozen=True):
    id: Id
    file_name: Annotated[str | None, About("If it was given. Erasing a player whom the import added removes it.")]
    games: int
    first_night: date | None
    last_night: date | None
    taken_back: bool
    recorded_at: datetime
    recorded_by: Named


class Progress(Value, frozen=True):
    done: Annotated[int | None, About("Games so far. Null unless they are being stored or taken back just now.")]
    total: int | None


def game_id(import_id: Id, number: int) -> Id:
    return str(uuid5(UUID(import_id), f"game {number}"))


def game_ids(import_id: Id, count: int) -> list[Id]:
    return [game_id(import_id, number) for number in range(count)]


def add(db: Db, club: Id, import_id: Id, games: Sequence[Id]) -> None:
    db.execute("INSERT INTO imported_games SELECT %s, unnest(%s::uuid[]), %s", (club, list(games), import_id))


def mark_taken_back(db: Db, club: Id, games: Sequence[Id]) -> None:
    query = "UPDATE imported_games SET taken_back = true WHERE club_id = %s AND game_id = ANY(%s::uuid[])"
    db.execute(query, (club, list(games)))


def of_game(db: Db, club: Id, game: Id) -> Id | None:
    if game[14] != "5":  # an import's ids are all of version 5, so an ordinary move needs no query
        return None
    query = "SELECT import_id FROM imported_games WHERE club_id = %s AND game_id = %s"
    import_id: Id | None = scalar(db, query, (club, game))
    return import_id


def not_taken_back(table: str, column: str) -> str:
    """Returns the SQL that is false for a game which is void because its import was taken back."""
    return f"""({table}.status <> 'void' OR (
        SELECT taken_back FROM imported_games
        WHERE club_id = {table}.club_id AND game_id = {table}.{column}) IS NOT TRUE)"""


def newest(db: Db, club: Id, before: Id | None, limit: int) -> list[StoredImport]:
    query = """
        SELECT id, (SELECT reason FROM reasons WHERE club_id = %(club)s AND event_id = entry.id),
            json_array_length(resolved -> 'marks'), resolved -> 'nights',
            id = ANY(ARRAY(SELECT subject FROM club_events WHERE club_id = %(club)s AND type = 'import_deleted')),
            recorded_at, recorded_by, (SELECT name FROM keys WHERE club_id = %(club)s AND id = recorded_by)
        FROM club_events entry WHERE club_id = %(club)s AND type = 'games_imported'
            AND (version < (SELECT version FROM club_events WHERE club_id = %(club)s AND id = %(before)s)) IS NOT FALSE
        ORDER BY version DESC LIMIT %(limit)s"""
    found = []
    for import_id, name, count, nights, *rest in db.execute(query, {"club": club, "before": before, "limit": limit}):
        first, last = map(date.fromisoformat, nights) if nights else _nights_of(db, club, game_ids(import_id, count))
        taken_back, recorded_at, *recorder = rest
        found.append(StoredImport(import_id, name, count, first, last, taken_back, recorded_at, Named(*recorder)))
    return found


def reporting(db: Db, club: Id, import_id: Id, steps: Sequence[T]) -> Iterator[T]:
    """Yields the steps, and says how far it is in the connection's name, which others can read before any commit."""
    for done, step in enumerate(steps):
        if done % _STEPS_PER_REPORT == 0:
            db.execute(
                "SELECT set_config('application_name', %s, true)", [f"{_label(club, import_id)}{done} {len(steps)}"]
            )
        yield step


def progress(db: Db, club: Id, import_id: Id) -> Progress:
    query = "SELECT application_name FROM pg_stat_activity WHERE starts_with(application_name, %s)"
    name = scalar(db, query, [_label(club, import_id)])
    if name:
        return Progress(*map(int, name.split()[-2:]))
    query = "SELECT type = 'games_imported' FROM club_events WHERE club_id = %s AND id = %s"
    if not scalar(db, query, (club, import_id)):
        raise not_found("import")
    return Progress(None, None)


def _label(club: Id, import_id: Id) -> str:
    return f"scorekeeper import {hashlib.sha256((club + import_id).encode()).hexdigest()[:16]} "


def _nights_of(db: Db, club: Id, games: list[Id]) -> tuple[date | None, date | None]:
    query = "SELECT min(night), max(night) FROM games WHERE club_id = %s AND id = ANY(%s::uuid[])"
    return rows(db, lambda first, last: (first, last), query, (club, games))[0]
