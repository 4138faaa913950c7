"""What each player's games add up to. Points are counted exactly, so that equal sums are equal."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappush, heappushpop
from math import lcm

from msgspec import Struct, field

from service.common import limits
from service.common.values import Id
from service.domain.competitions.model import Config, Placing

# Points are counted in units so small that any number of equals can share a hundredth of a point.
UNITS_PER_POINT = 100 * lcm(*range(1, limits.PLAYERS_PER_GAME + 1))


class Record(Struct, array_like=True):
    number: int  # stands for the player in others' records, being shorter than an id
    points: int = 0  # in units
    score: int = 0
    wins: int = 0
    best: list[tuple[int, int, bool]] = field(default_factory=list)  # a heap of those three, if only the best count
    games: int = 0  # this and the next three are for the averages: of every game, and of no walkover
    placings: int = 0
    played_points: int = 0
    played_score: int = 0
    ahead_of: dict[int, int] = field(default_factory=dict)  # how often, if the table goes by that


def terms(config: Config) -> tuple[object, ...]:
    """Returns all that `add` reads of a config."""
    return config.points, config.best, "head_to_head" in config.rank_by


def add(config: Config, records: dict[Id, Record], games: Iterable[Sequence[Placing]]) -> None:
    """Adds games to their players' records."""
    for seats in games:
        places = [seat.rank for seat in seats]
        for seat in seats:
            if seat.player not in records:
                records[seat.player] = Record(len(records))
            _add_one(records[seat.player], seat, points_for(config.points, seat.rank, places.count(seat.rank)), config)
        for seat in seats if "head_to_head" in config.rank_by else ():
            ahead_of = records[seat.player].ahead_of
            for other in seats:
                if seat.rank < other.rank:
                    number = records[other.player].number
                    ahead_of[number] = ahead_of.get(number, 0) + 1


@lru_cache(maxsize=4096)
def points_for(by_place: tuple[float, ...], rank: int, sharing: int) -> int:
    """Returns the points for a rank, in units. Equals share the mean of the places that they cover."""
    return sum(map(to_units, by_place[rank - 1 :][:sharing])) // sharing


def to_units(points: float) -> int:
    return round(100 * points) * (UNITS_PER_POINT // 100)


def _add_one(record: Record, seat: Placing, points: int, config: Config) -> None:
    figures = points, seat.score, seat.won
    if seat.games:
        record.played_points += points
        record.played_score += seat.score
        record.placings += 1
        record.games += seat.games
    dropped = 0, 0, False
    if len(record.best) == config.best:
        dropped = heappushpop(record.best, figures)
    elif config.best:
        heappush(record.best, figures)
    record.points += points - dropped[0]
    record.score += seat.score - dropped[1]
    record.wins += seat.won - dropped[2]
