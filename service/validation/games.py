"""What a new game and its events may look like."""

import re
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Self

import msgspec
from marshmallow import Schema, fields

from service.common import limits
from service.common.refusal import at_field, invalid
from service.common.values import About, Id, Json, Value
from service.domain.rules.game import GameType, Players
from service.domain.rules.registry import GAMES
from service.domain.timeline.entries import Draft
from service.domain.timeline.events import CORRECTIONS, Amend, AmendStart, TableName
from service.validation.loading import load
from service.validation.schemas import Field, constant, derive_schema, field_of, pascal, schema, title_of
from service.validation.strict_fields import UUID_PATTERN, AnyOf, Items, Tagged, choice, note, version

_CLIENT_ID = Annotated[Id, About("Choose one, and the request is safe to send again.")]
_AT = Annotated[datetime, About("When it happened, by the client's clock. Default: when it is recorded.")]
_EXPECTED = "The game's version before this request's first event. Without it, every event needs an `id`."


class NewGame(Value, frozen=True):
    game_type: str
    players: Players
    sent: Json  # all but its id, by which a retry is recognised
    id: Id | None = None
    rules: Json = {}  # noqa: RUF012 (msgspec copies an empty default)
    table: str | None = None
    started_at: datetime | None = None
    match: Id | None = None

    @classmethod
    def of(cls, valid: Json) -> Self:
        return msgspec.convert(valid | {"sent": {name: valid[name] for name in valid if name != "id"}}, cls)


class Batch(Value, frozen=True):
    """The events of one request.

    What an event may look like depends on its game, so they are validated only once that has been read.
    """

    events: list[Any]
    expected_version: int | None
    ids: list[Id]  # every id in the events, so that the query that reads the game can look them up

    @classmethod
    def of(cls, valid: Json) -> Self:
        everything = [each for event in valid["events"] for each in (event, *_inner_moves(event))]
        if len(everything) > limits.EVENTS_PER_REQUEST:
            raise invalid("events", f"Must be at most {limits.EVENTS_PER_REQUEST}, counting those inside an amend.")
        claimed = [each.get("id") for each in everything if isinstance(each, dict)]
        ids = [each.lower() for each in claimed if isinstance(each, str) and re.fullmatch(UUID_PATTERN, each)]
        return cls(valid["events"], valid.get("expected_version"), ids)

    @property
    def corrections(self) -> int:
        """Counts the events that claim to be corrections."""
        return sum(isinstance(each, dict) and str(each.get("type")) in CORRECTIONS for each in self.events)

    def drafts(self, game: GameType) -> list[Draft]:
        drafts = []
        for index, sent in enumerate(self.events):
            drafts.append(Draft.of(game, load(event(game), sent, "events", index)))
            if drafts[-1].id is None and self.expected_version is None:
                with at_field(f"events.{index}", index=index):
                    raise invalid("id", "Needed, so that a retry can't count twice. Or send expected_version.")
        return drafts


@cache
def rules_input(game: GameType) -> type[Schema]:
    about = "The rules to start from. Without one, the options go on top of those in force."
    preset = choice(game.presets, about)
    return derive_schema(game.rules_type, f"{pascal(game.name)}RulesInput", incoming=True, preset=preset)


@cache
def event(game: GameType) -> Tagged:
    title = pascal(game.name)
    moves = {tag: _input_schema(kind, title_of(kind), **_rules_in(kind, game)) for tag, kind in game.moves.items()}
    inner = Items(Tagged(f"{title}Move", "type", moves), high=limits.EVENTS_PER_REQUEST, required=True)
    game_specific = {
        "amend": _input_schema(Amend, f"{title}Amend", **{"with": inner}),
        "amend_start": _input_schema(AmendStart, f"{title}AmendStart", rules=fields.Nested(rules_input(game))),
    }
    return Tagged(f"{title}Event", "type", moves | _SHARED | game_specific)


def _new_game(game: GameType) -> type[Schema]:
    members = {
        "id": _optional(_CLIENT_ID),
        "game_type": constant(game.name),
        "players": field_of(Players, incoming=True),
        "rules": fields.Nested(rules_input(game)),
        "table": _optional(TableName | None),
        "started_at": _optional(Annotated[datetime, About("Default: now. It decides the night.")]),
        "match": _optional(Annotated[Id, About("A planned tournament's. The game then takes its rules and table.")]),
    }
    return schema(f"{pascal(game.name)}NewGame", members, incoming=True)


def _rules_in(kind: type[Value], game: GameType) -> dict[str, Field]:
    return {"rules": fields.Nested(rules_input(game), required=True)} if "rules" in kind.__struct_fields__ else {}


def _optional(hint: Any) -> Field:
    return field_of(hint, incoming=True, required=False)


def _input_schema(kind: type[Value], title: str, **overrides: Field) -> type[Schema]:
    if kind in CORRECTIONS.values():
        overrides["note"] = note()
    return derive_schema(kind, title, incoming=True, id=_optional(_CLIENT_ID), at=_optional(_AT), **overrides)


def _inner_moves(event: Any) -> list[Any]:
    inner = event.get("with") if isinstance(event, dict) else None
    return inner if isinstance(inner, list) else []


_SHARED = {
    tag: _input_schema(kind, kind.__name__) for tag, kind in CORRECTIONS.items() if kind not in (Amend, AmendStart)
}
_BATCH: dict[str, Field] = {
    "expected_version": version(strict=True, metadata={"description": _EXPECTED}),
    "events": Items(AnyOf(*map(event, GAMES.values())), 1, limits.EVENTS_PER_REQUEST, required=True),
}

NEW_GAME = Tagged("NewGame", "game_type", {name: _new_game(GAMES[name]) for name in GAMES}, post_load=NewGame.of)
BATCH = fields.Nested(schema("Batch", _BATCH, incoming=True), post_load=Batch.of)
