"""The special hands: which cards make each, and what decides when both sides hold it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from service.rules.oicho_kabu.cards import Shown

Side = Literal["dealer", "player", "both"]
ArashiTie = Literal["total", "dealer", "player", "push", "number", "three_high", "two_card_total"]


@dataclass(frozen=True)
class Pattern:
    matches: Callable[[Shown], bool]
    strength: Callable[[Shown], int] = lambda _: 0  # between two of this hand; equal is a tie
    order: tuple[int, ...] | None = None  # what `ordered` demands, where it may be set
    spoils: tuple[str, ...] | None = None  # a spoiler's default `beats`
    precedence: int = 0  # above 0: counts as listed first, can't be spoilt, and beats an escape
    own_payout: Callable[[Shown], int] | None = None
    only_side: Side | None = None
    needs_brights: bool = False


def _cards(*numbers: int) -> Callable[[Shown], bool]:
    return lambda hand: sorted(hand.cards) == sorted(numbers)


def _alike(count: int) -> Callable[[Shown], bool]:
    return lambda hand: hand.cards == hand.cards[:1] * count


def _run(step: int) -> Callable[[Shown], bool]:
    return lambda hand: max(hand.cards) <= 10 and hand.cards == tuple(hand.cards[0] + step * n for n in range(3))


def _between_ones(hand: Shown) -> bool:
    return hand.cards[::2] == (1, 1) and hand.cards[1] != 1


def _both_brights(hand: Shown) -> bool:
    return sorted(hand.cards) == sorted(hand.brights) == [3, 8]


PATTERNS = {
    "arashi": Pattern(_alike(3)),
    "kuppin": Pattern(_cards(9, 1), order=(9, 1)),
    "shippin": Pattern(_cards(4, 1), order=(4, 1)),
    "toichi": Pattern(_cards(10, 1), order=(10, 1)),
    "niichi": Pattern(_cards(2, 1)),
    "shido": Pattern(_cards(4, 10)),
    "shiro": Pattern(_cards(4, 6)),
    "zoro": Pattern(_alike(2), strength=lambda hand: hand.values[0] % 10),
    "tsuru": Pattern(_cards(2, 2)),
    "gogo": Pattern(_cards(5, 5)),
    "nobori": Pattern(_run(+1), strength=lambda hand: hand.total),
    "kudari": Pattern(_run(-1), strength=lambda hand: hand.total),
    "fujin": Pattern(_cards(3, 7, 10)),
    "raijin": Pattern(_cards(4, 7, 9)),
    "hifumi": Pattern(_cards(1, 2, 3)),
    "shichigosan": Pattern(_cards(7, 5, 3)),
    "doshippin": Pattern(_cards(1, 10, 10)),
    "sanpachi": Pattern(_both_brights, precedence=2, needs_brights=True),
    "pin_basami": Pattern(_between_ones, precedence=1, own_payout=lambda hand: hand.cards[1], only_side="player"),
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
