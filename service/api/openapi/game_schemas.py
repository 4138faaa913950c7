"""Documents the replies that differ from game to game."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, get_args

from marshmallow import Schema, fields

from service.common.values import Id, Named, Value
from service.domain.analysis.lead import Replay
from service.domain.rules.game import GameType, by_tag, return_type
from service.domain.rules.registry import GAMES
from service.domain.timeline.events import CORRECTIONS, Amend, AmendStart, Setup
from service.queries.games import Game, UndoOffer
from service.queries.replays import STEPS
from service.queries.stats import Stats
from service.validation import strict_fields
from service.validation.schemas import Field, constant, derive_schema, members_of, pascal, reply, schema, title_of
from service.validation.strict_fields import AnyOf, Items, Tagged


@cache
def rules(game: GameType) -> type[Schema]:
    return derive_schema(game.rules_type, f"{pascal(game.name)}Rules", incoming=False)


@cache
def _effective_move(game: GameType) -> Tagged:
    moves = {
        tag: derive_schema(
            kind, f"Standing{title_of(kind)}", incoming=False, **_reply_fields(id=Id, version=int, at=datetime)
        )
        for tag, kind in game.moves.items()
    }
    return Tagged(f"{pascal(game.name)}StandingMove", "type", moves)


def _entry(game: GameType) -> Tagged:
    title = pascal(game.name)
    amend = {
        "with": Items(_effective_move(game), required=True),
        "replaced": Items(_effective_move(game), required=True, metadata={"description": "The old moves."}),
    }
    previous = fields.Dict(required=True, metadata={"description": "The old values of what was changed."})
    amend_start = {"rules": fields.Nested(rules(game)), "night": strict_fields.night(), "previous": previous}
    start = {"type": constant("start"), "rules": fields.Nested(rules(game), required=True)}
    overrides = {
        "start": _entry_schema(Setup, f"{title}Start", **start),
        "amend": _entry_schema(Amend, f"{title}Amend", **amend),
        "amend_start": _entry_schema(AmendStart, f"{title}AmendStart", **amend_start),
    }
    moves = {tag: _entry_schema(kind, title_of(kind)) for tag, kind in game.moves.items()}
    return Tagged(f"{title}Entry", "type", moves | _SHARED | overrides)


def _game(game: GameType) -> type[Schema]:
    offers, newer = _offers(game.offers), Tagged(f"{pascal(game.name)}Also", "type", _offers(game.also))
    also = {"description": "More moves that may be recorded now, of kinds that `next` never lists. Expect new ones."}
    about = {"description": "The moves that may be recorded now, and the entry that `undo` would cancel."}
    return derive_schema(
        Game,
        f"{pascal(game.name)}Game",
        incoming=False,
        game_type=constant(game.name),
        rules=fields.Nested(rules(game), required=True),
        state=reply(return_type(game.view)),
        next=Items(Tagged(f"{pascal(game.name)}Offer", "type", offers | _UNDO_OFFER), required=True, metadata=about),
        also=Items(AnyOf(newer, _UNKNOWN), required=True, metadata=also),
    )


def _offers(function: Callable[..., object]) -> dict[str, type[Schema]]:
    [offer] = get_args(return_type(function))
    return {tag: derive_schema(kind, title_of(kind), incoming=False) for tag, kind in by_tag(offer).items()}


def _stats(game: GameType) -> type[Schema]:
    overrides = {"game_type": constant(game.name), "details": reply(return_type(game.stats))}
    return derive_schema(Stats, f"{pascal(game.name)}PlayerStats", incoming=False, **overrides)


def _replay(game: GameType) -> type[Schema]:
    overrides = {"game_type": constant(game.name), "steps": Items(reply(STEPS[game.name]), required=True)}
    return derive_schema(Replay, f"{pascal(game.name)}Replay", incoming=False, **overrides)


def _reply_fields(**hints: Any) -> dict[str, Field]:
    return {name: reply(hint) for name, hint in hints.items()}


def _entry_schema(kind: type[Value], title: str, **overrides: Field) -> type[Schema]:
    envelope = _reply_fields(id=Id, version=int, at=datetime, recorded_at=datetime, recorded_by=Named)
    if kind in CORRECTIONS.values():
        overrides["note"] = strict_fields.note()
    members = members_of(kind, incoming=False, **envelope, **overrides)
    return schema(f"{title}Entry", members, incoming=False, about=kind.__doc__)


_SHARED = {
    tag: _entry_schema(kind, kind.__name__) for tag, kind in CORRECTIONS.items() if kind not in (Amend, AmendStart)
}
_KNOWN = sorted({"start", *CORRECTIONS, *(tag for game in GAMES.values() for tag in game.moves)})
_UNKNOWN = fields.Nested(
    schema(
        "Unknown",
        {"type": fields.String(required=True, metadata={"not": {"enum": _KNOWN}})},
        incoming=False,
        about="Of a type that a later release added.",
    )
)
_UNDO_OFFER = {"undo": derive_schema(UndoOffer, "UndoOffer", incoming=False)}

GAME = Tagged("Game", "game_type", {name: _game(game) for name, game in GAMES.items()})
STATS = Tagged("PlayerStats", "game_type", {name: _stats(game) for name, game in GAMES.items()})
REPLAY = Tagged("Replay", "game_type", {name: _replay(game) for name, game in GAMES.items()})
ENTRY = AnyOf(*map(_entry, GAMES.values()), _UNKNOWN)
EFFECTIVE_MOVE = AnyOf(*map(_effective_move, GAMES.values()), _UNKNOWN)
