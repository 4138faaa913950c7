"""The rounds of a tournament that is drawn by hand."""

from typing import Annotated

import msgspec
from flask import Response

from service import commands
from service.api import paging
from service.api.route import STORED, Call, Route, dry_run, write_and_reply
from service.api.routes.competitions import COMPETITION_PATH
from service.common.values import About, Id, Json, Value
from service.domain.competitions import model
from service.domain.rules.game import Result
from service.projections import competition_results
from service.store import club_log, competitions
from service.validation import strict_fields
from service.validation.competitions import NEW_ROUND
from service.validation.schemas import reply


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


@Route(
    "GET",
    f"{COMPETITION_PATH}/rounds",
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
    f"{COMPETITION_PATH}/rounds",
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
    return write_and_reply(
        call,
        lambda: commands.rounds.draw(call.db, call.actor, competition_id, round_id, sent),
        lambda: _round(call, competition_id, round_id),
    )


@Route("DELETE", f"{COMPETITION_PATH}/rounds/<id:round_id>", "manager", reply=reply(Round))
def take_back_round(call: Call, competition_id: Id, round_id: Id) -> Round:
    """Take back the latest round.

    Its games are voided, and never count for the tournament again.
    """
    commands.rounds.take_back(call.db, call.actor, competition_id, round_id)
    return _round(call, competition_id, round_id)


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
