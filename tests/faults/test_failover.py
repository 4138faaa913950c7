"""Two real servers, of which the standby takes over; and a transaction counter that wraps around."""

import os
import shutil
import subprocess
from contextlib import suppress

import pytest
from psycopg.conninfo import make_conninfo

from service.operations.postgres.programs import find_programs
from service.store import database
from tests.support.client import Client
from tests.support.processes import Server, environment, eventually
from tests.support.stream import Stream

OWNER = "nobody" if os.geteuid() == 0 else None


class Postgres:
    """Listens only on a socket in its own folder."""

    def __init__(self, home):
        self.home, self.data = home, home / "data"
        home.mkdir()
        if OWNER:
            shutil.chown(home, OWNER)
        self.url = url_of(self)

    def run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.data, *arguments]
        subprocess.run(command, user=OWNER, cwd=self.home, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self.run("pg_ctl", "start", "--log=log", "-o", f"-k {self.home} -c listen_addresses= -c fsync=off")

    def stop(self):
        self.run("pg_ctl", "stop", "--mode=fast")

    def execute(self, statement):
        with database.connect(self.url) as db:
            db.execute(statement)


def url_of(*servers):
    return make_conninfo(host=",".join(str(each.home) for each in servers), user="scorekeeper", dbname="postgres")


@pytest.fixture
def servers(folder):
    first, second = Postgres(folder / "first"), Postgres(folder / "second")
    first.run("initdb", "--username=scorekeeper", "--auth=trust", "-E", "UTF8", "--locale=C", "--no-sync")
    first.start()
    yield first, second
    for each in (first, second):
        with suppress(subprocess.CalledProcessError):
            each.stop()


def copy(primary, standby):
    """As a standby that follows no further."""
    standby.run("pg_basebackup", "--dbname", primary.url, "--checkpoint=fast", "--no-sync")
    (standby.data / "standby.signal").touch()
    standby.start()


def games(club, players, count):
    return {club.start("cacho", players).id for _ in range(count)}


def changed(club, cursor):
    page = club.get("/changes", cursor=cursor)
    return {each["id"] for each in page["items"]}, page["reset"], page["cursor"]


@pytest.mark.parametrize("restarts", [True, False], ids=["as a standby", "without a restart"])
def test_the_pool_finds_the_new_primary_when_the_old_one_is_read_only(servers, folder, restarts):
    old, new = servers
    with Server(environment(DATABASE_URL=url_of(old, new)), folder / "log", workers=1) as server:
        club = Client(server.url, server.key)
        players = club.players("Ana", "Beto")
        copy(old, new)
        new.run("pg_ctl", "promote")
        if restarts:
            old.stop()
            (old.data / "standby.signal").touch()
            old.start()
        else:
            old.execute("ALTER SYSTEM SET default_transaction_read_only = on")
            old.run("pg_ctl", "reload")
            eventually(lambda: club.send("patch", f"/players/{players[0]}", {"name": "Ana"}).status_code == 503)
        eventually(lambda: club.send("post", "/players", {"name": "Carla"}).ok)
        assert len(games(club, players, 20)) == 20
    with database.connect(new.url) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (20,)


def test_the_feeds_reset_after_a_failover_to_a_standby_that_was_behind(servers, folder):
    old, new = servers
    with Server(environment(DATABASE_URL=url_of(old, new)), folder / "log", workers=1) as server:
        club = Client(server.url, server.key)
        players = club.players("Ana", "Beto")
        kept = games(club, players, 2)
        copy(old, new)
        games(club, players, 5)
        _, _, cursor = changed(club, None)
        with Stream(club) as stream:
            new.run("pg_ctl", "promote")
            old.stop()
            eventually(lambda: club.send("get", "/club").ok)
            assert stream.next() == ("reset", {})
        kept |= games(club, players, 15)
        found, is_reset, cursor = changed(club, cursor)
        assert (found, is_reset) == (kept, True)
        assert changed(club, cursor)[:2] == (set(), False)


def test_the_change_feed_is_exact_while_the_transaction_counter_wraps_around(servers, folder):
    postgres, _ = servers
    with Server(environment(DATABASE_URL=postgres.url), folder / "log", workers=1) as server:
        club = Client(server.url, server.key)
        players = club.players("Ana", "Beto")
        ancient, (_, _, cursor) = games(club, players, 3), changed(club, None)
        postgres.execute("VACUUM FREEZE")
        postgres.execute("ALTER SYSTEM SET autovacuum = off")
        postgres.stop()
        almost = 2**32 - 10
        postgres.run("pg_resetwal", "--next-transaction-id", str(almost), "--oldest-transaction-id", str(almost - 1000))
        (last_segment := postgres.data / "pg_xact/0FFF").write_bytes(bytes(2**18))
        if OWNER:
            shutil.chown(last_segment, OWNER)
        postgres.start()
        eventually(lambda: club.send("get", "/club").ok)

        found, is_reset, cursor = changed(club, cursor)
        assert (found, is_reset) == (ancient, True)
        for _ in range(4):
            started = games(club, players, 6)
            found, is_reset, cursor = changed(club, cursor)
            assert (found, is_reset) == (started, False)
        with database.connect(postgres.url) as db:
            assert db.execute("SELECT pg_current_xact_id() > %s::text::xid8", [2**32]).fetchone() == (True,)
