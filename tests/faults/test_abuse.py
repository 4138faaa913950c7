import json
import re
import socket
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from service.store import keys
from tests.support.client import Client, event, new_id
from tests.support.processes import Server, environment, eventually, run

JSON = {"Content-Type": "application/json"}


def peak_mb(server):
    """Of the worker or any of its helpers."""
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in (server.worker, *server.helpers()))
    return max(int(peak) for status in statuses for peak in re.findall(r"VmHWM:\s*(\d+)", status)) / 1000


def test_a_flood_from_one_key_is_refused_while_other_tables_play_on(database_url, club, trio, tmp_path):
    env = environment(DATABASE_URL=database_url, SCOREKEEPER_RATE_LIMIT=5)
    with Server(env, tmp_path / "log", workers=1) as server, ThreadPoolExecutor(8) as pool:
        flooder = club.with_role("viewer").key
        flood = [pool.submit(Client(server.url, flooder).send, "get", "/standings") for _ in range(400)]
        game = Client(server.url, club.key).start("cacho", trio)
        for player in trio * 5:
            game.play(event("skip", player))
        answers = [each.result() for each in flood]
    statuses = Counter(answer.status_code for answer in answers)
    assert set(statuses) == {200, 429}
    assert statuses[200] >= 50
    assert {answer.headers["Retry-After"] for answer in answers if not answer.ok} == {"1"}
    assert "whole number" in run("serve", env=env | {"SCOREKEEPER_RATE_LIMIT": "lots"}, expect=1).stderr


def test_hostile_bodies_are_refused_under_a_memory_cap(new_service):
    club = new_service.club
    game = club.start("cacho", club.players("Ana", "Beto"))
    fields = ",".join(f'"{number}":0' for number in range(69_000))
    bodies = {
        b" " * 20 * 2**20: 413,
        b'{"events":' + b"[" * 500_000: 400,
        b'{"events":[' + b"[" * 900 + b"]" * 900 + b"]}": 422,
        b'{"events":[[' + b"{}," * 340_000 + b"{}]]}": 422,
        b'{"events":[[' + b"{}," * 34_000 + b"{}]]}": 422,
        f'{{"events":[{{"type":"finish",{fields}}}]}}'.encode(): 422,
    }

    def status_of(body):
        head = f"POST /v1{game.path}/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {club.key}\r\n"
        with socket.create_connection(("127.0.0.1", new_service.port), timeout=60) as connection:
            connection.sendall(f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode())
            if len(body) <= 2**20:  # a larger one is refused on its headers alone
                connection.sendall(body)
            return int(connection.recv(12).split()[1])

    with ThreadPoolExecutor(12) as pool:
        for body, status in bodies.items():
            assert set(pool.map(status_of, [body] * 12)) == {status}
    assert peak_mb(new_service) < 150
    assert game.read() == game.latest


def test_long_requests_take_turns_and_other_tables_play_on_meanwhile(new_service):
    club = new_service.club
    players = club.players("Ana", "Beto")
    long_game, table = club.start("cacho", players), club.start("cacho", players)
    for version in (1, 1001, 2001):
        long_game.play(*[{"type": "skip", "player": each} for each in players] * 500, expected_version=version)
    corrections = [event("amend_start", rules={"grande_points": 51 + number}) for number in range(20)]
    large = [event("skip", each) for each in players * 500]
    greedy = [club.with_role("recorder").key for _ in range(12)]

    def ask(key, events):
        body = json.dumps({"events": events}).ljust(2**20 if events is large else 0)
        path = f"{long_game.path}/events?dry_run=true"
        return Client(club.url, key).send("post", path, data=body, headers=JSON).status_code

    with ThreadPoolExecutor(60) as pool:
        running = [pool.submit(ask, key, corrections) for key in greedy[:4]]
        running += [pool.submit(ask, key, large) for key in greedy[:4] * 8]
        reads = [pool.submit(Client(club.url, key).get, f"{long_game.path}/moves") for key in greedy * 2]
        for player in players * 10:
            table.play(event("skip", player))
        assert not all(each.done() for each in running[:4])
        assert {each.result() for each in running} == {200}
        assert all(each.result()["items"] for each in reads)
    assert peak_mb(new_service) < 150


def test_a_game_seats_at_most_a_hundred_in_all(club):
    first, second, *others = club.players(*map(str, range(101)))
    game = club.start("oicho_kabu", [first, second])
    game.play(*(event(kind, player) for player in others[:-1] for kind in ("join", "leave")))
    assert game.refuse(event("join", others[-1]))["code"] == "table_full"
    game.play(event("join", others[0]))


def test_slow_senders_and_readers_are_cut_off_and_hold_nobody_up(server, club):
    readers = [socket.socket() for _ in range(5)]
    for reader in readers:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        reader.connect(("127.0.0.1", int(server.port)))
        reader.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * 20)
    head = f"POST /v1/players HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {club.key}\r\n"
    partial_body = f'{head}Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{{"name'
    connections = [socket.create_connection(("127.0.0.1", server.port), timeout=40) for _ in range(16)]
    for connection, sent in zip(connections, [head, *[partial_body] * 15], strict=True):
        connection.sendall(sent.encode())
    club.players("Ana")
    assert [connection.recv(12) for connection in connections] == [b"", *[b"HTTP/1.1 408"] * 15]
    unread = {reader.getsockname() for reader in readers}
    eventually(lambda: not unread & {each.raddr for each in psutil.net_connections()})
    for connection in connections + readers:
        connection.close()


def test_the_request_log_holds_no_key_or_name(own_service):
    club = own_service.club
    club.players("Zacarias")
    club.get("/players", q="Zacarias")
    club.get(f"/Zacarias/{club.key}", 404)
    log = own_service.log.read_text()
    assert "GET /v1/players 200" in log
    assert "Zacarias" not in log
    assert club.key not in log


def test_a_full_game_can_only_be_finished_voided_or_undone_and_is_read_under_the_memory_cap(new_service):
    club = new_service.club
    players = club.players("Ana", "Beto")
    game = club.start("cacho", players)
    skips = [{"type": "skip", "player": player} for player in players] * 500
    while room := 50_000 - game["version"]:
        game.play(*skips[:room], expected_version=game["version"])
    assert [offer["type"] for offer in game["next"]] == ["finish", "undo"]
    assert game.refuse(event("skip", players[1]))["code"] == "game_full"
    assert game.play(event("undo"), event("finish"), event("void", reason="practice"))["version"] == 50_003

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda part: Client(club.url, club.key).get(f"{game.path}/{part}"), ["moves"] * 4 + ["review"]))
    assert peak_mb(new_service) < 150


def test_a_worker_remembers_only_so_many_keys_and_none_by_its_secret(database_url, club, db):
    script = """
import gc, sys
from service.api import worker
from service.app import create_app
from service.settings import Settings

worker.KEYS_REMEMBERED = 10
client = create_app(sys.argv[1], Settings.from_environment(), None).test_client()
for line in sys.stdin:
    headers = {"Authorization": f"Bearer {line.strip()}"}
    assert client.post(f"/v1/games/{sys.argv[2]}/events", json={}, headers=headers).status_code == 422
gc.unfreeze()
gc.collect()
held = [each for holder in gc.get_objects() for each in gc.get_referents(holder)]
print(len({id(each) for each in held if type(each).__name__ == "Limiter"}))
print(len({id(each) for each in held if type(each).__name__ == "Actor"}))
print(len({each for each in held if isinstance(each, str) and each.startswith("sk_") and len(each) > 40} - {line}))
"""
    secrets = "\n".join(keys.create(db, club.id, "Phone", "recorder").key for _ in range(50))
    arguments = [sys.executable, "-c", script, database_url, new_id()]
    done = subprocess.run(arguments, input=secrets, capture_output=True, text=True, env=environment(), check=True)
    limiters, actors, secrets_kept = map(int, done.stdout.split())
    assert (limiters, actors, secrets_kept) == (10, 10, 0)
