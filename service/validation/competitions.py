"""What a competition and each change to one may look like. Each loads to plain data, as the club's log keeps it."""

from typing import Any, get_args

import msgspec
from marshmallow import ValidationError, fields, validate

from service.common import limits
from service.common.refusal import invalid
from service.common.text import clean_text
from service.common.values import Json
from service.domain.competitions.model import Criterion, Seating
from service.domain.competitions.planned.plan import OWN_FIELDS
from service.domain.rules.game import MAX_PLAYERS, GameType
from service.domain.rules.registry import GAMES
from service.domain.timeline.events import TableName
from service.validation import strict_fields
from service.validation.games import rules_input
from service.validation.loading import load
from service.validation.schemas import Field, field_of, schema
from service.validation.strict_fields import AnyOf, Items

ONLY_FOR = dict.fromkeys(("from", "to", "best", "min_games"), "league") | dict.fromkeys(
    ("entrants", "rules", "plan", "stages"), "tournament"
)


class _Points(fields.Float):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if type(value) not in (int, float) or not abs(value) <= 10**6 or round(value, 2) != value:
            raise ValidationError("Must be a number of at most a million, with at most two decimals.")
        return value


def rules_of(game: GameType, sent: Any) -> Json:
    rules: Json = load(fields.Nested(rules_input(game)), sent, "rules")
    return rules


def _body(title: str, check: Any = msgspec.to_builtins, **members: Field) -> Field:
    return fields.Nested(schema(title, members, incoming=True), post_load=check)


def _about(text: str) -> Any:
    return {"description": text}


def _count(low: int, high: int, about: str, **options: Any) -> Field:
    return fields.Integer(strict=True, validate=validate.Range(low, high), metadata=_about(about), **options)


def _players(low: int, about: str, high: int = limits.ENTRANTS) -> Field:
    return Items(strict_fields.uuid(), low, high, True, metadata=_about(about))


def _editable_fields() -> dict[str, Field]:
    rules = (fields.Nested(rules_input(game)) for game in GAMES.values())
    return {
        "points": Items(_Points(), 1, limits.PLAYERS_PER_GAME, metadata=_about("By place. Default: `[1]`.")),
        "rank_by": Items(
            strict_fields.choice(get_args(Criterion)), 1, 6, True, metadata=_about("Default: points, wins, score.")
        ),
        "from": strict_fields.night(allow_none=True, metadata=_about("A league's first night.")),
        "to": strict_fields.night(allow_none=True, metadata=_about("A league's last night.")),
        "best": _count(1, 100_000, "In a league, only so many of each player's games count.", allow_none=True),
        "min_games": _count(0, 100_000, "In a league, those with fewer have no rank.", allow_none=True),
        "entrants": _players(0, "A tournament's, in seeding order. Leaving one out withdraws them."),
        "rules": AnyOf(*rules, metadata=_about("Of a tournament's games, on top of the club's.")),
        "plan": fields.Nested(_PLAN, allow_none=True),
        "stages": Items(fields.Nested(_STAGE), 1, limits.STAGES, metadata=_about("Makes it a planned tournament.")),
    }


def _require_one_criterion(advance: Json) -> Json:
    if len(advance.keys() - {"prefer", "without"}) != 1:
        raise invalid("advance", "Needs exactly one of top, per_table and players.")
    return advance


def _require_one_seating(draw: Json) -> Json:
    if "tables" in draw and draw.keys() & {"seating", "table_size"}:
        raise invalid("tables", "Seats by hand, so it can't go with seating or table_size.")
    return draw


def _require_winner_to_fit(ruling: Json) -> Json:
    if ruling["kind"] == "walkover" and "winner" not in ruling:
        raise invalid("winner", "Is needed for a walkover. Send null if nobody came.")
    if ruling["kind"] == "roll_off" and not ruling.get("winner"):
        raise invalid("winner", "Is needed for a roll-off.")
    if ruling["kind"] in ("keep", "replay") and ruling.get("winner"):
        raise invalid("winner", "Is only for a walkover or a roll-off.")
    return ruling


def _reason(typed: str) -> str:
    if reason := clean_text(typed, limits.NOTE_LENGTH):
        return reason
    raise ValueError("Must not be blank.")


_PLAN = schema(
    "PlanInput",
    {
        "kind": strict_fields.choice(("qualifying", "round_robin", "swiss", "knockout"), required=True),
        "table_size": _count(2, MAX_PLAYERS, "Default: 4."),
        "rounds": _count(1, 100, "Of qualifying or Swiss. Default: 3."),
        "finalists": _count(2, MAX_PLAYERS, "Default: 4."),
    },
    incoming=True,
)
_STAGE = schema(
    "StageInput",
    {
        "kind": strict_fields.choice(OWN_FIELDS, required=True),
        "name": strict_fields.name(allow_none=True),
        "table_size": _count(2, MAX_PLAYERS, "Of `tables`, by default 4; and of `swiss`, by default 2."),
        "rounds": _count(1, 100, "Of `tables`, by default 1; and of `swiss`, by default 3."),
        "groups": _count(1, limits.ENTRANTS // 2, "Of `groups`. Default: 1."),
        "third_place": strict_fields.Flag(metadata=_about("Of `knockout`.")),
        "best_of": fields.Integer(
            strict=True, validate=validate.OneOf([1, 3, 5, 7]), metadata=_about("At two a table.")
        ),
        "advance": _count(1, limits.ENTRANTS, "How many go on, from each group. All stages but the last need it."),
    },
    incoming=True,
)
NEW_COMPETITION = _body(
    "NewCompetition",
    id=strict_fields.uuid(),
    name=strict_fields.name(required=True),
    game_type=strict_fields.game_type(required=True),
    format=strict_fields.choice(("league", "tournament"), required=True),
    teams=strict_fields.Flag(),
    **_editable_fields(),
)
COMPETITION_CHANGES = _body("CompetitionChanges", name=strict_fields.name(), **_editable_fields())
NEW_ADJUSTMENT = _body(
    "NewAdjustment",
    id=strict_fields.uuid(),
    player=strict_fields.uuid(required=True),
    points=_Points(required=True, metadata=_about("May be negative.")),
    reason=strict_fields.Text(_reason, {"minLength": 1, "maxLength": limits.NOTE_LENGTH}, required=True),
)
NEW_ROUND = _body(
    "NewRound",
    _require_one_seating,
    id=strict_fields.uuid(metadata=_about("A dry run with it shows the draw that it will get.")),
    table_size=_count(2, MAX_PLAYERS, "The most at one table. Default: 4."),
    seating=strict_fields.choice(get_args(Seating), "Default: `mixed`."),
    tables=Items(_players(2, "One table.", MAX_PLAYERS), 1, limits.ENTRANTS // 2, metadata=_about("Seats by hand.")),
    advance=_body(
        "AdvanceInput",
        _require_one_criterion,
        top=_count(2, limits.ENTRANTS, "So many from the top of the table."),
        per_table=_count(1, MAX_PLAYERS, "So many from each of the last round's games, and its byes."),
        players=_players(2, "These, in seeding order."),
        prefer=_players(0, "Among equals at the cut, these go on."),
        without=_players(0, "These are passed over, as the withdrawn are."),
    ),
)
NEW_DRAW = _body(
    "NewDraw",
    id=strict_fields.uuid(metadata=_about("A dry run with it shows the draw that it will get.")),
    prefer=_players(0, "Among equals at the cut, these go on."),
    tables=Items(_players(2, "One table.", MAX_PLAYERS), 1, limits.ENTRANTS // 2, metadata=_about("Seats a round.")),
    bye=strict_fields.uuid(metadata=_about("With `tables` of two: who gets a win. Anyone else who is left out rests.")),
    groups=Items(_players(2, "One group."), 1, limits.ENTRANTS // 2, metadata=_about("Makes up the groups.")),
    seeds=_players(2, "Seeds a knockout, best first."),
)
NEW_RULING = _body(
    "NewRuling",
    _require_winner_to_fit,
    id=strict_fields.uuid(),
    kind=strict_fields.choice(("walkover", "roll_off", "keep", "replay"), required=True),
    winner=strict_fields.uuid(
        allow_none=True, metadata=_about("Of a roll-off, or of a walkover, where null is nobody.")
    ),
    note=strict_fields.note(),
)
NEW_SUBSTITUTION = _body(
    "NewSubstitution",
    id=strict_fields.uuid(),
    out=strict_fields.uuid(required=True),
    **{"in": strict_fields.uuid(required=True)},
)
MATCH_CHANGES = _body("MatchChanges", table=field_of(TableName, incoming=True))
CLOSING = _body("Closing", prefer=_players(0, "In a planned tournament: who is champion, of those level for first."))
