"""Logs a line for each request.

It gives the route's pattern, not the address, so nothing that a client typed is in it.
"""

import sys
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def with_request_log(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()

        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            rule = environ["werkzeug.request"].url_rule
            route = f"{environ['REQUEST_METHOD']} {rule.rule}" if rule else "- -"
            milliseconds = 1000 * (time.perf_counter() - started)
            sys.stderr.write(f"{time.strftime('%FT%T%z')} {route} {status[:3]} {milliseconds:.0f}ms\n")
            return start_response(status, headers, *rest)

        return app(environ, start)

    return serve
