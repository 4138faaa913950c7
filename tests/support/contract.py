"""Holds replies to the committed OpenAPI file, and to that of every pinned release."""

import gzip
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
RELEASES = {
    file.parent.name: yaml.load(gzip.decompress(file.read_bytes()), yaml.CSafeLoader)
    for file in sorted(ROOT.glob("tests/released/*/openapi.yaml.gz"))
}
_SPECS = {"openapi.yaml": SPEC, **RELEASES}
_TEMPLATES = {
    name: {re.compile(re.sub(r"\{\w+\}", "[^/]+", template)): template for template in spec["paths"]}
    for name, spec in _SPECS.items()
}


def validator(schema, spec=SPEC):
    return jsonschema_rs.Draft202012Validator({**schema, "components": spec["components"]}, validate_formats=True)


def check_reply(method, path, response):
    media_type = response.headers["Content-Type"].split(";")[0]
    reply = response.json() if media_type.endswith("json") else None
    shape = re.sub(r"[0-9a-f-]{36}", "id", path)
    for name, spec in _SPECS.items():
        template = _template(name, shape)
        if method in spec["paths"].get(template, {}) and reply is not None and not _is_newer(reply, template, name):
            try:
                _validator_for(name, template, method, response.status_code, media_type).validate(reply)
            except (KeyError, jsonschema_rs.ValidationError) as error:
                raise AssertionError(f"{method} {path}: this {response.status_code} doesn't fit {name}") from error


def event_types(spec):
    unions = [schema for name, schema in spec["components"]["schemas"].items() if name.endswith("Event")]
    return {kind for union in unions for kind in union["discriminator"]["mapping"]}


@cache
def _template(name, path):
    return next((template for pattern, template in _TEMPLATES[name].items() if pattern.fullmatch(path)), None)


def _is_newer(reply, template, release):
    """A log that holds a kind of event from after this release is the one reply that it needn't read."""
    if not template.endswith(("/events", "/moves")):
        return False
    return bool({item["type"] for item in reply.get("items", ())} & event_types(SPEC) - event_types(_SPECS[release]))


@cache
def _validator_for(name, template, method, status, media_type):
    spec = _SPECS[name]
    documented = spec["paths"][template][method]["responses"][str(status)]
    if "$ref" in documented:
        documented = spec["components"]["responses"][documented["$ref"].rpartition("/")[2]]
    return validator(documented["content"][media_type]["schema"], spec)
