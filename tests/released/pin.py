"""Pins a commit: its OpenAPI document, a backup that it made, and its requests and replies."""

import gzip
import json
import subprocess
import sys

from tests.conftest import PrivatePostgres, open_folder
from tests.released import games
from tests.released.recorder import Recorder
from tests.released.samples import HERE, checksum, projections
from tests.support.client import Client
from tests.support.processes import ROOT, Server, environment, run


def record(url, scratch, parts):
    env = environment(DATABASE_URL=url)
    with Server(env, scratch / "log") as server:
        table = Recorder(Client(server.url, server.key))
        games.play(table, parts)
        reads = {path: table.club.get(path) for path in table.paths}
        run("backup", scratch / "backup", env=env)
    assert not any(reply.get("next_cursor") or reply.get("pending_games") for reply in reads.values())
    return {"key": server.key, "writes": table.writes, "reads": reads, "projections": dict([projections(url)])}


def pin(commit, *parts):
    if subprocess.run(["git", "diff", "--quiet", commit, "--", "service", "migrations", "openapi.yaml"]).returncode:
        sys.exit(f"The service here is not that of {commit}.")
    with open_folder() as scratch:
        with (postgres := PrivatePostgres(scratch)).running():
            sample = record(postgres.url, scratch, parts)
        files = {
            "openapi.yaml.gz": gzip.compress((ROOT / "openapi.yaml").read_bytes(), mtime=0),
            "sample.backup": (scratch / "backup").read_bytes(),
            "sample.json.gz": gzip.compress(json.dumps(sample).encode(), mtime=0),
        }
    (folder := HERE / commit).mkdir()
    with (HERE / "SHA256SUMS").open("a") as sums:
        for name, content in files.items():
            (folder / name).write_bytes(content)
            print(checksum(folder / name), file=sums)


if __name__ == "__main__":
    pin(*sys.argv[1:])
