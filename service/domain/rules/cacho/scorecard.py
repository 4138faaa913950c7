"""A game as people read it: the sheets, and who won."""

from typing import Annotated

from service.common.values import About, Id, Value
from service.domain.rules.cacho.scoring import Box, Filled, boxes
from service.domain.rules.cacho.state import Ending, State, Turn
from service.domain.rules.game import Result, ranks
from service.domain.rules.lot import Drawing
from service.domain.rules.totals import results_of


class Sheet(Value, frozen=True):
    player: Id
    total: int
    boxes: Annotated[dict[Box, Filled | None], About("Every box of the sheet; null while it is open.")]
    left: bool


class Scorecard(Value, frozen=True):
    turn: Annotated[Turn | None, About("Null when the game is over.")]
    ended_by: Ending | None
    sheets: list[Sheet]
    lot: Annotated[Drawing | None, About("The lot, while it can be or is being drawn.")]


def view(state: State) -> Scorecard:
    blank: dict[Box, Filled | None] = dict.fromkeys(boxes(state.rules))
    sheets = [
        Sheet(player, state.total(player), blank | sheet, player in state.left)
        for player, sheet in state.sheets.items()
    ]
    return Scorecard(state.turn, state.ended_by, sheets, state.lot)


def results(state: State) -> list[Result]:
    if state.totals:
        return results_of(state.totals, state.players)
    if state.ended_by is None or (state.ended_by == "called" and not any(state.sheets.values())):
        return []
    order = [(player == state.instant_winner, player not in state.left, state.total(player)) for player in state.sheets]
    ranked = zip(state.sheets, ranks(order), strict=True)
    return sorted((Result(player, state.total(player), rank) for player, rank in ranked), key=lambda r: r.rank)
