"""Reads a request's events, in two steps: what needs no game, then the events as that game's."""

import re
from functools import partial
from typing import Any

from marshmallow import ValidationError, fields

from service import limits
from service.api.serving.game_shapes import SHAPES
from service.api.serving.paging import version
from service.recording import Batch
from service.refusal import invalid
from service.rules.game import GameType
from service.validation.fields import UUID_PATTERN, AnyOf, Items
from service.validation.shapes import schema
from service.values import Json

_EXPECTED = "The game's version before this request's first event. Without it, every event needs an `id`."
_MEMBERS = {
    "expected_version": version(strict=True, metadata={"description": _EXPECTED}),
    "events": Items(AnyOf(*(each.event for each in SHAPES.values())), 1, limits.EVENTS_PER_REQUEST, required=True),
}
ENVELOPE = fields.Nested(schema("Batch", _MEMBERS, incoming=True))


def read(envelope: Json) -> Batch:
    everything = [each for event in envelope["events"] for each in (event, *_inside(event))]
    if len(everything) > limits.EVENTS_PER_REQUEST:
        raise invalid("events", f"Must be at most {limits.EVENTS_PER_REQUEST}, counting those inside an amend.")
    claimed = [each.get("id") for each in everything if isinstance(each, dict)]
    ids = [each.lower() for each in claimed if isinstance(each, str) and re.fullmatch(UUID_PATTERN, each)]
    return Batch(ids, partial(_events, envelope), envelope.get("expected_version"))


def _events(envelope: Json, game: GameType) -> list[Json]:
    events = []
    for index, sent in enumerate(envelope["events"]):
        try:
            events.append(SHAPES[game.name].event.deserialize(sent))
            if "id" not in sent and "expected_version" not in envelope:
                raise ValidationError({"id": ["Needed, so that a retry can't count twice. Or send expected_version."]})
        except ValidationError as error:
            raise ValidationError({"events": {index: error.messages}}) from None
    return events


def _inside(event: Any) -> list[Any]:
    inner = event.get("with") if isinstance(event, dict) else None
    return inner if isinstance(inner, list) else []
