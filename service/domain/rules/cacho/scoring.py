"""What five dice are worth in each box."""

from typing import Annotated, Literal, get_args

from service.common.values import About, Value
from service.domain.rules.cacho.options import Rules

Box = Literal["ones", "twos", "threes", "fours", "fives", "sixes", "escalera", "full", "poker", "grande", "grande_2"]
Die = Annotated[int, About(low=1, high=6, example=5)]
Dice = tuple[Die, ...]

BOXES: tuple[Box, ...] = get_args(Box)
FACE_OF: dict[Box, int] = {box: face for face, box in enumerate(BOXES[:6], 1)}
DE_MANO_BOXES: tuple[Box, ...] = ("escalera", "full", "poker")


class Filled(Value, frozen=True):
    points: int
    de_mano: bool = False


def boxes(rules: Rules) -> tuple[Box, ...]:
    return BOXES[: 9 + rules.grandes]


def five_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def makes(rules: Rules, dice: Dice, box: Box) -> bool:
    """Returns whether the dice make the combination that the box asks for."""
    faces = set(dice)
    if box in FACE_OF:
        return False
    if box == "escalera":
        return len(faces) == 5 and (1 not in faces or 6 not in faces or (rules.escalera_34561 and 2 not in faces))
    if box in ("full", "poker"):
        if five_alike(dice):
            return box in rules.grande_as
        return len(faces) == 2 and max(map(dice.count, faces)) == (3 if box == "full" else 4)
    return five_alike(dice)


def worth(rules: Rules, dice: Dice, box: Box, *, natural: bool) -> Filled:
    if box in FACE_OF:
        return Filled(FACE_OF[box] * dice.count(FACE_OF[box]))
    if not makes(rules, dice, box):
        return Filled(0)
    de_mano = natural and box in DE_MANO_BOXES
    return Filled(_combination_points(rules, box) + de_mano * rules.de_mano_bonus, de_mano)


def markable(rules: Rules, box: Box) -> dict[int, Filled]:
    """Returns what may be written in a box without its dice, keyed by points."""
    if box in FACE_OF:
        possible = [Filled(FACE_OF[box] * count) for count in range(6)]
    else:
        points = _combination_points(rules, box)
        possible = [Filled(0), Filled(points)]
        if box in DE_MANO_BOXES and rules.de_mano_bonus:
            possible.append(Filled(points + rules.de_mano_bonus, de_mano=True))
    return {filled.points: filled for filled in possible}


def highest_total(rules: Rules) -> int:
    return sum(max(markable(rules, box)) for box in boxes(rules))


def _combination_points(rules: Rules, box: Box) -> int:
    points = {"escalera": rules.escalera_points, "full": rules.full_points, "poker": rules.poker_points}
    return points.get(box, rules.grande_points)
