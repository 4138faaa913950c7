"""One declaration for each route, from which it is both served and documented."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Any

import msgspec
from flask import Response
from marshmallow import fields
from werkzeug.routing import UUIDConverter

from service.common.refusal import Refusal
from service.common.values import Id, Json
from service.store.database import Db
from service.store.keys import Actor, Role
from service.validation.loading import load
from service.validation.schemas import Field, schema
from service.validation.strict_fields import switch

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
    connect: Callable[[], Db]
    _db: Db | None = None  # not a cached_property, whose lock all instances share before Python 3.12

    @property
    def club(self) -> Id:
        return self.actor.club

    @property
    def db(self) -> Db:
        """Returns a connection, which is held from its first use until the view returns."""
        self._db = self._db or self.connect()
        return self._db


@dataclass
class KeylessCall:
    """A validated request to a route that takes no key."""

    address: str
    body: Any
    db: Db


@dataclass(frozen=True)
class FileBody:
    """A body that is a file, either bare or as the part `file` of a form."""

    max_bytes: int
    seconds: int  # for it to arrive
    too_much_work: Callable[[], Refusal]
    other_parts: Mapping[str, str] = field(default_factory=dict)  # of the form, each with its description


@dataclass(eq=False)
class Route:
    """Decorates a view. The view's name is the operation's id, and its docstring the operation's description."""

    method: str
    path: str
    role: Role | None  # with None it takes no key, and its view gets a KeylessCall
    _: KW_ONLY
    reply: Field | None
    query: Mapping[str, Field] = field(default_factory=dict)
    body: Field | None = None
    may_lack_body: bool = False
    statuses: Mapping[int, str] = field(default_factory=lambda: {200: "Done."})
    other_media: tuple[str, ...] = ()
    examples: Mapping[str, Json] = field(default_factory=dict)
    file: FileBody | None = None
    checks_key: bool = False  # its own first query finds nothing for a revoked key, which saves a round trip
    spends_spare: bool = True  # a spare key that is used here is no longer spare

    def __call__(self, view: Callable[..., Any]) -> "Route":
        self.view = view
        return self

    @property
    def name(self) -> str:
        return self.view.__name__

    @cached_property
    def parameters(self) -> fields.Nested:
        return fields.Nested(schema("Query", self.query, incoming=True))

    @cached_property
    def default_query(self) -> Any:
        return load(self.parameters, {})


def routes_of(module: ModuleType) -> list[Route]:
    return [each for each in vars(module).values() if isinstance(each, Route)]


def json_reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def write_and_reply(call: Call, change: Callable[[], bool], read: Callable[[], object]) -> Response:
    """Makes a change that returns whether it is new, and reads the reply before a dry run is rolled back."""
    with call.db.transaction(force_rollback=call.query["dry_run"]):
        is_new = change()
        return json_reply(read(), 201 if is_new and not call.query["dry_run"] else 200)
