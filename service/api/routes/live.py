from typing import Annotated

from flask import Response
from marshmallow import fields, validate
from msgspec.structs import astuple

from service.api import paging
from service.api.route import Call, Route
from service.api.worker import current_worker
from service.common.values import About, Value
from service.queries import changes
from service.queries.changes import Changed, Cursor
from service.queries.live import Message
from service.store.database import as_json
from service.validation import strict_fields
from service.validation.schemas import reply


class Changes(Value, frozen=True):
    items: list[Changed]
    cursor: Annotated[str, About("Keep it, and send it next time.")]
    more: Annotated[bool, About("Ask again now.")]
    reset: Annotated[bool, About("Something besides games changed: read everything again. Every game follows.")]


_TRANSACTION = fields.Integer(strict=True, allow_none=True, validate=validate.Range(1, 2**62))
_CURSOR = paging.parameters(strict_fields.uuid(), _TRANSACTION, _TRANSACTION, strict_fields.uuid(allow_none=True))[
    "cursor"
]
_CURSOR.metadata = {"description": "The `cursor` of the last answer."}


@Route("GET", "/changes", "viewer", query={"cursor": _CURSOR, "limit": paging.limit(500)}, reply=reply(Changes))
def list_changes(call: Call) -> Changes:
    """Every game, or with a cursor those that changed since.

    It may repeat a game, and never skips one, however late a transaction commits.
    """
    cursor = Cursor(*call.query["cursor"]) if "cursor" in call.query else None
    items, after, is_reset = changes.since(call.db, call.club, cursor, call.query["limit"])
    return Changes(items, paging.encode_cursor(astuple(after)), after.after is not None, is_reset)


@Route("GET", "/live", "viewer", reply=None, other_media=("text/event-stream",))
def follow_changes(call: Call) -> Response:
    """Follow the club's games as Server-Sent Events.

    Read it with a streaming `fetch`, so that the key stays in a header. `game` gives the `id`, `version` and `status`
    of a game that changed. `reset` means read everything again: it comes on connecting, and after a rename, a merge,
    a change to a competition or a rebuild. A comment comes at least every ten seconds. The stream closes when its key
    is revoked.
    """
    frames = (_frame(message) for message in current_worker().watcher.follow(call.actor))
    unbuffered = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(frames, headers=unbuffered, mimetype="text/event-stream")


def _frame(message: Message) -> str:
    if isinstance(message, Changed):
        return f"event: game\ndata: {as_json(message)}\n\n"
    return "event: reset\ndata: {}\n\n" if message == "reset" else ": heartbeat\n\n"
