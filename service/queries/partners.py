"""With whom a person has played in teams, and how they did together."""

from typing import Annotated

from service.common.values import About, Id, Name, Value
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope, teams_of
from service.store.database import Db


class Partner(Value, frozen=True):
    partner: Id
    name: Name
    games: Annotated[int, About("Those that count, as in the standings, over every team that the two shared.")]
    wins: int
    teams: Annotated[list[Id], About("The teams that they played them as, after all merges.")]


def partners(db: Db, scope: Scope, person: Id) -> list[Partner]:
    """Lists a person's partners but for guests: most wins first, and then whoever needed fewer games for them."""
    query = f"""
        SELECT person, name, sum(games)::integer, sum(wins)::integer, array_agg(DISTINCT team)::text[] FROM (
            SELECT unnest(members) AS player_id, counts_as AS team, games, wins FROM (
                SELECT player_id AS id, count(*) FILTER (WHERE NOT forfeit) AS games,
                    count(*) FILTER (WHERE won) AS wins
                FROM {RESULTS_IN_SCOPE} results WHERE player_id = ANY(%(teams)s::uuid[]) AND score IS NOT NULL
                GROUP BY player_id
            ) totals JOIN players USING (id) WHERE club_id = %(club)s
        ) members JOIN {PEOPLE} people USING (player_id)
        WHERE person <> %(person)s AND NOT guest
        GROUP BY person, name, sort_key ORDER BY 4 DESC, 3, sort_key, person"""
    return scope.rows(db, Partner, query, person=person, teams=scope.ids(db, teams_of, person))
