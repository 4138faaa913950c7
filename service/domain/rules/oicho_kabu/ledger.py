"""Settles a round: chips move between each backer and the dealer, and nowhere else."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.common.values import Id
from service.domain.rules.oicho_kabu.cards import FieldName
from service.domain.rules.oicho_kabu.moves import MarkedBet
from service.domain.rules.oicho_kabu.showdown import describe, read, winnings
from service.domain.rules.oicho_kabu.state import Account, HandView, Round, SettledBet, Settlement, State


def settle_played(state: State, round_: Round) -> State:
    rules, bets = state.rules, []
    dealer = read(rules, round_.hands["dealer"])
    for stake in round_.stakes:
        field = read(rules, round_.hands[stake.hand])
        assert field
        assert dealer
        bets.append(_settled_bet(stake.player, stake.hand, stake.chips, stake.chips * winnings(rules, field, dealer)))
    return _add_settlement(state, round_.dealer, [describe(rules, hand) for hand in round_.hands.values()], bets)


def settle_marked(state: State, dealer: Id, bets: Sequence[MarkedBet]) -> State:
    return _add_settlement(state, dealer, [], [_settled_bet(bet.player, bet.hand, bet.chips, bet.net) for bet in bets])


def _settled_bet(player: Id, hand: FieldName | None, chips: int, net: int) -> SettledBet:
    return SettledBet(player, hand, chips, "win" if net > 0 else "lose" if net < 0 else "push", net)


def _add_settlement(state: State, dealer: Id, hands: Sequence[HandView], bets: Sequence[SettledBet]) -> State:
    number = state.last_settlement.number + 1 if state.last_settlement else 1
    settlement = Settlement(number, dealer, tuple(hands), tuple(bets))
    involved = {dealer, *(bet.player for bet in bets)}
    accounts = state.accounts | {each: _credit(state.accounts[each], each, settlement) for each in involved}
    return replace(state, accounts=accounts, last_dealer=dealer, round=None, last_settlement=settlement)


def _credit(account: Account, player: Id, settlement: Settlement) -> Account:
    dealt = player == settlement.dealer
    own = [bet for bet in settlement.bets if bet.player == player]
    held = ["dealer"] if dealt else [bet.hand for bet in own]
    special_hands = dict(account.special_hands)
    for hand in settlement.hands:
        if hand.special and hand.hand in held:
            special_hands[hand.special] = special_hands.get(hand.special, 0) + 1
    return Account(
        rounds=account.rounds + 1,
        staked=account.staked + sum(bet.chips for bet in own),
        as_dealer=account.as_dealer - dealt * sum(bet.net for bet in settlement.bets),
        as_backer=account.as_backer + sum(bet.net for bet in own),
        special_hands=special_hands,
    )
