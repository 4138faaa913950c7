"""Everyone's rating, and one player's night by night."""

from datetime import date
from typing import Annotated

from service.common.values import About, Id, Name, Value
from service.domain.competitions.ratings import PROVISIONAL_BELOW, Skill
from service.domain.rules.game import ranks
from service.projections import ratings
from service.store import players
from service.store.database import Db


class Rated(Value, frozen=True):
    rank: int
    player: Id
    name: Name
    rating: Annotated[float, About("A newcomer has 1500.")]
    games: int
    provisional: Annotated[bool, About("From fewer than ten games.")]


class Ratings(Value, frozen=True):
    items: Annotated[list[Rated], About("Best first.")]
    namesakes: list[Id]


class NightRating(Value, frozen=True):
    game_type: str
    night: date
    rating: Annotated[float, About("At the end of that night.")]
    games: Annotated[int, About("Up to then.")]
    provisional: bool


def of_club(db: Db, club: Id, game_type: str) -> Ratings:
    skills: dict[Id, Skill] = {}
    for night in ratings.by_night(db, club, game_type):
        skills |= night.skills
    named = [player for player in players.get_many(db, club, skills) if not player.erased]
    listed = [player for player in named if not player.guest]
    places = ranks([skills[player.id].rating for player in listed])
    items = [
        Rated(rank, player.id, player.name, *_figures(skills[player.id]))
        for rank, player in zip(places, listed, strict=True)
    ]
    namesakes = players.namesakes(db, club, [player.id for player in named])
    return Ratings(sorted(items, key=lambda row: row.rank), namesakes)


def of_player(db: Db, club: Id, person: Id, game_type: str) -> list[NightRating]:
    played = {
        each.night: each.skills[person] for each in ratings.by_night(db, club, game_type) if person in each.skills
    }
    return [NightRating(game_type, night, *_figures(skill)) for night, skill in played.items()]


def _figures(skill: Skill) -> tuple[float, int, bool]:
    return skill.rating, skill.games, skill.games < PROVISIONAL_BELOW
