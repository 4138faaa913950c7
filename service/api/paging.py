"""Lists are paged by the last item's place in their order, so that new items never shift a page."""

import base64
import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from marshmallow import ValidationError, fields, validate

from service.common import limits
from service.common.values import About, Json
from service.validation.fields import Items, Text
from service.validation.schemas import Field, reply, schema

T = TypeVar("T")


def parameters(*place: Field) -> dict[str, Field]:
    """The query of a list whose order is by fields like these."""
    about = {"description": "The `next_cursor` of the page before."}
    return {"limit": limit(50), "cursor": Text(partial(_decode, fields.Tuple(place)), about)}


def limit(default: int) -> Field:
    return fields.Integer(load_default=default, validate=validate.Range(1, limits.PAGE_ITEMS))


def page_of(title: str, item: Field) -> Field:
    cursor = reply(Annotated[str | None, About("Null on the last page.")])
    members = {"items": Items(item, required=True), "next_cursor": cursor}
    return fields.Nested(schema(f"{title}Page", members, incoming=False))


def window(query: Json, start: Any = None) -> tuple[Any, int]:
    """The place to go on from, and how many to fetch: one more than a page shows whether it is the last."""
    return query.get("cursor", start), query["limit"] + 1


def page(query: Json, found: Sequence[T], place: Callable[[T], Sequence[Any]]) -> Json:
    items = found[: query["limit"]]
    return {"items": items, "next_cursor": encode(place(items[-1])) if len(found) > len(items) else None}


def by_place(query: Json, everything: Sequence[T]) -> Json:
    """For a list that is read whole, and grows only at its end."""
    (start,), most = window(query, [0])
    return page(query, everything[start : start + most], lambda _: [start + query["limit"]])


def encode(place: Sequence[Any]) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(place)).decode().rstrip("=")


def _decode(place: Field, cursor: str) -> Any:
    try:
        return place.deserialize(json.loads(base64.urlsafe_b64decode(cursor + "==")))
    except (ValueError, ValidationError, RecursionError):
        raise ValueError("Must be a next_cursor from this list.") from None
