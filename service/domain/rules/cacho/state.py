from collections.abc import Sequence
from typing import Annotated, Literal

from service.common.values import About, Id, Value
from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.scoring import Box, Dice, Filled, boxes
from service.domain.rules.lot import Drawing
from service.domain.rules.totals import Total

Ending = Literal["dormida", "panza_de_oro", "walkover", "called", "full_sheets"]


class Turn(Value, frozen=True):
    player: Id
    throws: Annotated[int, About("Throws made so far.")] = 0
    dice: Annotated[Dice, About("The five on the table, in order; empty before the first throw.")] = ()
    held: Dice = ()
    flipped: bool = False
    natural: Annotated[bool, About("A combination scored now would be de mano.")] = False


class State(Value, frozen=True):
    rules: Rules
    sheets: dict[Id, dict[Box, Filled]]  # in turn order
    turn: Turn | None
    lot: Drawing | None
    left: tuple[Id, ...] = ()
    ended_by: Ending | None = None
    instant_winner: Id | None = None
    faces_thrown: tuple[int, ...] = (0,) * 6
    totals: tuple[Total, ...] = ()  # set only for a game that is known only by its totals

    @property
    def players(self) -> tuple[Id, ...]:
        return tuple(self.sheets)

    @property
    def is_over(self) -> bool:
        return self.ended_by is not None

    def open_boxes(self, player: Id) -> list[Box]:
        sheet = self.sheets[player]
        return [box for box in boxes(self.rules) if box not in sheet]

    def has_full_sheet(self, player: Id) -> bool:
        return len(self.sheets[player]) == len(boxes(self.rules))

    def total(self, player: Id) -> int:
        written = sum(total.score for total in self.totals if total.player == player)
        return written + sum(filled.points for filled in self.sheets[player].values())

    def totals_after(self, turns: int) -> dict[Id, int]:
        """Returns everyone's total over their first so many boxes. A sheet keeps its boxes in the order of filling."""
        return {
            player: sum(filled.points for filled in [*sheet.values()][:turns]) for player, sheet in self.sheets.items()
        }

    def may_begin_turn(self) -> list[Id]:
        """Returns the players who may begin a turn, starting with whoever has the cup."""
        assert self.turn
        if self.rules.turns == "in_order" or self.turn.throws:
            return [self.turn.player]
        waiting = (player for player in self.sheets if player not in self.left and not self.has_full_sheet(player))
        return list(dict.fromkeys((self.turn.player, *waiting)))


def initial(rules: Rules, players: Sequence[Id]) -> State:
    return State(rules, {player: {} for player in players}, Turn(players[0]), Drawing(tuple(players)))
