"""Plausible players, for the demo and the benchmarks."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from service.domain.rules import cacho, oicho_kabu
from service.domain.rules.cacho.moves import Flip, Hold, Roll, Score
from service.domain.rules.cacho.offers import FlipOffer, HoldOffer, RollOffer, ScoreOffer
from service.domain.rules.game import Event, GameType
from service.domain.rules.oicho_kabu.moves import Bet, Deal, Finish, OpenRound, Redeal, Reveal, Stand
from service.domain.rules.oicho_kabu.offers import BetOffer, DealOffer, RevealOffer, StandOffer
from service.domain.rules.oicho_kabu.showdown import describe

_ROUNDS = 8


def moves(game: GameType, state: Any, rng: Random) -> Iterator[Event]:
    """Yields plausible moves from this state to the end of the game."""
    while not state.is_over:
        move = _STRATEGIES[game.name](state, rng)
        yield move
        state = game.apply(state, move)


def _cacho(state: cacho.state.State, rng: Random) -> Event:
    """Takes a combination when it comes, and otherwise collects the commonest face."""
    turn = state.turn
    assert turn
    offered = list(cacho.GAME.offers(state))
    scores = [choice for offer in offered if isinstance(offer, ScoreOffer) for choice in offer.choices]
    best = max(scores, key=lambda choice: choice.points, default=None)
    if best and best.points >= 20:
        return Score(turn.player, best.box)
    by_count = sorted(turn.dice, key=lambda face: (turn.dice.count(face), face))
    for offer in reversed(offered):
        match offer:
            case HoldOffer() if not turn.held:
                return Hold(turn.player, tuple(face for face in by_count[1:] if face == by_count[-1]))
            case RollOffer(count=count):
                return Roll(turn.player, tuple(rng.choices(range(1, 7), k=count)))
    if best:
        return Score(turn.player, best.box)
    flip = next(offer for offer in offered if isinstance(offer, FlipOffer))
    return Flip(turn.player, tuple(by_count[: flip.counts[0]]))


def _oicho_kabu(state: oicho_kabu.state.State, rng: Random) -> Event:
    """Chooses a move so that the deal goes round, everyone bets once, and hands stand on 5 or more."""
    settled = state.last_settlement.number if state.last_settlement else 0
    if state.round is None:
        return Finish() if settled >= _ROUNDS else OpenRound(state.seated[settled % len(state.seated)])
    offered = list(oicho_kabu.GAME.offers(state))
    for offer in offered:
        match offer:
            case BetOffer(players=players) if len(state.round.stakes) < len(players):
                chips = rng.randint(1, max(1, offer.chips_left // len(players)))
                return Bet(players[len(state.round.stakes)], rng.choice(offer.hands), chips)
            case DealOffer(hand=hand):
                may_stand = StandOffer(hand) in offered
                if may_stand and (describe(state.rules, state.round.hands[hand]).total or 0) >= 5:
                    return Stand(hand)
                return Deal(hand, None if offer.face_down and hand == "dealer" else rng.choice(offer.cards))
            case StandOffer(hand=hand):
                return Stand(hand)
            case RevealOffer(hand=hand, cards=cards) if cards:
                return Reveal(hand, rng.choice(cards))
    return Redeal("misdeal")


_STRATEGIES: dict[str, Callable[[Any, Random], Event]] = {"cacho": _cacho, "oicho_kabu": _oicho_kabu}
