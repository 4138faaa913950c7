"""A player's figures for one game, and their sum over many."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated

from service.common.values import About, Id, Value
from service.domain.rules.cacho.scoring import BOXES, Box
from service.domain.rules.cacho.state import State


class Figures(Value, frozen=True):
    boxes: dict[Box, int]
    total: int
    full_sheet: bool
    de_manos: int
    dormida: bool


class Stats(Value, frozen=True):
    full_sheets: int
    average: Annotated[float | None, About("Of full sheets only.")]
    best: Annotated[int | None, About("Of full sheets only.")]
    box_averages: Annotated[dict[Box, float], About("Over the games in which the box was filled.")]
    de_manos: int
    dormidas: int


def figures(state: State, player: Id) -> Figures:
    sheet = state.sheets[player]
    return Figures(
        boxes={box: filled.points for box, filled in sheet.items()},
        total=state.total(player),
        full_sheet=state.has_full_sheet(player) or any(total.rank is None for total in state.totals),
        de_manos=sum(filled.de_mano for filled in sheet.values()),
        dormida=state.ended_by == "dormida" and state.instant_winner == player,
    )


def stats(games: Sequence[Figures]) -> Stats:
    totals = [game.total for game in games if game.full_sheet]
    by_box = {box: [game.boxes[box] for game in games if box in game.boxes] for box in BOXES}
    return Stats(
        full_sheets=len(totals),
        average=round(fmean(totals), 2) if totals else None,
        best=max(totals, default=None),
        box_averages={box: round(fmean(points), 2) for box, points in by_box.items() if points},
        de_manos=sum(game.de_manos for game in games),
        dormidas=sum(game.dormida for game in games),
    )
