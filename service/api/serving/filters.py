"""The query parameters that narrow a report."""

from service.api.serving.routes import Call
from service.refusal import invalid
from service.reports.scope import Scope
from service.validation import fields as strict
from service.validation.fields import game_type
from service.validation.shapes import Field


def nights() -> dict[str, Field]:
    return {
        "from": strict.night(metadata={"description": "The first night to include."}),
        "to": strict.night(metadata={"description": "The last night to include."}),
    }


def games() -> dict[str, Field]:
    return {"game_type": game_type(), **nights()}


def scope(call: Call) -> Scope:
    first, last = call.query.get("from"), call.query.get("to")
    if first and last and first > last:
        raise invalid("from", "Must not be after `to`.")
    return Scope(call.club, first, last, call.query.get("game_type"))
