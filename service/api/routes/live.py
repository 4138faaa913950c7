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
from service.queries.live import GameChange, Message
from service.store.database import as_json
from service.validation import strict_fields
from service.validation.schemas import reply


class Changes(Value, frozen=True):
    items: list[Changed]
    cursor: Annotated[str, About("Keep it, and send it next time.")]
    more: Annotated[bool, About("Ask again now.")]
    reset: Annotated[bool, About("Something besides games changed: read everything again. Every game follows.")]
    players: Annotated[bool, About("A player was added since: read the players again. Like a game, it may repeat.")]


_TRANSACTION = fields.Integer(strict=True, allow_none=True, validate=validate.Range(1, 2**62))
_POSITION = paging.cursor(strict_fields.uuid(), _TRANSACTION, _TRANSACTION, strict_fields.uuid(allow_none=True))
_CURSOR = strict_fields.Text(
    lambda text: text if text == "now" else Cursor(*_POSITION.deserialize(text)),
    {"description": "The `cursor` of the last answer; or `now`, for a first cursor and no games."},
)


@Route("GET", "/changes", "viewer", query={"cursor": _CURSOR, "limit": paging.limit(500)}, reply=reply(Changes))
def list_changes(call: Call) -> Changes:
    """Every game, or with a cursor those that changed since.

    It may repeat a game, and never skips one, however late a transaction commits.
    """
    cursor, limit = call.query.get("cursor"), call.query["limit"]
    page = changes.from_now(call.db, call.club) if cursor == "now" else changes.since(call.db, call.club, cursor, limit)
    has_more = page.cursor.after is not None
    return Changes(
        page.games, paging.encode_cursor(astuple(page.cursor)), has_more, page.is_reset, page.has_new_players
    )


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
    if isinstance(message, GameChange):
        return f"event: game\ndata: {as_json(message)}\n\n"
    return "event: reset\ndata: {}\n\n" if message == "reset" else ": heartbeat\n\n"
