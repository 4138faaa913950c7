"""Derives marshmallow schemas from annotated values, so that each shape is declared once.

A schema for input loads to plain data with no defaults added: that is what the log keeps, and what a retry
is compared with. A schema for a reply only documents it, since the value itself is what gets encoded.
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import cache
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from marshmallow import EXCLUDE, RAISE, Schema, fields, validate

from service.common.values import About, Value
from service.domain.rules.registry import GAMES
from service.validation import strict_fields

Field = fields.Field[Any]

_SCALARS: dict[Any, Any] = {
    bool: strict_fields.Flag,
    float: fields.Float,
    datetime: strict_fields.time,
    date: strict_fields.night,
}
_STRINGS: dict[str | None, Any] = {"uuid": strict_fields.uuid, "name": strict_fields.name, None: fields.String}


def title_of(kind: type[Value]) -> str:
    """Returns the class's name in OpenAPI, prefixed with its game's if it belongs to one."""
    game = next((part for part in kind.__module__.split(".") if part in GAMES), "")
    return pascal(game) + getattr(kind, "published_as", kind.__name__)


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def schema(title: str, members: Mapping[str, Field], *, incoming: bool, about: str | None = None) -> type[Schema]:
    described = {"description": cleandoc(about)} if about else {}
    meta = type("Meta", (), {"unknown": RAISE if incoming else EXCLUDE, "register": False, **described})
    # Attributes are prefixed, because a field may share its name with a keyword or one of Schema's methods.
    for name, member in members.items():
        member.data_key = member.attribute = name
    return type(title, (Schema,), {"Meta": meta, **{f"_{name}_": member for name, member in members.items()}})


def body(title: str, **members: Field) -> Field:
    return fields.Nested(schema(title, members, incoming=True))


def members_of(kind: type[Value], *, incoming: bool, **overrides: Field) -> dict[str, Field]:
    config, hints = kind.__struct_config__, get_type_hints(kind, include_extras=True)
    members = {config.tag_field: constant(str(config.tag))} if config.tag_field else {}
    for each in msgspec.structs.fields(kind):
        may_lack = config.omit_defaults or each.default is msgspec.UNSET or _unwrap(hints[each.name])[1].added
        always_sent = not (incoming or may_lack)
        members[each.encode_name] = overrides.get(each.encode_name) or field_of(
            hints[each.name], incoming=incoming, required=each.required or always_sent
        )
    return members | overrides


def derive_schema(kind: type[Value], title: str, *, incoming: bool, **overrides: Field) -> type[Schema]:
    return schema(title, members_of(kind, incoming=incoming, **overrides), incoming=incoming, about=kind.__doc__)


def constant(value: str) -> Field:
    return strict_fields.choice([value], required=True)


def reply(hint: Any) -> Field:
    return field_of(hint, incoming=False, required=True)


def field_of(hint: Any, *, incoming: bool, required: bool = True) -> Field:
    hint, about, nullable = _unwrap(hint)
    metadata = {"description": about.text, "example": msgspec.to_builtins(about.example)}
    options: dict[str, Any] = {
        "required": required,
        "allow_none": nullable,
        "metadata": {name: value for name, value in metadata.items() if value is not None},
    }
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is UnionType:
        kinds = {str(kind.__struct_config__.tag): _nested(kind, incoming) for kind in arguments}
        return strict_fields.Tagged("Or".join(map(title_of, arguments)), "type", kinds, **options)
    if origin is Literal:
        options["validate"] = None if about.added and not incoming else validate.OneOf(arguments)
        return fields.String(**options) if isinstance(arguments[0], str) else fields.Integer(strict=True, **options)
    if origin in (tuple, list, Sequence):
        bounds = (about.low, about.high, about.unique) if incoming else ()
        return strict_fields.Items(field_of(arguments[0], incoming=incoming), *bounds, **options)
    if origin is dict:
        return fields.Dict(values=None if arguments[1] is Any else field_of(arguments[1], incoming=incoming), **options)
    if hint is Any:
        return fields.Raw(required=required, metadata=options["metadata"])
    if hint is int:
        bounded = incoming and (about.low, about.high) != (None, None)
        return fields.Integer(
            strict=True, validate=validate.Range(about.low, about.high) if bounded else None, **options
        )
    if hint is str or hint in _SCALARS:
        field: Field = (_STRINGS[about.format] if hint is str else _SCALARS[hint])(**options)
        return field
    return fields.Nested(_nested(hint, incoming), **options)


@cache
def _nested(kind: type[Value], incoming: bool) -> type[Schema]:
    return derive_schema(kind, title_of(kind) + "Input" * incoming, incoming=incoming)


def _unwrap(hint: Any) -> tuple[Any, About, bool]:
    """Returns the bare type; what its annotations say, the outer ones winning; and whether it may be null."""
    notes: list[About] = []
    nullable = False
    while (origin := get_origin(hint)) in (Annotated, Union, UnionType):
        arguments = get_args(hint)
        if origin is Annotated:
            hint, notes = arguments[0], [*arguments[1:], *notes]
        else:
            nullable |= NoneType in arguments
            kinds = [each for each in arguments if each not in (NoneType, msgspec.UnsetType)]
            if len(kinds) > 1:
                break
            [hint] = kinds
    merged = {name: value for note in notes for name, value in vars(note).items() if value is not None}
    return hint, About(**merged), nullable
