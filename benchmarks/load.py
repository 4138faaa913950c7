"""A client that costs little, since it shares the machine with what it measures."""

import json
import re
import selectors
import socket
import time
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from service.common.values import Id, Json, new_id


def request(key: str, path: str, body: Json | None = None) -> bytes:
    content = json.dumps(body) if body else ""
    head = f"{'POST' if body else 'GET'} /v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\n"
    return f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()


def single_events(key: str, game_id: Id, moves: Sequence[Json], version: int = 1) -> list[bytes]:
    return [
        request(key, f"/games/{game_id}/events", {"expected_version": at, "events": [{"id": new_id(), **move}]})
        for at, move in enumerate(moves, version)
    ]


def rate(port: int, clients: Sequence[Sequence[bytes]]) -> float:
    """Requests a second, with each client waiting for one answer before it sends its next request."""
    waiting = selectors.DefaultSelector()
    started = time.perf_counter()
    for requests in clients:
        connection = _connect(port)
        connection.sendall(requests[0])
        waiting.register(connection, selectors.EVENT_READ, (connection, iter(requests[1:])))
    while waiting.get_map():
        for ready, _ in waiting.select():
            connection, rest = ready.data
            _receive(connection)
            if following := next(rest, None):
                connection.sendall(following)
            else:
                waiting.unregister(connection)
                connection.close()
    return sum(map(len, clients)) / (time.perf_counter() - started)


def latencies(*sides: tuple[int, Iterable[bytes]]) -> list[float]:
    """Each side's median in milliseconds. The sides take turns, so that noise falls on all alike."""
    timings = zip(*(timed(port, requests) for port, requests in sides), strict=False)
    return [1000 * median(side) for side in zip(*timings, strict=True)]


def timed(port: int, requests: Iterable[bytes]) -> Iterator[float]:
    with _connect(port) as connection:
        for each in requests:
            started = time.perf_counter()
            connection.sendall(each)
            _receive(connection)
            yield time.perf_counter() - started


def _connect(port: int) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port), timeout=120)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def _receive(connection: socket.socket) -> None:
    head, _, body = connection.recv(2**16).partition(b"\r\n\r\n")
    length = int(re.findall(rb"Content-Length: (\d+)", head)[0])
    while len(body) < length and (more := connection.recv(2**16)):
        body += more
    if not head.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(body.decode())
