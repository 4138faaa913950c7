"""Takes a request from its key to its view, which runs either in this worker or in a helper process."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from flask import Flask, Response, request

from service.api import incoming, long_work
from service.api.route import Call, KeylessCall, Route, json_reply
from service.api.routes.registry import ROUTES
from service.api.worker import Worker
from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Json, Value
from service.operations.helper_processes.pool import Queue
from service.store import keys
from service.store.database import Database
from service.store.keys import Actor
from service.validation.loading import load

_BY_NAME = {route.name: route for _, route in ROUTES}
_HELPERS_APP = Flask(__name__, static_folder=None)  # so that a view has Flask's `request` in a helper too


class _Request(Value, frozen=True):
    """All that a helper needs to answer a request."""

    route: str
    actor: Actor
    path: dict[str, str]
    query: Json
    body: bytes


def serve(worker: Worker, route: Route, **path: str) -> Response:
    if not route.role:
        return _serve_keyless(worker, route)
    digest = keys.digest(incoming.bearer_token())
    if not (route.checks_key and incoming.is_body_short()):
        return _serve(worker, route, worker.authenticate(digest), path)
    actor = worker.remembered_actor(digest)
    try:
        return _serve(worker, route, actor, path)
    except Refusal as refusal:
        if refusal.code not in ("unavailable", "disk_full"):
            worker.authenticate(digest)  # a revoked key must be reported before any other refusal
        raise


def _serve_keyless(worker: Worker, route: Route) -> Response:
    address = incoming.address()
    with worker.limiter_for_address(address).admission():
        load(route.parameters, incoming.query())
        body = _load_body(route, incoming.keyless_body() if _has_body(route) else b"")
        with worker.keyless_connections, worker.database.connect(fail_fast=True) as db:
            return _respond(route, KeylessCall(address, body, db), {})


def _serve(worker: Worker, route: Route, actor: Actor, path: dict[str, str]) -> Response:
    limiter = worker.limiter_for(actor.id)
    with limiter.admission(), ExitStack() as stack:
        worker.usage.note(actor, route.spends_spare)
        if route.role and not actor.may(route.role):
            raise Refusal("forbidden", f"This takes a {route.role}'s key, and that is a {actor.role}'s.")
        query = load(route.parameters, incoming.query()) if request.query_string else route.default_query
        read = incoming.body if _has_body(route) else route.file and partial(incoming.file, route.file)
        turn = limiter.files if route.file else limiter.long_bodies
        body = read(lambda: stack.enter_context(turn)) if read else b""
        validated = _Request(route.name, actor, path, query, body)
        if len(body) > limits.SHORT_BODY_BYTES:
            return _send_to_helper(worker, long_work.queue_for_body(route), validated)
        is_abandoned = None if read else incoming.is_abandoned
        with limiter.connections, _call(worker.database, validated, route.checks_key, is_abandoned) as call:
            if not (queue := long_work.queue_for(route, call, path)):
                return _respond(route, call, path)
        return _send_to_helper(worker, queue, validated)


def _send_to_helper(worker: Worker, queue: Queue, validated: _Request) -> Response:
    environ = {name: value for name, value in request.environ.items() if isinstance(value, str)}
    environ.pop("HTTP_AUTHORIZATION")
    try:
        return worker.helpers.run(
            queue, validated.actor.club, _respond_in_helper, environ, validated, is_abandoned=incoming.is_abandoned
        )
    except Refusal as refusal:
        if refusal.code == "too_much_work" and (file := _BY_NAME[validated.route].file):
            raise file.too_much_work() from None
        raise


def _respond_in_helper(database: Database, environ: Json, validated: _Request) -> Response:
    with _HELPERS_APP.request_context(environ), _call(database, validated) as call:
        return _respond(_BY_NAME[validated.route], call, validated.path)


@contextmanager
def _call(
    database: Database, validated: _Request, fail_fast: bool = False, is_abandoned: Callable[[], bool] | None = None
) -> Iterator[Call]:
    body = _load_body(_BY_NAME[validated.route], validated.body)
    with ExitStack() as stack:
        connection = database.connect(fail_fast=fail_fast, is_abandoned=is_abandoned)
        yield Call(validated.actor, validated.query, body, lambda: stack.enter_context(connection))


def _has_body(route: Route) -> bool:
    return bool(route.body) and not (route.may_lack_body and incoming.lacks_json())


def _load_body(route: Route, data: bytes) -> object:
    if not route.body:
        return data
    is_absent = route.may_lack_body and data.strip() in (b"", b"null")
    return load(route.body, {} if is_absent else incoming.parse(data))


def _respond(route: Route, call: Call | KeylessCall, path: dict[str, str]) -> Response:
    result = route.view(call, **path)
    return result if isinstance(result, Response) else json_reply(result)
