from flask import Response

from service.api import downloads
from service.api.route import Call, Route
from service.common.values import Id, Value
from service.domain.rules.registry import GAMES
from service.exports import reports
from service.queries import ratings
from service.queries.ratings import NightRating, Ratings
from service.store import players
from service.validation.schemas import reply
from service.validation.strict_fields import game_type


class PlayerRatings(Value, frozen=True):
    player: Id
    items: list[NightRating]


@Route(
    "GET",
    "/ratings",
    "viewer",
    query={
        "game_type": game_type(load_default="cacho"),
        **downloads.parameters(),
    },
    reply=reply(Ratings),
    other_media=downloads.MEDIA_TYPES,
)
def list_ratings(call: Call) -> Response:
    """Everyone's rating, best first.

    They follow from the ranks in people's finished games, in history's order. Guests are rated, but not listed.
    """
    return downloads.send(call, reports.of_ratings(call.db, call.club, call.query["game_type"]))


@Route("GET", "/players/<id:player_id>/ratings", "viewer", query={"game_type": game_type()}, reply=reply(PlayerRatings))
def get_player_ratings(call: Call, player_id: Id) -> PlayerRatings:
    """A player's rating after each night that they played, by game type and oldest first."""
    person = players.get(call.db, call.club, player_id).counts_as
    wanted = [name for name in GAMES if call.query.get("game_type", name) == name]
    return PlayerRatings(
        person, [each for name in wanted for each in ratings.of_player(call.db, call.club, person, name)]
    )


download_ratings = downloads.as_file(list_ratings)
