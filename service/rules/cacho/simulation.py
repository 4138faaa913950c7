"""A plausible player, for the demo and the benchmarks."""

from collections import Counter
from random import Random

from service.rules.cacho.moves import Flip, Hold, Move, Roll, Score
from service.rules.cacho.offers import FlipOffer, HoldOffer, RollOffer, ScoreOffer, offers
from service.rules.cacho.state import State


def choose(state: State, chance: Random) -> Move:
    """Takes a combination when it comes, and otherwise collects the commonest face."""
    turn = state.turn
    assert turn
    offered = list(offers(state))
    scores = [choice for offer in offered if isinstance(offer, ScoreOffer) for choice in offer.choices]
    best = max(scores, key=lambda choice: choice.points, default=None)
    if best and best.points >= 20:
        return Score(turn.player, best.box)
    by_count = sorted(turn.dice, key=lambda face: (Counter(turn.dice)[face], face))
    for offer in reversed(offered):
        match offer:
            case HoldOffer() if not turn.held:
                return Hold(turn.player, tuple(face for face in by_count[1:] if face == by_count[-1]))
            case RollOffer(count=count):
                return Roll(turn.player, tuple(chance.choices(range(1, 7), k=count)))
    if best:
        return Score(turn.player, best.box)
    flip = next(offer for offer in offered if isinstance(offer, FlipOffer))
    return Flip(turn.player, tuple(by_count[: flip.counts[0]]))
