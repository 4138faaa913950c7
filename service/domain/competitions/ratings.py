"""Ratings by Weng and Lin's Plackett-Luce update, with OpenSkill's defaults.

It is written out here because OpenSkill takes many times as long, and can give joint winners less than the player
behind them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp, sqrt

from service.common.values import Id, Value

PROVISIONAL_BELOW = 10  # games

_FIRST_MEAN = 25.0
_LUCK = (25 / 6) ** 2  # the variance of one performance
_DRIFT = (25 / 300) ** 2  # the variance that each game adds
_LEAST_KEPT = 0.0001  # of a variance, after one game

Ranks = Sequence[tuple[int, Id]]  # of one game


class Skill(Value, frozen=True, array_like=True):
    mean: float = _FIRST_MEAN
    deviation: float = _FIRST_MEAN / 3
    games: int = 0

    @property
    def rating(self) -> float:
        return round(1500 + 40 * (self.mean - _FIRST_MEAN), 1)


def rate(before: Mapping[Id, Skill], games: Iterable[Ranks]) -> dict[Id, Skill]:
    """Returns the skills, after these games, of those who played in them."""
    after: dict[Id, Skill] = {}
    newcomer = Skill()
    for game in games:
        seated = sorted(  # so that neither seats nor ids matter, even to the last digit
            (rank, skill.mean, skill.deviation**2 + _DRIFT, skill.games, player)
            for rank, player in game
            for skill in [after.get(player) or before.get(player, newcomer)]
        )
        spread = sqrt(sum([seat[2] + _LUCK for seat in seated]))
        outcomes = _outcomes([seat[0] for seat in seated], [exp(seat[1] / spread) for seat in seated])
        for (_, mean, variance, played, player), (surprise, learnt) in zip(seated, outcomes, strict=True):
            kept = max(1 - learnt * (sqrt(variance) / spread) ** 3, _LEAST_KEPT)
            after[player] = Skill(mean + surprise * variance / spread, sqrt(variance * kept), played + 1)
    return after


def _outcomes(ranks: list[int], strengths: list[float]) -> Iterator[tuple[float, float]]:
    """Yields, from first to last, how much better than expected each player did, and how much that tells of them.

    Places are filled in turn, and whoever is left has a chance of each in proportion to their strength. Equals leave
    by equal parts over the places that they cover (Efron's rule for ties), and so get the mean of those outcomes.
    """
    chances = squares = 0.0  # of the places so far, for a strength of 1
    first = 0
    while first < len(ranks):
        sharing = ranks.count(ranks[first])
        equals = strengths[first : first + sharing]
        level, behind = sum(equals), sum(strengths[first + sharing :])
        own_chances, own_squares = chances, squares
        for still_in in range(sharing, 0, -1):
            part = still_in / sharing
            chance = 1 / (behind + part * level)
            chances, squares = chances + chance, squares + chance * chance
            own_chances, own_squares = own_chances + part * chance, own_squares + part * chance * chance
        for strength in equals:
            yield 1 - strength * own_chances, strength * (own_chances - strength * own_squares)
        first += sharing
