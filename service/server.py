"""The web server that `serve` starts: gunicorn, with gevent workers so that open streams cost little.

psycopg must be imported after a worker has patched the standard library, or its queries silently run one at
a time. That is why this is a process of its own, and why the application is imported late.
"""

import errno
import gc
import logging
import os
import resource
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import gevent
from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.http import wsgi
from gunicorn.http.errors import ParseException

from service.common import limits
from service.common.refusal import Refusal
from service.settings import Settings


class _Response(wsgi.Response):  # type: ignore[misc]
    """A response whose head is sent together with its body, which saves a packet and wakes the client once."""

    def write(self, data: bytes) -> None:
        parts: list[bytes] = []
        client = self.sock  # type: ignore[has-type]
        self.sock = SimpleNamespace(sendall=parts.append)
        try:
            super().write(data)
        finally:
            self.sock = client
        client.sendall(b"".join(parts))


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, load: Callable[[], Any], listener: int, workers: int, **hooks: Any) -> None:
        self.load = load
        self._settings = {
            "bind": f"fd://{listener}",
            "workers": workers,
            "worker_class": "gevent",
            "worker_connections": min(_raise_open_file_limit() // 3, 4000),  # each may have a file open too
            "keepalive": 10,  # also how long a request's headers may take
            "graceful_timeout": 1,
            "limit_request_fields": 50,
            "control_socket_disable": True,
            "loglevel": "error",  # its warnings quote bad requests, which may hold names
            "post_fork": _keep_port_from_helpers,
            "post_worker_init": _enable_gc,
            "post_request": _discard_unread_body,
            "when_ready": lambda _: threading.Thread(target=_stop_with_parent, daemon=True).start(),
            **hooks,
        }
        wsgi.Response = _Response
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)


def _load() -> Any:
    gc.disable()  # until `_enable_gc`, once the worker has started
    from service.app import create_app

    util.write_error = _write_problem
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%FT%T%z")
    logging.getLogger("gunicorn.error").addFilter(_is_worth_logging)
    folder = os.environ.get("SCOREKEEPER_PRIVATE_FOLDER")  # set by `serve`
    return create_app(os.environ["DATABASE_URL"], Settings.from_environment(), Path(folder) if folder else None)


def _raise_open_file_limit() -> int:
    limit = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 2**16)  # no limit is -1
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))
    return limit


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Filters out the errors of a client that was cut off for not reading, or that left the wifi."""
    error = record.exc_info and record.exc_info[1]
    return not (isinstance(error, OSError) and error.errno in (errno.ETIMEDOUT, errno.EHOSTUNREACH))


def _discard_unread_body(_worker: Any, request: Any, environ: dict[str, Any]) -> None:
    """Discards the unread rest of a long body, letting other requests run between chunks.

    gunicorn would read it in one go, however long it is.
    """
    if int(environ.get("CONTENT_LENGTH") or 0) > limits.SHORT_BODY_BYTES or "HTTP_TRANSFER_ENCODING" in environ:
        with suppress(OSError, ParseException), gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
            while not request.body.failed and request.body.read(2**16):
                gevent.sleep(1e-6)
            return
        request.force_close()


def _keep_port_from_helpers(_arbiter: Any, worker: Any) -> None:
    """Has the worker's children close the listening socket, so that none can keep the next server from starting."""
    os.register_at_fork(after_in_child=lambda: [listener.close() for listener in worker.sockets])


def _enable_gc(_worker: Any) -> None:
    gc.freeze()  # what is loaded by now is never garbage
    gc.set_threshold(10_000)
    gc.enable()


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _close_pool(_arbiter: Any, worker: Any) -> None:
    if app := getattr(worker, "wsgi", None):
        app.extensions["worker"].database.close()


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """Sends a problem document for a request that gunicorn refuses before it reaches the application."""
    from service.api import problems

    refusal = Refusal("internal_error" if status == 500 else "unreadable", message or reason)
    body = problems.document(status, refusal)
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: {problems.MEDIA_TYPE}\r\n"
    util.write_nonblock(client, f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())


if __name__ == "__main__":
    Server(_load, *map(int, sys.argv[1:]), worker_exit=_close_pool).run()
