"""What a power cut leaves behind, and that the next start needs nobody."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from zipfile import ZipFile

import psutil
import pytest

from service.common.atomic import writing
from service.operations.postgres import backup, private
from service.operations.postgres.private import PrivatePostgres
from service.operations.postgres.programs import find_programs
from service.store import database
from service.store.database import scalar
from tests.conftest import open_folder
from tests.support.client import Client
from tests.support.processes import COMMAND, Server, environment, eventually, postgres_processes, run, send
from tests.support.writers import Writers

PID_FILE, SOCKET = "postgres/data/postmaster.pid", "postgres/.s.PGSQL.5432"


def kill(processes):
    send(signal.SIGSTOP, processes)  # so that none sees another go
    send(signal.SIGKILL, processes)
    eventually(lambda: not any(map(is_alive, processes)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def as_owner_of(path):
    return {"user": path.stat().st_uid, "cwd": "/"}


def assert_starts_with_its_record(folder):
    with (server := PrivatePostgres(folder)).running(), database.connect(server.url) as db:
        assert scalar(db, "SELECT score FROM kept") == 42
    assert not (folder / PID_FILE).exists()


@pytest.fixture(scope="module")
def _crashed():
    with open_folder() as path:
        with (server := PrivatePostgres(path)).running(), database.connect(server.url) as db:
            db.execute("CHECKPOINT")  # so that the record is only in the write-ahead log
            db.execute("CREATE TABLE kept AS SELECT 42 AS score")
            kill(postgres_processes(path))
        yield path


@pytest.fixture
def crashed(_crashed, folder):
    """A data folder whose server was killed, with its pid file, socket and locks as they were."""
    subprocess.run(["cp", "-a", _crashed / "postgres", folder], check=True)
    return folder


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda whole: whole[:1], lambda whole: bytes(len(whole))], ids=["empty", "cut", "zeros"]
)
def test_files_that_a_power_cut_spoiled_do_not_stop_the_next_start(crashed, damage):
    others = ("postmaster.opts", "pg_logical/replorigin_checkpoint", "global/pg_internal.init")
    for name in (PID_FILE, f"{SOCKET}.lock", "postgres/log", *(f"postgres/data/{each}" for each in others)):
        (crashed / name).write_bytes(damage((crashed / name).read_bytes()))
    assert_starts_with_its_record(crashed)


def test_a_program_that_now_has_the_old_process_id_is_neither_waited_for_nor_harmed(crashed):
    with ExitStack() as stack:
        heir = stack.enter_context(subprocess.Popen(["sleep", "600"], **as_owner_of(crashed / PID_FILE)))
        stack.callback(heir.kill)
        for file in (crashed / PID_FILE, crashed / f"{SOCKET}.lock"):
            file.write_text("\n".join([str(heir.pid), *file.read_text().split("\n")[1:]]))
        assert_starts_with_its_record(crashed)
        assert heir.poll() is None


@pytest.mark.parametrize("emptied", [False, True])
def test_a_server_that_was_started_by_hand_never_gets_a_second_on_its_folder(crashed, emptied):
    (crashed / PID_FILE).unlink()
    (elsewhere := crashed / "elsewhere").mkdir()
    shutil.chown(elsewhere, (owner := as_owner_of(crashed / "postgres"))["user"])
    command = [find_programs() / "postgres", "-D", crashed / "postgres/data", "-k", elsewhere, "-h", ""]
    with ExitStack() as stack:
        by_hand = stack.enter_context(subprocess.Popen(command, **owner))
        stack.callback(by_hand.send_signal, signal.SIGINT)
        eventually(lambda: (crashed / PID_FILE).exists() and "ready" in (crashed / PID_FILE).read_text())
        if emptied:
            (crashed / PID_FILE).write_text("")
        before = (crashed / PID_FILE).read_text()
        said = run("migrate", env=environment(SCOREKEEPER_DATA_DIR=crashed), expect=1).stderr
        assert ("is empty" if emptied else '"postmaster.pid" already exists') in said
        assert (crashed / PID_FILE).read_text() == before
        with database.connect(f"host={elsewhere} user=scorekeeper dbname=postgres") as db:
            assert scalar(db, "SELECT score FROM kept") == 42


def test_damaged_data_is_named_and_never_replaced(crashed):
    (crashed / "postgres/data/global/pg_control").write_bytes(bytes(8192))
    before = sorted((crashed / "postgres/data/base").rglob("*"))
    said = run("migrate", env=environment(SCOREKEEPER_DATA_DIR=crashed), expect=1).stderr
    assert "PostgreSQL did not start: database files are incompatible with server." in said
    assert sorted((crashed / "postgres/data/base").rglob("*")) == before


def test_recovery_is_waited_for_however_long_it_takes(crashed, monkeypatch, caplog):
    """A standby that takes no queries is a recovery that lasts until we end it, which we do once it is reported."""
    data = crashed / "postgres/data"
    (data / "standby.signal").touch()
    (data / "postgresql.auto.conf").write_text("hot_standby = off\n")
    monkeypatch.setattr(private, "_LONGEST_SILENCE", 2)
    monkeypatch.setattr(private, "_USUAL_START", 2.5)
    promote = [find_programs() / "pg_ctl", "promote", "--no-wait", "-D", data]
    monkeypatch.setattr(caplog.handler, "filters", [lambda _: subprocess.run(promote, check=True, **as_owner_of(data))])
    assert_starts_with_its_record(crashed)
    assert caplog.messages == ["The database is recovering. On a slow disk that takes minutes."]


@pytest.mark.parametrize("initdb_too", [True, False])
def test_a_first_start_that_was_cut_short_is_made_again(folder, initdb_too):
    env = environment(SCOREKEEPER_DATA_DIR=folder)
    with subprocess.Popen([COMMAND, "migrate"], env=env, start_new_session=True) as first:
        eventually((folder / "postgres/initialising/global/pg_control").exists)
        (os.killpg if initdb_too else os.kill)(first.pid, signal.SIGKILL)
    assert not (folder / "postgres/data").exists()
    run("club", "create", "La Cueva", env=env)
    assert not (folder / "postgres/initialising").exists()


def kill_halfway(db, *arguments, env):
    """Runs a command until it waits for our advisory lock, and kills it there."""
    db.execute("SELECT pg_advisory_lock(23)")
    with subprocess.Popen([COMMAND, *arguments], env=env) as command:
        query = "SELECT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 23 AND NOT granted)"
        try:
            eventually(lambda: scalar(db, query))
        finally:
            command.kill()
    db.execute("SELECT pg_advisory_unlock(23)")


def test_a_migration_or_a_restore_that_was_cut_short_changes_nothing(new_database, tmp_path):
    env = environment(DATABASE_URL=(url := new_database()))
    with database.connect(url) as db:
        db.execute("""
            CREATE FUNCTION pause() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
                PERFORM pg_advisory_xact_lock(23) FROM pg_event_trigger_ddl_commands()
                WHERE object_identity = 'public.links';
            END $$;
            CREATE EVENT TRIGGER halfway ON ddl_command_end EXECUTE FUNCTION pause()""")
        kill_halfway(db, "migrate", env=env)
        assert scalar(db, "SELECT to_regclass('clubs')") is None
        run("club", "create", "Before", env=env)
        run("backup", tmp_path / "file", env=env)
        run("club", "create", "After", env=env)
        kill_halfway(db, "restore", tmp_path / "file", env=env)
        assert scalar(db, "SELECT count(*) FROM clubs") == 2
        run("restore", tmp_path / "file", env=env)
        assert scalar(db, "SELECT array_agg(name) FROM clubs") == ["Before"]


def test_no_first_club_is_kept_whose_key_was_never_shown(new_database, tmp_path):
    env = environment(DATABASE_URL=new_database())
    with open("/dev/full", "w") as nowhere:  # noqa: PTH123
        failed = subprocess.run([COMMAND, "serve", "--port", "0"], env=env, stdout=nowhere, timeout=120)
    assert failed.returncode
    with Server(env, tmp_path / "log", workers=1) as server:
        assert Client(server.url, server.key).get("/club")["name"] == "My club"


@pytest.mark.parametrize("command", [("backup", "file"), ("export", "--to", ".")], ids=lambda each: each[0])
def test_the_next_run_clears_away_half_written_files_but_not_a_running_writers(own_service, tmp_path, command):
    (half := tmp_path / ".scorekeeper-cut.part").write_bytes(b"PK")
    with writing(tmp_path / "slow") as file:
        own_service.run(*command, cwd=tmp_path)
        file.write(b"whole")
    assert not half.exists()
    assert (tmp_path / "slow").read_bytes() == b"whole"


def test_a_clock_that_is_behind_is_reported_and_play_goes_on(own_service, tmp_path):
    players = own_service.club.players("Ana", "Beto")
    own_service.club.cacho(dict.fromkeys(players, 6))
    own_service.db.execute("UPDATE games SET active_minute = '2999-01-02 03:04Z'")
    with Server(environment(DATABASE_URL=own_service.database_url), tmp_path / "log", workers=1) as server:
        assert Client(server.url, own_service.key).cacho(dict.fromkeys(players, 12))["status"] == "finished"
    assert "clock is behind: a game was recorded at 2999-01-02 03:04 UTC" in server.log.read_text()


def test_a_backup_can_be_written_in_1970(own_service, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 86400.0)
    backup.write(own_service.db, file := BytesIO())
    assert b"My club" in ZipFile(file).read("clubs")


@contextmanager
def mounted(image, path):
    """Its journal is written only when a program asks, so a copy of `image` is what a power cut would leave."""
    if subprocess.run(["mount", "-o", "loop,commit=600,noauto_da_alloc", image, path]).returncode:
        pytest.skip("only root can make a disk")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", path], check=True)


@pytest.mark.skipif(not shutil.which("mkfs.ext4"), reason="e2fsprogs is not installed")
def test_serve_starts_unaided_on_a_disk_that_lost_all_that_was_not_synced(folder):
    disk, before, after = folder / "disk", folder / "before.img", folder / "after.img"
    disk.mkdir()
    subprocess.run(["mkfs.ext4", "-q", "-b", "4096", before, "256M"], check=True)
    env = environment(SCOREKEEPER_DATA_DIR=(data := disk / "new/data"))
    with ExitStack() as power, ExitStack() as later:
        power.enter_context(mounted(before, disk))
        first = power.enter_context(Server(env, folder / "log", workers=1))
        with Writers(Client(first.url, first.key), [first.url]) as writers:
            serve = psutil.Process(first.process.pid)
            kill([serve, *serve.children(recursive=True), *postgres_processes(data)])
            with writing(disk / "stick/file") as file:
                file.write(b"whole")
            subprocess.run(["cp", "--sparse=always", before, after], check=True)
            power.close()

            later.enter_context(mounted(after, disk))
            later.enter_context(Server(env, folder / "log", port=first.port, workers=1))
            writers.make_progress()
        writers.assert_each_event_is_there_once()
        assert (disk / "stick/file").read_bytes() == b"whole"
        run("verify", env=env)
