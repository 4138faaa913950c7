"""Resolves the house rules that a table asks for into a value for every option."""

import msgspec

from service.common.refusal import at_field
from service.common.values import Json
from service.domain.rules.game import GameType


def resolve(game: GameType, asked: Json, base: Json | None = None, field: str = "rules") -> Json:
    """Returns the asked options on top of the asked preset or, without one, on top of `base`."""
    if "preset" in asked or base is None:
        base = msgspec.to_builtins(game.presets[asked.get("preset", "standard")].rules)
    with at_field(field):
        rules = game.complete_rules(msgspec.convert(base | asked, game.rules_type))
    return msgspec.json.decode(msgspec.json.encode(rules), type=Json)
