"""Ratings by OpenSkill's Plackett-Luce model, with its own defaults."""

from collections.abc import Iterable, Mapping, Sequence

from openskill.models import PlackettLuce

from service.common.values import Id, Value

PROVISIONAL_BELOW = 10  # games

_MODEL = PlackettLuce()

Ranks = Sequence[tuple[int, Id]]  # of one game


class Skill(Value, frozen=True, array_like=True):
    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma
    games: int = 0

    @property
    def rating(self) -> float:
        return round(1500 + 40 * (self.mean - _MODEL.mu), 1)


def rate(before: Mapping[Id, Skill], games: Iterable[Ranks]) -> dict[Id, Skill]:
    """Returns the skills, after these games, of those who played in them."""
    after: dict[Id, Skill] = {}
    for game in games:
        seated = [(after.get(player) or before.get(player, Skill()), rank, player) for rank, player in game]
        seated.sort(key=lambda each: (each[1], each[0].mean, each[0].deviation))  # so neither seats nor ids matter
        teams = [[_MODEL.rating(skill.mean, skill.deviation)] for skill, _, _ in seated]
        rated = _MODEL.rate(teams, ranks=[float(rank) for _, rank, _ in seated])
        for (skill, _, player), [new] in zip(seated, rated, strict=True):
            after[player] = Skill(new.mu, new.sigma, skill.games + 1)
    return after
