"""The routes that need no key."""

from functools import cache

from flask import Blueprint, Response

from service.api.openapi import document
from service.api.route import current_database, json_reply
from service.api.routes.registry import ROUTES
from service.store import log

blueprint = Blueprint("meta", __name__)


@blueprint.get("/health")
def health() -> Response:
    with current_database().connect(promptly=True) as db:
        log.try_writing(db)
    return json_reply({"status": "ok"})


@blueprint.get("/openapi.yaml")
def get_specification() -> Response:
    return Response(specification(), mimetype="application/yaml")


@cache
def specification() -> str:
    return document.as_yaml(ROUTES)
