"""Turns finished games into a table of points and ranks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from service.common.values import Id, Value
from service.domain.competitions import records
from service.domain.competitions.model import Adjustment, Competition, Config, Placing, TableRow
from service.domain.competitions.records import Record
from service.domain.rules.game import ranks

Results = Mapping[Id, Sequence[Placing]]  # by game, of those that are finished and count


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
    counted: dict[Id, Record] = {}
    records.add(config, counted, games)
    return rank_records(config, stage, players, counted, byes, adjustments, ahead)


def rank_records(
    config: Config,
    stage: int,
    players: Sequence[Id],
    counted: Mapping[Id, Record],
    byes: Iterable[Id],
    adjustments: Iterable[Adjustment],
    ahead: int = 0,
) -> list[TableRow]:
    """Returns one stage's table, from games that have already been added up."""
    bye_counts, adjusted = Counter(byes), Counter[Id]()
    for each in adjustments:
        adjusted[each.player] += records.to_units(each.points) * (each.stage == stage)
    tallies = {
        player: _tally(config, counted.get(player, Record(0)), bye_counts[player], adjusted[player])
        for player in players
    }
    place, lead = _ranks(config, tallies, counted)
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


def _tally(config: Config, record: Record, byes: int, adjustment: int) -> _Tally:
    """Returns one player's figures.

    Averages are of every game that was played: neither `best`, a bye nor a walkover comes into them.
    """
    points = record.points + adjustment + byes * records.points_for(config.points, 1, 1)
    average_points = Fraction(record.played_points + adjustment, record.placings or 1)
    average_score = Fraction(record.played_score, record.games or 1)
    return _Tally(record.games, record.wins + byes, record.score, points, adjustment, average_points, average_score)


def _ranks(
    config: Config, tallies: Mapping[Id, _Tally], counted: Mapping[Id, Record]
) -> tuple[dict[Id, int], Counter[Id]]:
    """Ranks the players, and returns their leads head to head too. Each criterion breaks the ties left before it."""
    place = {player: 1 + (tally.games < (config.min_games or 0)) for player, tally in tallies.items()}
    lead = Counter[Id]()
    for criterion in config.rank_by:
        if criterion == "head_to_head":
            lead = _head_to_head(place, counted)
            merit: Mapping[Id, object] = lead
        else:
            merit = {player: getattr(tally, criterion) for player, tally in tallies.items()}
        place = dict(zip(place, ranks([(-place[player], merit[player]) for player in place]), strict=True))
    return place, lead


def _head_to_head(place: Mapping[Id, int], counted: Mapping[Id, Record]) -> Counter[Id]:
    lead, level = Counter[Id](), defaultdict[int, dict[int, Id]](dict)
    for player in place.keys() & counted.keys():
        level[place[player]][counted[player].number] = player
    for equals in level.values():
        for player in equals.values():
            ahead_of = counted[player].ahead_of
            for other in ahead_of.keys() & equals.keys():
                lead[player] += ahead_of[other]
                lead[equals[other]] -= ahead_of[other]
    return lead


def _to_points(units: int | Fraction) -> float:
    return float(round(Fraction(units, records.UNITS_PER_POINT), 2))
