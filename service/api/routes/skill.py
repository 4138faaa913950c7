from marshmallow import fields, validate

from service.api import filters
from service.api.route import Call, Route
from service.common.values import Id
from service.domain.analysis.cacho.review import Review
from service.domain.analysis.fairness import Fairness, fairness
from service.queries import skill
from service.queries.dice import faces_thrown
from service.validation import strict_fields
from service.validation.schemas import reply
from service.validation.strict_fields import AnyOf

_MIN_TURNS = {"description": "Players with fewer reviewed turns are left out."}


@Route(
    "GET",
    "/games/<id:game_id>/review",
    "viewer",
    reply=AnyOf(reply(Review)),
)
def review_game(call: Call, game_id: Id) -> Review:
    """Was it luck or skill?

    For any game of Cacho, finished or not, as it stands after its corrections. The first review under a set of
    house rules takes a second or two. Other games answer 422 `no_review`.
    """
    return skill.review(call.db, call.club, game_id)


@Route(
    "GET",
    "/skill",
    "viewer",
    query={
        **filters.nights(),
        "min_turns": fields.Integer(load_default=50, validate=validate.Range(1, 10**9), metadata=_MIN_TURNS),
    },
    reply=reply(skill.Ranking),
)
def rank_by_skill(call: Call) -> skill.Ranking:
    """Rank a season's players by points lost per turn."""
    return skill.ranking(call.db, filters.scope(call), call.query["min_turns"])


@Route("GET", "/dice", "viewer", query={**filters.nights(), "table": strict_fields.name()}, reply=reply(Fairness))
def check_dice(call: Call) -> Fairness:
    """Are these dice fair?

    Counts the faces thrown, at one table or at all, in games that are not void.
    """
    return fairness(faces_thrown(call.db, filters.scope(call), call.query.get("table")))
