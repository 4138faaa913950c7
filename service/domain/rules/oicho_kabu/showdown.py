"""Works out what a hand is, and what a field wins from the dealer."""

from service.common.values import Value
from service.domain.rules.oicho_kabu.cards import Shown
from service.domain.rules.oicho_kabu.options import Rules, SpecialHand
from service.domain.rules.oicho_kabu.special_hands import ARASHI_STRENGTH, PATTERNS
from service.domain.rules.oicho_kabu.state import Hand, HandView


class Reading(Value, frozen=True):
    hand: Hand
    shown: Shown
    special: SpecialHand | None


def read(rules: Rules, hand: Hand) -> Reading | None:
    """Returns a hand's total and special hand, or None while any of its cards is unknown."""
    cards = tuple(card for card in hand.cards if card)
    if not cards or cards != hand.cards:
        return None
    values = cards if rules.high_cards == "number" else tuple(card if card <= 10 else 0 for card in cards)
    shown = Shown(cards, values, hand.brights)
    side = "dealer" if hand.name == "dealer" else "player"
    held = [special for special in rules.special_hands if len(cards) > 1 and _holds(special, side, shown)]
    return Reading(hand, shown, max(held, key=lambda special: _rank(rules, special)) if held else None)


def describe(rules: Rules, hand: Hand) -> HandView:
    reading = read(rules, hand)
    total = reading.shown.total if reading else None
    special = reading.special.name if reading and reading.special else None
    return HandView(hand.name, hand.cards, total, special, hand.brights, hand.decision)


def winnings(rules: Rules, field: Reading, dealer: Reading) -> int:
    """Returns what the field's backers win for each chip staked; negative when they lose."""
    if _withdrawn(rules, field):
        return 0
    if _withdrawn(rules, dealer):
        return _pays(field) if _beats_withdrawal(rules, field) else 0
    if _spoils(field, dealer):
        return _pays(field)
    if _spoils(dealer, field):
        return -_pays(dealer)
    field, dealer = _without_spoiler(field), _without_spoiler(dealer)
    ours, theirs = _strength(rules, field), _strength(rules, dealer)
    if ours > theirs:
        return _pays(field)
    if ours < theirs:
        return -_pays(dealer)
    agreed_push = field.special and field.special.name == "arashi" and rules.arashi_tie == "push"
    return -_pays(dealer) if rules.tie == "dealer" and not agreed_push else 0


def _holds(special: SpecialHand, side: str, shown: Shown) -> bool:
    pattern = PATTERNS[special.name]
    bright_enough = not pattern.needs_brights or sorted(shown.cards) == sorted(shown.brights)
    ways = pattern.cards[:1] if special.ordered else pattern.cards
    return special.side in (side, "both") and shown.cards in ways and bright_enough


def _rank(rules: Rules, special: SpecialHand) -> tuple[int, int]:
    return PATTERNS[special.name].precedence, -rules.special_hands.index(special)


def _strength(rules: Rules, reading: Reading) -> tuple[int, ...]:
    special, shown = reading.special, reading.shown
    if special is None:
        return False, shown.total
    if special.name == "arashi":
        among_its_kind = ARASHI_STRENGTH[rules.arashi_tie](shown, reading.hand.name == "dealer")
    else:
        among_its_kind = ({"card": shown.values[0] % 10, "total": shown.total, None: 0}[PATTERNS[special.name].higher],)
    return True, *_rank(rules, special), *among_its_kind


def _withdrawn(rules: Rules, reading: Reading) -> bool:
    buta = len(reading.shown.cards) == 3 and reading.shown.total == 0 and reading.special is None
    return reading.hand.decision == "escaped" or (rules.three_card_buta and buta)


def _beats_withdrawal(rules: Rules, field: Reading) -> bool:
    if field.special is None:
        return False
    name = field.special.name
    return PATTERNS[name].precedence > 0 or (name == "arashi" and rules.arashi_tie == "player")


def _spoils(one: Reading, other: Reading) -> bool:
    return bool(one.special and other.special and other.special.name in (one.special.beats or ()))


def _without_spoiler(reading: Reading) -> Reading:
    is_spoiler = reading.special and PATTERNS[reading.special.name].spoils is not None
    return Reading(reading.hand, reading.shown, None) if is_spoiler else reading


def _pays(reading: Reading) -> int:
    if reading.special is None:
        return 1
    return reading.shown.cards[1] if PATTERNS[reading.special.name].pays_middle_card else reading.special.pays or 1
