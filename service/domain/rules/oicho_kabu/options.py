"""Oicho-Kabu's house rules. A default is what a game stored without that option was played by."""

from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import astuple, replace

from service.common.refusal import invalid
from service.common.values import About, Json, Value
from service.domain.rules.game import Preset
from service.domain.rules.oicho_kabu.cards import DECKS, DeckName
from service.domain.rules.oicho_kabu.special_hands import PATTERNS, ArashiTie, Side

if TYPE_CHECKING:
    SpecialName = str
else:
    SpecialName = Literal[tuple(PATTERNS)]

DrawLimit = Literal["bound", "must_draw_only", "free"]


class SpecialHand(Value, frozen=True):
    name: SpecialName
    side: Annotated[Side | UnsetType, About("Who may hold it. Default: both; for pin_basami, player.")] = UNSET
    pays: Annotated[int | UnsetType, About("Net winnings per chip staked. Default: 1. Not for pin_basami.", 1, 100)] = (
        UNSET
    )
    ordered: Annotated[bool, About("The 1 must come second. Only for kuppin, shippin and toichi.")] = False
    beats: Annotated[
        tuple[SpecialName, ...] | UnsetType,
        About("The hands that a spoiler wins against.", high=len(PATTERNS), unique=True),
    ] = UNSET


class ScoringRules(Value, frozen=True, cache_hash=True):
    """The options that can change a score. Sittings that share them are comparable."""

    limit: Annotated[int, About("The dōmae: the most that a round's bets may add up to.", 1, 10**9)] = 50
    deck: Annotated[DeckName, About("The cards: 1 to 10, or up to 12 or 13 for the larger decks.")] = "kabufuda"
    high_cards: Annotated[Literal["number", "zero"], About("What 11 and up count for in a total.")] = "number"
    tie: Annotated[Literal["push", "dealer"], About("Equal hands: stakes go back, or the dealer wins.")] = "push"
    player_draw: Annotated[
        DrawLimit, About("A backed field must draw on 0-3 and stand on 7-9; only the first; or neither.")
    ] = "bound"
    dealer_draw: Annotated[DrawLimit, About("The same draw limits, for the dealer.")] = "free"
    special_hands: Annotated[
        tuple[SpecialHand, ...],
        About("The special hands in play, strongest first. Replaces the preset's list.", high=len(PATTERNS)),
    ] = (SpecialHand("arashi", "both", 1), SpecialHand("kuppin", "dealer", 1), SpecialHand("shippin", "dealer", 1))
    arashi_tie: Annotated[ArashiTie, About("What decides when both sides hold arashi.")] = "total"
    shiroku_escape: Annotated[Literal["none", "player", "both"], About("Who may withdraw a hand of 4 and 6.")] = "none"
    three_card_buta: Annotated[bool, About("Three cards that total 0 are a push.")] = False
    minso: Annotated[bool, About("The dealer may call off a round before a backed field is revealed.")] = False
    redeal_alike: Annotated[
        Literal[3, 4] | None, About("A round may be redealt when this many field cards share a number.")
    ] = None


class Rules(ScoringRules, frozen=True):
    deal_passes: Annotated[
        Literal["stays", "in_turn"],
        About("Whom to propose as the next dealer: the same one (`stays`), or the next seat (`in_turn`).", added=True),
    ] = "stays"


PRESETS = {
    "standard": Preset("Arashi for both sides, kuppin and shippin for the dealer, all at even money.", Rules()),
    "osaka": Preset(
        "No draw limits, 4-6 may escape, and special hands pay double or triple.",
        Rules(
            player_draw="free",
            special_hands=(
                SpecialHand("arashi", "both", 3),
                SpecialHand("kuppin", "dealer", 2),
                SpecialHand("shippin", "player", 2),
            ),
            arashi_tie="dealer",
            shiroku_escape="both",
        ),
    ),
}


def complete(rules: Rules) -> Rules:
    """Fills in each special hand's defaults, and refuses what contradicts itself."""
    for position, special in enumerate(rules.special_hands):
        if contradiction := _contradiction(rules, special):
            option, message = contradiction
            raise invalid(f"special_hands.{position}.{option}", f"{special.name} {message}.")
    return _filled_in(rules)


def changed(rules: Rules, asked: Json) -> Rules:
    """Returns the asked options on top of the asked preset or, without one, on top of these."""
    base = PRESETS[asked["preset"]].rules if "preset" in asked else rules
    return _filled_in(msgspec.convert(msgspec.to_builtins(base) | asked, Rules))


def scoring(rules: Rules) -> ScoringRules:
    return ScoringRules(*astuple(rules)[: len(ScoringRules.__struct_fields__)])


def _filled_in(rules: Rules) -> Rules:
    return replace(rules, special_hands=tuple(map(_with_defaults, rules.special_hands)))


def _contradiction(rules: Rules, special: SpecialHand) -> tuple[str, str] | None:
    pattern = PATTERNS[special.name]
    if sum(other.name == special.name for other in rules.special_hands) > 1:
        return "name", "is listed twice"
    if pattern.needs_brights and not DECKS[rules.deck].brights:
        return "name", f"needs a hanafuda deck, and the deck is {rules.deck}"
    if pattern.only_side and special.side not in (UNSET, pattern.only_side):
        return "side", f"is only for the {pattern.only_side}"
    if pattern.pays_middle_card and special.pays is not UNSET:
        return "pays", "pays by its cards, so it takes no pays"
    if special.ordered and not pattern.may_be_ordered:
        return "ordered", "cannot be ordered"
    if special.beats is not UNSET and pattern.spoils is None:
        return "beats", "is not a spoiler, so it takes no beats"
    for name in special.beats or ():
        if PATTERNS[name].spoils is not None or PATTERNS[name].precedence:
            return "beats", f"cannot beat {name}"
    return None


def _with_defaults(special: SpecialHand) -> SpecialHand:
    pattern = PATTERNS[special.name]
    return replace(
        special,
        side=special.side or pattern.only_side or "both",
        pays=UNSET if pattern.pays_middle_card else special.pays or 1,
        beats=(pattern.spoils or UNSET) if special.beats is UNSET else special.beats,
    )
