from datetime import UTC, datetime

from marshmallow import fields

from service import commands
from service.api import paging
from service.api.openapi.game_schemas import rules
from service.api.route import Call, Route
from service.common.values import Json
from service.domain.rules.registry import GAMES
from service.queries import club_log, upkeep
from service.queries.club_log import ClubEntry
from service.queries.upkeep import Upkeep
from service.store import clubs
from service.store.clubs import Club
from service.validation import strict_fields
from service.validation.clubs import CLUB_CHANGES
from service.validation.schemas import derive_schema, reply, schema

_RULES = {name: fields.Nested(rules(game), required=True) for name, game in GAMES.items()}
_OVERRIDES = {"rules": fields.Nested(schema("ClubRules", _RULES, incoming=False), required=True)}
_CLUB = fields.Nested(derive_schema(Club, "Club", incoming=False, **_OVERRIDES))


@Route("GET", "/club", "viewer", reply=_CLUB)
def get_club(call: Call) -> Club:
    """The club that this key belongs to."""
    return clubs.get(call.db, call.club)


@Route(
    "PATCH",
    "/club",
    "manager",
    body=CLUB_CHANGES,
    reply=_CLUB,
    examples={"House rules": {"timezone": "America/La_Paz", "rules": {"cacho": {"preset": "alalay"}}}},
)
def change_club(call: Call) -> Club:
    """Change the club's settings.

    Games that have already started keep their rules and their night.
    """
    return commands.clubs.change(call.db, call.actor, call.body)


@Route(
    "GET",
    "/club/events",
    "manager",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("ClubEntry", reply(ClubEntry)),
)
def list_club_events(call: Call) -> Json:
    """The club's log, oldest first: who merged, erased, set, organised or imported what, and when."""
    (after,), limit = paging.window(call.query, [0])
    found = club_log.list_page(call.db, call.club, after, limit)
    return paging.page(call.query, found, lambda entry: [entry.version])


@Route("GET", "/upkeep", "manager", reply=reply(Upkeep))
def get_upkeep(call: Call) -> Upkeep:
    """When the nightly backup and standings were last written, and what went wrong if anything did.

    On a server with several clubs, it gives no path of the server's.
    """
    return upkeep.get(call.db, datetime.now(UTC))
