"""The pages that a link opens, without a key."""

from flask import Blueprint, Response

from service.api import downloads, incoming
from service.api.worker import current_worker
from service.common.refusal import Refusal
from service.common.values import LANGUAGES
from service.exports import reports, summaries
from service.exports.formats import TEMPLATES, Style, render
from service.exports.game_reports import GameReport
from service.exports.reports import Report
from service.exports.translations import TRANSLATIONS
from service.operations.helper_processes.pool import Queue
from service.projections.scope import Scope
from service.queries import standings, summary
from service.store import clubs, competitions, links, players
from service.store.clubs import Club
from service.store.database import Database, Db
from service.store.links import StoredLink

blueprint = Blueprint("shared", __name__)

_HEADERS = downloads.NO_SCRIPTS | {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}


@blueprint.get("/shared/<token>")
def show_shared(token: str) -> Response:
    worker = current_worker()
    with worker.database.connect(fail_fast=True) as db:
        link = links.with_token(db, token) if token.isascii() and token.isalnum() else None
        if not link:
            return _gone(*LANGUAGES)
        language = clubs.get(db, link.club).language
    if link.revoked_at:
        return _gone(language)
    with worker.limiter_for(link.id).admission():
        page = worker.helpers.run(Queue.REPORTS, link.club, _page, link, is_abandoned=incoming.is_abandoned)
    return Response(page, headers=_HEADERS) if page else _gone(language)


def _page(database: Database, link: StoredLink) -> bytes | None:
    with database.connect() as db:
        try:
            return _render(db, clubs.get(db, link.club), link)
        except Refusal as refusal:
            if refusal.code != "log_damaged":
                raise
            return None


def _render(db: Db, club: Club, link: StoredLink) -> bytes | None:
    if link.shows == "summary":
        return _summary(db, club, link)
    if link.shows == "game" and link.subject:
        return GameReport(db, club, link.subject, club.language).html()
    report = _report(db, club, link)
    return render(club, "html", report, Style(club.language))[1] if report else None


def _report(db: Db, club: Club, link: StoredLink) -> Report | None:
    if not link.subject:
        return reports.of_night(db, club, standings.latest_scored(db, club))
    if link.shows == "competition":
        is_removed = competitions.get(db, club.id, link.subject, even_removed=True).is_removed
        return None if is_removed else reports.of_competition(db, club.id, link.subject)
    person = players.survivor(db, club.id, link.subject)
    return None if person.erased else reports.of_player(db, club.id, person)


def _summary(db: Db, club: Club, link: StoredLink) -> bytes | None:
    assert link.subject
    if (person := players.survivor(db, club.id, link.subject)).erased:
        return None
    found = summary.summary(db, club, Scope(club.id, link.first, link.last, link.game_type), person)
    return summaries.as_html(summaries.LocalisedSummary(club, found, club.language, names_others=False))


def _gone(*languages: str) -> Response:
    return Response(TEMPLATES.get_template("gone.html").render(languages=languages, words=TRANSLATIONS), 404, _HEADERS)
