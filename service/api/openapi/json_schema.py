"""Converts marshmallow fields to JSON Schema, with unions as real unions."""

from collections.abc import Callable
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields, validate

from service.common.values import Json
from service.validation.schemas import Field
from service.validation.strict_fields import AnyOf, Items, Tagged


def new_spec(name_of: Callable[[Schema], Any] = lambda schema: type(schema).__name__) -> tuple[APISpec, Any]:
    """Returns an empty specification, and the converter that adds schemas to it as it meets them."""
    plugin = MarshmallowPlugin(lambda schema: name_of(schema() if isinstance(schema, type) else schema))
    spec = APISpec("Scorekeeper", "1", "3.1.0", [plugin])
    assert plugin.converter
    plugin.converter.add_attribute_function(_union)
    return spec, plugin.converter


def inlined(schema: type[Schema]) -> Json:
    """Returns the JSON Schema with no references, so that it stands on its own."""
    _, converter = new_spec(name_of=lambda _: None)
    described: Json = converter.schema2jsonschema(schema())
    return described


def _union(converter: Any, field: Field, **_: Any) -> Json:
    if isinstance(field, AnyOf):
        return {"anyOf": [converter.field2property(each) for each in field.alternatives]}
    if not isinstance(field, Tagged):
        return {}
    components = converter.spec.components
    if field.title not in components.schemas:
        members = {tag: converter.resolve_nested_schema(schema) for tag, schema in field.schemas.items()}
        for schema in field.schemas.values():
            if schema.unknown == "raise":
                # apispec leaves a schema open if it has a description.
                closed = {"additionalProperties": False, "examples": [_example(fields.Nested(schema))]}
                components.schemas[type(schema).__name__] |= closed
        discriminator = {"propertyName": field.tag, "mapping": {tag: ref["$ref"] for tag, ref in members.items()}}
        components.schema(field.title, {"oneOf": list(members.values()), "discriminator": discriminator})
    return {"$ref": f"#/components/schemas/{field.title}"}


def _example(field: Field) -> Any:
    """Returns the smallest value that the field accepts.

    It includes any `table`, without which an amend_start would amend nothing.
    """
    if "example" in field.metadata:
        return field.metadata["example"]
    if isinstance(field, fields.Nested):
        shown = [each for each in field.schema.fields.values() if each.required or each.data_key == "table"]
        return {each.data_key: _example(each) for each in shown}
    if isinstance(field, Items):
        return [_example(field.inner) for _ in range(field.metadata.get("minItems", 0))]
    return next(next(iter(each.choices)) for each in field.validators if isinstance(each, validate.OneOf))
