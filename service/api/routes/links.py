from datetime import date, datetime
from typing import Annotated

from flask import Response, request
from msgspec import field
from msgspec.structs import astuple

from service.api import filters, paging
from service.api.route import Call, Route, json_reply
from service.common.nights import require_in_order
from service.common.refusal import Refusal, invalid
from service.common.values import About, Id, Json, Value, new_id
from service.projections import games
from service.store import competitions, links, players
from service.store.links import Season, StoredLink
from service.validation import strict_fields
from service.validation.schemas import body, reply


class Link(Value, frozen=True):
    id: Id
    shows: Annotated[str, About("`night`, `competition`, `game`, `player` or `summary`.")]
    subject: Id | None
    url: Annotated[str, About("A page that needs no key or script.")]
    created_at: datetime
    revoked_at: datetime | None
    first: Annotated[date | None, About("Of a summary, as are `to` and `game_type`.")] = field(name="from")
    last: date | None = field(name="to")
    game_type: str | None


@Route(
    "GET",
    "/links",
    "manager",
    query=paging.parameters(strict_fields.time(), strict_fields.uuid()),
    reply=paging.page_of("Link", reply(Link)),
)
def list_links(call: Call) -> Json:
    """The links that still work, oldest first."""
    found = links.active(call.db, call.club, *paging.window(call.query))
    return paging.page(call.query, [*map(_to_reply, found)], lambda link: (link.created_at, link.id))


@Route(
    "POST",
    "/links",
    "manager",
    body=body(
        "NewLink",
        id=strict_fields.uuid(),
        shows=strict_fields.choice(["night", "competition", "player", "summary", "game"], required=True),
        subject=strict_fields.uuid(allow_none=True, metadata={"description": "The competition, game or player."}),
        **filters.games(),
    ),
    reply=reply(Link),
    statuses={201: "Created.", 200: "A retry: this link was already there."},
    examples={"The latest night": {"shows": "night"}},
)
def create_link(call: Call) -> Response:
    """Make a link that anyone can open.

    It shows the latest night's standings, a competition's table, a game or a player's own record, and nothing else.
    A `summary` is a player's, over `from`, `to` and `game_type`, and names nobody else.
    """
    shows, subject = call.body["shows"], call.body.get("subject")
    if (shows == "night") != (subject is None):
        raise invalid("subject", "Is needed for a competition, a game or a player, and only for those.")
    season = Season(call.body.get("from"), call.body.get("to"), call.body.get("game_type"))
    require_in_order(season.first, season.last)
    if shows != "summary" and (extra := call.body.keys() & filters.games()):
        raise invalid(min(extra), "Is only for a summary.")
    if shows == "competition":
        competitions.get(call.db, call.club, subject)
    if shows == "game":
        games.get(call.db, call.club, subject)
    if shows in ("player", "summary") and not players.get_many(call.db, call.club, [subject]):
        raise Refusal("unknown_player", f"This club has no player {subject}.")
    link, is_new = links.create(call.db, call.club, call.body.get("id") or new_id(), shows, subject, season)
    return json_reply(_to_reply(link), 201 if is_new else 200)


@Route("DELETE", "/links/<id:link_id>", "manager", reply=reply(Link))
def revoke_link(call: Call, link_id: Id) -> Link:
    """Stop a link from working, at once."""
    return _to_reply(links.revoke(call.db, call.club, link_id))


def _to_reply(link: StoredLink) -> Link:
    url = f"{request.host_url}shared/{link.token}"
    return Link(link.id, link.shows, link.subject, url, link.created_at, link.revoked_at, *astuple(link.season))
