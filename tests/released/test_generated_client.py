"""A client that is generated from the first release's OpenAPI document, against today's service."""

import gzip
import subprocess
import sys
from importlib import import_module
from random import Random
from uuid import UUID

from tests.released.samples import HERE
from tests.support.client import Client, new_id
from tests.support.offers import random_move


def generate(folder):
    (folder / "openapi.yaml").write_bytes(gzip.decompress((HERE / "271e4bf/openapi.yaml.gz").read_bytes()))
    (folder / "config.yaml").write_text("post_hooks: []")
    options = ("--path", "openapi.yaml", "--config", "config.yaml", "--meta", "none", "--output-path", "first_client")
    subprocess.run([sys.executable, "-m", "openapi_python_client", "generate", *options], cwd=folder, check=True)


def test_it_lists_the_demo_club_with_everything_newer_and_plays_both_games(own_service, tmp_path, monkeypatch):
    generate(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    key = own_service.run("demo").stdout.partition("Manager key: ")[2].split()[0]
    client = import_module("first_client").AuthenticatedClient(own_service.url, key, httpx_args={"trust_env": False})
    models = import_module("first_client.models")

    def call(operation, *path, **arguments):
        reply = import_module(f"first_client.api.{operation}").sync_detailed(*path, client=client, **arguments)
        assert reply.status_code < 300, reply.content
        return reply.parsed

    used = {kind for (kind,) in own_service.db.execute("SELECT DISTINCT type FROM events")}
    assert used >= {"result", "dormida", "join", "pay", "change_rules"}
    everyone = Client(own_service.url, key).every("/players", all=True)
    assert all(any(player[kind] for player in everyone) for kind in ("guest", "members"))

    games = call("games.list_games", limit=200).items
    assert len(games) == 106
    assert len(call("players.list_players", all_=True).items) == len(everyone)
    for player in everyone:
        assert call("players.get_history", UUID(player["id"])).items
    assert call("standings.get_night_standings", "last").items
    assert call("standings.get_standings").items
    assert call("players.get_stats", UUID(next(each for each in everyone if each["members"])["id"])).items

    chance, people = Random(1), [str(player.id) for player in call("players.list_players").items[:2]]
    for game_type, new_game in (("cacho", models.CachoNewGame), ("oicho_kabu", models.OichoKabuNewGame)):
        game = call("games.start_game", body=new_game.from_dict({"game_type": game_type, "players": people})).to_dict()
        while game["status"] == "playing":
            closing = [offer for offer in game["next"] if offer["type"] == "finish" and game["version"] > 40]
            staying = [offer for offer in game["next"] if offer["type"] not in ("finish", "leave")]
            batch = {"events": [random_move(closing or staying, chance, people) | {"id": new_id()}]}
            game = call("games.record_events", UUID(game["id"]), body=models.Batch.from_dict(batch)).to_dict()
        assert len(game["results"]) == 2
