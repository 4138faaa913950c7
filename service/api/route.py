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

from service.api import parsing
from service.api.rate_limit import Lane
from service.common.refusal import Refusal
from service.common.values import Id, Json
from service.store import keys
from service.store.database import Database, Db
from service.store.keys import Actor, Role
from service.validation.fields import switch
from service.validation.loading import load
from service.validation.schemas import Field, schema

BYTES = "application/octet-stream"
STORED = {201: "Stored.", 200: "Nothing was stored: this was a retry or a dry run."}


def dry_run() -> dict[str, Field]:
    return {"dry_run": switch(metadata={"description": "Store nothing, and answer as if it had been."})}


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
    is_first: bool  # no query has been made for it yet
    _db: Db | None = None  # not a cached_property, whose lock all instances share before Python 3.12

    @property
    def club(self) -> Id:
        return self.actor.club

    @property
    def db(self) -> Db:
        """A connection, from its first use until the view returns."""
        self._db = self._db or self.held.enter_context(self.database.connect(promptly=self.is_first))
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
    takes_file: bool = False
    analyses: bool = False  # may take seconds, and so must not take a place from recording
    checks_key: bool = False  # its own first query finds nothing for a revoked key, which saves a round trip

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
        database, secret = current_database(), _secret()
        known: dict[str, Actor] = current_app.extensions["known keys"]
        if not (self.checks_key and secret in known):
            known[secret] = actor = _authenticate(database, secret)
            return self._serve(database, actor, path)
        try:
            return self._serve(database, known[secret], path)
        except Refusal as refusal:
            if refusal.code not in ("unavailable", "disk_full"):
                _authenticate(database, secret)  # that it is revoked comes before any other reason
            raise

    def _serve(self, database: Database, actor: Actor, path: dict[str, str]) -> Response:
        lane: Lane = current_app.extensions["lanes"][actor.id]
        with lane.admission() as turns:
            if not actor.may(self.role):
                raise Refusal("forbidden", f"This takes a {self.role}'s key, and that is a {actor.role}'s.")
            query = load(self.parameters, parsing.query()) if request.query_string else self._default_query
            received = parsing.body(turns) if self.body else parsing.file(turns) if self.takes_file else b""

            def work() -> Response:
                with lane.analysing if self.analyses else lane.working, ExitStack() as held:
                    body = load(self.body, parsing.parse(received)) if self.body else received
                    answer = self.view(Call(actor, query, body, database, held, self.checks_key), **path)
                return answer if isinstance(answer, Response) else json_reply(answer)

            return turns.run(work)


def current_database() -> Database:
    database: Database = current_app.extensions["database"]
    return database


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def _secret() -> str:
    scheme, _, secret = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("unauthorized", "Send a key in the header Authorization: Bearer KEY.")
    return str(secret.strip())


def _authenticate(database: Database, secret: str) -> Actor:
    with database.connect(promptly=True) as db:
        actor = keys.authenticate(db, secret)
    if actor is None:
        raise Refusal("unauthorized", "That key is unknown or has been revoked. Ask the manager for a new one.")
    return actor
