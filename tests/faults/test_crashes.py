"""Real processes, ended by id with signal 9 in the middle of writes."""

import signal
from contextlib import ExitStack

import psutil
import pytest
import requests

from service.operations.postgres.private import PrivatePostgres
from tests.support.client import Client
from tests.support.processes import Server, environment, eventually, postgres_processes, run, send
from tests.support.writers import Writers


@pytest.fixture
def env(folder):
    return environment(SCOREKEEPER_DATA_DIR=folder)


def test_killing_the_workers_or_postgresql_loses_nothing(env, folder):
    with Server(env, folder / "log") as server:
        [web_server] = psutil.Process(server.process.pid).children()
        with Writers(Client(server.url, server.key), [server.url]) as writers:
            for victims in (
                web_server.children,
                lambda: postgres_processes(folder)[:1],
                lambda: postgres_processes(folder),
            ):
                send(signal.SIGKILL, victims())
                writers.make_progress()
        writers.assert_each_event_is_there_once()
        run("verify", env=env)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("with_everything_else", [False, True])
def test_serve_starts_again_unaided_after_being_killed(env, folder, with_everything_else):
    with Server(env, folder / "log") as first, ExitStack() as later:
        with Writers(Client(first.url, first.key), [first.url]) as writers:
            serve = psutil.Process(first.process.pid)
            others = [*serve.children(recursive=True), *postgres_processes(folder)]
            send(signal.SIGKILL, [serve, *others] if with_everything_else else [serve])
            later.enter_context(Server(env, folder / "log", port=first.port))
            writers.make_progress()
        writers.assert_each_event_is_there_once()
        run("verify", env=env)
    assert not (folder / "postgres/data/postmaster.pid").exists()


def test_a_stopped_or_frozen_database_gives_503_and_service_resumes_by_itself(folder):
    private = PrivatePostgres(folder)
    with ExitStack() as serving:
        with private.running():
            server = serving.enter_context(Server(environment(DATABASE_URL=private.url), folder / "log", workers=1))
            club = Client(server.url, server.key)
            club.players("Ana")
            frozen = postgres_processes(folder)
            send(signal.SIGSTOP, frozen)
            try:
                assert club.get("/players", 503)["code"] == "unavailable"
            finally:
                send(signal.SIGCONT, frozen)
            eventually(lambda: club.send("get", "/players").ok)

        away = club.send("post", "/players", {"name": "Beto"})
        assert (away.status_code, away.headers["Retry-After"]) == (503, "1")
        assert requests.get(f"{server.url}/health").status_code == 503
        with private.running():
            eventually(lambda: requests.get(f"{server.url}/health").ok)
            assert [player["name"] for _ in range(12) for player in club.every("/players")] == ["Ana"] * 12
