"""Perfect play for the highest expected total, solved exactly.

There are at most 2,048 sheets, and 252 hands of five dice. A turn's values are worked out backwards from
its last throw, for many sheets at once; a sheet's value needs only those of fuller sheets. What scores and what
is allowed is asked of the rule module. Opponents, dormida and panza de oro are left out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from service.common.values import Value
from service.domain.rules.cacho.judge import owes_flip, require_flip_allowed, require_throw_left, scorable
from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.play import flipped, rolled
from service.domain.rules.cacho.scoring import BOXES, Box, Dice, boxes
from service.domain.rules.cacho.state import Turn
from service.domain.rules.game import passes

Floats = NDArray[np.float64]
Sheet = int  # a bit for each filled box

_FACES = range(1, 7)
_HANDS: dict[Dice, int] = {dice: index for index, dice in enumerate(combinations_with_replacement(_FACES, 5))}
_HOLDS = {
    dice: index
    for index, dice in enumerate(held for size in range(5) for held in combinations_with_replacement(_FACES, size))
}
_SHEETS_AT_ONCE = 16  # so that the arrays stay in the processor's cache


class Holding(Value, frozen=True, tag_field="type", tag="hold"):
    """Throwing again, keeping these. With none, all five are thrown."""

    dice: Dice


class Flipping(Value, frozen=True, tag_field="type", tag="flip"):
    dice: Dice


class Scoring(Value, frozen=True, tag_field="type", tag="score"):
    box: Box


Play = Holding | Flipping | Scoring


def sheet_of(filled: Iterable[Box]) -> Sheet:
    return sum(1 << BOXES.index(box) for box in filled)


def solver_for(rules: Rules) -> "Solver":
    """Solves the game under these rules, which takes about a second the first time."""
    return _solver(replace(rules, dormida=False, panza_de_oro=False))


@lru_cache(maxsize=32)
def _solver(rules: Rules) -> "Solver":
    return Solver(rules)


class Solver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.boxes = boxes(rules)
        self.expected_remaining: Floats = np.zeros(1 << len(self.boxes))  # by sheet, before a turn's first throw
        self._points: dict[tuple[bool, bool], Floats] = {}
        for filled in reversed(range(len(self.boxes))):
            level = [sheet for sheet in range(len(self.expected_remaining)) if sheet.bit_count() == filled]
            for start in range(0, len(level), _SHEETS_AT_ONCE):
                sheets = level[start : start + _SHEETS_AT_ONCE]
                self.expected_remaining[sheets] = TurnValues(self, sheets).after_holds(Turn(""))[_HOLDS[()]]

    def points(self, phase: Turn) -> Floats:
        """Returns points by box and hand.

        That is what the hand would score were it the last open box, or -inf if the box can't be taken.
        """
        key = phase.natural, owes_flip(self.rules, phase)
        if key not in self._points:
            turns = [replace(phase, dice=dice) for dice in _HANDS]
            self._points[key] = np.array(
                [[scorable(self.rules, turn, [box]).get(box, -np.inf) for turn in turns] for box in self.boxes], float
            )
        return self._points[key]


class TurnValues:
    """The expected points during one turn, for several sheets at once.

    A *phase* is a turn without its player and its dice.
    """

    def __init__(self, solver: Solver, sheets: Sequence[Sheet]) -> None:
        self._solver, self._rules = solver, solver.rules
        self._column = {sheet: column for column, sheet in enumerate(sheets)}
        bits = 1 << np.arange(len(solver.boxes))[:, None]
        self._after_box = np.where(bits & sheets, -np.inf, solver.expected_remaining[bits | sheets])  # by box and sheet
        self._by_hand: dict[Turn, Floats] = {}
        self._by_hold: dict[Turn, Floats] = {}

    def value(self, sheet: Sheet, turn: Turn) -> float:
        """Returns the points that are still expected on this sheet, from this moment of the turn."""
        if not turn.throws:
            return float(self._solver.expected_remaining[sheet])
        return float(self._best(_phase(turn))[_HANDS[turn.dice], self._column[sheet]])

    def choices(self, sheet: Sheet, turn: Turn) -> dict[Play, float]:
        """Maps everything that may be done with the dice on the table to the points that are then still expected."""
        return dict(self._choices(sheet, turn))

    def after_holds(self, phase: Turn) -> Floats:
        """Returns the value of throwing the other dice, by hold and sheet."""
        if phase not in self._by_hold:
            # Holding none may leave the dice natural, where holding any doesn't.
            none, some = (_phase(rolled(self._rules, replace(phase, held=held), ())) for held in ((), (1,)))
            chances = _chances()
            self._by_hold[phase] = np.vstack([chances[:1] @ self._best(none), chances[1:] @ self._best(some)])
        return self._by_hold[phase]

    def _choices(self, sheet: Sheet, turn: Turn) -> Iterator[tuple[Play, float]]:
        open_boxes = [box for box in self._solver.boxes if not sheet & sheet_of([box])]
        for box, points in scorable(self._rules, turn, open_boxes).items():
            yield Scoring(box), points + float(self._solver.expected_remaining[sheet | sheet_of([box])])
        if passes(require_throw_left, self._rules, turn):
            values = self.after_holds(_phase(turn))[:, self._column[sheet]]
            yield from ((Holding(held), float(values[_HOLDS[held]])) for held in _subsets(turn.dice, (0, 1, 2, 3, 4)))
        if passes(require_flip_allowed, self._rules, turn):
            for dice in filter(None, _subsets(turn.dice, self._rules.flips)):
                yield Flipping(dice), self.value(sheet, flipped(turn, dice))

    def _best(self, phase: Turn) -> Floats:
        """Returns the value of the best choice, by hand and sheet."""
        if phase not in self._by_hand:
            options = [self._best_box(phase)]
            if passes(require_throw_left, self._rules, phase):
                options.append(self.after_holds(phase)[_holds_by_hand()].max(axis=0))
            if passes(require_flip_allowed, self._rules, phase):
                options.append(self._best(flipped(phase, ()))[_flips_by_hand(self._rules.flips)].max(axis=0))
            self._by_hand[phase] = np.max(options, axis=0)
        return self._by_hand[phase]

    def _best_box(self, phase: Turn) -> Floats:
        points = self._solver.points(phase)[:, :, None]
        totals = points + self._after_box[:, None, :]
        any_box: Floats = totals.max(axis=0)
        if self._rules.zero == "any_time":
            return any_box
        scoring_box = np.where(points > 0, totals, -np.inf).max(axis=0)
        return np.where(np.isfinite(scoring_box), scoring_box, any_box)


def _phase(turn: Turn) -> Turn:
    return Turn("", turn.throws, flipped=turn.flipped, natural=turn.natural)


def _subsets(dice: Dice, sizes: tuple[int, ...]) -> list[Dice]:
    return sorted({chosen for size in sizes for chosen in combinations(dice, size)})


@cache
def _chances() -> Floats:
    """Returns, by hold and hand, the chance that throwing the other dice gives that hand."""
    throws = {count: Counter(tuple(sorted(dice)) for dice in product(_FACES, repeat=count)) for count in range(1, 6)}
    chances = np.zeros((len(_HOLDS), len(_HANDS)))
    for held, row in _HOLDS.items():
        for thrown, ways in throws[5 - len(held)].items():
            chances[row, _HANDS[tuple(sorted(held + thrown))]] = ways / 6 ** len(thrown)
    return chances


@cache
def _holds_by_hand() -> NDArray[np.intp]:
    return _padded([[_HOLDS[held] for held in _subsets(dice, (0, 1, 2, 3, 4))] for dice in _HANDS])


@cache
def _flips_by_hand(counts: tuple[int, ...]) -> NDArray[np.intp]:
    return _padded(
        [
            [_HANDS[flipped(Turn("", dice=dice), some).dice] for some in _subsets(dice, counts) if some]
            for dice in _HANDS
        ]
    )


def _padded(choices: list[list[int]]) -> NDArray[np.intp]:
    """Returns an array by choice and hand. A hand with fewer choices repeats its own, which changes no maximum."""
    most = max(map(len, choices))
    return np.array([np.resize(row, most) for row in choices]).T
