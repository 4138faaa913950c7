"""The guide for app developers, run as it is written, with clients generated from today's OpenAPI file."""

import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.support.client import event
from tests.support.processes import ROOT, environment
from tests.support.seasons import season_csv

GUIDE = (ROOT / "docs/writing-an-app.md").read_text()
MODULES = ROOT / "service/web/node_modules"


def output_of(*command, club, folder):
    env = environment(URL=club.url, KEY=club.with_role("recorder").key, NO_PROXY="*", no_proxy="*")
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def program(language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)[number]


def test_the_guides_programs_play_through_an_outage_catch_up_and_read_files_and_the_live_feed(club, tmp_path):
    def run(*command):
        return output_of(*command, club=club, folder=tmp_path)

    (tmp_path / "config.yaml").write_text("post_hooks: []")
    options = ("--config", "config.yaml", "--meta", "none", "--output-path", "scorekeeper_client")
    run(sys.executable, "-m", "openapi_python_client", "generate", "--path", ROOT / "openapi.yaml", *options)
    assert run(sys.executable, "-c", program("python")).splitlines() == [
        "Refused: box_filled with 2 kept",
        "Changed: [30, 18]",
        "Rows: 3",
        "Live: event: reset",
    ]

    (tmp_path / "node_modules").symlink_to(MODULES)
    (tmp_path / "app.mts").write_text(program("ts"))
    run(MODULES / ".bin/openapi-typescript", ROOT / "openapi.yaml", "--output", "openapi.d.ts")
    run(MODULES / ".bin/tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node", "app.mts")
    assert run("node", "app.mjs").splitlines() == ["Games: 1", "Workbook: PK", "Live: event: reset"]


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.server.is_down:
            self.server.messages.append(message["text"])
        self.send_response(503 if self.server.is_down else 204)
        self.end_headers()


@pytest.fixture
def chat():
    with HTTPServer(("127.0.0.1", 0), Webhook) as server:
        server.messages, server.is_down = [], False
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_the_bot_posts_each_played_game_once_when_it_finishes(club, trio, chat, db, tmp_path):
    address, key = f"http://127.0.0.1:{chat.server_port}", club.with_role("viewer").key
    env = environment(URL=club.url, KEY=key, CHAT=address, NO_PROXY="*", no_proxy="*")

    def posted():
        chat.messages = []
        command = [sys.executable, "-c", program("python", 1)]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120)
        assert done.returncode == chat.is_down, done.stderr
        return chat.messages

    def correct(game, points):
        mark = game.every("moves")[0]
        game.play(event("amend", replace=[mark["id"]], **{"with": [event("mark", ana, box="sixes", points=points)]}))

    ana, beto, _ = trio
    old, old_sitting, sitting = club.cacho({ana: 6, beto: 12}), club.sitting(ana, beto, 7), club.sitting(ana, beto, 5)
    old_sitting.play(event("finish"))
    assert posted() == []

    with db.transaction():
        db.execute("SELECT pg_current_xact_id()")  # while this is open, the feed repeats all that follows
        game = club.cacho({ana: 18, beto: 6})
        assert posted() == [club.send("get", f"{game.path}/report").text]
        assert posted() == []

    sitting.play(event("finish"))
    chat.is_down = True
    assert posted() == []
    chat.is_down = False
    [message] = posted()
    assert "Ana pays Beto 5" in message

    for each in (sitting, old_sitting):
        each.play(event("pay", **{"from": ana, "to": beto, "chips": 5}))
    correct(game, 24), correct(old, 24)
    club.cacho({ana: 6, beto: 0}).play(event("void", reason="practice"))
    assert posted() == []

    assert club.send("post", "/imports", data=season_csv(1).replace(b"2016-01-01", game["night"].encode())).ok
    club.patch(f"/players/{ana}", {"name": "Anita"})  # a reset
    club.cacho({ana: 30, beto: 0})
    [message] = posted()
    assert "1. Anita: score 30" in message
