"""A tournament's stages: what a plan may say, and how long it takes to play."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated

from msgspec.structs import replace

from service.common import limits
from service.common.refusal import Refusal, invalid
from service.common.values import About, Name, Value

OWN_FIELDS = {
    "tables": ("table_size", "rounds"),
    "swiss": ("table_size", "rounds"),
    "groups": ("groups",),
    "knockout": ("third_place",),
}
_DEFAULTS: dict[str, dict[str, int]] = {
    "tables": {"table_size": 4, "rounds": 1},
    "swiss": {"table_size": 2, "rounds": 3},
    "groups": {"groups": 1},
    "knockout": {"third_place": False},
}
_PROBLEMS = {
    "too_few": "has too few players for its tables or groups, each of which takes two",
    "too_many_advance": "sends on more players than it has, or than its smallest group has",
    "too_many_matches": f"takes the tournament past {limits.MATCHES_PER_TOURNAMENT:,} matches",
}


class Stage(Value, frozen=True, omit_defaults=True):
    """One stage of a plan. It has only the fields that belong to its kind."""

    kind: Annotated[str, About("`tables`, `swiss`, `groups` or `knockout`. Expect new ones.")]
    name: Name | None = None
    table_size: int = 0
    rounds: int = 0
    groups: int = 0
    third_place: bool | None = None
    best_of: int = 0
    advance: int = 0

    @property
    def draws(self) -> int:
        """Returns how many draws it takes: one for each round, or one for the whole of it."""
        return self.rounds or 1

    @property
    def places(self) -> int:
        """Returns how many go on from it in all."""
        return self.advance * (self.groups or 1)


class StageOutline(Value, frozen=True):
    """How long a stage takes if nobody withdraws and no game is tied."""

    players: int
    rounds: int
    matches: int
    fewest_games: int
    most_games: int
    problem: Annotated[str | None, About("Why it can't be drawn: `too_few`, `too_many_advance`, `too_many_matches`.")]


def completed(stages: Sequence[Stage]) -> tuple[Stage, ...]:
    """Returns the stages with their defaults. Refuses a plan that no number of entrants could play."""
    full = []
    for index, sent in enumerate(stages):
        stage = replace(sent, **{name: getattr(sent, name) or usual for name, usual in _DEFAULTS[sent.kind].items()})
        if fault := _fault(stage, is_last=index == len(stages) - 1):
            raise invalid(f"stages.{index}.{fault[0]}", fault[1])
        full.append(replace(stage, best_of=0 if stage.table_size > 2 else stage.best_of or 1))
    return tuple(full)


def outline(stages: Sequence[Stage], entrants: int) -> list[StageOutline]:
    outlines: list[StageOutline] = []
    for stage, players in zip(stages, [entrants, *(each.places for each in stages)], strict=False):
        rounds, matches = _length(stage, players)
        smallest, problem = players // (stage.groups or 1), None
        if smallest < 2:
            problem = "too_few"
        elif stage.advance > smallest:
            problem = "too_many_advance"
        elif matches + sum(each.matches for each in outlines) > limits.MATCHES_PER_TOURNAMENT:
            problem = "too_many_matches"
        games = matches * (stage.best_of // 2 + 1), matches * (stage.best_of or 1)
        outlines.append(StageOutline(players, rounds, matches, *games, problem))
    return outlines


def require_playable(stages: Sequence[Stage], entrants: int, first: int) -> None:
    """Refuses a plan if stage number `first`, or a later one, can't be played."""
    for number, each in enumerate(outline(stages, entrants), 1):
        if each.problem and number >= first:
            message = f"Stage {number} {_PROBLEMS[each.problem]}. It would have {each.players} players."
            raise Refusal("invalid", message, errors={f"stages.{number - 1}": [message]}, stage=number)


def _fault(stage: Stage, *, is_last: bool) -> tuple[str, str] | None:
    """Returns a field that is wrong, and why."""
    for name in ("table_size", "rounds", "groups", "third_place"):
        if getattr(stage, name) and name not in OWN_FIELDS[stage.kind]:
            return name, f"Is not for a stage of kind {stage.kind}."
    faults = [
        (stage.kind == "knockout" and not is_last, "kind", "Only the last stage can be a knockout."),
        (stage.best_of > 1 and stage.table_size > 2, "best_of", "Is only for tables of two."),
        (is_last and stage.groups > 1, "groups", "The last stage can't have several groups."),
        (is_last and stage.advance > 0, "advance", "Nobody goes on from the last stage."),
        (not is_last and stage.places < 2, "advance", "At least two must go on from every stage but the last."),
    ]
    return next(((name, message) for is_so, name, message in faults if is_so), None)


def _length(stage: Stage, players: int) -> tuple[int, int]:
    """Returns a stage's rounds and its matches, leaving out byes."""
    if players < 2:
        return 0, 0
    if stage.kind == "knockout":
        return (players - 1).bit_length(), players - 1 + (bool(stage.third_place) and players > 3)
    if stage.kind == "groups":
        sizes = [len(range(group, players, stage.groups)) for group in range(stage.groups)]
        return sizes[0] - 1 + sizes[0] % 2, sum(size * (size - 1) // 2 for size in sizes)
    tables = players // 2 if stage.table_size == 2 else ceil(players / stage.table_size)
    return stage.rounds, stage.rounds * tables
