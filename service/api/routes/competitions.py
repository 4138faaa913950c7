from datetime import datetime
from typing import Annotated

from flask import Response
from marshmallow import fields, validate

from service import commands
from service.api import downloads, paging
from service.api.route import STORED, Call, Route, dry_run, write_and_reply
from service.common.values import EXAMPLE_IDS, About, Id, Json, Named
from service.domain.club_event import ClubEvent
from service.domain.competitions import model
from service.domain.competitions.steps import Step
from service.exports import reports
from service.queries.competitions import CompetitionStandings, ShownCompetition, next_step, show
from service.store import club_log, competitions
from service.validation import strict_fields
from service.validation.competitions import CLOSING, COMPETITION_CHANGES, NEW_ADJUSTMENT, NEW_COMPETITION
from service.validation.schemas import reply

COMPETITION_PATH = "/competitions/<id:competition_id>"
_STAGE = {"description": "Gives that stage's whole table, with each row's rank within its group."}


class Adjustment(model.Adjustment, frozen=True):
    reason: Annotated[str, About("Empty once the player has been erased.")]
    recorded_at: datetime
    recorded_by: Named


@Route(
    "GET",
    "/competitions",
    "viewer",
    query=paging.parameters(strict_fields.uuid()),
    reply=paging.page_of("Competition", reply(ShownCompetition)),
)
def list_competitions(call: Call) -> Json:
    """List the leagues and tournaments, newest first."""
    (before,), limit = paging.window(call.query, [None])
    found = competitions.get_many(call.db, call.club, competitions.newest(call.db, call.club, before, limit))
    return paging.page(call.query, [show(call.db, call.club, each) for each in found], lambda each: [each.id])


@Route(
    "POST",
    "/competitions",
    "manager",
    query=dry_run(),
    body=NEW_COMPETITION,
    reply=reply(ShownCompetition),
    statuses=STORED,
    examples={
        "A league": {"name": "Liga 2027", "game_type": "cacho", "format": "league", "points": [3, 2, 1], "best": 10},
        "A planned championship": {
            "name": "Copa",
            "game_type": "cacho",
            "format": "tournament",
            "entrants": list(EXAMPLE_IDS),
            "stages": [{"kind": "groups", "advance": 2}, {"kind": "knockout", "best_of": 3}],
        },
        "A cup": {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": list(EXAMPLE_IDS)},
    },
)
def create_competition(call: Call) -> Response:
    """Begin a league or a tournament.

    A league counts every finished game of its type on its nights. A tournament counts only its own games. One with
    `stages` is planned, and the service then knows its whole course.
    """
    competition_id, sent = commands.competitions.split_id(call.body)
    return write_and_reply(
        call,
        lambda: commands.competitions.create(call.db, call.actor, competition_id, sent),
        lambda: read(call, competition_id, even_removed=True),
    )


@Route("GET", COMPETITION_PATH, "viewer", reply=reply(ShownCompetition))
def get_competition(call: Call, competition_id: Id) -> ShownCompetition:
    """One competition."""
    return read(call, competition_id)


@Route("PATCH", COMPETITION_PATH, "manager", query=dry_run(), body=COMPETITION_CHANGES, reply=reply(ShownCompetition))
def change_competition(call: Call, competition_id: Id) -> ShownCompetition:
    """Change a competition, or who is in it.

    `entrants` is the whole list. Late entries are for stage 1 only. New `rules` hold from the next round.
    """
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        commands.competitions.change(call.db, call.actor, competition_id, call.body)
        return read(call, competition_id)


@Route("DELETE", COMPETITION_PATH, "manager", reply=reply(ShownCompetition))
def delete_competition(call: Call, competition_id: Id) -> ShownCompetition:
    """Remove a competition that was a mistake.

    It is then not found, and its links stop working. Its games stay as they are.
    """
    commands.competitions.remove(call.db, call.actor, competition_id)
    return read(call, competition_id, even_removed=True)


@Route("GET", f"{COMPETITION_PATH}/next", "viewer", reply=reply(Step))
def get_next_step(call: Call, competition_id: Id) -> Step:
    """What a competition needs next."""
    return next_step(call.db, call.club, competitions.get(call.db, call.club, competition_id))


@Route(
    "GET",
    f"{COMPETITION_PATH}/standings",
    "viewer",
    query=downloads.parameters() | {"stage": fields.Integer(validate=validate.Range(1), metadata=_STAGE)},
    reply=reply(CompetitionStandings),
    other_media=downloads.MEDIA_TYPES,
)
def get_competition_standings(call: Call, competition_id: Id) -> Response:
    """A competition's table.

    Those who reached a later stage come first, and each is shown and ranked by the last stage that they reached.
    """
    return downloads.send(call, reports.of_competition(call.db, call.club, competition_id, call.query.get("stage")))


download_competition_standings = downloads.as_file(get_competition_standings)


@Route("POST", f"{COMPETITION_PATH}/close", "manager", body=CLOSING, may_lack_body=True, reply=reply(ShownCompetition))
def close_competition(call: Call, competition_id: Id) -> ShownCompetition:
    """Freeze a competition's table.

    Corrections to its games then only set `differs`, and it takes no changes.
    """
    commands.competitions.close(call.db, call.actor, competition_id, call.body.get("prefer", ()))
    return read(call, competition_id)


@Route("DELETE", f"{COMPETITION_PATH}/close", "manager", reply=reply(ShownCompetition))
def reopen_competition(call: Call, competition_id: Id) -> ShownCompetition:
    """Reopen a competition."""
    commands.competitions.reopen(call.db, call.actor, competition_id)
    return read(call, competition_id)


@Route(
    "GET",
    f"{COMPETITION_PATH}/adjustments",
    "viewer",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("Adjustment", reply(Adjustment)),
)
def list_adjustments(call: Call, competition_id: Id) -> Json:
    """A competition's adjustments, oldest first."""
    competition = competitions.get(call.db, call.club, competition_id)
    page = paging.page_by_offset(call.query, competition.adjustments)
    events = {event.id: event for event in club_log.for_subjects(call.db, call.club, [competition_id])}
    return page | {"items": [_adjustment(events[each.id], competition.person(each.player)) for each in page["items"]]}


@Route(
    "POST",
    f"{COMPETITION_PATH}/adjustments",
    "manager",
    query=dry_run(),
    body=NEW_ADJUSTMENT,
    reply=reply(Adjustment),
    statuses=STORED,
)
def adjust_points(call: Call, competition_id: Id) -> Response:
    """Give or take points, in the present stage."""
    adjustment_id, sent = commands.competitions.split_id(call.body)
    reason = sent.pop("reason")
    return write_and_reply(
        call,
        lambda: commands.competitions.adjust(call.db, call.actor, competition_id, adjustment_id, sent, reason),
        lambda: _adjustment(club_log.get(call.db, call.club, adjustment_id)),
    )


@Route("DELETE", f"{COMPETITION_PATH}/adjustments/<id:adjustment_id>", "manager", reply=reply(Adjustment))
def take_back_adjustment(call: Call, competition_id: Id, adjustment_id: Id) -> Adjustment:
    """Take back an adjustment."""
    commands.competitions.take_back_adjustment(call.db, call.actor, competition_id, adjustment_id)
    return _adjustment(club_log.get(call.db, call.club, adjustment_id))


def read(call: Call, competition_id: Id, *, even_removed: bool = False) -> ShownCompetition:
    return show(call.db, call.club, competitions.get(call.db, call.club, competition_id, even_removed=even_removed))


def _adjustment(entry: ClubEvent, survivor: Id | None = None) -> Adjustment:
    stamp = {"id": entry.id, "recorded_at": entry.recorded_at, "recorded_by": entry.recorded_by}
    shown: Json = entry.details | stamp | {"player": survivor or entry.sent["player"], "reason": entry.reason or ""}
    return Adjustment(**shown)
