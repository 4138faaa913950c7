"""Every result, as rows that can be imported again."""

from datetime import date, datetime

from service.common.pacing import paced
from service.common.values import Id, Name, Value
from service.domain.timeline.events import TableName
from service.queries.scope import Scope
from service.store.database import Db

Place = tuple[datetime, datetime, Id, int]


class ResultRow(Value, frozen=True):
    night: date
    game: Id
    game_type: str
    table: TableName | None
    player_id: Id
    name: Name
    score: int
    rank: int


def list_page(
    db: Db, scope: Scope, teams: bool, after: Place | None, limit: int | None
) -> list[tuple[ResultRow, Place]]:
    """Oldest first, each with its place in that order."""
    query = """
        SELECT results.night, game_id, results.game_type, table_name, survivor.id, survivor.name, score, rank,
            results.started_at, results.entered_at, seat
        FROM results JOIN games ON (games.club_id, games.id) = (results.club_id, game_id)
            JOIN players recorded ON (recorded.club_id, recorded.id) = (results.club_id, player_id)
            JOIN players survivor ON (survivor.club_id, survivor.id) = (results.club_id, recorded.counts_as)
        WHERE results.club_id = %(club)s AND results.night BETWEEN %(first)s AND %(last)s
            AND results.game_type = ANY(%(types)s) AND (%(rules)s::text[] IS NULL OR rules = ANY(%(rules)s))
            AND results.status = 'finished' AND rank IS NOT NULL AND (survivor.members IS NOT NULL) = %(teams)s
            AND (results.started_at, results.entered_at, game_id, seat) > (%(a)s, %(b)s, %(c)s, %(d)s) IS NOT FALSE
        ORDER BY results.started_at, results.entered_at, game_id, seat LIMIT %(limit)s"""
    place = dict(zip("abcd", after or [None] * 4, strict=True))
    found = scope.each(db, query, teams=teams, limit=limit, **place)
    return [(ResultRow(*row), (started, entered, row[1], seat)) for *row, started, entered, seat in paced(found)]
