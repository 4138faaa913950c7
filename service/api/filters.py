"""The query parameters that narrow a report."""

from service.api.route import Call
from service.common.nights import require_in_order
from service.common.values import Id
from service.domain.rules.registry import PRESETS
from service.projections.scope import Scope
from service.queries.stats import comparable_with
from service.store import clubs, players
from service.validation import strict_fields
from service.validation.schemas import Field
from service.validation.strict_fields import game_type


def nights() -> dict[str, Field]:
    return {
        "from": strict_fields.night(metadata={"description": "The first night to include."}),
        "to": strict_fields.night(metadata={"description": "The last night to include."}),
    }


def games() -> dict[str, Field]:
    return {"game_type": game_type(), **nights()}


def statistics() -> dict[str, Field]:
    about = "Only games whose scoring rules are this preset's, or with `club` the club's present ones."
    return games() | {"preset": preset(about)}


def preset(about: str, **options: str) -> Field:
    return strict_fields.choice(["club", *PRESETS], about, **options)


def scope(call: Call) -> Scope:
    first, last = call.query.get("from"), call.query.get("to")
    require_in_order(first, last)
    preset = call.query.get("preset")
    rules = comparable_with(clubs.get(call.db, call.club), preset) if preset else None
    return Scope(call.club, first, last, call.query.get("game_type"), rules)


def person(call: Call, parameter: str) -> Id | None:
    """Returns whom the player in this parameter counts as, if it was given."""
    return players.get(call.db, call.club, call.query[parameter]).counts_as if parameter in call.query else None


def without_taken_back() -> dict[str, Field]:
    about = "Leaves out the games that are void because their import was taken back."
    return {"without_taken_back": strict_fields.switch(metadata={"description": about})}
