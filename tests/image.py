"""The Docker image, as scripts/rehearse-image has built it, in containers with process ids of their own."""

import json
import re
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
import requests

from tests.support.client import Client
from tests.support.processes import Server, eventually
from tests.support.writers import Writers

IMAGE = "scorekeeper-rehearsal"
URL = "http://localhost:8000"


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


@pytest.fixture(scope="module")
def config():
    return json.loads(output("buildah", "inspect", "--type", "image", IMAGE))["Docker"]["config"]


@pytest.fixture
def new_volume(folder):
    """Like Docker's, it starts as a copy of the image's folder."""
    source = output("buildah", "from", "--pull-never", IMAGE)

    def create(name):
        output("cp", "-a", Path(output("buildah", "mount", source)) / name, folder)
        return folder / name

    yield create
    output("buildah", "rm", source)


class Container(Server):
    """Does what `docker run`, `exec`, `stop` and `kill` do. Each is a new container, as after an upgrade."""

    def __init__(self, config, log, *options):
        self.log, self._name = log, output("buildah", "from", "--pull-never", IMAGE)
        self._run = ["buildah", "run", *options]
        own_pids = ["unshare", "--pid", "--fork", "--kill-child", "--mount-proc"]
        command = [*own_pids, *self._run, self._name, "--", *config["Entrypoint"], *config["Cmd"]]
        with log.open("a") as errors:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True)

    def execute(self, *command, user="nobody"):
        inside = ["nsenter", "--target", str(self._processes()[0].pid), "--pid", "--mount"]
        return output(*inside, *self._run, "--user", user, self._name, "--", *command)

    def stop(self):
        next(each for each in self._processes() if each.name() == "tini").send_signal(signal.SIGTERM)
        assert self.process.wait(10) == 0  # after which Docker would kill it

    def kill(self):
        self._processes()[0].kill()
        self.process.wait()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()
        self.process.communicate()
        output("buildah", "rm", self._name)

    def _processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)


def signed_in_by(text):
    return Client(URL, re.search(rf"{URL}/#key=(\w+)", text)[1])


def test_a_game_outlives_stopping_killing_and_replacing_the_container(config, new_volume, folder):
    data, log = new_volume("data"), folder / "log"
    with Container(config, log, f"--volume={data}:/data") as first:
        club = signed_in_by(first.greeting)
        game = club.cacho(dict.fromkeys(club.players("田中", "José"), 6), started_at="2025-02-03T22:00:00Z")
        assert "<html" in requests.get(URL).text
        first.execute(*config["Healthcheck"]["Test"][1:])
        assert signed_in_by(first.execute("scorekeeper", "key", "create", "--link")).get("/me")["role"] == "manager"
        eventually(lambda: list(data.glob("archive/*.backup")) and list(data.glob("archive/*2025-02-03.xlsx")))
        first.stop()
    assert "database system is shut down" in (data / "postgres/log").read_text().splitlines()[-1]

    with Container(config, log, f"--volume={data}:/data") as second:
        assert second.key is None
        assert game.read() == game.latest
        second.kill()
    assert (data / "postgres/data/postmaster.pid").exists()

    with Container(config, log, f"--volume={data}:/data") as third, ExitStack() as later:
        with Writers(club, [URL]) as writers:
            third.kill()
            fourth = later.enter_context(Container(config, log, f"--volume={data}:/data"))
            writers.make_progress()
        writers.assert_each_event_is_there_once()
        fourth.execute("scorekeeper", "verify")
        backup = min(data.glob("archive/*.backup"))
        fourth.execute("scorekeeper", "restore", "--force", f"/data/archive/{backup.name}", user="root")
        assert [each["id"] for each in club.every("/games")] == [game.id]
        fourth.stop()
    assert "Traceback" not in log.read_text()


def test_without_a_volume_it_says_so(config, folder):
    container = Container(config, folder / "log")
    container.process.wait(60)
    container.__exit__()
    assert "-v scorekeeper:/data" in container.log.read_text()


def test_as_under_compose_it_uses_another_database_and_a_volume_for_the_archive(config, new_volume, folder):
    data, archive = new_volume("data"), new_volume("archive")
    database = config | {"Cmd": [*config["Cmd"], "--port", "8001"]}
    options = [f"--volume={data}:/mnt", f"--volume={archive}:/archive", "--env=SCOREKEEPER_ARCHIVE_DIR=/archive"]
    options.append("--env=DATABASE_URL=postgresql://scorekeeper@/postgres?host=/mnt/postgres")
    with (
        Container(
            database, folder / "log", f"--volume={data}:/data", "--env=SCOREKEEPER_URL=http://localhost:8001"
        ) as first,
        Container(config, folder / "log", *options) as service,
    ):
        Client(URL, first.key).players("Ana")
        eventually(lambda: list(archive.glob("*.backup")), 90)
        service.stop()
