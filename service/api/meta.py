"""The routes that need no key."""

from functools import cache

from flask import Blueprint, Response

from service.api.resources import ROUTES
from service.api.serving import openapi
from service.api.serving.routes import current_database, json_reply

blueprint = Blueprint("meta", __name__)


@blueprint.get("/health")
def health() -> Response:
    with current_database().connect_promptly() as db:
        db.execute("SELECT 1")
    return json_reply({"status": "ok"})


@blueprint.get("/openapi.yaml")
def get_specification() -> Response:
    return Response(specification(), mimetype="application/yaml")


@cache
def specification() -> str:
    return openapi.as_yaml(ROUTES)
