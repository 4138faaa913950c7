import os
import shutil
import subprocess

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tests.support.client import Client, event
from tests.support.processes import Server, environment, eventually, free_port, run
from tests.support.stream import Stream
from tests.support.writers import Writers


@pytest.fixture
def direct(new_database):
    return new_database()


@pytest.fixture
def pgbouncer(direct, folder):
    """In transaction mode, with fewer connections than the servers ask for."""
    target, port = conninfo_to_dict(direct), free_port()
    settings = folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\nclub = host={target['host']} dbname={target['dbname']} user={target['user']}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
    )
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    user = os.stat(target["host"]).st_uid if os.geteuid() == 0 else None  # noqa: PTH116
    url = make_conninfo(host="127.0.0.1", port=port, dbname="club", user="any")
    with subprocess.Popen([program, "--quiet", settings], user=user) as process:
        eventually(lambda: psycopg.pq.PGconn.ping(url.encode()) == psycopg.pq.Ping.OK)
        yield url
        process.kill()


@pytest.mark.parametrize("route", ["direct", "pgbouncer"])
def test_two_servers_started_together_behave_as_one(route, request, tmp_path):
    env = environment(DATABASE_URL=request.getfixturevalue(route))
    starting = [Server(env, tmp_path / "log", workers=1) for _ in range(2)]
    with starting[0] as one, starting[1] as other:
        [key] = {one.key, other.key} - {None}
        club = Client(one.url, key)
        with Stream(Client(other.url, key)) as stream:
            game = club.start("cacho", club.players("Ana", "Beto"))
            assert stream.next() == ("game", {"id": game.id, "version": 1, "status": "playing"})
        finish = event("finish")
        game.play(finish)
        Client(other.url, key).post(f"{game.path}/events", {"events": [finish]}, 200)

        with Writers(club, [one.url, other.url]) as writers:
            run("rebuild", env=env)
            run("backup", tmp_path / "backup", env=env)
            writers.make_progress()
        writers.assert_each_event_is_there_once()
        run("verify", env=env)
    assert "Traceback" not in one.log.read_text()
