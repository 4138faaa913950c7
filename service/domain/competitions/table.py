"""Turns finished games into points and ranks. Points are counted exactly, so that equal sums are equal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import lcm

from service.common import limits
from service.common.values import Id, Value
from service.domain.competitions.model import Competition, Config, Placing, TableRow
from service.domain.rules.game import ranks

Results = Mapping[Id, Sequence[Placing]]  # by game, of those that are finished and count
_Played = tuple[int, int, bool]  # points in units, score, and whether it was won

# Points are counted in units so small that any number of equals can share a hundredth of a point.
_UNITS_PER_POINT = 100 * lcm(*range(1, limits.PLAYERS_PER_GAME + 1))


class _Tally(Value, frozen=True):
    games: int
    wins: int
    score: int
    points: int
    adjustment: int
    average_points: Fraction
    average_score: Fraction


def of_league(league: Competition, results: Results, listed: Sequence[Id]) -> list[TableRow]:
    """Returns a league's table. Equals stay in the order of `listed`."""
    return _rows(league, 1, listed, list(results.values()), byes=[], ahead=0)


def of_tournament(tournament: Competition, results: Results) -> list[TableRow]:
    """Returns a tournament's table.

    Those who reached a later stage come first, and equals are in the order of their seeds.
    """
    rows: list[TableRow] = []
    for stage in range(tournament.stage, 0, -1):
        went_on = {row.player for row in rows}
        rounds = [each for each in tournament.rounds if each.stage == stage]
        games = [results[table.game] for each in rounds for table in each.tables if table.game in results]
        stayed = [player for player in tournament.entrants_in(stage) if player not in went_on]
        rows += _rows(tournament, stage, stayed, games, [bye for each in rounds for bye in each.byes], len(rows))
    return rows


@lru_cache(maxsize=4096)
def _points_for(by_place: tuple[float, ...], rank: int, sharing: int) -> int:
    """Returns the points for a rank, in units. Equals share the mean of the places that they cover."""
    return sum(map(_to_units, by_place[rank - 1 :][:sharing])) // sharing


def _rows(
    competition: Competition,
    stage: int,
    players: Sequence[Id],
    games: Sequence[Sequence[Placing]],
    byes: Iterable[Id],
    ahead: int,
) -> list[TableRow]:
    config, bye_counts = competition.config, Counter(byes)
    played, adjusted = defaultdict[Id, list[_Played]](list), Counter[Id]()
    for seats in games:
        places = [seat.rank for seat in seats]
        for seat in seats:
            points = _points_for(config.points, seat.rank, places.count(seat.rank))
            played[seat.player].append((points, seat.score, seat.won))
    for each in competition.adjustments:
        adjusted[each.player] += _to_units(each.points) * (each.stage == stage)
    tallies = {player: _tally(config, played[player], bye_counts[player], adjusted[player]) for player in players}
    return [
        TableRow(
            ahead + rank if tally.games >= (config.min_games or 0) else None,
            player,
            stage,
            *(tally.games, tally.wins, tally.score, _to_points(tally.points), _to_points(tally.adjustment)),
        )
        for player, rank in sorted(_ranks(config, tallies, games).items(), key=lambda ranked: ranked[1])
        for tally in [tallies[player]]
    ]


def _tally(config: Config, played: list[_Played], byes: int, adjustment: int) -> _Tally:
    """Adds up one player's games.

    Averages are of every game that was played: neither `best` nor a bye comes into them.
    """
    points, score, wins = _sums(sorted(played, reverse=True)[: config.best] if config.best else played)
    all_points, all_scores, _ = _sums(played) if config.best else (points, score, wins)
    games = max(len(played), 1)
    points += adjustment + byes * _points_for(config.points, 1, 1)
    averages = Fraction(all_points + adjustment, games), Fraction(all_scores, games)
    return _Tally(len(played), wins + byes, score, points, adjustment, *averages)


def _sums(played: Sequence[_Played]) -> tuple[int, int, int]:
    return sum(each[0] for each in played), sum(each[1] for each in played), sum(each[2] for each in played)


def _ranks(config: Config, tallies: Mapping[Id, _Tally], games: Sequence[Sequence[Placing]]) -> dict[Id, int]:
    """Ranks the players. Each criterion breaks the ties that the ones before it left."""
    place = {player: 1 + (tally.games < (config.min_games or 0)) for player, tally in tallies.items()}
    for criterion in config.rank_by:
        if criterion == "head_to_head":
            merit: Mapping[Id, object] = _head_to_head(place, games)
        else:
            merit = {player: getattr(tally, criterion) for player, tally in tallies.items()}
        place = dict(zip(place, ranks([(-place[player], merit[player]) for player in place]), strict=True))
    return place


def _head_to_head(place: Mapping[Id, int], games: Sequence[Sequence[Placing]]) -> Counter[Id]:
    lead = Counter[Id]()
    for seats in games:
        for one, other in combinations((seat for seat in seats if seat.player in place), 2):
            if place[one.player] == place[other.player]:
                step = (one.rank < other.rank) - (one.rank > other.rank)
                lead[one.player] += step
                lead[other.player] -= step
    return lead


def _to_units(points: float) -> int:
    return round(100 * points) * (_UNITS_PER_POINT // 100)


def _to_points(units: int) -> float:
    return float(round(Fraction(units, _UNITS_PER_POINT), 2))
