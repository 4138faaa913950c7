"""What appends are compared with, under the same server: `python -m benchmarks.rivals NAME LISTENER WORKERS`.

Imports are late for the reason given in `service.server`.
"""

import os
import sys
from typing import Any

from service.server import Server

EVENTS = "/v1/games/<uuid:game_id>/events"


def bare() -> Any:
    """One INSERT, and nothing else."""
    from flask import Flask, request
    from psycopg_pool import ConnectionPool

    app = Flask(__name__)
    pool = ConnectionPool(os.environ["DATABASE_URL"], min_size=2, max_size=10, open=True)

    @app.post(EVENTS)
    def append(game_id: Any) -> Any:
        version, body = request.json["expected_version"] + 1, request.get_data(as_text=True)
        with pool.connection() as db:
            db.execute("INSERT INTO bare VALUES (%s, %s, %s)", (game_id, version, body))
        return {"version": version}, 201

    return app


def library() -> Any:
    """Our key check, validation, rules and reply, over the library's store. It keeps no standings."""
    from flask import Flask, request

    from benchmarks.library import application
    from service.api.route import json_reply
    from service.domain.rules.registry import GAMES
    from service.store import keys, players
    from service.store.database import Database
    from service.validation.games import BATCH

    app = Flask(__name__)
    database, store = Database(os.environ["DATABASE_URL"]), application(os.environ["DATABASE_URL"], cache=True)

    @app.post(EVENTS)
    def append(game_id: Any) -> Any:
        with database.connect() as db:
            actor = keys.authenticate(db, keys.digest(request.authorization.token))
        game = store.repository.get(game_id)
        rules = GAMES[game.game_type]
        batch = BATCH.deserialize(request.json)
        [draft] = batch.drafts(rules)
        if draft.id in game.event_ids or batch.expected_version != game.version:
            return "conflict", 409
        rules.judge(game.state, draft.event)
        game.move({"id": draft.id, "type": draft.type, **draft.sent})
        store.save(game)
        with database.connect() as db:
            names = players.names(db, actor.club, game.state.players)
        shown = {"state": rules.view(game.state), "results": rules.results(game.state), "players": names}
        return json_reply(
            {"version": game.version, "rules": game.state.rules, "next": list(rules.offers(game.state)), **shown}, 201
        )

    return app


if __name__ == "__main__":
    Server({"bare": bare, "library": library}[sys.argv[1]], *map(int, sys.argv[2:])).run()
