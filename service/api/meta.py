"""The routes that need no key."""

from flask import Blueprint, Response

from service.api import openapi
from service.api.routes import current_database, json_reply

blueprint = Blueprint("meta", __name__)


@blueprint.get("/health")
def health() -> Response:
    with current_database().connect_promptly() as db:
        db.execute("SELECT 1")
    return json_reply({"status": "ok"})


@blueprint.get("/openapi.yaml")
def specification() -> Response:
    return Response(openapi.as_yaml(), mimetype="application/yaml")
