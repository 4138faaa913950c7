"""The WSGI application."""

from flask import Flask, Response
from flask_cors import CORS

from service.api import meta, problems
from service.api.resources import RESOURCES
from service.api.routes import IdConverter
from service.reports.live import Watcher
from service.store.database import Database
from service.web import pages


def create_app(database_url: str, cors_origins: list[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    database = Database(database_url)
    app.extensions |= {"database": database, "watcher": Watcher(database)}
    if cors_origins:
        CORS(app, origins=cors_origins, expose_headers=["Content-Disposition", "Retry-After"], max_age=3600)
    app.url_map.converters["id"] = IdConverter
    app.url_map.merge_slashes = False
    for blueprint in (*(resource.blueprint() for resource in RESOURCES), meta.blueprint, pages.blueprint):
        app.register_blueprint(blueprint)
    problems.install(app)
    app.after_request(_never_sniffed)
    return app


def _never_sniffed(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
