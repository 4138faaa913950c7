"""A sitting as people read it: the cards, the balances, and who pays whom."""

from typing import Annotated, ClassVar

import msgspec

from service.common.values import About, Id, Json, Value
from service.domain.rules.game import Result, ranks
from service.domain.rules.lot import Drawing
from service.domain.rules.oicho_kabu.cards import HandName
from service.domain.rules.oicho_kabu.dealers import NextDealers
from service.domain.rules.oicho_kabu.debts import Payment
from service.domain.rules.oicho_kabu.showdown import describe
from service.domain.rules.oicho_kabu.state import HandView, Round, Settlement, Stake, State, Step
from service.domain.rules.totals import results_of


class RoundView(Value, frozen=True):
    dealer: Id
    step: Step
    due: Annotated[HandName | None, About("The hand that gets the next card or decides next.")]
    hands: list[HandView]
    bets: tuple[Stake, ...]
    chips_left: int
    backed_field_revealed: Annotated[bool, About("After that, it is too late for a minso.")]


class Balance(Value, frozen=True):
    player: Id
    chips: int


class Sitting(Value, frozen=True):
    published_as: ClassVar[str] = "Table"

    round: Annotated[RoundView | None, About("Null between rounds.")]
    last_settlement: Settlement | None
    balances: Annotated[list[Balance], About("Of everyone who was ever seated. They sum to zero.")]
    settle_up: Annotated[list[Payment], About("Fewer payments than players, clearing all that is still owed.")]
    seated: tuple[Id, ...]
    lot: Annotated[Drawing | None, About("The lot, while it can be or is being drawn.")]
    last_dealer: Annotated[Id | None, About("Of the latest round, even one called off; before any, the lot's winner.")]
    paid: Annotated[list[Balance], About("What each has paid, less what they were paid. Empty before any payment.")]
    first_rules: Annotated[Json | None, About("The rules that the sitting began with, if they have been changed.")]
    next_dealers: NextDealers


def view(state: State) -> Sitting:
    chips = {player: account.chips for player, account in state.accounts.items()}
    return Sitting(
        round=_round_view(state, state.round) if state.round else None,
        last_settlement=state.last_settlement,
        balances=[Balance(*balance) for balance in chips.items()],
        settle_up=list(state.debts),
        seated=state.seated,
        lot=state.lot,
        last_dealer=state.last_dealer,
        paid=[Balance(player, state.paid.get(player, 0)) for player in chips] if state.paid else [],
        first_rules=msgspec.to_builtins(state.first_rules),
        next_dealers=state.next_dealers,
    )


def results(state: State) -> list[Result]:
    if state.totals:
        return results_of(state.totals, state.players)
    if state.last_settlement is None:
        return []
    scores = [account.chips for account in state.accounts.values()]
    return sorted(map(Result, state.accounts, scores, ranks(scores)), key=lambda result: result.rank)


def _round_view(state: State, round_: Round) -> RoundView:
    step, due = round_.due()
    hands = [describe(state.rules, hand) for hand in round_.hands.values()]
    chips_left = state.rules.limit - round_.staked
    return RoundView(
        round_.dealer, step, due.name if due else None, hands, round_.stakes, chips_left, round_.backed_field_revealed
    )
