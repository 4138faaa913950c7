"""Immutable values, annotated so that their validation and documentation can be derived from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import astuple

Json = dict[str, Any]
LANGUAGES = ("en", "es", "ja")


class Value(Struct, frozen=True):
    pass


@dataclass(frozen=True)
class About:
    """Describes a field. Only input is held to the bounds, so tightening one never strands stored data."""

    text: str | None = None
    low: int | None = None  # of a number, or of a length
    high: int | None = None
    unique: bool | None = None
    format: str | None = None
    example: Any = None
    added: bool | None = None  # True if the first release lacked it: older logs omit it, and its values may grow


NIL_ID = "00000000-0000-0000-0000-000000000000"  # sorts before every other
EXAMPLE_IDS = ("6f1c2a54-9b0e-4c77-8d35-1e2f3a4b5c6d", "0b7e4d1a-52c3-4f68-9a10-7c8d9e0f1a2b")
Id = Annotated[str, About(format="uuid", example=EXAMPLE_IDS[0])]
Name = Annotated[str, About(format="name", example="José")]


class Named(Value, frozen=True):
    id: Id
    name: Name


def new_id() -> Id:
    return str(uuid4())


def remap_ids(value: Any, new_ids: Mapping[Id, Id]) -> Any:
    """Returns a copy of the value in which each id in `new_ids`, however deeply nested, is replaced by its new id."""
    if isinstance(value, str):
        return new_ids.get(value, value)
    if isinstance(value, Value):
        return type(value)(*remap_ids(astuple(value), new_ids))
    if isinstance(value, tuple | list):
        return type(value)([remap_ids(each, new_ids) for each in value])
    return {name: remap_ids(each, new_ids) for name, each in value.items()} if isinstance(value, dict) else value
