from collections.abc import Callable
from datetime import datetime
from typing import Annotated

import msgspec
from flask import Response
from msgspec.structs import asdict

from service import commands
from service.api import downloads, paging
from service.api.route import STORED, Call, Route, dry_run, json_reply
from service.common.values import EXAMPLE_IDS, About, Id, Json, Named, Value
from service.domain.club_event import ClubEvent
from service.domain.competitions import model
from service.domain.rules.game import Result
from service.exports import reports
from service.projections import competition_results
from service.queries.competitions import CompetitionStandings
from service.store import club_log, competitions
from service.validation import strict_fields
from service.validation.competitions import COMPETITION_CHANGES, NEW_ADJUSTMENT, NEW_COMPETITION, NEW_ROUND
from service.validation.schemas import reply

_COMPETITION_PATH = "/competitions/<id:competition_id>"


class Competition(model.Config, frozen=True, kw_only=True):
    id: Id
    withdrawn: Annotated[tuple[Id, ...], About("They keep their results, and draws and cuts pass over them.")]
    rounds: int
    stage: int
    closed: bool
    changed_at: datetime


class RoundTable(model.Table, frozen=True):
    status: Annotated[str, About("Its game's.")]
    results: Annotated[list[Result], About("Best first. Empty unless the game is finished and counts.")]


class Round(Value, frozen=True):
    id: Id
    number: int
    stage: int
    tables: Annotated[list[RoundTable], About('Their games\' `table` is "1", "2" and so on.')]
    byes: tuple[Id, ...]
    advance: Annotated[model.Advance | None, About("If it began a stage.")]


class Adjustment(model.Adjustment, frozen=True):
    reason: Annotated[str, About("Empty once the player has been erased.")]
    recorded_at: datetime
    recorded_by: Named


@Route(
    "GET",
    "/competitions",
    "viewer",
    query=paging.parameters(strict_fields.uuid()),
    reply=paging.page_of("Competition", reply(Competition)),
)
def list_competitions(call: Call) -> Json:
    """List the leagues and tournaments, newest first."""
    (before,), limit = paging.window(call.query, [None])
    ids = [entry.id for entry in club_log.newest(call.db, call.club, "competition_created", before, limit)]
    return paging.page(
        call.query, [*map(_to_reply, competitions.get_many(call.db, call.club, ids))], lambda each: [each.id]
    )


@Route(
    "POST",
    "/competitions",
    "manager",
    query=dry_run(),
    body=NEW_COMPETITION,
    reply=reply(Competition),
    statuses=STORED,
    examples={
        "A league": {"name": "Liga 2027", "game_type": "cacho", "format": "league", "points": [3, 2, 1], "best": 10},
        "A cup": {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": list(EXAMPLE_IDS)},
    },
)
def create_competition(call: Call) -> Response:
    """Begin a league or a tournament.

    A league counts every finished game of its type on its nights. A tournament counts only the games that it draws.
    """
    competition_id, sent = commands.competitions.split_id(call.body)
    return _write_and_reply(
        call,
        lambda: commands.competitions.create(call.db, call.actor, competition_id, sent),
        lambda: _read(call, competition_id),
    )


@Route("GET", _COMPETITION_PATH, "viewer", reply=reply(Competition))
def get_competition(call: Call, competition_id: Id) -> Competition:
    """One competition."""
    return _read(call, competition_id)


@Route("PATCH", _COMPETITION_PATH, "manager", query=dry_run(), body=COMPETITION_CHANGES, reply=reply(Competition))
def change_competition(call: Call, competition_id: Id) -> Competition:
    """Change a competition, or who is in it.

    `entrants` is the whole list. Late entries are for stage 1 only. New `rules` hold from the next round.
    """
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        commands.competitions.change(call.db, call.actor, competition_id, call.body)
        return _read(call, competition_id)


@Route(
    "GET",
    f"{_COMPETITION_PATH}/standings",
    "viewer",
    query=downloads.parameters(),
    reply=reply(CompetitionStandings),
    other_media=downloads.MEDIA_TYPES,
)
def get_competition_standings(call: Call, competition_id: Id) -> Response:
    """A competition's table.

    Those who reached a later stage come first, and each is shown and ranked by the last stage that they reached.
    """
    return downloads.send(call, reports.of_competition(call.db, call.club, competition_id))


download_competition_standings = downloads.as_file(get_competition_standings)


@Route("POST", f"{_COMPETITION_PATH}/close", "manager", reply=reply(Competition))
def close_competition(call: Call, competition_id: Id) -> Competition:
    """Freeze a competition's table.

    Corrections to its games then only set `differs`, and it takes no changes.
    """
    commands.competitions.close(call.db, call.actor, competition_id)
    return _read(call, competition_id)


@Route("DELETE", f"{_COMPETITION_PATH}/close", "manager", reply=reply(Competition))
def reopen_competition(call: Call, competition_id: Id) -> Competition:
    """Reopen a competition."""
    commands.competitions.reopen(call.db, call.actor, competition_id)
    return _read(call, competition_id)


@Route(
    "GET",
    f"{_COMPETITION_PATH}/adjustments",
    "viewer",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("Adjustment", reply(Adjustment)),
)
def list_adjustments(call: Call, competition_id: Id) -> Json:
    """A competition's adjustments, oldest first."""
    page = paging.page_by_offset(call.query, competitions.get(call.db, call.club, competition_id).adjustments)
    events = {event.id: event for event in club_log.for_subjects(call.db, call.club, [competition_id])}
    return page | {"items": [_adjustment(events[each.id], each.player) for each in page["items"]]}


@Route(
    "POST",
    f"{_COMPETITION_PATH}/adjustments",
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
    return _write_and_reply(
        call,
        lambda: commands.competitions.adjust(call.db, call.actor, competition_id, adjustment_id, sent, reason),
        lambda: _adjustment(club_log.get(call.db, call.club, adjustment_id)),
    )


@Route(
    "GET",
    f"{_COMPETITION_PATH}/rounds",
    "viewer",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("Round", reply(Round)),
)
def list_rounds(call: Call, competition_id: Id) -> Json:
    """A tournament's rounds, oldest first."""
    tournament = competitions.get(call.db, call.club, competition_id)
    return paging.page_by_offset(call.query, _with_games(call, tournament, tournament.rounds))


@Route(
    "POST",
    f"{_COMPETITION_PATH}/rounds",
    "manager",
    query=dry_run(),
    body=NEW_ROUND,
    reply=reply(Round),
    statuses=STORED,
    examples={
        "A qualifying round": {"table_size": 4, "seating": "mixed"},
        "The final": {"advance": {"top": 4}},
        "A knockout's next round": {"table_size": 2, "seating": "seeded", "advance": {"per_table": 1}},
    },
)
def draw_round(call: Call, competition_id: Id) -> Response:
    """Draw a tournament's next round.

    It starts a game for each table, all or none. With `advance` it begins a new stage, from zero.
    """
    round_id, sent = commands.competitions.split_id(call.body)
    return _write_and_reply(
        call,
        lambda: commands.competitions.draw(call.db, call.actor, competition_id, round_id, sent),
        lambda: _round(call, competition_id, round_id),
    )


@Route("DELETE", f"{_COMPETITION_PATH}/rounds/<id:round_id>", "manager", reply=reply(Round))
def take_back_round(call: Call, competition_id: Id, round_id: Id) -> Round:
    """Take back the latest round.

    Its games are voided, and never count for the tournament again.
    """
    commands.competitions.take_back(call.db, call.actor, competition_id, round_id)
    return _round(call, competition_id, round_id)


def _write_and_reply(call: Call, change: Callable[[], bool], read: Callable[[], object]) -> Response:
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        is_new = change()
        return json_reply(read(), 201 if is_new and not call.query["dry_run"] else 200)


def _read(call: Call, competition_id: Id) -> Competition:
    return _to_reply(competitions.get(call.db, call.club, competition_id))


def _to_reply(found: model.Competition) -> Competition:
    progress: Json = {"rounds": len(found.rounds), "stage": found.stage, "closed": found.closed_table is not None}
    return Competition(
        **asdict(found.config), **progress, id=found.id, withdrawn=found.withdrawn, changed_at=found.changed_at
    )


def _adjustment(entry: ClubEvent, survivor: Id | None = None) -> Adjustment:
    stamp = {"id": entry.id, "recorded_at": entry.recorded_at, "recorded_by": entry.recorded_by}
    shown: Json = entry.details | stamp | {"player": survivor or entry.sent["player"], "reason": entry.reason or ""}
    return Adjustment(**shown)


def _round(call: Call, competition_id: Id, round_id: Id) -> Round:
    """Returns a round with its games, even if it has been taken back."""
    drawn = msgspec.convert(club_log.get(call.db, call.club, round_id).details, model.Round)
    return _with_games(call, competitions.get(call.db, call.club, competition_id), (drawn,))[0]


def _with_games(call: Call, tournament: model.Competition, rounds: tuple[model.Round, ...]) -> list[Round]:
    if not rounds:
        return []
    games = competition_results.games_of(call.db, call.club, msgspec.structs.replace(tournament, rounds=rounds))

    def with_results(table: model.Table) -> RoundTable:
        seats = sorted(games.results.get(table.game, ()), key=lambda seat: seat.rank)
        results = [Result(seat.player, seat.score, seat.rank) for seat in seats]
        return RoundTable(table.game, table.players, games.statuses.get(table.game, "void"), results)

    return [
        Round(each.id, each.number, each.stage, [*map(with_results, each.tables)], each.byes, each.advance)
        for each in rounds
    ]
