from collections.abc import Sequence
from typing import Annotated, Literal

from service.common.values import About, Id, Value
from service.domain.rules.lot import Drawing
from service.domain.rules.oicho_kabu.cards import HANDS, FieldName, HandName
from service.domain.rules.oicho_kabu.dealers import NextDealers
from service.domain.rules.oicho_kabu.debts import Payment
from service.domain.rules.oicho_kabu.options import Rules, SpecialName
from service.domain.rules.totals import Total

Decision = Literal["drew", "stood", "escaped"]
Step = Literal["first_cards", "betting", "second_card", "decision", "reveals"]


class Hand(Value, frozen=True, omit_defaults=True):
    name: HandName
    cards: tuple[int | None, ...] = ()
    brights: tuple[int, ...] = ()
    decision: Decision | None = None


class Stake(Value, frozen=True):
    player: Id
    hand: FieldName
    chips: int


class Round(Value, frozen=True):
    dealer: Id
    hands: dict[HandName, Hand]
    stakes: tuple[Stake, ...] = ()
    backed_field_revealed: bool = False

    @property
    def staked(self) -> int:
        return sum(stake.chips for stake in self.stakes)

    def is_backed(self, name: HandName) -> bool:
        return any(stake.hand == name for stake in self.stakes)

    def counts(self, name: HandName) -> bool:
        """Returns whether chips ride on this hand."""
        return name == "dealer" or self.is_backed(name)

    def due(self) -> tuple[Step, Hand | None]:
        """Returns the step that the round has reached, and the hand whose turn it is."""
        if not self.hands["dealer"].cards:
            return "first_cards", next(hand for hand in self.hands.values() if not hand.cards)
        for hand in self.hands.values():
            if hand.decision is None:
                if len(hand.cards) == 2:
                    return "decision", hand
                return "betting" if hand.name == "field_1" else "second_card", hand
        return "reveals", None


class HandView(Value, frozen=True):
    hand: HandName
    cards: Annotated[tuple[int | None, ...], About("In the order dealt; null is face down.")]
    total: Annotated[int | None, About("Null while a card is unknown.")]
    special: SpecialName | None
    brights: Annotated[tuple[int, ...], About("The cards that were flagged as brights.")]
    decision: Decision | None


class SettledBet(Value, frozen=True):
    player: Id
    hand: FieldName | None
    chips: int
    outcome: Literal["win", "lose", "push"]
    net: Annotated[int, About("Chips from the dealer to the backer; negative the other way.")]


class Settlement(Value, frozen=True):
    number: Annotated[int, About("Settled rounds, from 1.")]
    dealer: Id
    hands: Annotated[tuple[HandView, ...], About("Empty for a round written without its cards.")]
    bets: tuple[SettledBet, ...]


class Account(Value, frozen=True, omit_defaults=True):
    """One player's sitting so far."""

    rounds: int = 0
    staked: int = 0
    as_dealer: int = 0
    as_backer: int = 0
    written: int = 0  # the score in a sitting that is known only by its totals
    special_hands: dict[str, int] = {}  # noqa: RUF012 (msgspec copies an empty default)
    best_round: int = 0
    furthest_behind: int = 0  # the leader, after any round

    @property
    def chips(self) -> int:
        return self.as_dealer + self.as_backer + self.written


class State(Value, frozen=True):
    """A sitting's state. Only the last settlement is kept, so that it does not grow with the sitting."""

    rules: Rules
    seated: tuple[Id, ...]  # in the order in which they sat down
    accounts: dict[Id, Account]  # everyone who was ever seated
    lot: Drawing | None
    next_dealers: NextDealers
    last_dealer: Id | None = None
    round: Round | None = None
    last_settlement: Settlement | None = None
    finished: bool = False
    first_rules: Rules | None = None  # once they have been changed
    has_mixed_rules: bool = False  # its scoring rules changed after a round was settled
    paid: dict[Id, int] = {}  # noqa: RUF012 (msgspec copies an empty default)
    debts: tuple[Payment, ...] = ()
    totals: tuple[Total, ...] = ()

    @property
    def players(self) -> tuple[Id, ...]:
        return tuple(self.accounts)

    @property
    def is_over(self) -> bool:
        return self.finished

    @property
    def usual_dealer(self) -> Id:
        return self.last_dealer if self.last_dealer in self.seated else self.seated[0]

    @property
    def proposed_dealer(self) -> Id:
        return self.next_dealers.in_turn if self.rules.deal_passes == "in_turn" else self.next_dealers.stays


def initial(rules: Rules, players: Sequence[Id]) -> State:
    seated = tuple(players)
    return State(rules, seated, dict.fromkeys(seated, Account()), Drawing(seated), NextDealers.only(seated[0]))


def new_round(dealer: Id) -> Round:
    return Round(dealer, {name: Hand(name) for name in HANDS})
