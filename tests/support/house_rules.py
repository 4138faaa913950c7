"""Random house rules, drawn from what the options declare."""

from service.api.openapi.json_schema import inlined
from service.common.refusal import Refusal
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.validation.games import rules_input

_OPTIONS = {name: inlined(rules_input(game)) for name, game in GAMES.items()}


def random_rules(game_type, chance):
    while True:
        asked = _draw(_OPTIONS[game_type], chance, 0.6)
        try:
            house.resolve(GAMES[game_type], asked)
        except Refusal:
            continue
        return asked


def _draw(schema, chance, share=0.15):
    match schema:
        case {"enum": values}:
            return chance.choice(values)
        case {"properties": properties}:
            chosen = [name for name in properties if name in schema.get("required", ()) or chance.random() < share]
            return {name: _draw(properties[name], chance) for name in chosen}
        case {"items": item}:
            drawn = [_draw(item, chance) for _ in range(chance.randint(schema.get("minItems", 0), 6))]
            return list(dict.fromkeys(drawn)) if schema.get("uniqueItems") else drawn
        case {"minimum": low, "maximum": high}:
            return chance.randint(low, min(high, 60))
    return chance.random() < 0.5
