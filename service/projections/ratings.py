"""Ratings, as counts over people's finished games."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from msgspec import Struct, field

from service.common.values import Id
from service.domain.competitions.ratings import Ranks, Skill, rate
from service.projections.checkpoints import Count
from service.projections.outcomes import Outcome, Selection


class Nights(Struct):
    skills: dict[Id, Skill] = field(default_factory=dict)
    played: dict[Id, dict[date, tuple[float, int]]] = field(default_factory=dict)  # the rating, and the games so far


def latest(club: Id, game_type: str) -> Count[dict[Id, Skill]]:
    return Count(f"ratings {game_type}", Selection(club, game_type), dict[Id, Skill], _add)


def by_night(club: Id, game_type: str) -> Count[Nights]:
    """Returns the count that also keeps every night, and so takes longer to load."""
    return Count(f"nights {game_type}", Selection(club, game_type), Nights, _add_nights)


def _add(skills: dict[Id, Skill], games: Iterable[Outcome]) -> None:
    skills |= rate(skills, _ranks(games))


def _add_nights(state: Nights, games: Iterable[Outcome]) -> None:
    for night, that_night in groupby(games, lambda game: game[0]):
        state.skills |= (rated := rate(state.skills, _ranks(that_night)))
        for player, skill in rated.items():
            state.played.setdefault(player, {})[night] = skill.rating, skill.games


def _ranks(games: Iterable[Outcome]) -> Iterable[Ranks]:
    return ([(seat.rank, seat.player) for seat in seats] for _, seats in games if seats[0].games)
