"""Ratings, as counts over people's finished games."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import groupby

import msgspec
from msgspec import Struct, field

from service.common.values import Id
from service.domain.competitions.ratings import Ranks, Skill, rate
from service.projections.checkpoints import Count
from service.projections.outcomes import Outcome, Selection

_LINES = msgspec.json.Decoder(tuple[date, float, int])


class Nights(Struct):
    """Each player's nights are kept as one text, so that a reader parses only those of the player whom it is about."""

    skills: dict[Id, Skill] = field(default_factory=dict)
    played: dict[Id, str] = field(default_factory=dict)  # JSON Lines

    def of_player(self, person: Id) -> dict[date, tuple[float, int]]:
        """Returns the rating after each night, and the games so far. Of a night's several lines, the last holds."""
        return {night: (rating, games) for night, rating, games in _LINES.decode_lines(self.played.get(person, ""))}


def latest(club: Id, game_type: str) -> Count[dict[Id, Skill]]:
    return Count(f"ratings {game_type}", Selection(club, game_type), dict[Id, Skill], _add)


def by_night(club: Id, game_type: str) -> Count[Nights]:
    """Returns the count that also keeps every night, and so takes longer to load."""
    return Count(f"nights {game_type}", Selection(club, game_type), Nights, _add_nights)


def _add(skills: dict[Id, Skill], games: Iterable[Outcome]) -> None:
    skills |= rate(skills, _ranks(games))


def _add_nights(state: Nights, games: Iterable[Outcome]) -> None:
    added = defaultdict[Id, list[str]](list)
    for night, that_night in groupby(games, lambda game: game[0]):
        state.skills |= (rated := rate(state.skills, _ranks(that_night)))
        for player, skill in rated.items():
            added[player].append(f'["{night}",{skill.rating},{skill.games}]\n')
    for player, lines in added.items():
        state.played[player] = state.played.get(player, "") + "".join(lines)


def _ranks(games: Iterable[Outcome]) -> Iterable[Ranks]:
    return ([(seat.rank, seat.player) for seat in seats] for _, seats in games if seats[0].games)
