"""Pages lists by the sort key of the last item, so that new items never shift a page."""

import base64
import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from marshmallow import ValidationError, fields, validate

from service.common import limits
from service.common.values import About, Json
from service.validation.schemas import Field, reply, schema
from service.validation.strict_fields import Items, Text

T = TypeVar("T")


def parameters(*sort_key: Field) -> dict[str, Field]:
    """Returns the query parameters of a list whose sort key has these fields."""
    return {"limit": limit(50), "cursor": cursor(*sort_key)}


def cursor(*sort_key: Field) -> Field:
    about = {"description": "The `next_cursor` of the page before."}
    return Text(partial(_decode_cursor, fields.Tuple(sort_key)), about)


def limit(default: int) -> Field:
    return fields.Integer(load_default=default, validate=validate.Range(1, limits.PAGE_ITEMS))


def page_of(title: str, item: Field, **more: Field) -> Field:
    cursor = reply(Annotated[str | None, About("Null on the last page.")])
    members = {"items": Items(item, required=True), "next_cursor": cursor, **more}
    return fields.Nested(schema(f"{title}Page", members, incoming=False))


def window(query: Json, start: Any = None) -> tuple[Any, int]:
    """Returns the sort key to continue after, and how many items to fetch.

    That is one more than a page, which shows whether the page is the last.
    """
    return query.get("cursor", start), query["limit"] + 1


def page(query: Json, found: Sequence[T], sort_key: Callable[[T], Sequence[Any]]) -> Json:
    items = found[: query["limit"]]
    return {"items": items, "next_cursor": encode_cursor(sort_key(items[-1])) if len(found) > len(items) else None}


def page_by_offset(query: Json, everything: Sequence[T]) -> Json:
    """Returns one page of a list that is read whole, and grows only at its end."""
    (start,), count = window(query, [0])
    return page(query, everything[start : start + count], lambda _: [start + query["limit"]])


def encode_cursor(sort_key: Sequence[Any]) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(sort_key)).decode().rstrip("=")


def _decode_cursor(sort_key: Field, cursor: str) -> Any:
    try:
        return sort_key.deserialize(json.loads(base64.urlsafe_b64decode(cursor + "==")))
    except (ValueError, ValidationError, RecursionError):
        raise ValueError("Must be a next_cursor from this list.") from None
