"""A game of Cacho, throw by throw."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated

from msgspec import to_builtins

from service.common.values import About, Id, Json, Value
from service.domain.analysis.lead import Replay, leads, turning_point
from service.domain.rules.cacho.moves import Flip, Hold, Mark, Move, Roll, Score
from service.domain.rules.cacho.play import apply
from service.domain.rules.cacho.scorecard import results
from service.domain.rules.cacho.scoring import Dice, Filled
from service.domain.rules.cacho.state import State


class Step(Value, frozen=True):
    """One move, and where it left the game."""

    event: Annotated[Id, About("The move's id, by which the review names its choices.")]
    move: Annotated[Json, About("Its `type` and its fields, as among the game's moves.")]
    turn: Annotated[int | None, About("The number of the player's turn that it is part of, if any.")]
    dice: Annotated[Dice, About("The five on the table after it, or that it scored. Empty if there are none.")]
    filled: Annotated[Filled | None, About("What it wrote in its `box`.")]
    scores: Annotated[list[int], About("Each total after it, in the order of `players`.")]
    after: Annotated[int, About("How many turns everyone has had, which is an index in `margins`.")]


def replay(start: State, moves: Sequence[tuple[Id, Move]]) -> Replay:
    states = list(accumulate((move for _, move in moves), apply, initial=start))
    end = states[-1]
    if end.totals:
        return Replay("cacho", end.players, [], [], None)
    history = [*map(end.totals_after, range(_turns_had(end, end) + 1))] if end.rules.turns == "in_order" else []
    steps = [_step(*move, states[number], states[number + 1], end) for number, move in enumerate(moves)]
    lines = leads(end.players, history)
    boxes = {(step.move["player"], step.turn): number for number, step in enumerate(steps) if step.filled}
    decided_by_score = results(end) if end.ended_by in ("full_sheets", "called") else []
    point = turning_point(lines, decided_by_score, start.players, lambda *turn: boxes[turn])
    return Replay("cacho", end.players, steps, lines, point)


def _turns_had(state: State, end: State) -> int:
    """Returns how many boxes everyone has filled, leaving out those who will fill no more."""
    counts = {player: len(state.sheets.get(player, ())) for player in end.players}
    waiting = [
        count
        for player, count in counts.items()
        if count < len(end.sheets[player]) or not (end.is_over or player in end.left)
    ]
    return min(waiting, default=max(counts.values()))


def _step(event: Id, move: Move, before: State, after: State, end: State) -> Step:
    turn = len(before.sheets[move.player]) + 1 if isinstance(move, Roll | Hold | Flip | Score | Mark) else None
    filled = after.sheets[move.player][move.box] if isinstance(move, Score | Mark) else None
    scores = [after.total(player) if player in after.sheets else 0 for player in end.players]
    return Step(event, to_builtins(move), turn, _dice(move, before, after), filled, scores, _turns_had(after, end))


def _dice(move: Move, before: State, after: State) -> Dice:
    assert before.turn
    if isinstance(move, Score):
        return before.turn.dice
    if after.turn:
        return after.turn.dice
    return move.dice if isinstance(move, Roll) else ()  # a dormida
