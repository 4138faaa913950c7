"""The web server that `serve` starts: gunicorn, with gevent workers so that open streams cost little.

psycopg must be imported after a worker has patched the standard library, or its queries silently run one at
a time. That is why this is a process of its own, and why the application is imported late.
"""

import gc
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from typing import Any

from gunicorn import util
from gunicorn.app.base import BaseApplication

from service.refusal import Refusal
from service.settings import Settings


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, load: Callable[[], Any], listener: int, workers: int, **hooks: Any) -> None:
        self.load = load
        self._settings = {
            "bind": f"fd://{listener}",
            "workers": workers,
            "worker_class": "gevent",
            "keepalive": 10,  # also how long a request's headers may take
            "graceful_timeout": 1,
            "limit_request_fields": 50,
            "control_socket_disable": True,
            "loglevel": "error",  # its warnings quote bad requests, which may hold names
            "post_worker_init": _collect_less_often,
            "when_ready": lambda _: threading.Thread(target=_stop_with_parent, daemon=True).start(),
            **hooks,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)


def _load() -> Any:
    from service.app import create_app

    util.write_error = _write_problem
    return create_app(os.environ["DATABASE_URL"], Settings.from_environment())


def _collect_less_often(_worker: Any) -> None:
    gc.freeze()  # what is loaded by now is never garbage
    gc.set_threshold(10_000)


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _close_pool(_arbiter: Any, worker: Any) -> None:
    if app := getattr(worker, "wsgi", None):
        app.extensions["database"].close()


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """What gunicorn refuses before it reaches the application is a problem document too."""
    from service.api.serving import problems

    refusal = Refusal("internal_error" if status == 500 else "unreadable", message or reason)
    body = problems.document(status, refusal)
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: {problems.MEDIA_TYPE}\r\n"
    util.write_nonblock(client, f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())


if __name__ == "__main__":
    Server(_load, *map(int, sys.argv[1:]), worker_exit=_close_pool).run()
