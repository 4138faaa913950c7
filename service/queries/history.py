"""The games that one player has played."""

from datetime import date, datetime
from typing import Annotated, Any

import msgspec

from service.common.values import About, Id, Name, Value
from service.domain.timeline.snapshot import Status
from service.queries.scope import Scope
from service.store.database import Db
from service.store.players import Named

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
    team: Annotated[Named | None, About("If they played it as a member of one.")]


def history(db: Db, scope: Scope, person: Id, after: tuple[datetime, Id] | None, limit: int) -> list[PlayedGame]:
    """Newest start first. Each of the person's merged ids and teams is read from its own end of the index."""
    query = """
        SELECT game_id, game_type, night, started_at, status, score, rank, (
            SELECT json_agg(json_build_object(
                'id', survivor.id, 'name', survivor.name, 'score', theirs.score, 'rank', theirs.rank) ORDER BY seat)
            FROM results theirs
                JOIN players recorded ON recorded.club_id = theirs.club_id AND recorded.id = theirs.player_id
                JOIN players survivor ON survivor.club_id = theirs.club_id AND survivor.id = recorded.counts_as
            WHERE theirs.club_id = %(club)s AND theirs.game_id = page.game_id AND theirs.player_id <> page.player_id
        ), (SELECT json_build_object('id', id, 'name', name) FROM players
            WHERE club_id = %(club)s AND id = page.counts_as AND id <> %(person)s)
        FROM (
            SELECT mine.*, counts_as FROM players, LATERAL (
                SELECT * FROM results
                WHERE club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
                    AND (%(rules)s::text[] IS NULL OR rules = ANY(%(rules)s))
                    AND player_id = players.id AND (started_at, entered_at, game_id) < (%(start)s,
                        (SELECT entered_at FROM games WHERE club_id = %(club)s AND id = %(game)s), %(game)s)
                ORDER BY started_at DESC, entered_at DESC, game_id DESC LIMIT %(limit)s
            ) mine
            WHERE players.club_id = %(club)s AND (counts_as = %(person)s
                OR members && ARRAY(SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %(person)s))
            ORDER BY started_at DESC, entered_at DESC, game_id DESC LIMIT %(limit)s
        ) page
        ORDER BY started_at DESC, entered_at DESC, game_id DESC"""
    start, game = after or ("infinity", None)
    return scope.rows(db, _played, query, person=person, start=start, game=game, limit=limit)


def _played(*columns: Any) -> PlayedGame:
    return msgspec.convert(dict(zip(PlayedGame.__struct_fields__, columns, strict=True)), PlayedGame)
