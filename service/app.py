"""The WSGI application."""

import sys
import time

from flask import Flask, Response, g, request
from flask_cors import CORS

from service.api import meta, problems, throttle
from service.api.resources import RESOURCES
from service.api.routes import IdConverter
from service.reports.live import Watcher
from service.settings import Settings
from service.store.database import Database
from service.web import pages


def create_app(database_url: str, settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    database = Database(database_url)
    app.extensions |= {"database": database, "watcher": Watcher(database), "lanes": throttle.lanes(settings.rate_limit)}
    if settings.cors_origins:
        CORS(app, origins=settings.cors_origins, expose_headers=["Content-Disposition", "Retry-After"], max_age=3600)
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False
    for blueprint in (*(resource.blueprint() for resource in RESOURCES), meta.blueprint, pages.blueprint):
        app.register_blueprint(blueprint)
    problems.install(app)
    app.before_request(_start_clock)
    app.after_request(_finish)
    return app


def _start_clock() -> None:
    g.started = time.perf_counter()


def _finish(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    # The route's pattern, not the address: nothing that a client typed, so no key or name, reaches the log.
    route = f"{request.method} {request.url_rule}" if request.url_rule else "- -"
    milliseconds = 1000 * (time.perf_counter() - g.started)
    sys.stderr.write(f"{time.strftime('%FT%T%z')} {route} {response.status_code} {milliseconds:.0f}ms\n")
    return response
