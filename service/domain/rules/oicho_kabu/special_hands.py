"""The special hands: which cards make each, and what decides when both sides hold it."""

from collections.abc import Callable
from itertools import permutations
from typing import Annotated, Literal

from service.common.values import About, Value
from service.domain.rules.oicho_kabu.cards import Shown

Side = Literal["dealer", "player", "both"]
ArashiTie = Literal["total", "dealer", "player", "push", "number", "three_high", "two_card_total"]
Deals = tuple[tuple[int, ...], ...]

_NUMBERS = range(1, 14)


class Pattern(Value, frozen=True):
    """What makes a special hand."""

    cards: Annotated[Deals, About("Every way to be dealt it. With `ordered`, only the first counts.")]
    may_be_ordered: bool = False
    needs_brights: Annotated[bool, About("Each of its cards must be a bright.")] = False
    only_side: Side | None = None
    higher: Annotated[
        Literal["card", "total"] | None, About("What decides between two of it: one card's total, or the hand's.")
    ] = None
    spoils: Annotated[tuple[str, ...] | None, About("A spoiler's default `beats`.")] = None
    precedence: Annotated[int, About("Above 0, it counts as listed first, can't be spoilt, and beats an escape.")] = 0
    pays_middle_card: bool = False


def _cards(*numbers: int) -> Deals:
    return tuple(dict.fromkeys(permutations(numbers)))


PATTERNS = {
    "arashi": Pattern(tuple((card,) * 3 for card in _NUMBERS)),
    "kuppin": Pattern(_cards(9, 1), may_be_ordered=True),
    "shippin": Pattern(_cards(4, 1), may_be_ordered=True),
    "toichi": Pattern(_cards(10, 1), may_be_ordered=True),
    "niichi": Pattern(_cards(2, 1)),
    "shido": Pattern(_cards(4, 10)),
    "shiro": Pattern(_cards(4, 6)),
    "zoro": Pattern(tuple((card, card) for card in _NUMBERS), higher="card"),
    "tsuru": Pattern(_cards(2, 2)),
    "gogo": Pattern(_cards(5, 5)),
    "nobori": Pattern(tuple((low, low + 1, low + 2) for low in range(1, 9)), higher="total"),
    "kudari": Pattern(tuple((low + 2, low + 1, low) for low in range(1, 9)), higher="total"),
    "fujin": Pattern(_cards(3, 7, 10)),
    "raijin": Pattern(_cards(4, 7, 9)),
    "hifumi": Pattern(_cards(1, 2, 3)),
    "shichigosan": Pattern(_cards(7, 5, 3)),
    "doshippin": Pattern(_cards(1, 10, 10)),
    "sanpachi": Pattern(_cards(3, 8), needs_brights=True, precedence=2),
    "pin_basami": Pattern(
        tuple((1, card, 1) for card in _NUMBERS[1:]), only_side="player", precedence=1, pays_middle_card=True
    ),
    "zoro_tsubushi": Pattern(_cards(7, 3), spoils=("zoro", "tsuru", "gogo")),
    "wakefuda": Pattern(_cards(4, 9), spoils=("kuppin", "shippin")),
}

# The strength of an arashi against another, given its cards and whether it is the dealer's.
ARASHI_STRENGTH: dict[ArashiTie, Callable[[Shown, bool], tuple[int, ...]]] = {
    "total": lambda hand, _: (hand.total,),
    "dealer": lambda _, dealers: (dealers,),
    "player": lambda _, dealers: (not dealers,),
    "push": lambda _, __: (),
    "number": lambda hand, _: (hand.cards[0],),
    "three_high": lambda hand, _: (hand.cards[0] <= 3, hand.cards[0]),
    "two_card_total": lambda hand, dealers: (sum(hand.values[:2]) % 10, dealers),
}
