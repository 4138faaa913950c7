"""Tells by their numbers which columns are people's scores, and which were counted or worked out."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, pairwise
from statistics import median

Numbers = Sequence[Decimal | None]  # one column's, row by row
Columns = Mapping[int, Numbers]

_SMALL = 30  # the highest that a night's games and a bar's tables are usually numbered
_MOST_WORKED_OUT = 3
_MOST_SUSPECTS = 12
_FORMULAS: tuple[Callable[[list[Decimal]], Decimal | int], ...] = (
    sum,
    max,
    min,
    lambda scores: max(scores) - sorted(scores)[-2],
    lambda scores: max(scores) - min(scores),
    lambda scores: scores[0] - scores[1],
    lambda scores: scores[1] - scores[0],
)


def sum_to_zero(columns: Collection[Numbers]) -> bool:
    """Returns whether these are chips. A few rows may be mistyped."""
    rows = [scores for scores in _rows(columns) if any(scores)]
    return bool(rows) and sum(not sum(scores) for scores in rows) >= 0.8 * len(rows)


def is_worked_out(column: Numbers, others: Collection[Numbers]) -> bool:
    """Returns whether a column is the others' sum, highest, lowest or margin, in all but a mistyped row in ten."""
    rows = [(own, scores) for own, scores in zip(column, _rows(others), strict=False) if len(scores) > 1]
    return bool(rows) and any(_mostly(formula, rows) for formula in _FORMULAS)


def worked_out(columns: Columns) -> list[tuple[int, ...]]:
    """Returns each largest set of columns that could have been worked out from the rest, the rightmost first."""
    games = [len(scores) > 1 for scores in _rows(columns.values())]
    if sum(games) < 2 or sum_to_zero(columns.values()):
        return []
    is_filled = {
        column: sum(is_game and each is not None for is_game, each in zip(games, numbers, strict=True))
        for column, numbers in columns.items()
    }
    suspects = [column for column in reversed([*columns]) if is_filled[column] >= 0.9 * sum(games)][:_MOST_SUSPECTS]
    for size in range(min(_MOST_WORKED_OUT, len(columns) - 2), 0, -1):
        if found := [some for some in combinations(suspects, size) if _follow_from_rest(some, columns)]:
            return found
    return []


def is_numbering(column: Numbers, people: Collection[Numbers]) -> bool:
    """Returns whether a column numbers games or tables, beside these people's scores."""
    numbers = [each for each in column if each is not None]
    if sum_to_zero(people) != sum_to_zero([column, *people]):
        return sum_to_zero(people)
    if not numbers or min(numbers) < 0:
        return not numbers
    steps = [abs(one - other) <= 1 or min(one, other) <= 1 for one, other in pairwise(numbers)]
    return (
        max(numbers) <= _SMALL
        or (bool(steps) and sum(steps) >= 0.8 * len(steps))
        or not is_like_scores(column, people, 3)
    )


def is_like_scores(column: Numbers, people: Collection[Numbers], leeway: int = 1) -> bool:
    """Returns whether a column's numbers could be one more player's."""
    if sum_to_zero(people) or sum_to_zero([column, *people]):
        return not sum_to_zero(people)
    numbers, scores = [each for each in column if each is not None], [each for row in _rows(people) for each in row]
    return bool(numbers and scores) and min(scores) / leeway <= median(numbers) <= max(scores) * leeway


def is_running_total(totals: Numbers, scores: Numbers, names: Sequence[str]) -> bool:
    """Returns whether each total adds that row's score to the same player's last total, or starts afresh from it."""
    last, added = dict[str, Decimal](), 0
    for total, score, name in zip(totals, scores, names, strict=True):
        if total is not None and score is not None and name:
            if name in last and total not in (last[name] + score, score):
                return False
            added += name in last and total != score
            last[name] = total
    return added > 0


def _follow_from_rest(some: Sequence[int], columns: Columns) -> bool:
    rest = [numbers[:60] for column, numbers in columns.items() if column not in some]
    return all(is_worked_out(columns[column], rest) for column in some)


def _mostly(
    formula: Callable[[list[Decimal]], Decimal | int], rows: Sequence[tuple[Decimal | None, list[Decimal]]]
) -> bool:
    return sum(own != formula(scores) for own, scores in rows) <= len(rows) // 10


def _rows(columns: Collection[Numbers]) -> Iterator[list[Decimal]]:
    return ([each for each in row if each is not None] for row in zip(*columns, strict=True))
