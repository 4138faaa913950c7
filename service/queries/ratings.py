"""Everyone's rating, and one player's night by night."""

from datetime import date
from typing import Annotated

from service.common.values import About, Id, Name, Value
from service.domain.competitions.ratings import PROVISIONAL_BELOW
from service.domain.rules.game import ranks
from service.projections import checkpoints, ratings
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
    skills = checkpoints.total(db, ratings.latest(club, game_type))
    named = [player for player in players.get_many(db, club, skills) if not player.erased]
    listed = [player for player in named if not player.guest]
    places = ranks([skills[player.id].rating for player in listed])
    items = [
        Rated(rank, player.id, player.name, *_figures(skills[player.id].rating, skills[player.id].games))
        for rank, player in zip(places, listed, strict=True)
    ]
    namesakes = players.namesakes(db, club, [player.id for player in named])
    return Ratings(sorted(items, key=lambda row: row.rank), namesakes)


def of_player(db: Db, club: Id, person: Id, game_type: str) -> list[NightRating]:
    played = checkpoints.total(db, ratings.by_night(club, game_type)).of_player(person)
    return [NightRating(game_type, night, *_figures(*figures)) for night, figures in played.items()]


def _figures(rating: float, games: int) -> tuple[float, int, bool]:
    return rating, games, games < PROVISIONAL_BELOW
