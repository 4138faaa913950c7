from collections.abc import Iterator
from itertools import islice
from typing import Any

from marshmallow import ValidationError, fields

from service.common.refusal import Refusal

Path = tuple[str | int, ...]

_MAX_ERRORS = 20


def load(field: fields.Field[Any], sent: Any, *place: str | int) -> Any:
    """Validates and returns what was sent at this place in a request, or raises a refusal with errors by field."""
    try:
        return field.deserialize(sent)
    except ValidationError as error:
        found = list(islice(_flatten(error.messages, place), _MAX_ERRORS))
    errors = {_field_name(path): messages for path, messages in found}
    detail = " ".join(f"{name}: {messages[0]}" for name, messages in islice(errors.items(), 3))
    match found[0][0]:
        case ("events", int(index), *_):
            raise Refusal("invalid", detail, errors=errors, index=index)
    raise Refusal("invalid", detail, errors=errors)


def _field_name(path: Path) -> str:
    """Returns a printable name for a field.

    An unknown field's name is the client's own, so it may be long, or not even Unicode.
    """
    return ".".join(map(str, path))[:200].encode(errors="backslashreplace").decode() or "body"


def _flatten(messages: Any, path: Path) -> Iterator[tuple[Path, list[str]]]:
    if not isinstance(messages, dict):
        yield path, messages
        return
    for key, inner in messages.items():
        yield from _flatten(inner, path if key == "_schema" else (*path, key))
