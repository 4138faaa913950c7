"""The games that one player has played."""

from datetime import date, datetime
from typing import Annotated, Any

import msgspec

from service.reports.scope import Scope
from service.store.database import Db
from service.timeline.snapshot import Status
from service.values import About, Id, Name, Value

Counted = Annotated[int | None, About("Null until the game counts, and when it is void.")]


class Opponent(Value, frozen=True):
    id: Id
    name: Name
    score: Counted
    rank: Counted


class PlayedGame(Value, frozen=True):
    id: Id
    game_type: str
    night: date
    started_at: datetime
    status: Status
    score: Counted
    rank: Counted
    opponents: list[Opponent]


def history(db: Db, scope: Scope, person: Id, after: tuple[datetime, Id] | None, limit: int) -> list[PlayedGame]:
    """Newest start first. Each of the person's merged ids is read from its own end of the index."""
    query = """
        SELECT game_id, game_type, night, started_at, status, score, rank, (
            SELECT json_agg(json_build_object(
                'id', survivor.id, 'name', survivor.name, 'score', theirs.score, 'rank', theirs.rank) ORDER BY seat)
            FROM results theirs
                JOIN players recorded ON recorded.club_id = theirs.club_id AND recorded.id = theirs.player_id
                JOIN players survivor ON survivor.club_id = theirs.club_id AND survivor.id = recorded.counts_as
            WHERE theirs.club_id = %(club)s AND theirs.game_id = page.game_id AND theirs.player_id <> page.player_id)
        FROM (
            SELECT mine.* FROM players, LATERAL (
                SELECT * FROM results
                WHERE club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
                    AND player_id = players.id AND (started_at, game_id) < (%(start)s, %(game)s)
                ORDER BY started_at DESC, game_id DESC LIMIT %(limit)s
            ) mine
            WHERE players.club_id = %(club)s AND counts_as = %(person)s
            ORDER BY started_at DESC, game_id DESC LIMIT %(limit)s
        ) page
        ORDER BY started_at DESC, game_id DESC"""
    start, game = after or ("infinity", None)
    return scope.rows(db, _played, query, person=person, start=start, game=game, limit=limit)


def _played(*columns: Any) -> PlayedGame:
    return msgspec.convert(dict(zip(PlayedGame.__struct_fields__, columns, strict=True)), PlayedGame)
