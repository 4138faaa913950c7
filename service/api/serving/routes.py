"""One declaration for each route, from which it is both served and documented."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any

import msgspec
from flask import Response, current_app, request
from marshmallow import fields
from werkzeug.routing import UUIDConverter

from service.api.serving import reading
from service.api.serving.throttle import Lane
from service.refusal import Refusal
from service.store import keys
from service.store.database import Database, Db
from service.store.keys import Actor, Role
from service.validation.loading import load
from service.validation.shapes import Field, schema
from service.values import Id, Json


class IdConverter(UUIDConverter):
    to_python = staticmethod(str.lower)  # type: ignore[assignment]


@dataclass
class Call:
    """A request that has been authorised and validated."""

    actor: Actor
    query: Json
    body: Any
    database: Database
    held: ExitStack
    _db: Db | None = None  # not a cached_property, whose lock all instances share before Python 3.12

    @property
    def club(self) -> Id:
        return self.actor.club

    @property
    def db(self) -> Db:
        """A connection, from its first use until the view returns."""
        self._db = self._db or self.held.enter_context(self.database.connect())
        return self._db


@dataclass
class Route:
    """Decorates a view. The view's name is the operation's id, and its docstring the operation's description."""

    method: str
    path: str
    role: Role
    _: KW_ONLY
    reply: Field | None
    query: Mapping[str, Field] = field(default_factory=dict)
    body: Field | None = None
    statuses: Mapping[int, str] = field(default_factory=lambda: {200: "Done."})
    other_media: tuple[str, ...] = ()
    examples: Mapping[str, Json] = field(default_factory=dict)
    analyses: bool = False  # may take seconds, and so must not take a place from recording

    def __call__(self, view: Callable[..., Any]) -> "Route":
        self.view = view
        return self

    @cached_property
    def parameters(self) -> fields.Nested:
        return fields.Nested(schema("Query", self.query, incoming=True))

    @cached_property
    def _default_query(self) -> Any:
        return load(self.parameters, {})

    def serve(self, **path: str) -> Response:
        database = current_database()
        actor = _authenticate(database)
        lane: Lane = current_app.extensions["lanes"][actor.id]
        with lane.admission():
            if not actor.may(self.role):
                raise Refusal("forbidden", f"This takes a {self.role}'s key, and that is a {actor.role}'s.")
            query = load(self.parameters, reading.query()) if request.query_string else self._default_query
            received = reading.body() if self.body else b""
            with lane.analysing if self.analyses else lane.working, ExitStack() as held:
                body = load(self.body, reading.parse(received)) if self.body else None
                answer = self.view(Call(actor, query, body, database, held), **path)
        return answer if isinstance(answer, Response) else json_reply(answer)


def current_database() -> Database:
    database: Database = current_app.extensions["database"]
    return database


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def _authenticate(database: Database) -> Actor:
    scheme, _, secret = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthorized", "Send a key in the header Authorization: Bearer KEY.")
    with database.connect_promptly() as db:
        actor = keys.holder(db, secret.strip())
    if actor is None:
        raise Refusal("unauthorized", "That key is unknown or has been revoked. Ask the manager for a new one.")
    return actor
