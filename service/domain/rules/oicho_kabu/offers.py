"""Lists the moves that may be recorded next."""

from collections.abc import Iterator
from typing import Annotated, get_args

from service.common.values import About, Id
from service.domain.rules.game import MAX_PLAYERS, Offer, passes
from service.domain.rules.oicho_kabu.cards import DECKS, FIELDS, FieldName, HandName
from service.domain.rules.oicho_kabu.judge import (
    brights_left,
    cards_left,
    may_lie_face_down,
    require_legal_decision,
    require_redeal,
)
from service.domain.rules.oicho_kabu.moves import Deal, Escape, RedealReason, Reveal, Stand
from service.domain.rules.oicho_kabu.options import Rules
from service.domain.rules.oicho_kabu.play import HandMove, changed_hand
from service.domain.rules.oicho_kabu.state import Hand, Round, State

Cards = Annotated[list[int], About("The numbers that `card` may be.")]
Brights = Annotated[list[int], About("The numbers that `card` may be with `bright: true`.")]
UsualDealer = Annotated[Id, About("Who deals if `dealer` is left out.")]
ProposedDealer = Annotated[Id, About("Whom to propose, by `deal_passes`. To accept it, send it as `dealer`.")]


class LotOffer(Offer, frozen=True, tag="lot"):
    player: Id
    cards: Cards


class OpenRoundOffer(Offer, frozen=True, tag="open_round"):
    dealers: tuple[Id, ...]
    usual_dealer: UsualDealer
    proposed_dealer: ProposedDealer


class DealOffer(Offer, frozen=True, tag="deal"):
    hand: HandName
    cards: Cards
    brights: Brights
    face_down: Annotated[bool, About("`card` may be null.")]


class BetOffer(Offer, frozen=True, tag="bet"):
    players: list[Id]
    chips_left: Annotated[int, About("The most that `chips` may be.", example=20)]
    hands: tuple[FieldName, ...] = FIELDS


class StandOffer(Offer, frozen=True, tag="stand"):
    hand: HandName


class EscapeOffer(Offer, frozen=True, tag="escape"):
    hand: HandName


class RevealOffer(Offer, frozen=True, tag="reveal"):
    hand: HandName
    cards: Cards
    brights: Brights


class RedealOffer(Offer, frozen=True, tag="redeal"):
    reason: RedealReason


class MarkRoundOffer(Offer, frozen=True, tag="mark_round"):
    dealers: Annotated[tuple[Id, ...], About("Any of these may deal, and the others may bet.")]
    usual_dealer: UsualDealer
    proposed_dealer: ProposedDealer
    chips_left: Annotated[int, About("The most that all of the bets may add up to.")]


class JoinOffer(Offer, frozen=True, tag="join"):
    seated: Annotated[tuple[Id, ...], About("Any of the club's players but these may join.")]


class LeaveOffer(Offer, frozen=True, tag="leave"):
    player: Id


class FinishOffer(Offer, frozen=True, tag="finish"):
    pass


class ChangeRulesOffer(Offer, frozen=True, tag="change_rules"):
    pass


class PayOffer(Offer, frozen=True, tag="pay"):
    players: Annotated[tuple[Id, ...], About("Any of these may pay any other.")]


class ResultOffer(Offer, frozen=True, tag="result"):
    players: Annotated[tuple[Id, ...], About("Each needs a score.")]


RoundOffer = DealOffer | BetOffer | StandOffer | EscapeOffer | RevealOffer | RedealOffer
AnyOffer = LotOffer | OpenRoundOffer | RoundOffer | MarkRoundOffer | JoinOffer | LeaveOffer | FinishOffer

_REDEAL_REASONS: tuple[RedealReason, ...] = get_args(RedealReason)


def offers(state: State) -> Iterator[AnyOffer]:
    if state.finished:
        return
    if state.lot:
        yield from (LotOffer(player, list(DECKS[state.rules.deck].numbers)) for player in state.lot.waiting)
        if state.lot.begun:
            return
    yield from _in_round(state, state.round) if state.round else _between_rounds(state)
    if len(state.seated) >= 2:
        yield MarkRoundOffer(state.seated, state.usual_dealer, state.proposed_dealer, state.rules.limit)


def also(state: State) -> Iterator[PayOffer | ChangeRulesOffer | ResultOffer]:
    yield PayOffer(state.players)
    if not (state.finished or state.round or (state.lot and state.lot.begun)):
        yield ChangeRulesOffer()
        if state.lot and not state.paid:
            yield ResultOffer(state.players)


def _between_rounds(state: State) -> Iterator[AnyOffer]:
    if len(state.seated) >= 2:
        yield OpenRoundOffer(state.seated, state.usual_dealer, state.proposed_dealer)
    if len(state.seated) < MAX_PLAYERS:
        yield JoinOffer(state.seated)
    yield from map(LeaveOffer, state.seated)
    yield FinishOffer()


def _in_round(state: State, round_: Round) -> Iterator[RoundOffer]:
    rules = state.rules
    step, due = round_.due()
    cards = cards_left(rules, round_)
    brights = [card for card in brights_left(rules, round_) if card in cards]
    if step == "betting" and (chips_left := rules.limit - round_.staked):
        yield BetOffer([player for player in state.seated if player != round_.dealer], chips_left)
    # Whether a hand may draw never depends on the card that it gets.
    if due and (step != "betting" or round_.stakes) and _is_legal(rules, round_, due, Deal(due.name, None)):
        yield DealOffer(due.name, cards, brights, may_lie_face_down(due))
    if due and step == "decision":
        if _is_legal(rules, round_, due, Stand(due.name)):
            yield StandOffer(due.name)
        if _is_legal(rules, round_, due, Escape(due.name)):
            yield EscapeOffer(due.name)
    for hand in round_.hands.values():
        if None in hand.cards:
            yield from _reveal(rules, round_, hand, cards, brights)
    yield from (RedealOffer(why) for why in _REDEAL_REASONS if passes(require_redeal, rules, round_, why))


def _reveal(rules: Rules, round_: Round, hand: Hand, cards: Cards, brights: Brights) -> Iterator[RevealOffer]:
    if hand.decision and round_.counts(hand.name):
        cards = [card for card in cards if _is_legal(rules, round_, hand, Reveal(hand.name, card))]
        brights = [card for card in brights if _is_legal(rules, round_, hand, Reveal(hand.name, card, True))]
    if cards or brights:
        yield RevealOffer(hand.name, cards, brights)


def _is_legal(rules: Rules, round_: Round, hand: Hand, move: HandMove) -> bool:
    return passes(require_legal_decision, rules, round_, changed_hand(hand, move))
