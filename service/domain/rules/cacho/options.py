"""Cacho's house rules. A default is what a game stored without that option was played by."""

from typing import Annotated, Literal

from msgspec.structs import replace

from service.common.values import About, Value
from service.domain.rules.game import Preset

Points = Annotated[int, About(low=1, high=1000)]


class Rules(Value, frozen=True, cache_hash=True):
    throws: Annotated[int, About("Throws a turn.", low=1, high=3)] = 3
    grandes: Annotated[int, About("Grande boxes on the sheet: ten or eleven turns.", low=1, high=2)] = 1
    escalera_points: Annotated[Points, About("Points for an escalera.")] = 25
    full_points: Annotated[Points, About("Points for a full.")] = 30
    poker_points: Annotated[Points, About("Points for a poker.")] = 40
    grande_points: Annotated[Points, About("Points for a grande.")] = 50
    de_mano_bonus: Annotated[
        int, About("Extra points for an escalera, full or poker made de mano.", low=0, high=100)
    ] = 5
    de_mano: Annotated[
        Literal["first_throw", "all_five"],
        About("Which throws count as de mano: the first of a turn, or any throw of all five dice."),
    ] = "first_throw"
    flips: Annotated[
        tuple[Annotated[int, About(low=0, high=5)], ...],
        About("How many dice may be turned over. Without 0, a flip is compulsory.", 1, 6, unique=True),
    ] = (0,)
    flip_when: Annotated[
        Literal["before_scoring", "first_throw"],
        About("Whether a flip follows any throw and ends the throwing, or follows only the first."),
    ] = "before_scoring"
    zero: Annotated[
        Literal["when_forced", "any_time"],
        About("Whether a box may take a zero only when no open box would score, or at any time."),
    ] = "when_forced"
    escalera_34561: Annotated[bool, About("3-4-5-6-1 is an escalera too.")] = False
    grande_as: Annotated[
        tuple[Literal["poker", "full"], ...], About("What else five alike may be scored as.", high=2, unique=True)
    ] = ("poker",)
    dormida: Annotated[bool, About("Five alike on a turn's first throw wins the game.")] = True
    panza_de_oro: Annotated[bool, About("Escalera, full and poker all de mano win the game.")] = False
    turns: Annotated[
        Literal["in_order", "free"],
        About("`in_order`; or `free`, where anyone may take the next turn and a skip may follow a throw.", added=True),
    ] = "in_order"


PRESETS = {
    "standard": Preset("The bar game: three throws, no flips, ten boxes.", Rules()),
    "alalay": Preset(
        "The tournament game: two throws, a compulsory flip, two grandes.",
        Rules(
            throws=2,
            grandes=2,
            escalera_points=20,
            de_mano="all_five",
            flips=(1, 2),
            zero="any_time",
            escalera_34561=True,
        ),
    ),
}


def complete(rules: Rules) -> Rules:
    """Puts the options that are sets in one order, so that equal rules compare equal."""
    return replace(rules, flips=tuple(sorted(rules.flips)), grande_as=tuple(sorted(rules.grande_as, reverse=True)))
