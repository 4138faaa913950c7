from datetime import datetime
from typing import Annotated

from flask import Blueprint, Response, current_app, request

from service.api import downloads, paging
from service.api.rate_limit import Lane
from service.api.route import Call, Route, current_database, json_reply
from service.common.refusal import Refusal, invalid
from service.common.values import About, Id, Json, Value, new_id
from service.exports import reports
from service.exports.formats import Style, render
from service.exports.reports import Report
from service.exports.translations import TRANSLATIONS
from service.store import clubs, competitions, links, players
from service.store.clubs import Club
from service.store.database import Db
from service.store.links import StoredLink
from service.validation import fields as strict
from service.validation.schemas import body, reply

blueprint = Blueprint("shared", __name__)

_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex"}


class Link(Value, frozen=True):
    id: Id
    shows: Annotated[str, About("`night`, `competition` or `player`.")]
    subject: Id | None
    url: Annotated[str, About("A page that needs no key or script.")]
    created_at: datetime
    revoked_at: datetime | None


@Route(
    "GET",
    "/links",
    "manager",
    query=paging.parameters(strict.time(), strict.uuid()),
    reply=paging.page_of("Link", reply(Link)),
)
def list_links(call: Call) -> Json:
    """The links that still work, oldest first."""
    found = links.active(call.db, call.club, *paging.window(call.query))
    return paging.page(call.query, [*map(_shown, found)], lambda link: (link.created_at, link.id))


@Route(
    "POST",
    "/links",
    "manager",
    body=body(
        "NewLink",
        id=strict.uuid(),
        shows=strict.choice(["night", "competition", "player"], required=True),
        subject=strict.uuid(allow_none=True, metadata={"description": "The competition or the player."}),
    ),
    reply=reply(Link),
    statuses={201: "Created.", 200: "A retry: this link was already there."},
    examples={"The latest night": {"shows": "night"}},
)
def create_link(call: Call) -> Response:
    """Make a link that anyone can open.

    It shows the latest night's standings, one competition's table or one player's own record, and nothing else.
    """
    shows, subject = call.body["shows"], call.body.get("subject")
    if (shows == "night") != (subject is None):
        raise invalid("subject", "Is needed for a competition or a player, and only for those.")
    if shows == "competition":
        competitions.get(call.db, call.club, subject)
    if shows == "player" and not players.get_many(call.db, call.club, [subject]):
        raise Refusal("unknown_player", f"This club has no player {subject}.")
    link, is_new = links.create(call.db, call.club, call.body.get("id") or new_id(), shows, subject)
    return json_reply(_shown(link), 201 if is_new else 200)


@Route("DELETE", "/links/<id:link_id>", "manager", reply=reply(Link))
def revoke_link(call: Call, link_id: Id) -> Link:
    """Stop a link from working, at once."""
    return _shown(links.revoke(call.db, call.club, link_id))


@blueprint.get("/shared/<token>")
def show_shared(token: str) -> Response:
    database = current_database()
    with database.connect(promptly=True) as db:
        link = links.with_token(db, token) if token.isascii() and token.isalnum() else None
    if not link:
        return _gone()
    lane: Lane = current_app.extensions["lanes"][link.id]

    def work() -> Response:
        with lane.working, database.connect() as db:
            club = clubs.get(db, link.club)
            report = _report(db, club, link)
        if not report:
            return _gone()
        return Response(render(club, "html", report, Style(club.language))[1], headers=downloads.NO_SCRIPTS | _PRIVATE)

    with lane.admission() as turns:
        return turns.run(work)


def _report(db: Db, club: Club, link: StoredLink) -> Report | None:
    if not link.subject:
        return reports.of_night(db, club, "latest")
    if link.shows == "competition":
        return reports.of_competition(db, club.id, link.subject)
    person = players.get(db, club.id, players.get(db, club.id, link.subject).counts_as)
    return None if person.erased else reports.of_player(db, club.id, person)


def _gone() -> Response:
    said = "\n\n".join(words["gone"] for words in TRANSLATIONS.values())
    return Response(said, 404, _PRIVATE, mimetype="text/plain")


def _shown(link: StoredLink) -> Link:
    url = f"{request.host_url}shared/{link.token}"
    return Link(link.id, link.shows, link.subject, url, link.created_at, link.revoked_at)
