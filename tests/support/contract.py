"""Holds replies to the committed OpenAPI file."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.processes import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
_TEMPLATES = {re.compile(re.sub(r"\{\w+\}", "[^/]+", template)): template for template in SPEC["paths"]}


def validator(schema):
    return jsonschema_rs.Draft202012Validator({**schema, "components": SPEC["components"]}, validate_formats=True)


def check_reply(method, path, response):
    template = next((template for pattern, template in _TEMPLATES.items() if pattern.fullmatch(path)), None)
    media_type = response.headers["Content-Type"].split(";")[0]
    if method in SPEC["paths"].get(template, {}) and media_type.endswith("json"):
        _validator_for(template, method, response.status_code, media_type).validate(response.json())


@cache
def _validator_for(template, method, status, media_type):
    documented = SPEC["paths"][template][method]["responses"][str(status)]
    if "$ref" in documented:
        documented = SPEC["components"]["responses"][documented["$ref"].rpartition("/")[2]]
    return validator(documented["content"][media_type]["schema"])
