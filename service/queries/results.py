"""Every result, as rows that can be imported again."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from service.common.values import Id, Name, Value
from service.domain.timeline.events import TableName
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope
from service.store.database import Db

SortKey = tuple[datetime, datetime, Id, int]


class ResultRow(Value, frozen=True):
    night: date
    game: Id
    game_type: str
    table: TableName | None
    player_id: Id
    name: Name
    score: int
    rank: int


def list_page(db: Db, scope: Scope, teams: bool, after: SortKey | None, limit: int) -> list[tuple[ResultRow, SortKey]]:
    """Lists results, oldest first, each with its sort key."""
    found = _select(db, scope, teams, after, limit)
    return [(ResultRow(*row), (started, entered, row[1], seat)) for *row, started, entered, seat in found]


def list_all(db: Db, scope: Scope, teams: bool) -> Iterator[ResultRow]:
    """Yields every result. Equal values share one object, so that years of them fit in a helper's memory."""
    shared: dict[Any, Any] = {}
    for *row, _, _, _ in _select(db, scope, teams, None, None):
        yield ResultRow(*[shared.setdefault(value, value) for value in row])


def _select(db: Db, scope: Scope, teams: bool, after: SortKey | None, limit: int | None) -> Iterator[tuple[Any, ...]]:
    query = f"""
        SELECT night, game_id, game_type, (SELECT table_name FROM games WHERE club_id = %(club)s AND id = game_id),
            person, name, score, rank, started_at, entered_at, seat
        FROM {RESULTS_IN_SCOPE} results JOIN {PEOPLE} people USING (player_id)
        WHERE status = 'finished' AND rank IS NOT NULL AND is_team = %(teams)s
            AND (started_at, entered_at, game_id, seat) > (%(a)s, %(b)s, %(c)s, %(d)s) IS NOT FALSE
        ORDER BY started_at, entered_at, game_id, seat LIMIT %(limit)s"""
    cursor = dict(zip("abcd", after or [None] * 4, strict=True))
    return scope.execute(db, query, teams=teams, limit=limit, **cursor)
