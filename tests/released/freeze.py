"""Records the present interface as released and, given a format's number, a sample of stored data."""

import gzip
import json
import sys
import tempfile
from pathlib import Path
from random import Random

import yaml

from tests.released.compatibility import breaks
from tests.support.cases import cases, load
from tests.support.client import Client, event, new_id
from tests.support.contract import SPEC
from tests.support.processes import ROOT, Server, environment, run

HERE = Path(__file__).parent
INTERFACE = HERE / "openapi.yaml.gz"


def released_interface():
    return yaml.load(gzip.decompress(INTERFACE.read_bytes()), yaml.CSafeLoader)


def freeze_interface():
    if INTERFACE.exists() and (broken := list(breaks(released_interface(), SPEC))):
        sys.exit("\n".join(broken))
    INTERFACE.write_bytes(gzip.compress((ROOT / "openapi.yaml").read_bytes(), mtime=0))


def play(club):
    """Known games, then every kind of correction. Returns the writes that can be retried."""
    writes = []

    def post(path, body):
        writes.append((path, body))
        return club.post(path, body)

    names = ("José", "田中", "=1+1", "Dora", "Eva", "Fito", "Duplicate", "Erased")
    *regulars, duplicate, erased = (post("/players", {"id": new_id(), "name": name})["id"] for name in names)
    for day, line in enumerate(Random(1).sample(sorted(cases("*").values()), 28), 1):
        case = load(line, dict(zip("ABCDEF", regulars, strict=True)))
        start = {name: case[name] for name in ("game_type", "rules", "players")}
        path = f"/games/{post('/games', {'id': new_id(), 'started_at': f'2026-02-{day:02}T22:00:00Z', **start})['id']}"
        post(
            f"{path}/events", {"events": [{"id": new_id(), **step} for step in case["steps"] if "refused" not in step]}
        )
        last = club.every(f"{path}/moves", limit=500)[-1]
        again = {name: value for name, value in last.items() if name not in ("id", "version", "at")}
        corrections = [
            event("undo"),
            event("amend", replace=[last["id"]], **{"with": [again]}),
            event("amend_start", table="2", started_at="2026-01-31T22:00:00Z", rules={}),
            event("reassign", case["players"][0], to=(duplicate, erased)[day % 2]),
            event("void", reason="practice"),
        ]
        post(f"{path}/events", {"events": corrections[day % 7 :][:1] or [corrections[-1], corrections[0]]})
    club.post(f"/players/{duplicate}/merge", {"into": club.players("Survivor")[0]}, 200)
    club.delete(f"/players/{erased}")
    club.patch("/club", {"timezone": "Asia/Tokyo", "rules": {"cacho": {"preset": "alalay"}}})
    return writes


def freeze_sample(number):
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        env = environment(SCOREKEEPER_DATA_DIR=name)
        with Server(env, Path(name, "log")) as server:
            club = Client(server.url, server.key)
            writes = play(club)
            games = [f"/games/{game['id']}" for game in club.every("/games")]
            players = [f"/players/{player['id']}" for player in club.every("/players", all=True)]
            paths = [
                *("/club", "/keys", "/players?all=true", "/standings?to=2026-03-01", *games),
                *(f"{game}/{part}?limit=500" for game in games for part in ("events", "settlements")),
                *(f"{player}/{part}" for player in players for part in ("games", "stats")),
            ]
            sample = {"key": club.key, "writes": writes, "reads": {path: club.get(path) for path in paths}}
            with (HERE / f"format-{number}.json.gz").open("xb") as file:
                file.write(gzip.compress(json.dumps(sample).encode(), mtime=0))
            run("backup", HERE / f"format-{number}.backup", env=env)


if __name__ == "__main__":
    freeze_interface()
    for number in sys.argv[1:]:
        freeze_sample(number)
