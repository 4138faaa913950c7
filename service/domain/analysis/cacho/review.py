"""Splits each score into what the dice gave and what the player made of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec.structs import replace

from service.common.values import About, Id, Value
from service.domain.analysis.cacho.solver import (
    Flipping,
    Holding,
    Play,
    Scoring,
    Sheet,
    TurnValues,
    sheet_of,
    solver_for,
)
from service.domain.rules.cacho.moves import Flip, Hold, Mark, Move, Roll, Score
from service.domain.rules.cacho.play import apply, rolled
from service.domain.rules.cacho.scoring import Dice
from service.domain.rules.cacho.state import State, Turn

_MAX_MISTAKES = 5


class Mistake(Value, frozen=True):
    event: Annotated[Id, About("The hold, flip or score; or the roll, if all five were thrown without a hold.")]
    dice: Annotated[Dice, About("As they lay before the choice.")]
    played: Play
    best: Play
    lost: float


class PlayerReview(Value, frozen=True):
    player: Id
    score: int
    luck: Annotated[float, About("What the player's rolls added to their expected total.")]
    lost: Annotated[float, About("What their choices gave up against the best ones. Never negative.")]
    turns_reviewed: Annotated[int, About("Turns played from recorded dice, apart from one still under way.")]
    mistakes: Annotated[list[Mistake], About(f"The {_MAX_MISTAKES} costliest choices, costliest first.")]
    expected: Annotated[list[float], About("The expected total at the start, and after each of their turns.")]
    choices: Annotated[
        list[Mistake], About("Every choice in order, where a good one lost 0. Empty until the game is over.")
    ]


class Review(Value, frozen=True):
    """For a sheet filled from recorded dice, score = par + luck - lost."""

    par: Annotated[float, About("The expected total of perfect play under this game's rules.", example=152.12)]
    players: list[PlayerReview]


@dataclass
class _Tally:
    """The luck and the choices of one turn."""

    luck: float = 0
    choices: list[Mistake] = field(default_factory=list)
    hold: Id | None = None
    thrown: bool = False
    expected: float | None = None  # once a box is filled


def review_game(start: State, moves: Sequence[tuple[Id, Move]]) -> Review:
    solver = solver_for(start.rules)
    sheets, end = {0}, start
    for _, move, _, end in _steps(start, moves):
        if isinstance(move, Score | Mark) and not end.has_full_sheet(move.player):
            sheets.add(sheet_of(end.sheets[move.player]))
    values = TurnValues(solver, list(sheets))
    tallies = {player: [_Tally()] for player in end.sheets}
    for move_id, move, before, after in _steps(start, moves):
        if before.turn is None or not isinstance(move, Roll | Hold | Flip | Score | Mark):
            continue
        turns = tallies[move.player]
        if isinstance(move, Mark):
            turns[-1] = _Tally()  # whatever was entered of a marked turn counts in neither sum
        else:
            _tally_move(turns[-1], values, before, before.turn, move_id, move)
        if isinstance(move, Score | Mark):
            turns[-1].expected = after.total(move.player) + float(
                solver.expected_remaining[sheet_of(after.sheets[move.player])]
            )
            turns.append(_Tally())
    if end.turn:
        tallies[end.turn.player][-1].thrown = False  # a turn counts once it is over, however it ends
    par = float(solver.expected_remaining[0])
    return Review(round(par, 2), [_sum_up(player, end, par, tallies[player]) for player in tallies])


def _steps(state: State, moves: Sequence[tuple[Id, Move]]) -> Iterator[tuple[Id, Move, State, State]]:
    """Yields each move, with the states before and after it."""
    for move_id, move in moves:
        before, state = state, apply(state, move)
        yield move_id, move, before, state


def _tally_move(
    tally: _Tally, values: TurnValues, state: State, turn: Turn, move_id: Id, move: Roll | Hold | Flip | Score
) -> None:
    sheet = sheet_of(state.sheets[turn.player])
    match move:
        case Hold():
            tally.hold = move_id
        case Roll(dice=dice):
            tally.thrown = True
            expected = values.value(sheet, turn)
            if turn.throws:
                expected = _tally_choice(tally, values, sheet, turn, tally.hold or move_id, Holding(turn.held))
            tally.luck += values.value(sheet, rolled(state.rules, turn, dice)) - expected
        case Flip(dice=dice):
            _tally_choice(tally, values, sheet, turn, move_id, Flipping(tuple(sorted(dice))))
        case Score(box=box):
            _tally_choice(tally, values, sheet, turn, move_id, Scoring(box))


def _tally_choice(tally: _Tally, values: TurnValues, sheet: Sheet, turn: Turn, event: Id, played: Play) -> float:
    """Adds a choice to the tally, and returns its value."""
    choices = values.choices(sheet, turn)
    best = max(choices, key=choices.__getitem__)
    tally.choices.append(Mistake(event, turn.dice, played, best, choices[best] - choices[played]))
    tally.hold = None
    return choices[played]


def _sum_up(player: Id, end: State, par: float, turns: list[_Tally]) -> PlayerReview:
    in_order = [choice for turn in turns for choice in turn.choices]
    choices = sorted(in_order, key=lambda choice: -choice.lost)
    luck, lost = sum(turn.luck for turn in turns), sum(choice.lost for choice in choices)
    # Luck takes up the rounding, so that the figures as shown add up to the score.
    shown_luck = round(par + luck - lost, 2) - round(par, 2) + round(lost, 2)
    mistakes = [each for each in map(_rounded, choices[:_MAX_MISTAKES]) if each.lost]
    judged = [*map(_rounded, in_order)] if end.is_over else []  # during play, they would be hints
    expected = [round(total, 2) for total in (par, *(turn.expected for turn in turns)) if total is not None]
    thrown = sum(turn.thrown for turn in turns)
    return PlayerReview(
        player, end.total(player), round(shown_luck, 2), round(lost, 2), thrown, mistakes, expected, judged
    )


def _rounded(choice: Mistake) -> Mistake:
    """Rounds a choice's loss. One that loses nothing is as good as the best."""
    lost = round(choice.lost, 2)
    return replace(choice, lost=lost, best=choice.best if lost else choice.played)
