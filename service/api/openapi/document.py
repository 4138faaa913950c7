"""The OpenAPI document, generated from the routes and the schemas that validate them."""

import inspect
import json
import re
from typing import Any

import yaml

from service.api import problems
from service.api.openapi.json_schema import new_spec
from service.api.route import BYTES, Route
from service.common.values import Json
from service.validation.schemas import reply

_INTRODUCTION = """\
The record of a club's games of Cacho and Oicho-Kabu. The service never rolls or deals: it judges and keeps what
happens at the table.

**To record a game**, add its players, start it, and post its events. Every reply is the whole game, and its `next`
lists the moves that may follow, so a client needs no rules of its own.

**To retry safely**, choose the `id` of each player, game and event yourself. The same id with the same content
answers 200 and stores nothing; with other content, 409 `id_reused`. After a lost reply, a 408, a 429 or a 503, send
the same request again. `expected_version` guards against another tablet: it answers 409 `version_conflict`.

**Corrections** (`undo`, `amend`, `amend_start`, `reassign`, `void`) are events too, also in a finished game. After 24
quiet hours, changing a game takes a manager's key.

**To catch up** after an outage, or to follow play from a generated client, poll `GET /changes`. For a CSV file or a
workbook, a generated client should use the routes that end in `/file`.

**Errors** are `application/problem+json` with a stable `code`. Unknown fields and query parameters are refused.
Times are RFC 3339 with an offset. A *night* is the date of an evening on the club's clock.

**Limits:** 1 MiB a body, 1,000 events a request, 50,000 events a game, 80 characters a name, 300 requests
a second from one key.

**To keep working** with later releases, ignore reply fields that you don't know; expect new event types, enum values
and codes; and don't rely on something being refused.
"""

_REFUSALS = {
    400: "`unreadable`: the request is not well formed.",
    401: "`unauthorized`: the key is missing, unknown or revoked.",
    403: "`forbidden`: the key's role is too low. `manager_required`: the game has been quiet for 24 hours.",
    404: "`not_found`: this club has no such thing.",
    408: "`too_slow`: the body took too long to arrive.",
    409: "`id_reused`, `version_conflict`, `not_latest` for an undo, or `log_damaged`: restore a backup.",
    413: "`too_large`: the body is over 1 MiB, or a file over its route's limit.",
    415: "`unsupported_media_type`: the body is not application/json.",
    422: "`invalid`, with `errors` by field; or the code of the rule that was broken.",
    429: "`too_many_requests` from this key. Wait for `Retry-After`.",
    503: "`unavailable` or `disk_full`. A write may have been stored: send it again after `Retry-After`.",
}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_ONLY_WITH_A_BODY = (408, 413, 415)


def as_yaml(routes: list[tuple[str, Route]]) -> str:
    unshared = json.loads(json.dumps(_document(routes)))  # or YAML would write aliases
    return yaml.safe_dump(unshared, sort_keys=False, allow_unicode=True, width=110)


def _document(routes: list[tuple[str, Route]]) -> Json:
    spec, converter = new_spec()
    spec.options = {"info": {"description": _INTRODUCTION}, "security": [{"key": []}], "servers": [{"url": "/"}]}
    spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    problem = {problems.MEDIA_TYPE: {"schema": converter.field2property(reply(problems.Problem))}}
    for status, meaning in _REFUSALS.items():
        spec.components.response(f"Refused{status}", {"description": meaning, "content": problem})
    for tag, route in routes:
        operations = {route.method.lower(): {"tags": [tag], **_operation(route, converter)}}
        spec.path(re.sub(r"<(?:id:)?(\w+)>", r"{\1}", f"/v1{route.path}"), operations=operations)
    health = {
        "200": {
            "description": "Recording would work.",
            "content": {"application/json": {"schema": {"type": "object"}}},
        },
        "503": "Refused503",
    }
    about = {"tags": ["Service"], "operationId": "get_health", "summary": "Whether the service is up", "security": []}
    spec.path("/health", operations={"get": {**about, "responses": health}})
    return spec.to_dict()


def _operation(route: Route, converter: Any) -> Json:
    summary, _, more = (inspect.getdoc(route.view) or "").partition("\n\n")
    content: Json = {media: _FILE if media == BYTES else {"schema": {"type": "string"}} for media in route.other_media}
    if route.reply:
        content = {"application/json": {"schema": converter.field2property(route.reply)}} | content
    refusals = [status for status in _REFUSALS if route.body or route.file or status not in _ONLY_WITH_A_BODY]
    needs = f"Needs at least a {route.role}'s key." if route.role else "Needs no key."
    operation: Json = {
        "operationId": route.name,
        "summary": summary.removesuffix("."),
        "description": f"{more}\n\n{needs}".strip(),
        "parameters": [
            *_path_parameters(route),
            *converter.schema2parameters(route.parameters.schema, location="query"),
        ],
        "responses": {
            **{str(status): {"description": text, "content": content} for status, text in route.statuses.items()},
            **{str(status): f"Refused{status}" for status in refusals},
        },
    }
    if not route.role:
        operation["security"] = []
        del operation["responses"]["401"], operation["responses"]["403"]
    if route.body:
        body = {"schema": converter.field2property(route.body)}
        if route.examples:
            body["examples"] = {name: {"value": value} for name, value in route.examples.items()}
        operation["requestBody"] = {"required": not route.may_lack_body, "content": {"application/json": body}}
    if route.file:
        parts = {name: {"type": "string", "description": about} for name, about in route.file.other_parts.items()}
        form = {"schema": {"type": "object", "required": ["file"], "properties": {"file": _FILE["schema"], **parts}}}
        operation["requestBody"] = {"required": True, "content": {BYTES: _FILE, "multipart/form-data": form}}
    return operation


def _path_parameters(route: Route) -> list[Json]:
    night = {"pattern": r"^(tonight|last|latest|\d{4}-\d\d-\d\d)$", "example": "tonight"}
    return [
        {
            "in": "path",
            "name": name,
            "required": True,
            "schema": {"type": "string", **({"format": "uuid"} if is_id else night)},
        }
        for is_id, name in re.findall(r"<(id:)?(\w+)>", route.path)
    ]
