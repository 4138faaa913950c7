"""What every game provides, and the few things that games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Protocol, get_args, get_type_hints

from service.common.refusal import Refusal
from service.common.values import EXAMPLE_IDS, About, Id, Value

MAX_PLAYERS = 10
Players = Annotated[tuple[Id, ...], About("In turn order.", 2, MAX_PLAYERS, unique=True, example=EXAMPLE_IDS)]


class Event(Value, frozen=True, tag_field="type", omit_defaults=True):
    """Something that happened. Tags and defaults are stored history: they never change."""

    is_play: ClassVar[bool] = True  # otherwise it may come at any time, and a quiet game stays quiet


class Offer(Value, frozen=True, tag_field="type"):
    """An event that may be recorded now: its settled fields, and hints for the rest."""


class Result(Value, frozen=True):
    player: Id
    score: int
    rank: Annotated[int, About("1 is best; equals share a rank.")]


class Preset(Value, frozen=True):
    about: str
    rules: Value


class Record(Value, frozen=True):
    """How a house record is kept: by a game's figure, by their total, by wins in a row, or by a night's standing."""

    kept_by: Literal["highest", "lowest", "total", "streak", "night"]
    by_rules: bool = False  # it compares scores, so only games under the same rules count


Feats = dict[Id, dict[str, int]]  # each player's figure in one game, for the records that are kept by one


class State(Protocol):
    """Where a game stands. Each game's own value holds whatever else it needs."""

    @property
    def players(self) -> Sequence[Id]:
        """Returns everyone who was ever seated."""

    @property
    def is_over(self) -> bool: ...

    @property
    def rules(self) -> Value:
        """Returns the house rules that are in force."""


@dataclass(frozen=True, eq=False)
class GameType:
    """A game is these functions. Their annotations give the types of its state, moves, offers and replies."""

    name: str
    title: str
    presets: Mapping[str, Preset]  # `standard` is the default
    initial: Callable[[Any, Sequence[Id]], State]  # from the house rules and the players
    judge: Callable[[Any, Any], None]  # raises a Refusal
    apply: Callable[[Any, Any], State]  # never refuses, so that a stricter judge can't lock away an old game
    offers: Callable[[Any], Iterable[Offer]]
    view: Callable[[Any], Value]
    results: Callable[[Any], Sequence[Result]]  # empty until they count
    figures: Callable[[Any, Id], Value]  # what one player's statistics keep of a game that counts
    stats: Callable[[Sequence[Any]], Value]  # many games' figures, summed up
    records: Mapping[str, Record]
    feats: Callable[[Any], Feats]  # of a finished game

    also: Callable[[Any], Iterable[Offer]] = lambda _: ()  # newer kinds of move, which `offers` may never list
    totals: Callable[[Any], Sequence[Any]] = lambda _: ()  # if the game is known only by them
    wins: Callable[[Result], bool] = lambda result: result.rank == 1
    scoring_rules: Callable[[Any], Value | None] = lambda state: state.rules  # games that share them are comparable
    complete_rules: Callable[[Any], Value] = lambda rules: rules  # refuses options that contradict each other
    standings_key: Callable[[int, int], tuple[int, ...]] = lambda wins, score: (wins, score)  # higher is better
    last_settlement: Callable[[Any], Any] = lambda _: None  # a value with a `number`, from 1
    debts: Callable[[Any], Sequence[Any]] | None = None  # what is still owed, each with `payer`, `to` and `chips`
    interrupts: Callable[[Any, Any], bool] = lambda _state, _move: False  # the move wipes out play that is under way

    @cached_property
    def rules_type(self) -> type[Value]:
        return type(self.presets["standard"].rules)

    @cached_property
    def moves(self) -> dict[str, type[Event]]:
        return by_tag(get_type_hints(self.apply)["move"])


def return_type(function: Callable[..., object]) -> Any:
    return get_type_hints(function)["return"]


def by_tag(union: Any) -> dict[str, Any]:
    return {tag_of(kind): kind for kind in get_args(union)}


def tag_of(kind: type[Value]) -> str:
    return str(kind.__struct_config__.tag)


def ranks(strengths: Sequence[Any]) -> list[int]:
    """Returns ranks for the given strengths, where higher is better and equals share: 1, 1, 3."""
    first: dict[Any, int] = {}
    for place, strength in enumerate(sorted(strengths, reverse=True), 1):
        first.setdefault(strength, place)
    return [first[strength] for strength in strengths]


def margin(player: Id, scores: Mapping[Id, int]) -> int:
    """Returns how far a player is ahead of the best of the others."""
    return scores[player] - max((score for other, score in scores.items() if other != player), default=scores[player])


def passes(check: Callable[..., object], *arguments: object) -> bool:
    """Returns whether a check raises no refusal. Offers use the judge's own checks, so the two cannot disagree."""
    with suppress(Refusal):
        check(*arguments)
        return True
    return False
