"""The WSGI application."""

import re
from pathlib import Path

from flask import Flask
from flask_cors import CORS

from service.api import meta, problems, rate_limit
from service.api.request_log import logged
from service.api.route import IdConverter
from service.api.routes import links
from service.api.routes.registry import ROUTES
from service.queries.live import Watcher
from service.settings import Settings
from service.store.database import Database
from service.web import pages


def create_app(database_url: str, settings: Settings, private_folder: Path | None) -> Flask:
    app = Flask(__name__, static_folder=None)
    database = Database(database_url, private_folder)
    app.extensions |= {
        "database": database,
        "watcher": Watcher(database),
        "lanes": rate_limit.lanes(settings.rate_limit),
    }
    app.extensions["known keys"] = {}
    if settings.cors_origins:
        # flask-cors would take an origin with a bracket or a star in it for a pattern, and match only its beginning.
        exact = [each if each == "*" else re.compile(rf"{re.escape(each)}\Z", re.I) for each in settings.cors_origins]
        CORS(app, origins=exact, expose_headers=["Content-Disposition", "Retry-After"], max_age=3600)
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False
    for _, route in ROUTES:
        app.add_url_rule(f"/v1{route.path}", route.view.__name__, route.serve, methods=[route.method])
    app.register_blueprint(meta.blueprint)
    app.register_blueprint(links.blueprint)
    app.register_blueprint(pages.blueprint)
    problems.install(app)
    app.wsgi_app = logged(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
