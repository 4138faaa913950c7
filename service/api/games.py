from typing import get_args

from flask import Response
from marshmallow import fields, validate

from service import recording
from service.api import batches
from service.api.serving import paging
from service.api.serving.game_shapes import GAME, NEW_GAME, SHAPES, game_type
from service.api.serving.routes import Call, Resource, json_reply
from service.projections import games, settlements
from service.refusal import Refusal
from service.reports.games import Game, show
from service.rules.oicho_kabu.state import Settlement
from service.rules.timeline import Status
from service.store import log
from service.store.database import Db
from service.validation import fields as strict
from service.validation.fields import AnyOf
from service.validation.shapes import Field, reply
from service.values import EXAMPLE_IDS, Id, Json

resource = Resource("Games")

_ONE = "/games/<id:game_id>"
_STORED = {201: "Stored.", 200: "Nothing was stored: this was a retry or a dry run."}
_ANA, _BETO = EXAMPLE_IDS


def _dry_run() -> dict[str, Field]:
    return {"dry_run": strict.switch(metadata={"description": "Answer with the game as it would be."})}


def _answer(db: Db, call: Call, recorded: recording.Recorded) -> Response:
    game = show(db, call.club, recorded.id, recorded.snapshot, recorded.names)
    return json_reply(game, 201 if recorded.stored else 200)


@resource.route(
    "POST",
    "/games",
    "recorder",
    query=_dry_run(),
    body=NEW_GAME,
    reply=GAME,
    statuses=_STORED,
    examples={
        "Cacho": {"game_type": "cacho", "players": [_ANA, _BETO], "rules": {"preset": "alalay", "throws": 3}},
        "Oicho-Kabu": {"game_type": "oicho_kabu", "players": [_ANA, _BETO], "table": "3"},
    },
)
def start_game(call: Call) -> Response:
    """Start a game.

    It keeps its rules and its night, whatever the club changes later.
    """
    with call.connect() as db:
        return _answer(db, call, recording.start(db, call.actor, call.body, **call.query))


@resource.route(
    "POST",
    f"{_ONE}/events",
    "recorder",
    query=_dry_run(),
    body=batches.ENVELOPE,
    reply=GAME,
    statuses=_STORED,
    examples={
        "A turn of Cacho": {
            "expected_version": 1,
            "events": [
                {"type": "roll", "player": _ANA, "dice": [2, 3, 5, 5, 5]},
                {"type": "score", "player": _ANA, "box": "fives"},
            ],
        },
        "A round of Oicho-Kabu begins": {
            "expected_version": 1,
            "events": [{"type": "open_round"}, {"type": "deal", "hand": "field_1", "card": 7}],
        },
    },
)
def record_events(call: Call, game_id: Id) -> Response:
    """Record moves and corrections.

    The batch is stored whole or not at all. Leading events that are already stored are skipped, so an outbox
    can be sent again with more at its end.
    """
    with call.connect() as db:
        recorded = recording.record(db, call.actor, game_id, batches.read(call.body), **call.query)
        return _answer(db, call, recorded)


@resource.route(
    "GET",
    "/games",
    "viewer",
    query={
        "night": strict.night(),
        "status": fields.String(validate=validate.OneOf(get_args(Status))),
        "game_type": game_type(),
        **paging.parameters(strict.time(), strict.uuid()),
    },
    reply=paging.page_of("Game", GAME),
)
def list_games(call: Call) -> Json:
    """List games, newest start first."""
    wanted = {name: call.query.get(name) for name in ("night", "status", "game_type")}
    with call.connect() as db:
        return paging.page(
            call.query,
            lambda after, limit: [
                show(db, call.club, row.id, row.snapshot(db), row.names)
                for row in games.listed(db, call.club, after, limit, **wanted)
            ],
            lambda game: (game.started_at, game.id),
        )


@resource.route(
    "GET",
    _ONE,
    "viewer",
    query={"version": fields.Integer(validate=validate.Range(1), metadata={"description": "Show it as it was."})},
    reply=GAME,
)
def get_game(call: Call, game_id: Id) -> Game:
    """One game."""
    with call.connect() as db:
        row = games.get(db, call.club, game_id)
        version = call.query.get("version", row.version)
        if version > row.version:
            raise Refusal("not_found", f"This game has only reached version {row.version}.")
        snapshot = (
            row.snapshot(db) if version == row.version else games.replay(db, call.club, game_id, version).snapshot()
        )
        return show(db, call.club, game_id, snapshot, row.names)


@resource.route(
    "GET",
    f"{_ONE}/events",
    "viewer",
    query={
        "after": paging.version(load_default=0, metadata={"description": "Only entries after this version."}),
        **paging.parameters(paging.version()),
    },
    reply=paging.page_of("Entry", AnyOf(*(each.entry for each in SHAPES.values()))),
)
def list_events(call: Call, game_id: Id) -> Json:
    """A game's whole log, oldest first: who recorded what, and when."""
    with call.connect() as db:
        games.get(db, call.club, game_id)
        return paging.page(
            call.query,
            lambda after, limit: log.signed(db, call.club, game_id, after[0] if after else call.query["after"], limit),
            lambda entry: [entry["version"]],
        )


@resource.route(
    "GET",
    f"{_ONE}/moves",
    "viewer",
    query=paging.parameters(paging.version(), paging.version()),
    reply=paging.page_of("Move", AnyOf(*(each.standing_move for each in SHAPES.values()))),
)
def list_moves(call: Call, game_id: Id) -> Json:
    """The moves that stand after all corrections, in the order of play.

    All pages show the game as it was when the first was read.
    """
    with call.connect() as db:
        latest = games.get(db, call.club, game_id).version
        version, start = call.query.get("cursor", (latest, 0))
        moves = games.replay(db, call.club, game_id, through=min(max(version, 1), latest)).course.moves
    return paging.page(
        call.query,
        lambda _, limit: [played.fields() for played in moves[start : start + limit]],
        lambda _: [version, start + call.query["limit"]],
    )


@resource.route(
    "GET",
    f"{_ONE}/settlements",
    "viewer",
    query=paging.parameters(paging.version()),
    reply=paging.page_of("Settlement", AnyOf(reply(Settlement))),
)
def list_settlements(call: Call, game_id: Id) -> Json:
    """A game's settled rounds, oldest first.

    A game without rounds has none.
    """
    with call.connect() as db:
        games.get(db, call.club, game_id)
        return paging.page(
            call.query,
            lambda after, limit: settlements.listed(db, call.club, game_id, after[0] if after else 0, limit),
            lambda settlement: [settlement["number"]],
        )
