from typing import get_args

from flask import Response
from marshmallow import fields, validate

from service import commands
from service.api import filters, paging
from service.api.openapi.game_schemas import EFFECTIVE_MOVE, ENTRY, GAME
from service.api.route import STORED, Call, Route, dry_run, json_reply
from service.common.refusal import Refusal
from service.common.values import EXAMPLE_IDS, Id, Json
from service.domain.rules.oicho_kabu.state import Settlement
from service.domain.timeline.snapshot import Status
from service.projections import games, settlements
from service.queries.games import Game, show
from service.store import log
from service.validation import strict_fields
from service.validation.games import BATCH, NEW_GAME
from service.validation.schemas import reply
from service.validation.strict_fields import AnyOf

_GAME_PATH = "/games/<id:game_id>"
_ANA, _BETO = EXAMPLE_IDS


def _game_reply(call: Call, recorded: commands.games.Recorded) -> Response:
    game = show(call.db, call.club, recorded.id, recorded.snapshot, recorded.names)
    return json_reply(game, 201 if recorded.stored else 200)


@Route(
    "POST",
    "/games",
    "recorder",
    query=dry_run(),
    body=NEW_GAME,
    reply=GAME,
    statuses=STORED,
    examples={
        "Cacho": {"game_type": "cacho", "players": [_ANA, _BETO], "rules": {"preset": "alalay", "throws": 3}},
        "Oicho-Kabu": {"game_type": "oicho_kabu", "players": [_ANA, _BETO], "table": "3"},
    },
)
def start_game(call: Call) -> Response:
    """Start a game.

    It keeps its rules and its night, whatever the club changes later. With `match`, it is that match's next game.
    """
    start = commands.planned.start_game if call.body.match else commands.games.start
    return _game_reply(call, start(call.db, call.actor, call.body, **call.query))


@Route(
    "POST",
    f"{_GAME_PATH}/events",
    "recorder",
    query=dry_run(),
    body=BATCH,
    checks_key=True,
    reply=GAME,
    statuses=STORED,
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
    return _game_reply(call, commands.games.record(call.db, call.actor, game_id, call.body, **call.query))


@Route(
    "GET",
    "/games",
    "viewer",
    query={
        "night": strict_fields.night(),
        "status": strict_fields.choice(get_args(Status)),
        "game_type": strict_fields.game_type(),
        **filters.without_taken_back(),
        **paging.parameters(strict_fields.time(), strict_fields.uuid()),
    },
    reply=paging.page_of("Game", GAME),
)
def list_games(call: Call) -> Json:
    """List games, newest start first."""
    wanted = {name: call.query.get(name) for name in ("night", "status", "game_type")}
    after, limit = paging.window(call.query)
    found = games.list_page(call.db, call.club, after, limit, taken_back=not call.query["without_taken_back"], **wanted)
    shown = [show(call.db, call.club, game.id, game.snapshot(call.db), game.names) for game in found]
    return paging.page(call.query, shown, lambda game: (game.started_at, game.id))


@Route(
    "GET",
    _GAME_PATH,
    "viewer",
    query={"version": fields.Integer(validate=validate.Range(1), metadata={"description": "Show it as it was."})},
    reply=GAME,
)
def get_game(call: Call, game_id: Id) -> Game:
    """One game."""
    row = games.get(call.db, call.club, game_id)
    version = call.query.get("version", row.version)
    if version > row.version:
        raise Refusal("not_found", f"This game has only reached version {row.version}.")
    snapshot = row.snapshot(call.db) if version == row.version else row.replay(call.db, version).snapshot
    return show(call.db, call.club, game_id, snapshot, row.names)


@Route(
    "GET",
    f"{_GAME_PATH}/events",
    "viewer",
    query={
        "after": strict_fields.version(load_default=0, metadata={"description": "Only entries after this version."}),
        **paging.parameters(strict_fields.version()),
    },
    reply=paging.page_of("Entry", ENTRY),
)
def list_events(call: Call, game_id: Id) -> Json:
    """A game's whole log, oldest first: who recorded what, and when."""
    games.get(call.db, call.club, game_id)
    (after,), limit = paging.window(call.query, [call.query["after"]])
    found = log.list_with_recorder(call.db, call.club, game_id, after, limit)
    return paging.page(call.query, found, lambda entry: [entry["version"]])


@Route(
    "GET",
    f"{_GAME_PATH}/moves",
    "viewer",
    query=paging.parameters(strict_fields.version(), strict_fields.version()),
    reply=paging.page_of("Move", EFFECTIVE_MOVE),
)
def list_moves(call: Call, game_id: Id) -> Json:
    """The moves that stand after all corrections, in the order of play.

    All pages show the game as it was when the first was read.
    """
    row = games.get(call.db, call.club, game_id)
    (version, start), limit = paging.window(call.query, (row.version, 0))
    moves = row.timeline(call.db, through=min(max(version, 1), row.version)).moves
    found = [move.shown() for move in moves[start : start + limit]]
    return paging.page(call.query, found, lambda _: [version, start + call.query["limit"]])


@Route(
    "GET",
    f"{_GAME_PATH}/settlements",
    "viewer",
    query=paging.parameters(strict_fields.version()),
    reply=paging.page_of("Settlement", AnyOf(reply(Settlement))),
)
def list_settlements(call: Call, game_id: Id) -> Json:
    """A game's settled rounds, oldest first.

    A game without rounds has none.
    """
    games.get(call.db, call.club, game_id)
    (after,), limit = paging.window(call.query, [0])
    found = settlements.list_page(call.db, call.club, game_id, after, limit)
    return paging.page(call.query, found, lambda settlement: [settlement["number"]])
