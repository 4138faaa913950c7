"""Are these dice fair? A chi-square test of the faces thrown."""

import math
from operator import add
from typing import Annotated, Literal

from service.projections import games
from service.reports.scope import Scope
from service.rules.registry import GAMES
from service.store.database import Db, rows
from service.text import fold
from service.values import About, Value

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


def fairness(db: Db, scope: Scope, table: str | None) -> Fairness:
    condition = f"{scope.where('games')} AND status <> 'void' AND game_type = ANY(%(with_dice)s)"
    parameters = scope.parameters(with_dice=[name for name, game in GAMES.items() if game.faces_thrown])
    if table:
        query = f"SELECT DISTINCT table_name FROM games WHERE {condition} AND table_name IS NOT NULL"
        parameters["spellings"] = [name for name in rows(db, str, query, parameters) if fold(name) == fold(table)]
        condition += " AND table_name = ANY(%(spellings)s)"
    faces = [0] * 6
    for row in games.matching(db, condition, parameters):
        faces_thrown = GAMES[row.game_type].faces_thrown
        assert faces_thrown
        faces = list(map(add, faces, faces_thrown(row.snapshot(db).state)))
    return judge(faces)


def judge(faces: list[int]) -> Fairness:
    dice = sum(faces)
    if dice < FEWEST_DICE:
        return Fairness(faces, dice, FEWEST_DICE, None, None, "too_few", _WORDING["too_few"])
    x = sum((count - dice / 6) ** 2 for count in faces) / (dice / 6)
    # The chi-square distribution's tail has a closed form at five degrees of freedom.
    p_value = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    verdict: Verdict = "unusual" if p_value < _UNUSUAL else "ordinary"
    return Fairness(faces, dice, FEWEST_DICE, round(x, 2), p_value, verdict, _WORDING[verdict])
