"""Tests whether dice are fair, by a chi-square test of the faces thrown."""

import math
from typing import Annotated, Literal

from service.common.values import About, Value

FEWEST_DICE = 300
_UNUSUAL = 0.01

Verdict = Literal["too_few", "ordinary", "unusual"]
_WORDING: dict[Verdict, str] = {
    "too_few": "Too few throws to say.",
    "ordinary": "These counts are what fair dice give.",
    "unusual": (
        "Fair dice are this uneven less than once in a hundred checks. That does happen by chance, "
        "and worn dice or mistyping can cause it too. It says nothing about any player."
    ),
}


class Fairness(Value, frozen=True):
    faces: Annotated[list[int], About("How often 1 to 6 came up. Held and flipped dice were not thrown.")]
    dice: int
    fewest_dice: Annotated[int, About("With fewer than this, there is no test.")]
    chi_square: Annotated[float | None, About("With five degrees of freedom.")]
    p_value: Annotated[float | None, About("How often fair dice would be at least this uneven.")]
    verdict: Verdict
    summary: str


def fairness(faces: list[int]) -> Fairness:
    dice = sum(faces)
    if dice < FEWEST_DICE:
        return Fairness(faces, dice, FEWEST_DICE, None, None, "too_few", _WORDING["too_few"])
    x = sum((count - dice / 6) ** 2 for count in faces) / (dice / 6)
    # The chi-square distribution's tail has a closed form at five degrees of freedom.
    p_value = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    verdict: Verdict = "unusual" if p_value < _UNUSUAL else "ordinary"
    return Fairness(faces, dice, FEWEST_DICE, round(x, 2), p_value, verdict, _WORDING[verdict])
