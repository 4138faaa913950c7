"""What every game provides, and the few things that games share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Annotated, Any, Generic, Protocol, TypeVar, get_args

import msgspec

from service.refusal import Refusal
from service.values import EXAMPLE_IDS, About, Id, Json, Value

MOST_PLAYERS = 10
Players = Annotated[tuple[Id, ...], About("In turn order.", 2, MOST_PLAYERS, unique=True, example=EXAMPLE_IDS)]

R = TypeVar("R", bound=Value)
S = TypeVar("S", bound=Value)
M = TypeVar("M", bound="Event")


class Event(Value, frozen=True, tag_field="type", omit_defaults=True):
    """Something that happened. Tags and defaults are stored history: they never change."""


class Offer(Value, frozen=True, tag_field="type"):
    """An event that may be recorded now: its settled fields, and hints for the rest."""


class Result(Value, frozen=True):
    player: Id
    score: int
    rank: Annotated[int, About("1 is best; equals share a rank.")]


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


@dataclass(frozen=True)
class Preset(Generic[R]):
    about: str
    rules: R


@dataclass(frozen=True, eq=False)
class GameType(Generic[R, S, M]):
    """A game, over its house rules R, its state S and its moves M."""

    name: str
    title: str

    rules_type: type[R]
    state_type: type[S]
    move_type: Any  # a union of events
    offer_type: Any  # a union of offers
    view_type: type[Value]
    figures_type: type[Value]
    stats_type: type[Value]

    presets: Mapping[str, Preset[R]]
    complete_rules: Callable[[R], R]  # refuses options that contradict each other

    initial: Callable[[R, Sequence[Id]], S]
    judge: Callable[[S, M], None]  # raises a Refusal
    apply: Callable[[S, M], S]  # never refuses, so that a stricter judge can't lock away an old game
    offers: Callable[[S], Iterable[Offer]]
    view: Callable[[S], Value]
    choose: Callable[[S, Random], M]  # a plausible next move, for simulated games

    is_over: Callable[[S], bool]
    players: Callable[[S], Sequence[Id]]  # everyone who was ever seated
    results: Callable[[S], Sequence[Result]]  # empty until they count
    figures: Callable[[S, Id], Value]  # what one player's statistics keep of a game that counts
    stats: Callable[[Sequence[Any]], Value]  # many games' figures, summed up
    standing: Callable[[int, int], tuple[int, ...]]  # from wins and score; higher is better

    settlement_type: type[Value] | None = None
    last_settlement: Callable[[S], Numbered | None] = lambda _: None

    # From the first state, the moves by id, and a function to call between bouts of work.
    review: Callable[[S, Sequence[tuple[Id, M]], Callable[[], None]], Any] | None = None
    review_type: type[Value] | None = None  # has `players`, each with luck, lost and turns_reviewed
    faces_thrown: Callable[[S], Sequence[int]] | None = None

    @cached_property
    def moves(self) -> dict[str, type[M]]:
        return {tag_of(move): move for move in get_args(self.move_type)}

    def decode_move(self, type_name: str, fields: Json) -> M:
        return msgspec.convert(fields, self.moves[type_name])

    def simulated(self, state: S, chance: Random) -> Iterator[M]:
        while not self.is_over(state):
            move = self.choose(state, chance)
            yield move
            state = self.apply(state, move)


def tag_of(kind: type[Value]) -> str:
    return str(kind.__struct_config__.tag)


def ranks(strengths: Sequence[Any]) -> list[int]:
    """Ranks for the given strengths, where higher is better and equals share: 1, 1, 3."""
    first: dict[Any, int] = {}
    for place, strength in enumerate(sorted(strengths, reverse=True), 1):
        first.setdefault(strength, place)
    return [first[strength] for strength in strengths]


def passes(check: Callable[..., object], *arguments: object) -> bool:
    """Offers put their questions to the judge's own checks, so the two cannot disagree."""
    with suppress(Refusal):
        check(*arguments)
        return True
    return False
