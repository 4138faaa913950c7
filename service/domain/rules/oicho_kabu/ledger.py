"""Settles rounds and debts. In a round, chips move between each backer and the dealer, and nowhere else."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.common.values import Id
from service.domain.rules.oicho_kabu.cards import FieldName
from service.domain.rules.oicho_kabu.dealers import NextDealers
from service.domain.rules.oicho_kabu.debts import Payment, reduced, settle_up
from service.domain.rules.oicho_kabu.moves import MarkedBet, Pay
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


def pay(state: State, move: Pay) -> State:
    paid = state.paid | {move.payer: state.paid.get(move.payer, 0) + move.chips}
    state = replace(state, paid=paid | {move.to: paid.get(move.to, 0) - move.chips})
    debts = reduced(state.debts, Payment(move.payer, move.to, move.chips))
    return with_fresh_debts(state) if debts is None else replace(state, debts=debts)


def with_fresh_debts(state: State) -> State:
    owed = {player: account.chips + state.paid.get(player, 0) for player, account in state.accounts.items()}
    return replace(state, debts=settle_up(owed))


def _settled_bet(player: Id, hand: FieldName | None, chips: int, net: int) -> SettledBet:
    return SettledBet(player, hand, chips, "win" if net > 0 else "lose" if net < 0 else "push", net)


def _add_settlement(state: State, dealer: Id, hands: Sequence[HandView], bets: Sequence[SettledBet]) -> State:
    number = state.last_settlement.number + 1 if state.last_settlement else 1
    settlement = Settlement(number, dealer, tuple(hands), tuple(bets))
    involved = {dealer, *(bet.player for bet in bets)}
    accounts = state.accounts | {each: _credit(state.accounts[each], each, settlement) for each in involved}
    lead = max(account.chips for account in accounts.values())
    accounts = {
        player: replace(account, furthest_behind=max(account.furthest_behind, lead - account.chips))
        for player, account in accounts.items()
    }
    state = replace(state, last_dealer=dealer, next_dealers=NextDealers.after_round(dealer, state.seated))
    return with_fresh_debts(replace(state, accounts=accounts, round=None, last_settlement=settlement))


def _credit(account: Account, player: Id, settlement: Settlement) -> Account:
    dealt = player == settlement.dealer
    own = [bet for bet in settlement.bets if bet.player == player]
    held = ["dealer"] if dealt else [bet.hand for bet in own]
    special_hands = dict(account.special_hands)
    for hand in settlement.hands:
        if hand.special and hand.hand in held:
            special_hands[hand.special] = special_hands.get(hand.special, 0) + 1
    as_dealer, as_backer = -dealt * sum(bet.net for bet in settlement.bets), sum(bet.net for bet in own)
    return replace(
        account,
        rounds=account.rounds + 1,
        staked=account.staked + sum(bet.chips for bet in own),
        as_dealer=account.as_dealer + as_dealer,
        as_backer=account.as_backer + as_backer,
        special_hands=special_hands,
        best_round=max(account.best_round, as_dealer + as_backer),
    )
