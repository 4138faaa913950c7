"""The catalogue of games, presets and options, from which an app can build its settings screen."""

from functools import cache
from typing import Annotated, Any

from service.api.openapi.json_schema import inlined
from service.api.route import Call, Route
from service.common.values import About, Json, Value
from service.domain.rules import house
from service.domain.rules.game import GameType
from service.domain.rules.oicho_kabu.cards import DECKS, Deck
from service.domain.rules.oicho_kabu.special_hands import PATTERNS, Pattern
from service.domain.rules.registry import GAMES
from service.validation.games import rules_input
from service.validation.schemas import reply


class Preset(Value, frozen=True):
    name: str
    description: str
    rules: Annotated[Json, About("A value for every option.")]


class Option(Value, frozen=True):
    name: str
    description: str
    default: Annotated[Any, About("Its value under the `standard` preset.")]
    schema: Annotated[Json, About("The values that it takes, as JSON Schema.")]


class GameRules(Value, frozen=True):
    game_type: str
    title: str
    presets: list[Preset]
    options: list[Option]


class Catalogue(Value, frozen=True):
    items: list[GameRules]
    decks: Annotated[dict[str, Deck], About("Oicho-Kabu's, by name.")]
    special_hands: Annotated[dict[str, Pattern], About("Oicho-Kabu's, by name.")]
    next_cursor: Annotated[str | None, About("Always null.")] = None


@Route("GET", "/rules", "viewer", reply=reply(Catalogue))
def list_rules(_call: Call) -> Catalogue:
    """Every game, with its presets and options."""
    return Catalogue([_describe(game) for game in GAMES.values()], {str(name): DECKS[name] for name in DECKS}, PATTERNS)


@cache
def _describe(game: GameType) -> GameRules:
    defaults = house.resolve(game, {})
    schemas = inlined(rules_input(game))["properties"]
    return GameRules(
        game.name,
        game.title,
        [Preset(name, each.about, house.resolve(game, {"preset": name})) for name, each in game.presets.items()],
        [Option(name, schemas[name].pop("description"), value, schemas[name]) for name, value in defaults.items()],
    )
