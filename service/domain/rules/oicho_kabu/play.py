"""Applies a move to the state."""

from msgspec.structs import replace

from service.domain.rules import lot
from service.domain.rules.oicho_kabu.dealers import NextDealers
from service.domain.rules.oicho_kabu.ledger import pay, settle_marked, settle_played, with_fresh_debts
from service.domain.rules.oicho_kabu.moves import (
    Bet,
    ChangeRules,
    Deal,
    Escape,
    Finish,
    Join,
    Leave,
    Lot,
    MarkRound,
    Move,
    OpenRound,
    Outcome,
    Pay,
    Redeal,
    Reveal,
    Stand,
)
from service.domain.rules.oicho_kabu.options import changed, scoring
from service.domain.rules.oicho_kabu.state import Account, Hand, Round, Stake, State, new_round

HandMove = Deal | Stand | Escape | Reveal


def apply(state: State, move: Move) -> State:
    if isinstance(move, Lot):
        return _draw(state, move)
    if isinstance(move, Pay):
        return pay(state, move)
    if state.lot:
        state = replace(state, lot=None)
    match move:
        case Deal() | Stand() | Escape() | Reveal():
            assert state.round
            return _play_hand(state, state.round, move)
        case Bet():
            assert state.round
            return replace(state, round=_stake(state.round, move))
        case OpenRound(dealer=named):
            dealer = named or state.usual_dealer
            return replace(state, last_dealer=dealer, next_dealers=NextDealers.only(dealer), round=new_round(dealer))
        case Redeal():
            return replace(state, round=None)
        case MarkRound(dealer=named, bets=bets):
            return settle_marked(state, named or state.usual_dealer, bets)
    return _between_rounds(state, move)


def _between_rounds(state: State, move: Join | Leave | ChangeRules | Outcome | Finish) -> State:
    match move:
        case ChangeRules(rules=asked):
            rules = changed(state.rules, asked)
            scores_differently = scoring(rules) != scoring(state.rules)
            is_mixed = state.has_mixed_rules or (scores_differently and state.last_settlement is not None)
            return replace(state, rules=rules, first_rules=state.first_rules or state.rules, has_mixed_rules=is_mixed)
        case Outcome(scores=totals):
            accounts = state.accounts | {total.player: Account(written=total.score) for total in totals}
            return with_fresh_debts(replace(state, accounts=accounts, totals=totals, finished=True))
        case Join(player=player):
            accounts = state.accounts | {player: state.accounts.get(player, Account())}
            dealers = state.next_dealers if state.seated else NextDealers.only(player)
            return replace(state, seated=(*state.seated, player), accounts=accounts, next_dealers=dealers)
        case Leave(player=player):
            seated = tuple(each for each in state.seated if each != player)
            return replace(state, seated=seated, next_dealers=state.next_dealers.without(player, state.seated))
        case Finish():
            return replace(state, finished=True)


def interrupts(state: State, move: Move) -> bool:
    return isinstance(move, MarkRound) and state.round is not None


def changed_hand(hand: Hand, move: HandMove) -> Hand:
    if isinstance(move, Stand | Escape):
        return replace(hand, decision="stood" if isinstance(move, Stand) else "escaped")
    brights = (*hand.brights, move.card) if move.bright and move.card else hand.brights
    if isinstance(move, Reveal):
        return replace(hand, cards=tuple(card or move.card for card in hand.cards), brights=brights)
    return Hand(hand.name, (*hand.cards, move.card), brights, "drew" if len(hand.cards) == 2 else None)


def _draw(state: State, move: Lot) -> State:
    outcome = lot.draw(state.lot, lot.Draw(move.player, move.card), best=min)
    if isinstance(outcome, lot.Drawing):
        return replace(state, lot=outcome)
    return replace(state, lot=None, last_dealer=outcome, next_dealers=NextDealers.only(outcome))


def _stake(round_: Round, bet: Bet) -> Round:
    chips = {(stake.player, stake.hand): stake.chips for stake in round_.stakes}
    chips[bet.player, bet.hand] = chips.get((bet.player, bet.hand), 0) + bet.chips
    return replace(round_, stakes=tuple(Stake(*place, chips[place]) for place in chips))


def _play_hand(state: State, round_: Round, move: HandMove) -> State:
    hands = round_.hands | {move.hand: changed_hand(round_.hands[move.hand], move)}
    revealed = round_.backed_field_revealed or (isinstance(move, Reveal) and round_.is_backed(move.hand))
    round_ = Round(round_.dealer, hands, round_.stakes, revealed)
    if hands["dealer"].decision and not any(None in hands[name].cards and round_.counts(name) for name in hands):
        return settle_played(state, round_)
    return replace(state, round=round_)
