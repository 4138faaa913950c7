from datetime import datetime
from typing import Annotated

from marshmallow import fields
from msgspec import UNSET, UnsetType, field
from msgspec.structs import replace

from service import commands
from service.api import paging
from service.api.openapi.game_schemas import rules
from service.api.route import Call, Route
from service.common.values import LANGUAGES, About, Id, Json, Named, Value
from service.domain.club_event import ClubEvent
from service.domain.rules.registry import GAMES
from service.store import archive_status, club_log, clubs
from service.store.archive_status import ArchiveStatus
from service.store.clubs import Club
from service.validation import strict_fields
from service.validation.games import rules_input
from service.validation.schemas import body, derive_schema, reply, schema

_RULES = {name: fields.Nested(rules(game), required=True) for name, game in GAMES.items()}
_OVERRIDES = {"rules": fields.Nested(schema("ClubRules", _RULES, incoming=False), required=True)}
_CLUB = fields.Nested(derive_schema(Club, "Club", incoming=False, **_OVERRIDES))
_CHANGES = body(
    "ClubChanges",
    name=strict_fields.name(),
    timezone=strict_fields.timezone(),
    night_ends_at=strict_fields.time_of_day(),
    language=strict_fields.choice(LANGUAGES),
    game_types=strict_fields.Items(strict_fields.game_type(), 1, len(GAMES), unique=True),
    rules=body("ClubRulesInput", **{name: fields.Nested(rules_input(game)) for name, game in GAMES.items()}),
)
# For each type of entry, the fields that it shows, and the details that they come from.
_MORE_DETAILS = {
    "points_adjusted": {"points": "points"},
    "adjustment_taken_back": {"points": "points"},
    "draw_made": {"stage": "stage", "number": "round"},
    "draw_taken_back": {"stage": "stage", "number": "round"},
    "ruling_made": {"match": "match", "kind": "kind", "players": "players"},
    "ruling_taken_back": {"match": "match", "kind": "kind"},
    "match_moved": {"match": "match", "table": "table"},
    "entrant_substituted": {"player": "out", "into": "in"},
}


class ClubEntry(Value, frozen=True):
    id: Id
    version: int
    type: Annotated[
        str,
        About(
            "`player_merged`, `player_unmerged`, `player_erased`, `settings_changed`, `competition_created`, "
            "`competition_changed`, `points_adjusted`, `round_drawn`, `round_taken_back`, `competition_closed`, "
            "`competition_reopened`, `competition_deleted`, `adjustment_taken_back`, `draw_made`, `draw_taken_back`, "
            "`ruling_made`, `ruling_taken_back`, `match_moved`, `entrant_substituted`, `games_imported` or "
            "`import_deleted`. Expect new ones."
        ),
    ]
    recorded_at: datetime
    recorded_by: Named
    competition: Id | UnsetType = UNSET
    import_id: Id | UnsetType = field(name="import", default=UNSET)
    games: Annotated[int | UnsetType, About("How many were imported.")] = UNSET
    player: Id | UnsetType = UNSET
    into: Id | UnsetType = UNSET
    settings: Annotated[list[str] | UnsetType, About("The club's or the competition's that were changed.")] = UNSET
    number: Annotated[int | UnsetType, About("The round's.")] = UNSET
    points: float | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    stage: Annotated[int | UnsetType, About("A draw's.")] = UNSET
    match: Id | UnsetType = UNSET
    kind: Annotated[str | UnsetType, About("A ruling's.")] = UNSET
    players: Annotated[list[Id] | UnsetType, About("Those whose match was ruled on.")] = UNSET
    table: Annotated[str | UnsetType, About("Where a match was moved to.")] = UNSET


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
    found = [*map(_to_reply, club_log.list_page(call.db, call.club, after, limit))]
    return paging.page(call.query, found, lambda entry: [entry.version])


@Route("GET", "/upkeep", "manager", reply=reply(ArchiveStatus))
def get_upkeep(call: Call) -> ArchiveStatus:
    """When the nightly backup and standings were last written, and what went wrong if anything did.

    On a server with several clubs, it says nothing about the server's disks.
    """
    status = archive_status.get(call.db)
    if status.folder is None or clubs.count(call.db) == 1:
        return status
    problem = status.problem and "The nightly files could not all be written. Tell whoever runs this server."
    return replace(status, folder="", problem=problem)


def _to_reply(entry: ClubEvent) -> ClubEntry:
    details = {"settings": list(entry.sent)} if entry.type == "competition_changed" else entry.details
    known: Json = {name: details[name] for name in ("player", "into", "settings", "number") if name in details}
    known |= {name: details[source] for name, source in _MORE_DETAILS.get(entry.type, {}).items()}
    if entry.type in ("points_adjusted", "ruling_made"):
        known["reason"] = entry.reason or ""
    if entry.type == "games_imported":
        known["games"] = len(details["marks"])
    if entry.subject:
        known["import_id" if "import" in entry.type else "competition"] = entry.subject
    stamp = entry.id, entry.version, entry.type, entry.recorded_at, entry.recorded_by
    return ClubEntry(*stamp, **known)
