"""Long work runs in helper processes. The database holds a request still, so that no test is a race."""

import json
import resource
import signal
import socket
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from service import commands
from service.common import limits
from service.operations.helper_processes import pool
from tests.support.client import Client, event, new_id
from tests.support.processes import eventually, send
from tests.support.seasons import season_csv


@pytest.fixture
def threads():
    with ThreadPoolExecutor(80) as running:
        yield running


def another_club(service):
    return Client(service.url, commands.clubs.create(service.db, "Another")[1])


def another_client(club):
    return Client(club.url, club.key)


def running(service, word):
    query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = %s"
    return service.db.execute(query, [word]).fetchone()[0]


@contextmanager
def stalled_imports(service):
    """Every import sleeps at its last step, for as long as this lasts."""
    service.db.execute("""
        CREATE TABLE stall AS SELECT;
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            WHILE EXISTS (SELECT FROM stall) LOOP PERFORM pg_sleep(0.05); END LOOP;
            RETURN NEW;
        END $$;
        CREATE TRIGGER stall BEFORE INSERT ON club_events FOR EACH ROW WHEN (NEW.type = 'games_imported')
            EXECUTE FUNCTION stall()""")
    try:
        yield
    finally:
        service.db.execute("DELETE FROM stall")


def start_import(threads, club, games=3):
    return threads.submit(another_client(club).send, "post", "/imports", data=season_csv(games))


def test_play_and_reports_never_queue_behind_imports(new_service, threads):
    club = new_service.club
    players = club.players("Ana", "Beto", "Carla", "Dora")
    cup = club.post(
        "/competitions", {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": players}
    )
    game = club.start("cacho", players)
    with stalled_imports(new_service):
        imports = [start_import(threads, another_club(new_service)) for _ in range(3)]
        eventually(lambda: running(new_service, "PgSleep") == 2)
        imports.append(start_import(threads, club, games=100))  # with the very key that plays
        club.post(f"/competitions/{cup['id']}/rounds", {})
        assert game.play(*(event("skip", player) for player in players * 150))["version"] == 601
        assert game.play(event("undo"))["version"] == 602
        assert club.get("/ratings")["items"] == []
        assert not any(each.done() for each in imports)
        assert sorted(each.nice() - new_service.worker.nice() for each in new_service.helpers()) == [2, 5, 10, 10]
    assert [each.result().status_code for each in imports] == [201] * 4


def test_one_club_cannot_take_every_helper_and_its_full_queue_answers_503(new_service, threads):
    greedy, other = new_service.club, another_club(new_service)
    phones = [greedy.with_role("viewer") for _ in range(4)]
    with stalled_imports(new_service):
        importing = start_import(threads, greedy)
        eventually(lambda: running(new_service, "PgSleep"))
        clients = map(another_client, phones * (limits.QUEUED_PER_CLUB // 4))
        waiting = [threads.submit(each.send, "get", "/results?format=csv") for each in clients]
        [refused], _ = wait(waiting, 50, FIRST_COMPLETED)
        assert (refused.result().status_code, refused.result().headers["Retry-After"]) == (503, "1")
        assert "busy" in refused.result().json()["detail"]
        assert other.send("get", "/results?format=csv").ok
    assert importing.result().status_code == 201
    assert sorted(each.result().status_code for each in waiting) == [200] * (limits.QUEUED_PER_CLUB - 1) + [503]


def test_a_helper_that_dies_fails_only_its_own_request(new_service, threads):
    clubs = [new_service.club, another_club(new_service)]
    with stalled_imports(new_service):
        imports = [start_import(threads, clubs[0])]
        eventually(lambda: running(new_service, "PgSleep"))
        [victim] = new_service.helpers()
        imports.append(start_import(threads, clubs[1]))
        eventually(lambda: running(new_service, "PgSleep") == 2)
        send(signal.SIGKILL, [victim])
        assert (imports[0].result().status_code, imports[0].result().json()["code"]) == (503, "unavailable")
        assert "has stopped" in imports[0].result().json()["detail"]
    assert imports[1].result().status_code == 201
    assert clubs[0].every("/games") == []

    send(signal.SIGKILL, new_service.helpers())  # an idle one's death fails nothing
    eventually(lambda: not new_service.helpers())
    assert start_import(threads, clubs[0]).result().status_code == 201
    assert "Traceback" not in new_service.log.read_text()


def test_a_helper_that_passes_its_memory_cap_says_so(new_service):
    club = new_service.club

    def leave_no_memory():
        [helper] = new_service.helpers()
        assert (
            helper.rlimit(resource.RLIMIT_AS)[0]
            < new_service.worker.memory_info().vms + 1.1 * limits.HELPER_MEMORY_BYTES
        )
        # The cap leaves it the address space that malloc has reserved, which is too much for a quick test.
        helper.rlimit(resource.RLIMIT_DATA, (helper.memory_info().data + 2**20,) * 2)

    assert club.send("post", "/imports?dry_run=true", data=season_csv(3)).ok
    leave_no_memory()
    refused = club.send("post", "/imports", data=season_csv(40_000)).json()
    assert (refused["code"], [each["code"] for each in refused["problems"]]) == ("bad_file", ["too_large"])
    eventually(lambda: not new_service.helpers())

    players = club.players("Ana", "Beto")
    game = club.start("cacho", players)
    for _ in range(49):
        game.play(*(event("skip", player) for player in players * 500))
    send(signal.SIGKILL, new_service.helpers())  # which has memory to spare by now
    eventually(lambda: not new_service.helpers())
    club.get("/games", limit=500)
    leave_no_memory()
    assert club.get(f"{game.path}/moves", 422)["code"] == "too_much_work"
    assert len(club.get(f"{game.path}/moves")["items"]) == 50
    assert "Traceback" not in new_service.log.read_text()


def test_helpers_start_when_needed_and_end_when_idle_or_orphaned(new_service):
    club = new_service.club
    club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6))
    assert new_service.helpers() == []
    for _ in range(3):
        club.get("/ratings")
    assert len(new_service.helpers()) == 1
    eventually(lambda: not new_service.helpers(), 2 * pool.IDLE_SECONDS)

    club.get("/ratings")
    descendants = new_service.worker.children(recursive=True)
    send(signal.SIGKILL, [new_service.worker])
    eventually(lambda: not any(map(is_alive, descendants)))
    eventually(lambda: another_client(club).send("get", "/ratings").ok)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_worker_whose_launcher_was_killed_is_replaced(new_service):
    send(signal.SIGKILL, launchers := new_service.worker.children())
    eventually(lambda: not any(map(is_alive, launchers)))
    assert new_service.club.get("/ratings", 503)["code"] == "unavailable"
    eventually(lambda: another_client(new_service.club).send("get", "/ratings").ok)


@pytest.mark.parametrize(
    ("path", "table"), [("/results", "results"), ("/ratings", "outcomes")], ids=["in the worker", "in a helper"]
)
def test_a_query_stops_when_its_client_leaves(new_service, path, table):
    new_service.db.execute(f"""
        ALTER TABLE {table} RENAME TO real_rows;
        CREATE FUNCTION slowly() RETURNS SETOF real_rows LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(50); END';
        CREATE VIEW {table} AS SELECT * FROM slowly()""")
    new_service.club.players("Ana")
    with socket.create_connection(("127.0.0.1", new_service.port)) as client:
        client.sendall(f"GET /v1{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {new_service.key}\r\n\r\n".encode())
        eventually(lambda: running(new_service, "PgSleep"))
    eventually(lambda: not running(new_service, "PgSleep"), 30)
    assert len(new_service.club.every("/players")) == 1
    assert "Traceback" not in new_service.log.read_text()


def test_a_write_is_carried_through_when_its_client_leaves(new_service):
    sheet = season_csv(3)
    head = f"POST /v1/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {new_service.key}\r\n"
    with stalled_imports(new_service):
        with socket.create_connection(("127.0.0.1", new_service.port)) as client:
            client.sendall(f"{head}Content-Length: {len(sheet)}\r\n\r\n".encode() + sheet)
            eventually(lambda: running(new_service, "PgSleep"))
        time.sleep(2)  # in which a read would have been given up
    eventually(lambda: len(new_service.club.every("/games")) == 3)


def test_a_bug_in_a_helper_is_a_500_with_its_traceback_in_the_log(new_service):
    new_service.db.execute("ALTER TABLE checkpoints RENAME TO elsewhere")
    answer = new_service.club.http.get(f"{new_service.url}/v1/ratings")
    assert (answer.status_code, answer.json()["code"]) == (500, "internal_error")
    assert "in of_club" in new_service.log.read_text()


def test_helpers_serve_a_worker_that_has_over_a_thousand_connections(new_service):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ExitStack() as idle:
        for _ in range(1100):
            idle.enter_context(socket.create_connection(("127.0.0.1", new_service.port)))
        game = another_client(new_service.club).start("cacho", new_service.club.players("Ana", "Beto"))
        assert game.client.get(f"{game.path}/review")["par"] == 152.12


def test_a_view_answers_the_same_in_a_helper(club):
    body = json.dumps({"id": new_id(), "shows": "night"})
    short, padded = (
        club.send("post", "/links", data=each, headers={"Content-Type": "application/json"}).json()
        for each in (body, body.ljust(2 * limits.SHORT_BODY_BYTES))
    )
    assert short["url"].startswith(club.url)
    assert padded == short
