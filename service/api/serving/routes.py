"""One declaration for each route, from which it is both served and documented."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import msgspec
from flask import Blueprint, Response, current_app, request
from marshmallow import Schema
from werkzeug.routing import BaseConverter

from service.api.serving import reading
from service.api.serving.throttle import Lane
from service.refusal import Refusal
from service.store import keys
from service.store.database import Database, Db
from service.store.keys import Actor, Role
from service.validation.fields import UUID_PATTERN
from service.validation.shapes import Field, schema
from service.values import Id, Json

View = TypeVar("View", bound=Callable[..., Any])


class IdConverter(BaseConverter):
    regex = UUID_PATTERN

    def to_python(self, value: str) -> str:
        return value.lower()


@dataclass(frozen=True)
class Call:
    """A request that has been authorised and validated."""

    actor: Actor
    query: Json
    body: Any
    database: Database

    @property
    def club(self) -> Id:
        return self.actor.club

    def connect(self) -> AbstractContextManager[Db]:
        return self.database.connect()


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    role: Role
    view: Callable[..., Any]
    query: Schema
    body: Field | None
    reply: Field | None
    statuses: Mapping[int, str]
    other_media: tuple[str, ...]
    examples: Mapping[str, Json]
    analyses: bool  # may take seconds, and so must not take a place from recording

    @cached_property
    def _default_query(self) -> Any:
        return self.query.load({})

    def serve(self, **path: str) -> Response:
        database = current_database()
        actor = _authenticate(database)
        lane: Lane = current_app.extensions["lanes"][actor.id]
        with lane.admission():
            if not actor.may(self.role):
                raise Refusal("forbidden", f"This takes a {self.role}'s key, and that is a {actor.role}'s.")
            query = self.query.load(reading.query()) if request.query_string else self._default_query
            received = reading.body() if self.body else b""
            with lane.analysing if self.analyses else lane.working:
                body = self.body.deserialize(reading.parse(received)) if self.body else None
                answer = self.view(Call(actor, query, body, database), **path)
        return answer if isinstance(answer, Response) else json_reply(answer)


@dataclass
class Resource:
    name: str
    routes: list[Route] = field(default_factory=list)

    def route(
        self,
        method: str,
        path: str,
        role: Role,
        *,
        reply: Field | None,
        query: Mapping[str, Field] = {},
        body: Field | None = None,
        statuses: Mapping[int, str] = {200: "Done."},
        other_media: tuple[str, ...] = (),
        examples: Mapping[str, Json] = {},
        analyses: bool = False,
    ) -> Callable[[View], View]:
        """The view's name is the operation's id, and its docstring the operation's description."""

        def register(view: View) -> View:
            parameters = schema("Query", query, incoming=True)()
            self.routes.append(
                Route(
                    method, f"/v1{path}", role, view, parameters, body, reply, statuses, other_media, examples, analyses
                )
            )
            return view

        return register

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint(self.name.lower(), __name__)
        for route in self.routes:
            blueprint.add_url_rule(route.path, route.view.__name__, route.serve, methods=[route.method])
        return blueprint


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
