"""The web server that `serve` starts: gunicorn, with gevent workers so that open streams cost little.

psycopg must be imported after a worker has patched the standard library, or its queries silently run one at
a time. That is why this is a process of its own, and why the application is imported late.
"""

import os
import signal
import socket
import sys
import threading
from typing import Any

from gunicorn import util
from gunicorn.app.base import BaseApplication


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: int, workers: int) -> None:
        self._settings = {
            "bind": f"fd://{listener}",
            "workers": workers,
            "worker_class": "gevent",
            "keepalive": 10,  # also how long a request's headers may take
            "graceful_timeout": 1,
            "limit_request_fields": 50,
            "control_socket_disable": True,
            "loglevel": "warning",
            "worker_exit": _close_pool,
            "when_ready": lambda _: threading.Thread(target=_stop_with_parent, daemon=True).start(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from service.app import create_app

        util.write_error = _write_problem
        origins = os.environ.get("SCOREKEEPER_CORS_ORIGINS", "").replace(",", " ").split()
        return create_app(os.environ["DATABASE_URL"], [origin.rstrip("/") for origin in origins])


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _close_pool(_arbiter: Any, worker: Any) -> None:
    if app := getattr(worker, "wsgi", None):
        app.extensions["database"].close()


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """What gunicorn refuses before it reaches the application is a problem document too."""
    from service.api import problems
    from service.refusal import Refusal

    body = problems.document(status, Refusal("internal_error" if status == 500 else "unreadable", message or reason))
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: {problems.MEDIA_TYPE}\r\n"
    util.write_nonblock(client, f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())


if __name__ == "__main__":
    Server(*map(int, sys.argv[1:])).run()
