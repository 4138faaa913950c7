"""A plausible table, for the demo and the benchmarks."""

from random import Random

from service.rules.oicho_kabu.moves import Bet, Deal, Finish, Move, OpenRound, Redeal, Reveal, Stand
from service.rules.oicho_kabu.offers import BetOffer, DealOffer, RevealOffer, StandOffer, offers
from service.rules.oicho_kabu.showdown import describe
from service.rules.oicho_kabu.state import State

_ROUNDS = 8


def choose(state: State, chance: Random) -> Move:
    """The deal goes round, everyone bets once, and hands stand on 5 or more."""
    settled = state.last_settlement.number if state.last_settlement else 0
    if state.round is None:
        return Finish() if settled >= _ROUNDS else OpenRound(state.seated[settled % len(state.seated)])
    offered = list(offers(state))
    for offer in offered:
        match offer:
            case BetOffer(players=players) if len(state.round.stakes) < len(players):
                chips = chance.randint(1, max(1, offer.chips_left // len(players)))
                return Bet(players[len(state.round.stakes)], chance.choice(offer.hands), chips)
            case DealOffer(hand=hand):
                may_stand = StandOffer(hand) in offered
                if may_stand and (describe(state.rules, state.round.hands[hand]).total or 0) >= 5:
                    return Stand(hand)
                return Deal(hand, None if offer.face_down and hand == "dealer" else chance.choice(offer.cards))
            case StandOffer(hand=hand):
                return Stand(hand)
            case RevealOffer(hand=hand, cards=cards) if cards:
                return Reveal(hand, chance.choice(cards))
    return Redeal("misdeal")
