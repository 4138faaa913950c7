"""The shapes that differ from game to game, gathered from the registry."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, get_args

from marshmallow import Schema, fields, validate

from service import limits
from service.reports.games import Game, UndoOffer
from service.reports.stats import Stats
from service.rules.corrections import CORRECTIONS, Amend, AmendStart, Setup, Table, Undo
from service.rules.game import GameType, Players, by_tag, returned_by, tag_of
from service.rules.registry import GAMES
from service.store.players import Named
from service.validation import fields as strict
from service.validation.fields import Items, Tagged
from service.validation.shapes import Field, constant, derived, field_of, members_of, pascal, reply, schema, title_of
from service.values import About, Id, Value

_CLIENT_ID = Annotated[Id, About("Choose one, and the request is safe to send again.")]


@dataclass(frozen=True)
class GameShapes:
    game: GameType

    @cached_property
    def rules(self) -> type[Schema]:
        return derived(self.game.rules_type, self._title("Rules"), incoming=False)

    @cached_property
    def rules_input(self) -> type[Schema]:
        about = {"description": "The rules to start from. Without one, the options go on top of those in force."}
        preset = fields.String(validate=validate.OneOf(list(self.game.presets)), metadata=about)
        return derived(self.game.rules_type, self._title("RulesInput"), incoming=True, preset=preset)

    @cached_property
    def new_game(self) -> type[Schema]:
        members = {
            "id": _optional(_CLIENT_ID),
            "game_type": constant(self.game.name),
            "players": field_of(Players, incoming=True),
            "rules": fields.Nested(self.rules_input),
            "table": _optional(Table | None),
            "started_at": _optional(Annotated[datetime, About("Default: now. It decides the night.")]),
        }
        return schema(self._title("NewGame"), members, incoming=True)

    @cached_property
    def event(self) -> Tagged:
        moves = {tag: _sendable(kind, title_of(kind)) for tag, kind in self.game.moves.items()}
        inner = Items(Tagged(self._title("Move"), "type", moves), high=limits.EVENTS_PER_REQUEST, required=True)
        own = {
            "amend": _sendable(Amend, self._title("Amend"), **{"with": inner}),
            "amend_start": _sendable(AmendStart, self._title("AmendStart"), rules=fields.Nested(self.rules_input)),
        }
        return Tagged(self._title("Event"), "type", moves | _CORRECTIONS | own)

    @cached_property
    def standing_move(self) -> Tagged:
        moves = {
            tag: derived(kind, f"Standing{title_of(kind)}", incoming=False, **_replies(id=Id, version=int, at=datetime))
            for tag, kind in self.game.moves.items()
        }
        return Tagged(self._title("StandingMove"), "type", moves)

    @cached_property
    def entry(self) -> Tagged:
        rules = fields.Nested(self.rules, required=True)
        amend = {
            "with": Items(self.standing_move, required=True),
            "replaced": Items(self.standing_move, required=True, metadata={"description": "The old moves."}),
        }
        previous = fields.Dict(required=True, metadata={"description": "The old values of what was changed."})
        amend_start = {"rules": fields.Nested(self.rules), "night": strict.night(), "previous": previous}
        own = {
            "start": _logged(Setup, self._title("Start"), type=constant("start"), rules=rules),
            "amend": _logged(Amend, self._title("Amend"), **amend),
            "amend_start": _logged(AmendStart, self._title("AmendStart"), **amend_start),
        }
        moves = {tag: _logged(kind, title_of(kind)) for tag, kind in self.game.moves.items()}
        return Tagged(self._title("Entry"), "type", moves | _LOGGED_CORRECTIONS | own)

    @cached_property
    def view(self) -> type[Schema]:
        [offer] = get_args(returned_by(self.game.offers))
        offers = {tag: derived(kind, title_of(kind), incoming=False) for tag, kind in by_tag(offer).items()}
        about = {"description": "The moves that may be recorded now, and the entry that `undo` would cancel."}
        return derived(
            Game,
            self._title("Game"),
            incoming=False,
            game_type=constant(self.game.name),
            rules=fields.Nested(self.rules, required=True),
            state=reply(returned_by(self.game.view)),
            next=Items(Tagged(self._title("Offer"), "type", offers | _UNDO_OFFER), required=True, metadata=about),
        )

    @cached_property
    def stats(self) -> type[Schema]:
        own = {"game_type": constant(self.game.name), "details": reply(returned_by(self.game.stats))}
        return derived(Stats, self._title("PlayerStats"), incoming=False, **own)

    def _title(self, name: str) -> str:
        return pascal(self.game.name) + name


def _optional(hint: Any) -> Field:
    return field_of(hint, incoming=True, required=False)


def _replies(**hints: Any) -> dict[str, Field]:
    return {name: reply(hint) for name, hint in hints.items()}


def _sendable(kind: type[Value], title: str, **overrides: Field) -> type[Schema]:
    at = Annotated[datetime, About("When it happened, by the client's clock. Default: when it is recorded.")]
    return derived(kind, title, incoming=True, id=_optional(_CLIENT_ID), at=_optional(at), **overrides)


def _logged(kind: type[Value], title: str, **overrides: Field) -> type[Schema]:
    envelope = _replies(id=Id, version=int, at=datetime, recorded_at=datetime, recorded_by=Named)
    members = members_of(kind, incoming=False, **envelope, **overrides)
    return schema(f"{title}Entry", members, incoming=False, about=kind.__doc__)


_SAME_IN_EVERY_GAME = {tag: kind for tag, kind in CORRECTIONS.items() if kind not in (Amend, AmendStart)}
_CORRECTIONS = {tag: _sendable(kind, kind.__name__) for tag, kind in _SAME_IN_EVERY_GAME.items()}
_LOGGED_CORRECTIONS = {tag: _logged(kind, kind.__name__) for tag, kind in _SAME_IN_EVERY_GAME.items()}
_UNDO_OFFER = {tag_of(Undo): derived(UndoOffer, "UndoOffer", incoming=False)}

SHAPES = {name: GameShapes(game) for name, game in GAMES.items()}

NEW_GAME = Tagged("NewGame", "game_type", {name: shapes.new_game for name, shapes in SHAPES.items()})
GAME = Tagged("Game", "game_type", {name: shapes.view for name, shapes in SHAPES.items()})
STATS = Tagged("PlayerStats", "game_type", {name: shapes.stats for name, shapes in SHAPES.items()})


def game_type() -> Field:
    return fields.String(validate=validate.OneOf(list(GAMES)))
