"""Disks, databases and sessions that aren't as we would like them."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
import requests
from psycopg.conninfo import make_conninfo

from service.store import database
from tests.support.client import Client, event
from tests.support.processes import Server, environment, eventually, fill, postgres_processes, run


def one_sentence(*arguments, env):
    said = run(*arguments, env=env, expect=1).stderr
    assert said.count("\n") == 1, said
    return said


def test_a_full_disk_is_named_everywhere_and_recording_resumes_with_nothing_lost(small_disk, folder):
    env = environment(SCOREKEEPER_DATA_DIR=small_disk)
    with Server(env, folder / "log", workers=1) as server:
        club = Client(server.url, server.key)
        ana, beto = club.players("Ana", "Beto")
        game = club.sitting(ana, beto, 1)
        fill(small_disk)
        batch = {"events": [event("mark_round", bets=[{"player": beto, "chips": 1, "net": 1}]) for _ in range(99)]}
        assert club.post(f"{game.path}/events", batch, 503)["code"] == "disk_full"
        assert requests.get(f"{server.url}/health").json()["code"] == "disk_full"
        assert "No space left on device" in server.log.read_text()
        assert "No space left on device" in one_sentence("backup", small_disk / "new/file", env=env)

        (small_disk / "films").unlink()
        eventually(lambda: club.send("post", f"{game.path}/events", batch).ok, 60)
        assert club.table() == [("Beto", 100), ("Ana", -100)]
        assert requests.get(f"{server.url}/health").ok
    assert "Traceback" not in server.log.read_text()

    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    assert "Read-only file system" in one_sentence("migrate", env=env)


def test_a_databases_own_defaults_change_nothing_and_what_it_forbids_is_named(new_database, postgres, tmp_path):
    with database.connect(url := new_database()) as db:
        name = db.info.dbname
        db.execute(f"CREATE ROLE {name} LOGIN")
        db.execute(f"ALTER ROLE {name} SET datestyle = 'SQL, DMY'")
        db.execute(f"ALTER ROLE {name} SET default_transaction_isolation = 'repeatable read'")
        db.execute("REVOKE CREATE ON SCHEMA public FROM public")
        env = environment(DATABASE_URL=make_conninfo(url, user=name, password="hunter2"))
        assert "permission denied for schema public" in one_sentence("serve", "--port", "0", env=env)

        db.execute(f"GRANT CREATE ON SCHEMA public TO {name}")
        with Server(env, tmp_path / "log") as server, ThreadPoolExecutor(12) as pool:
            club = Client(server.url, server.key)
            game = club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6), started_at="2025-02-03T22:00:00Z")
            assert game.read()["night"] == "2025-02-03"
            rivals = [club.with_role("recorder") for _ in range(12)]
            for version, move in enumerate(["undo", "finish"] * 3, game["version"]):
                body = {"expected_version": version, "events": [{"type": move}]}
                answers = pool.map(lambda each, body=body: each.send("post", f"{game.path}/events", body), rivals)
                assert sorted(answer.status_code for answer in answers) == [201] + [409] * 11

            db.execute(f"REVOKE INSERT ON events FROM {name}")
            assert "privilege" in game.send(event("undo"), expect=503)["detail"]
            assert requests.get(f"{server.url}/health").status_code == 503
    assert "permission denied for table events" in server.log.read_text()
    assert "hunter2" not in server.log.read_text()


def test_a_urls_connect_timeout_holds(database_url):
    with database.connect(make_conninfo(database_url, connect_timeout=17)) as db:
        assert db.info.get_parameters()["connect_timeout"] == "17"


@pytest.mark.parametrize("versions", ["('ae1027a6acf')", "('0004')", "('a'), ('b')"])
def test_another_applications_database_is_left_alone(new_database, versions):
    with psycopg.connect(url := new_database(), autocommit=True) as db:
        db.execute(f"CREATE TABLE alembic_version AS SELECT * FROM (VALUES {versions}) found (version_num)")
        assert "another application's" in one_sentence("migrate", env=environment(DATABASE_URL=url))
        assert db.execute("SELECT to_regclass('clubs')").fetchone() == (None,)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql+psycopg://me:hunter2@127.0.0.1/x",
        "postgresql://me:x@hunter2@127.0.0.1/x",
        "postgresql://me:hunter2/x@127.0.0.1/x",
        "postgresql://me:hunter2%zz@127.0.0.1/x",
        "postgresql://me:hunter2@/x?host=/nonexistent",
    ],
)
def test_a_bad_url_gets_one_sentence_without_its_password(url):
    said = one_sentence("migrate", env=environment(DATABASE_URL=url))
    assert "The database can't be used" in said
    assert "hunter2" not in said


@pytest.mark.parametrize("host", ["a..b", "192.0.2.1"])
def test_a_bad_host_gets_one_sentence(host):
    assert "is not an address of this machine" in one_sentence("serve", "--host", host, env=environment())


def test_a_logout_breaks_nothing_and_a_hang_up_stops_everything(folder):
    env = environment(SCOREKEEPER_DATA_DIR=folder)
    with Server(env, folder / "log", workers=1) as server:
        mapped = "".join(Path(f"/proc/{each.pid}/maps").read_text() for each in postgres_processes(folder)[:4])
        assert "/dev/shm/" not in mapped  # which systemd would empty
        assert "pg_dynshmem" in mapped
        os.kill(server.process.pid, signal.SIGHUP)
        assert server.process.wait(60) == 0
    assert not (folder / "postgres/data/postmaster.pid").exists()
