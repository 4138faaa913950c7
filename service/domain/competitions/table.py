"""Turns finished games into points and ranks. Points are counted exactly, so that equal sums are equal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import lcm

from msgspec.structs import replace

from service.common import limits
from service.common.values import Id, Value
from service.domain.competitions.model import Adjustment, Competition, Config, Placing, TableRow
from service.domain.rules.game import ranks

Results = Mapping[Id, Sequence[Placing]]  # by game, of those that are finished and count
_Played = tuple[int, int, bool, int]  # points in units, score, whether it was won, and its real games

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
    return rank_stage(league.config, 1, listed, list(results.values()), [], league.adjustments)


def of_tournament(tournament: Competition, results: Results) -> list[TableRow]:
    """Returns a tournament's table.

    Those who reached a later stage come first, and equals are in the order of their seeds.
    """
    rows: list[TableRow] = []
    for stage in range(tournament.stage, 0, -1):
        went_on = {row.player for row in rows}
        stayed = [player for player in tournament.entrants_in(stage) if player not in went_on]
        rows += of_stage(tournament, results, stage, stayed, len(rows))
    return rows


def of_stage(
    tournament: Competition, results: Results, stage: int, players: Sequence[Id], ahead: int = 0
) -> list[TableRow]:
    rounds = [each for each in tournament.rounds if each.stage == stage]
    games = [results[table.game] for each in rounds for table in each.tables if table.game in results]
    byes = [bye for each in rounds for bye in each.byes]
    return rank_stage(tournament.config, stage, players, games, byes, tournament.adjustments, ahead)


@lru_cache(maxsize=4096)
def _points_for(by_place: tuple[float, ...], rank: int, sharing: int) -> int:
    """Returns the points for a rank, in units. Equals share the mean of the places that they cover."""
    return sum(map(_to_units, by_place[rank - 1 :][:sharing])) // sharing


def rank_stage(
    config: Config,
    stage: int,
    players: Sequence[Id],
    games: Sequence[Sequence[Placing]],
    byes: Iterable[Id],
    adjustments: Iterable[Adjustment],
    ahead: int = 0,
) -> list[TableRow]:
    """Returns one stage's table, with ranks that start after `ahead`. Equals stay in the order of `players`."""
    bye_counts = Counter(byes)
    played, adjusted = defaultdict[Id, list[_Played]](list), Counter[Id]()
    for seats in games:
        places = [seat.rank for seat in seats]
        for seat in seats:
            points = _points_for(config.points, seat.rank, places.count(seat.rank))
            played[seat.player].append((points, seat.score, seat.won, seat.games))
    for each in adjustments:
        adjusted[each.player] += _to_units(each.points) * (each.stage == stage)
    tallies = {player: _tally(config, played[player], bye_counts[player], adjusted[player]) for player in players}
    place, lead = _ranks(config, tallies, games)
    return [
        TableRow(
            ahead + rank if tally.games >= (config.min_games or 0) else None,
            player,
            stage,
            *(tally.games, tally.wins, tally.score, _to_points(tally.points), _to_points(tally.adjustment)),
            *(_to_points(tally.average_points), float(round(tally.average_score, 2)), lead[player]),
        )
        for player, rank in sorted(place.items(), key=lambda ranked: ranked[1])
        for tally in [tallies[player]]
    ]


def is_same(closed: Sequence[TableRow], live: Sequence[TableRow]) -> bool:
    """Returns whether two tables agree.

    One that was closed without averages also counted forfeits as games, so neither is compared.
    """
    if any(row.average_points is None for row in closed):
        closed, live = (
            [replace(row, games=0, average_points=None, average_score=None, head_to_head=None) for row in rows]
            for rows in (closed, live)
        )
    return set(closed) == set(live)


def _tally(config: Config, played: list[_Played], byes: int, adjustment: int) -> _Tally:
    """Adds up one player's games.

    Averages are of every game that was played: neither `best`, a bye nor a walkover comes into them.
    """
    points, score, wins, _ = _sums(sorted(played, reverse=True)[: config.best] if config.best else played)
    real = [each for each in played if each[3]]
    real_points, real_score, _, games = _sums(real)
    points += adjustment + byes * _points_for(config.points, 1, 1)
    averages = Fraction(real_points + adjustment, len(real) or 1), Fraction(real_score, games or 1)
    return _Tally(games, wins + byes, score, points, adjustment, *averages)


def _sums(played: Sequence[_Played]) -> list[int]:
    return [sum(column) for column in zip((0, 0, 0, 0), *played, strict=True)]


def _ranks(
    config: Config, tallies: Mapping[Id, _Tally], games: Sequence[Sequence[Placing]]
) -> tuple[dict[Id, int], Counter[Id]]:
    """Ranks the players, and returns their leads head to head too. Each criterion breaks the ties left before it."""
    place = {player: 1 + (tally.games < (config.min_games or 0)) for player, tally in tallies.items()}
    lead = Counter[Id]()
    for criterion in config.rank_by:
        if criterion == "head_to_head":
            lead = _head_to_head(place, games)
            merit: Mapping[Id, object] = lead
        else:
            merit = {player: getattr(tally, criterion) for player, tally in tallies.items()}
        place = dict(zip(place, ranks([(-place[player], merit[player]) for player in place]), strict=True))
    return place, lead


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


def _to_points(units: int | Fraction) -> float:
    return float(round(Fraction(units, _UNITS_PER_POINT), 2))
