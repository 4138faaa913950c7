"""Fields that take exactly what the OpenAPI file says, and nothing that merely converts to it."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from service.common import limits
from service.common.nights import parse_date, zone_named
from service.common.text import clean_name, clean_text
from service.domain.rules.registry import GAMES

UUID_PATTERN = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_TIME_PATTERN = r"\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:[0-5]\d)"


class Text(fields.String):
    """A string that `parse` cleans. Its ValueError is the field's error."""

    def __init__(self, parse: Callable[[str], Any], schema: Mapping[str, Any], **options: Any) -> None:
        super().__init__(metadata={**schema, **options.pop("metadata", {})}, **options)
        self._parse = parse

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        try:
            return self._parse(super()._deserialize(value, attr, data, **kwargs))
        except ValueError as error:
            raise ValidationError(str(error)) from None


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Items(fields.List[Any]):
    """A list whose length is checked before its items are, so that a huge one is refused quickly."""

    def __init__(
        self, inner: Any, low: int | None = None, high: int | None = None, unique: bool | None = None, **options: Any
    ) -> None:
        schema = {"minItems": low, "maxItems": high, "uniqueItems": unique}
        stated = {name: value for name, value in schema.items() if value is not None}
        super().__init__(inner, metadata={**stated, **options.pop("metadata", {})}, **options)
        self._low, self._high, self._unique = low or 0, high, unique

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list) and len(value) < self._low:
            raise ValidationError(f"Must have at least {self._low} of them.")
        if isinstance(value, list) and self._high is not None and len(value) > self._high:
            raise ValidationError(f"Must have at most {self._high} of them.")
        items = super()._deserialize(value, attr, data, **kwargs)
        if self._unique and len(set(items)) < len(items):
            raise ValidationError("Must not list the same one twice.")
        return items


class Tagged(fields.Field[Any]):
    """One of several objects, told apart by one of their fields."""

    def __init__(self, title: str, tag: str, schemas: Mapping[str, type[Schema]], **options: Any) -> None:
        super().__init__(**options)
        self.title, self.tag = title, tag
        self.schemas = {value: schema() for value, schema in schemas.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError("Must be an object.")
        if not isinstance(tag := value.get(self.tag), str) or tag not in self.schemas:
            raise ValidationError({self.tag: [f"Must be one of: {', '.join(self.schemas)}."]})
        return self.schemas[tag].load(value)


class AnyOf(fields.Raw):
    """Documents alternatives between which the data itself doesn't choose: the game in the path does."""

    def __init__(self, *alternatives: fields.Field[Any], **options: Any) -> None:
        super().__init__(**options)
        self.alternatives = alternatives


def uuid(**options: Any) -> Text:
    return Text(_uuid, {"format": "uuid"}, **options)


def name(**options: Any) -> Text:
    return Text(clean_name, {"minLength": 1, "maxLength": limits.NAME_LENGTH}, **options)


def note() -> Text:
    about = {"maxLength": limits.NOTE_LENGTH, "description": "Why. Erasing one of the game's players blanks it."}
    return Text(lambda typed: clean_text(typed, limits.NOTE_LENGTH), about)


def time(**options: Any) -> Text:
    """Returns a field that loads a time as RFC 3339 in UTC. Two spellings of one moment are then the same content."""
    return Text(_time, {"format": "date-time", "example": "2026-12-24T22:10:00-04:00"}, **options)


def night(**options: Any) -> Text:
    return Text(parse_date, {"format": "date", "example": "2026-12-24"}, **options)


def timezone(**options: Any) -> Text:
    return Text(zone_named, {"example": "America/La_Paz"}, **options)


def time_of_day(**options: Any) -> Text:
    return Text(_time_of_day, {"pattern": "^([01]?[0-9]|2[0-3]):[0-5][0-9]$", "example": "06:00"}, **options)


def version(**options: Any) -> fields.Integer:
    """Returns a field for a version, or any other count within one game."""
    return fields.Integer(validate=validate.Range(0, limits.LAST_VERSION), **options)


def choice(values: Iterable[str], about: str | None = None, **options: Any) -> fields.String:
    metadata = {"description": about} if about else {}
    return fields.String(validate=validate.OneOf(list(values)), metadata=metadata, **options)


def game_type(**options: Any) -> fields.String:
    return choice(GAMES, **options)


def search(**options: Any) -> Text:
    return Text(lambda typed: typed.strip() and clean_name(typed), {"maxLength": limits.NAME_LENGTH}, **options)


def switch(**options: Any) -> fields.Boolean:
    """Returns a field for a flag in a query string."""
    return fields.Boolean(truthy={"true", "True", "1"}, falsy={"false", "False", "0"}, load_default=False, **options)


def storable(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("Must not contain NUL or broken Unicode.")
    return text


def _uuid(text: str) -> str:
    return _matching(UUID_PATTERN, text, "a UUID").lower()


def _time(text: str) -> str:
    expected = "a time with its offset, such as 2026-12-24T22:10:00-04:00"
    moment = datetime.fromisoformat(_matching(_TIME_PATTERN, text, expected).upper())
    if not datetime(1900, 1, 1, tzinfo=UTC) <= moment < datetime(9000, 1, 1, tzinfo=UTC):
        raise ValueError("Must be in the years 1900 to 8999.")
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _time_of_day(text: str) -> str:
    return _matching(r"([01]?\d|2[0-3]):[0-5]\d", text.strip(), "a time of day such as 06:00").zfill(5)


def _matching(pattern: str, text: str, expected: str) -> str:
    if not re.fullmatch(pattern, text, re.ASCII):
        raise ValueError(f"Must be {expected}.")
    return text
