"""The games that one player has played."""

from datetime import date, datetime
from typing import Annotated, Any

from service.common.values import About, Id, Name, Named, Value
from service.domain.timeline.snapshot import Status
from service.projections.scope import RESULTS_IN_SCOPE, Scope, ids_of
from service.store import imports, players
from service.store.database import Db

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


def history(
    db: Db,
    scope: Scope,
    person: Id,
    after: tuple[datetime, Id] | None,
    limit: int,
    *,
    taken_back: bool = False,
    opponent: Id | None = None,
    partner: Id | None = None,
) -> list[PlayedGame]:
    """Lists a person's games, newest start first.

    Each of their merged ids and teams is read from its own end of the index.
    """
    query = f"""
        SELECT game_id, game_type, night, started_at, status, score, rank, (
            SELECT json_agg(json_build_array(player_id, score, rank) ORDER BY seat) FROM results
            WHERE club_id = %(club)s AND game_id = page.game_id AND player_id <> page.player_id
        ), nullif(counts_as, %(person)s)
        FROM (
            SELECT mine.*, counts_as FROM players, LATERAL (
                SELECT * FROM {RESULTS_IN_SCOPE} results
                WHERE player_id = players.id AND (started_at, entered_at, game_id) < (%(start)s,
                    (SELECT entered_at FROM games WHERE club_id = %(club)s AND id = %(game)s), %(game)s)
                    AND (%(taken_back)s OR {imports.not_taken_back("results", "game_id")})
                    AND (%(opponent)s::uuid IS NULL OR status = 'finished' AND rank IS NOT NULL AND ARRAY(
                        SELECT player_id FROM results other
                        WHERE club_id = %(club)s AND game_id = results.game_id AND seat <> results.seat
                    ) && {ids_of("opponent")})
                    AND (%(partner)s::uuid IS NULL OR score IS NOT NULL)
                ORDER BY started_at DESC, entered_at DESC, game_id DESC LIMIT %(limit)s
            ) mine
            WHERE players.club_id = %(club)s AND (counts_as = %(person)s OR members && {ids_of("person")})
                AND (%(partner)s::uuid IS NULL OR members && {ids_of("partner")})
            ORDER BY started_at DESC, entered_at DESC, game_id DESC LIMIT %(limit)s
        ) page
        ORDER BY started_at DESC, entered_at DESC, game_id DESC"""
    start, game = after or ("infinity", None)
    wanted = {"person": person, "opponent": opponent, "partner": partner, "taken_back": taken_back}
    found = list(scope.execute(db, query, start=start, game=game, limit=limit, **wanted))
    named = {team for *_, team in found if team} | {player for *_, others, _ in found for player, _, _ in others}
    people = players.after_merges(db, scope.club, named)
    return [_played(people, others, team, *columns) for *columns, others, team in found]


def _played(people: dict[Id, Named], others: list[list[Any]], team: Id | None, *columns: Any) -> PlayedGame:
    opponents = [Opponent(people[player].id, people[player].name, score, rank) for player, score, rank in others]
    fields: list[Any] = [*columns, opponents, team and people[team]]
    return PlayedGame(*fields)
