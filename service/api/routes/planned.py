"""A planned tournament's draws, matches, rulings and substitutions."""

import msgspec
from flask import Response

from service import commands
from service.api import downloads, paging
from service.api.route import STORED, Call, Route, dry_run, json_reply, write_and_reply
from service.api.routes.competitions import COMPETITION_PATH, read
from service.commands.competitions import split_id
from service.common.refusal import not_found
from service.common.values import EXAMPLE_IDS, Id, Json
from service.domain.competitions.planned.records import Draw
from service.exports import matches as printed
from service.queries import planned
from service.queries.competitions import ShownCompetition
from service.queries.planned import MadeDraw, ShownDraw, ShownMatch, ShownRuling
from service.store import club_log, clubs, competitions
from service.validation import strict_fields
from service.validation.competitions import MATCH_CHANGES, NEW_DRAW, NEW_RULING, NEW_SUBSTITUTION
from service.validation.schemas import reply

_MATCH_PATH = f"{COMPETITION_PATH}/matches/<id:match_id>"


@Route(
    "GET",
    f"{COMPETITION_PATH}/draws",
    "viewer",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("TournamentDraw", reply(ShownDraw)),
)
def list_draws(call: Call, competition_id: Id) -> Json:
    """A planned tournament's draws, oldest first."""
    tournament = competitions.get(call.db, call.club, competition_id)
    return paging.page_by_offset(call.query, [planned.draw(tournament, each) for each in tournament.draws])


@Route(
    "POST",
    f"{COMPETITION_PATH}/draws",
    "manager",
    query=dry_run(),
    body=NEW_DRAW,
    reply=reply(MadeDraw),
    statuses=STORED,
    examples={"Whatever comes next": {}, "After a roll-off": {"prefer": [EXAMPLE_IDS[0]]}},
)
def make_draw(call: Call, competition_id: Id) -> Response:
    """Make a planned tournament's next draw.

    That is a round of `tables` or `swiss`, or the whole of `groups` or a `knockout`. It starts no game.
    """
    draw_id, sent = split_id(call.body)
    return write_and_reply(
        call,
        lambda: commands.planned.draw(call.db, call.actor, competition_id, draw_id, sent),
        lambda: _draw(call, competition_id, draw_id),
    )


@Route("DELETE", f"{COMPETITION_PATH}/draws/<id:draw_id>", "manager", reply=reply(MadeDraw))
def take_back_draw(call: Call, competition_id: Id, draw_id: Id) -> MadeDraw:
    """Take back the latest draw.

    Its games are voided, and never count for the tournament again.
    """
    commands.planned.take_back_draw(call.db, call.actor, competition_id, draw_id)
    return _draw(call, competition_id, draw_id)


@Route(
    "GET",
    f"{COMPETITION_PATH}/matches",
    "viewer",
    query={
        "player": strict_fields.uuid(metadata={"description": "Only theirs, and their teams'."}),
        "status": strict_fields.choice(("waiting", "ready", "playing", "finished", "walkover")),
        "format": strict_fields.choice(
            ("json", "html", "text"), "`html` and `text` aren't paged.", load_default="json"
        ),
        "language": downloads.parameters()["language"],
        **paging.parameters(strict_fields.version()),
    },
    reply=paging.page_of("Match", reply(ShownMatch)),
    other_media=("text/html", "text/plain"),
)
def list_matches(call: Call, competition_id: Id) -> Response:
    """Every match that a planned tournament has drawn so far, by stage and round."""
    tournament = competitions.get(call.db, call.club, competition_id)
    found = planned.matches(call.db, call.club, tournament)
    if "player" in call.query:
        own = planned.sides_of(call.db, call.club, call.query["player"])
        found = [each for each in found if own.intersection(each.players)]
    found = [each for each in found if call.query.get("status") in (None, each.status)]
    if call.query["format"] == "json":
        return json_reply(paging.page_by_offset(call.query, found))
    page = printed.Schedule(call.db, clubs.get(call.db, call.club), tournament, found, call.query.get("language", "en"))
    return downloads.send_page(call.query["format"], page.html() if call.query["format"] == "html" else page.text())


download_matches = downloads.as_file(list_matches)


@Route("PATCH", _MATCH_PATH, "manager", body=MATCH_CHANGES, query=dry_run(), reply=reply(ShownMatch))
def move_match(call: Call, competition_id: Id, match_id: Id) -> ShownMatch:
    """Move a match to another table.

    That holds for the games that it has yet to start.
    """
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        commands.planned.move_match(call.db, call.actor, competition_id, match_id, call.body["table"])
        return _match(call, competition_id, match_id)


@Route("GET", _MATCH_PATH, "viewer", reply=reply(ShownMatch))
def get_match(call: Call, competition_id: Id, match_id: Id) -> ShownMatch:
    """One match."""
    return _match(call, competition_id, match_id)


@Route(
    "POST",
    f"{_MATCH_PATH}/rulings",
    "manager",
    query=dry_run(),
    body=NEW_RULING,
    reply=reply(ShownRuling),
    statuses=STORED,
    examples={
        "One side didn't come": {"kind": "walkover", "winner": EXAMPLE_IDS[0]},
        "After a correction": {"kind": "replay", "note": "The quarter-final was added up wrongly"},
    },
)
def rule_on_match(call: Call, competition_id: Id, match_id: Id) -> Response:
    """Rule on a match.

    Its `may_rule` lists the kinds that it takes now.
    """
    ruling_id, sent = split_id(call.body | {"match": match_id})
    note = sent.pop("note", "")
    return write_and_reply(
        call,
        lambda: commands.planned.rule(call.db, call.actor, competition_id, ruling_id, sent, note),
        lambda: _ruling(call, competition_id, ruling_id),
    )


@Route("DELETE", f"{_MATCH_PATH}/rulings/<id:ruling_id>", "manager", reply=reply(ShownRuling))
def take_back_ruling(call: Call, competition_id: Id, match_id: Id, ruling_id: Id) -> ShownRuling:
    """Take back a ruling.

    The games that it voided never count again.
    """
    commands.planned.take_back_ruling(call.db, call.actor, competition_id, match_id, ruling_id)
    return _ruling(call, competition_id, ruling_id)


@Route(
    "POST",
    f"{COMPETITION_PATH}/substitutions",
    "manager",
    query=dry_run(),
    body=NEW_SUBSTITUTION,
    reply=reply(ShownCompetition),
    statuses=STORED,
)
def substitute(call: Call, competition_id: Id) -> Response:
    """Give an entrant's place, figures and path to someone else.

    The games that were played stay with those who played them.
    """
    substitution_id, sent = split_id(call.body)
    return write_and_reply(
        call,
        lambda: commands.planned.substitute(call.db, call.actor, competition_id, substitution_id, sent),
        lambda: read(call, competition_id),
    )


def _draw(call: Call, competition_id: Id, draw_id: Id) -> MadeDraw:
    made = msgspec.convert(club_log.get(call.db, call.club, draw_id).details, Draw)
    return planned.draw_with_matches(competitions.get(call.db, call.club, competition_id), made)


def _match(call: Call, competition_id: Id, match_id: Id) -> ShownMatch:
    for match in planned.matches(call.db, call.club, competitions.get(call.db, call.club, competition_id)):
        if match.id == match_id:
            return match
    raise not_found("match")


def _ruling(call: Call, competition_id: Id, ruling_id: Id) -> ShownRuling:
    return planned.ruling(call.db, call.club, competitions.get(call.db, call.club, competition_id), ruling_id)
