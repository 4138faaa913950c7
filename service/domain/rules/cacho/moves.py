from typing import Annotated, ClassVar

from service.common.values import About, Id
from service.domain.rules.cacho.scoring import Box, Dice, Die
from service.domain.rules.game import Event
from service.domain.rules.totals import Totals


class Lot(Event, frozen=True, tag="lot"):
    """One player's throw for who starts. The highest does."""

    player: Id
    die: Die


class Roll(Event, frozen=True, tag="roll"):
    """A throw. It uses up the hold before it; without one, all five dice are thrown."""

    player: Id
    dice: Annotated[Dice, About("The dice that left the cup: five, less those held.", high=10, example=(2, 3, 5, 5, 5))]


class Hold(Event, frozen=True, tag="hold"):
    """The dice that stay on the table for the next roll. A second hold replaces the first."""

    player: Id
    dice: Annotated[Dice, About(high=4, example=(5, 5, 5))]


class Flip(Event, frozen=True, tag="flip"):
    """Dice turned over, where the house rules allow it."""

    player: Id
    dice: Annotated[Dice, About("The faces before the flip: n becomes 7 - n.", 1, 5, example=(2,))]


class Score(Event, frozen=True, tag="score"):
    """Ends the turn by filling a box. The service works out the points."""

    player: Id
    box: Box


class Mark(Event, frozen=True, tag="mark"):
    """A turn written down without its dice, as on paper."""

    player: Id
    box: Box
    points: Annotated[int, About(example=3)]


class Skip(Event, frozen=True, tag="skip"):
    """The player is away: the cup goes on, and they catch up at the end."""

    player: Id


class Leave(Event, frozen=True, tag="leave"):
    """The player quits, on anyone's turn. Their sheet stays as it is."""

    player: Id


class Finish(Event, frozen=True, tag="finish"):
    """Closing time: the game ends on the totals as they stand."""


class Dormida(Event, frozen=True, tag="dormida"):
    """Five alike on a turn's first throw, with the face unknown."""

    player: Id


class Join(Event, frozen=True, tag="join"):
    """A latecomer, before a turn's first throw. They catch up at the end. A leaver gets their own sheet back."""

    player: Id


class Outcome(Event, frozen=True, tag="result"):
    """A game known only by its totals. It must be the first move, and ends the game."""

    published_as: ClassVar[str] = "Result"

    scores: Totals


TurnMove = Roll | Hold | Flip | Score | Mark | Skip
Move = Lot | TurnMove | Leave | Finish | Dormida | Join | Outcome
