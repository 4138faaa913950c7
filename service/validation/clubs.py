"""What a club's settings may look like."""

from marshmallow import fields

from service.common.values import LANGUAGES
from service.domain.rules.registry import GAMES
from service.validation import strict_fields
from service.validation.games import rules_input
from service.validation.schemas import body

CLUB_CHANGES = body(
    "ClubChanges",
    name=strict_fields.name(),
    timezone=strict_fields.timezone(),
    night_ends_at=strict_fields.time_of_day(),
    language=strict_fields.choice(LANGUAGES),
    game_types=strict_fields.Items(strict_fields.game_type(), 1, len(GAMES), unique=True),
    rules=body("ClubRulesInput", **{name: fields.Nested(rules_input(game)) for name, game in GAMES.items()}),
)
