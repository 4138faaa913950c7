"""The WSGI application."""

import re
from functools import partial
from pathlib import Path

from flask import Flask
from flask_cors import CORS

from service.api import dispatch, meta, problems, shared_pages
from service.api.request_log import with_request_log
from service.api.route import IdConverter
from service.api.routes.registry import ROUTES
from service.api.worker import Worker
from service.settings import Settings
from service.web import pages


def create_app(database_url: str, settings: Settings, private_folder: Path | None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["worker"] = worker = Worker(database_url, private_folder, settings.rate_limit)
    if settings.cors_origins:
        # flask-cors would take an origin with a bracket or a star in it for a pattern, and match only its beginning.
        exact = [each if each == "*" else re.compile(rf"{re.escape(each)}\Z", re.I) for each in settings.cors_origins]
        CORS(app, origins=exact, expose_headers=["Content-Disposition", "Retry-After"], max_age=3600)
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False
    for _, route in ROUTES:
        app.add_url_rule(f"/v1{route.path}", route.name, partial(dispatch.serve, worker, route), methods=[route.method])
    app.register_blueprint(meta.blueprint)
    app.register_blueprint(shared_pages.blueprint)
    app.register_blueprint(pages.blueprint)
    problems.install(app)
    app.wsgi_app = with_request_log(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
