"""The routes that need no key."""

from functools import cache

from flask import Blueprint, Response

from service.api import incoming
from service.api.openapi import document
from service.api.route import json_reply
from service.api.routes.registry import ROUTES
from service.api.worker import current_worker
from service.common.values import NIL_ID
from service.operations.helper_processes.pool import Queue
from service.store import log
from service.store.database import Database

blueprint = Blueprint("meta", __name__)


@blueprint.get("/health")
def health() -> Response:
    with current_worker().database.connect(fail_fast=True) as db:
        log.try_writing(db)
    return json_reply({"status": "ok"})


@blueprint.get("/openapi.yaml")
def get_specification() -> Response:
    return Response(_cached_specification(), mimetype="application/yaml")


def specification() -> str:
    return document.as_yaml(ROUTES)


@cache
def _cached_specification() -> str:
    return current_worker().helpers.run(Queue.REPORTS, NIL_ID, _generate, is_abandoned=incoming.is_abandoned)


def _generate(_database: Database) -> str:
    return specification()
