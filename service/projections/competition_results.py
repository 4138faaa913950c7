"""The results that count for a competition, and the table that they give."""

from collections import defaultdict
from collections.abc import Iterable

from service.common.values import Id, Value
from service.domain.competitions import table
from service.domain.competitions.model import Competition, Placing, TableRow
from service.domain.competitions.table import Results
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope
from service.store import players
from service.store.database import Db


class Games(Value, frozen=True):
    results: Results
    statuses: dict[Id, str]

    @property
    def in_play(self) -> list[Id]:
        return [game for game, status in self.statuses.items() if status == "playing"]


def games_of(db: Db, club: Id, competition: Competition) -> Games:
    """Reads a competition's games in one query, and so as they were at one moment."""
    config = competition.config
    query = f"""
        SELECT game_id, status, person, score, rank, won, forfeit
        FROM {RESULTS_IN_SCOPE} results JOIN {PEOPLE} people USING (player_id)
        WHERE is_team = %(teams)s AND (%(league)s OR game_id = ANY(%(own)s::uuid[]))"""
    scope = Scope(club, config.first, config.last, config.game_type)
    results, statuses = defaultdict[Id, list[Placing]](list), {}
    found = scope.execute(db, query, teams=config.teams, league=config.format == "league", own=competition.games)
    for game, status, player, score, rank, won, forfeit in found:
        statuses[game] = status
        if status == "finished" and score is not None:
            results[game].append(Placing(player, score, rank, won, games=0 if forfeit else 1))
    return Games(dict(results), statuses)


def table_rows(db: Db, club: Id, competition: Competition, results: Results) -> list[TableRow]:
    """Works out the table from these results, even if the competition is closed."""
    if competition.config.format == "tournament":
        return table.of_tournament(competition, results)
    taking_part = {seat.player for seats in results.values() for seat in seats}
    return table.of_league(competition, results, listed(db, club, competition, taking_part))


def listed(db: Db, club: Id, league: Competition, taking_part: Iterable[Id]) -> list[Id]:
    """Returns whom a league's table lists, in order of name."""
    everyone = players.get_many(db, club, {*taking_part, *(each.player for each in league.adjustments)})
    return [player.id for player in everyone if not player.guest]
