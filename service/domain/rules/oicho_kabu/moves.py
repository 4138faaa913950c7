from typing import Annotated, ClassVar, Literal

from msgspec import field

from service.common.values import EXAMPLE_IDS, About, Id, Json, Value
from service.domain.rules.game import MAX_PLAYERS, Event
from service.domain.rules.oicho_kabu.cards import Card, FieldName, HandName
from service.domain.rules.totals import Totals

Chips = Annotated[int, About(low=1, example=10)]
Bright = Annotated[bool, About("With hanafuda: the card is its month's bright. Nobody has to say so.")]
Dealer = Annotated[Id | None, About("Any seated player. Left out, the offer's `usual_dealer`.")]
RedealReason = Literal["misdeal", "minso", "alike"]


class Lot(Event, frozen=True, tag="lot"):
    """One player's card for who deals first. The lowest does."""

    player: Id
    card: Card


class OpenRound(Event, frozen=True, tag="open_round"):
    """Begins a round."""

    dealer: Dealer = None


class Deal(Event, frozen=True, tag="deal"):
    """A card to a hand."""

    hand: HandName
    card: Annotated[Card | None, About("Null is face down: the dealer's first, or a field's second.")]
    bright: Bright = False


class Bet(Event, frozen=True, tag="bet"):
    """Chips on a field. A repeat adds up."""

    player: Id
    hand: FieldName
    chips: Chips


class Stand(Event, frozen=True, tag="stand"):
    """No third card. Recorded even when the rules leave no choice."""

    hand: HandName


class Escape(Event, frozen=True, tag="escape"):
    """Shiroku no nige: a hand of 4 and 6 withdraws."""

    hand: HandName


class Reveal(Event, frozen=True, tag="reveal"):
    """Turns up a hand's face-down card."""

    hand: HandName
    card: Card
    bright: Bright = False


class Redeal(Event, frozen=True, tag="redeal"):
    """Closes the open round with no settlement."""

    reason: RedealReason


class MarkedBet(Value, frozen=True, omit_defaults=True):
    player: Id
    chips: Chips
    net: Annotated[int, About("What the backer won: `chips` times -100 to 100.", example=-10)]
    hand: FieldName | None = None


class MarkRound(Event, frozen=True, tag="mark_round"):
    """A round written down without its cards. It takes the place of the open round, if there is one."""

    bets: Annotated[tuple[MarkedBet, ...], About(low=1, high=5 * MAX_PLAYERS)]
    dealer: Dealer = None


class Join(Event, frozen=True, tag="join"):
    """A player sits down, between rounds."""

    player: Id


class Leave(Event, frozen=True, tag="leave"):
    """A player gets up, between rounds. They keep their balance and may join again."""

    player: Id


class Finish(Event, frozen=True, tag="finish"):
    """Ends the sitting, between rounds."""


class ChangeRules(Event, frozen=True, tag="change_rules"):
    """Between rounds: options on top of those in force, from the next round on. Settled rounds stay as they were."""

    rules: Json


class Pay(Event, frozen=True, tag="pay"):
    """A debt paid between two who were ever seated, at any time. It changes `settle_up`, and no balance."""

    is_play: ClassVar[bool] = False

    payer: Id = field(name="from")
    to: Annotated[Id, About(example=EXAMPLE_IDS[1])]
    chips: Annotated[Chips, About(high=10**15)]


class Outcome(Event, frozen=True, tag="result"):
    """A sitting known only by its totals, which sum to zero. It must be the first move, and ends the sitting."""

    published_as: ClassVar[str] = "Result"

    scores: Totals


RoundMove = Deal | Bet | Stand | Escape | Reveal | Redeal
SittingMove = OpenRound | Join | Leave | Finish
Move = Lot | SittingMove | RoundMove | MarkRound | ChangeRules | Pay | Outcome
