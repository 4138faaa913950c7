from typing import Any

from marshmallow import fields

from service.api.serving.game_shapes import SHAPES
from service.api.serving.routes import Call, Resource
from service.store import clubs
from service.store.clubs import Club
from service.validation import fields as strict
from service.validation.shapes import derived, schema

resource = Resource("Club")

_RULES = schema(
    "ClubRules", {name: fields.Nested(each.rules, required=True) for name, each in SHAPES.items()}, incoming=False
)
_RULES_INPUT: dict[str, Any] = {name: fields.Nested(each.rules_input) for name, each in SHAPES.items()}
_CLUB = fields.Nested(derived(Club, "Club", incoming=False, rules=fields.Nested(_RULES, required=True)))
_CHANGES = {
    "name": strict.name(),
    "timezone": strict.timezone(),
    "night_ends_at": strict.time_of_day(),
    "rules": fields.Nested(schema("ClubRulesInput", _RULES_INPUT, incoming=True)),
}


@resource.route("GET", "/club", "viewer", reply=_CLUB)
def get_club(call: Call) -> Club:
    """The club that this key belongs to."""
    with call.connect() as db:
        return clubs.get(db, call.club)


@resource.route(
    "PATCH",
    "/club",
    "manager",
    body=fields.Nested(schema("ClubChanges", _CHANGES, incoming=True)),
    reply=_CLUB,
    examples={"House rules": {"timezone": "America/La_Paz", "rules": {"cacho": {"preset": "alalay"}}}},
)
def change_club(call: Call) -> Club:
    """Change the club's settings.

    Games that have already started keep their rules and their night.
    """
    with call.connect() as db:
        return clubs.change(db, call.club, call.body)
