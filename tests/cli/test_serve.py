import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.common.refusal import Refusal
from service.operations.postgres.programs import find_programs
from tests.support.client import Client
from tests.support.processes import Server, environment, free_port, run


def test_serve_prints_its_key_once_stops_cleanly_and_has_everything_again(folder):
    data = folder / ("居酒屋 'a long name' " * 5)
    env = environment(SCOREKEEPER_DATA_DIR=data, TZ="Asia/Tokyo", LC_ALL="C")
    with Server(env, folder / "log") as first:
        club = Client(first.url, first.key)
        game = club.cacho(dict.fromkeys(club.players("田中", "José"), 6))
        assert club.get("/club")["timezone"] == "Asia/Tokyo"
        run("verify", env=env)
        assert game.read() == game.latest
    assert first.process.returncode == 0
    assert not (data / "postgres/data/postmaster.pid").exists()

    with Server(env, folder / "log", port=first.port) as second:
        assert second.key is None
        assert Client(second.url, first.key).get(game.path) == game.latest
    assert "Traceback" not in first.log.read_text()


def test_in_a_container_it_announces_the_address_that_it_is_given_and_its_time_zone(new_database, tmp_path):
    port = free_port()
    env = environment(DATABASE_URL=new_database(), SCOREKEEPER_URL=f"http://localhost:{port}/", TZ="UTC")
    with Server(env, tmp_path / "log", port=port, workers=1) as server:
        assert set(re.findall(r"http://[^/\s]+", server.greeting)) == {f"http://localhost:{port}"}
        assert "set SCOREKEEPER_URL" in server.greeting
        assert "time zone is UTC" in server.greeting


def test_commands_that_start_together_share_one_private_database(folder):
    env = environment(SCOREKEEPER_DATA_DIR=folder)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: run("club", "create", name, env=env), "ABC"))
    assert len(run("club", "list", env=env).stdout.splitlines()) == 3
    assert not (folder / "postgres/data/postmaster.pid").exists()


def test_data_is_kept_when_its_programs_are_gone(folder):
    version = folder / "postgres/data/PG_VERSION"
    version.parent.mkdir(parents=True)
    version.write_text("7\n")
    assert "needs PostgreSQL 7" in run("migrate", env=environment(SCOREKEEPER_DATA_DIR=folder), expect=1).stderr
    assert list(version.parent.iterdir()) == [version]


def test_in_a_container_nobody_is_told_to_install_anything(monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_IN_CONTAINER", "1")
    with pytest.raises(Refusal) as refused:
        find_programs("7")
    assert "which this image lacks" in refused.value.detail
    assert "apt-get" not in refused.value.detail


def test_an_owner_who_lost_the_first_link_gets_another(own_service):
    env = environment(DATABASE_URL=own_service.database_url, SCOREKEEPER_URL=f"{own_service.url}/")
    address, key = run("key", "create", "--link", env=env).stdout.strip().split("/#key=")
    assert Client(address, key).get("/me")["role"] == "manager"
    assert own_service.run("key", "create", "--link").stdout.startswith("http://127.0.0.1:8000/#key=sk_")
    assert "either" in run("key", "create", "--link", "--json", env=env, expect=2).stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="only root hands PostgreSQL to another user")
def test_a_folder_that_postgresql_cannot_reach_is_named(folder):
    folder.chmod(0o700)
    assert "can't reach" in run("migrate", env=environment(SCOREKEEPER_DATA_DIR=folder / "data"), expect=1).stderr
