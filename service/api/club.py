from marshmallow import fields

from service.api.serving.game_shapes import rules
from service.api.serving.routes import Call, Route
from service.rules.registry import GAMES
from service.store import clubs
from service.store.clubs import Club
from service.validation import fields as strict
from service.validation.games import rules_input
from service.validation.shapes import body, derived, schema

_RULES = {name: fields.Nested(rules(game), required=True) for name, game in GAMES.items()}
_OWN = {"rules": fields.Nested(schema("ClubRules", _RULES, incoming=False), required=True)}
_CLUB = fields.Nested(derived(Club, "Club", incoming=False, **_OWN))
_CHANGES = body(
    "ClubChanges",
    name=strict.name(),
    timezone=strict.timezone(),
    night_ends_at=strict.time_of_day(),
    rules=body("ClubRulesInput", **{name: fields.Nested(rules_input(game)) for name, game in GAMES.items()}),
)


@Route("GET", "/club", "viewer", reply=_CLUB)
def get_club(call: Call) -> Club:
    """The club that this key belongs to."""
    return clubs.get(call.db, call.club)


@Route(
    "PATCH",
    "/club",
    "manager",
    body=_CHANGES,
    reply=_CLUB,
    examples={"House rules": {"timezone": "America/La_Paz", "rules": {"cacho": {"preset": "alalay"}}}},
)
def change_club(call: Call) -> Club:
    """Change the club's settings.

    Games that have already started keep their rules and their night.
    """
    return clubs.change(call.db, call.club, call.body)
