"""The WSGI application."""

from flask import Flask
from flask_cors import CORS

from service.api import meta
from service.api.resources import RESOURCES
from service.api.serving import problems, throttle
from service.api.serving.request_log import logged
from service.api.serving.routes import IdConverter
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
    app.wsgi_app = logged(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
