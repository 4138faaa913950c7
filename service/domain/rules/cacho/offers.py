"""Lists the moves that may be recorded next."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from service.common.values import About, Id, Value
from service.domain.rules.cacho.judge import (
    require_dormida,
    require_flip_allowed,
    require_skippable,
    require_throw_left,
    scorable,
)
from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.scoring import Box, Dice, boxes, highest_total, markable
from service.domain.rules.cacho.state import State, Turn
from service.domain.rules.game import MAX_PLAYERS, Offer, passes


class Choice(Value, frozen=True):
    box: Box
    points: int


class LotOffer(Offer, frozen=True, tag="lot"):
    player: Id


class RollOffer(Offer, frozen=True, tag="roll"):
    player: Id
    count: Annotated[int, About("How many dice to send, given the hold that stands.", example=3)]


class HoldOffer(Offer, frozen=True, tag="hold"):
    player: Id
    among: Annotated[Dice, About("The dice to choose from.")]
    counts: Annotated[tuple[int, ...], About("How many of them may be held.")] = (0, 1, 2, 3, 4)


class FlipOffer(Offer, frozen=True, tag="flip"):
    player: Id
    among: Annotated[Dice, About("The dice to choose from.")]
    counts: Annotated[tuple[int, ...], About("How many of them may be flipped.")]


class ScoreOffer(Offer, frozen=True, tag="score"):
    player: Id
    choices: Annotated[list[Choice], About("The boxes that may be filled, and what each would score.")]


class MarkOffer(Offer, frozen=True, tag="mark"):
    player: Id
    choices: Annotated[list[Choice], About("Every pair of box and points that may be written.")]


class SkipOffer(Offer, frozen=True, tag="skip"):
    player: Id


class LeaveOffer(Offer, frozen=True, tag="leave"):
    player: Id


class FinishOffer(Offer, frozen=True, tag="finish"):
    pass


class DormidaOffer(Offer, frozen=True, tag="dormida"):
    player: Id


class JoinOffer(Offer, frozen=True, tag="join"):
    seated: Annotated[tuple[Id, ...], About("Any of the club's players but these may join.")]


class ResultOffer(Offer, frozen=True, tag="result"):
    players: Annotated[tuple[Id, ...], About("Each needs a score.")]
    highest: Annotated[int, About("The most that a score may be.")]


AnyOffer = LotOffer | RollOffer | HoldOffer | FlipOffer | ScoreOffer | MarkOffer | SkipOffer | LeaveOffer | FinishOffer


def offers(state: State) -> Iterator[AnyOffer]:
    if state.turn is None:
        return
    if state.lot:
        yield from map(LotOffer, state.lot.waiting)
        if state.lot.begun:
            return
    yield from _turn_offers(state, state.turn)
    yield from (LeaveOffer(player) for player in state.sheets if player not in state.left)
    yield FinishOffer()


def _turn_offers(state: State, turn: Turn) -> Iterator[AnyOffer]:
    rules, player = state.rules, turn.player
    open_boxes = state.open_boxes(player)
    if passes(require_throw_left, rules, turn):
        yield RollOffer(player, 5 - len(turn.held))
        if turn.throws:
            yield HoldOffer(player, turn.dice)
    if passes(require_flip_allowed, rules, turn):
        yield FlipOffer(player, turn.dice, tuple(count for count in rules.flips if count))
    if turn.throws and (points := scorable(rules, turn, open_boxes)):
        yield ScoreOffer(player, [Choice(*choice) for choice in points.items()])
    yield MarkOffer(player, [choice for choice in _marks(rules) if choice.box in open_boxes])
    if passes(require_skippable, rules, turn):
        yield SkipOffer(player)
    for other in state.may_begin_turn()[1:]:
        yield RollOffer(other, 5)
        yield MarkOffer(other, [choice for choice in _marks(rules) if choice.box not in state.sheets[other]])


def also(state: State) -> Iterator[DormidaOffer | JoinOffer | ResultOffer]:
    if state.turn is None or state.turn.throws or (state.lot and state.lot.begun):
        return
    if passes(require_dormida, state.rules, state.turn):
        yield from map(DormidaOffer, state.may_begin_turn())
    playing = tuple(player for player in state.sheets if player not in state.left)
    if len(playing) < MAX_PLAYERS:
        yield JoinOffer(playing)
    if state.lot:
        yield ResultOffer(playing, highest_total(state.rules))


@lru_cache(maxsize=64)
def _marks(rules: Rules) -> list[Choice]:
    return [Choice(box, points) for box in boxes(rules) for points in markable(rules, box)]
