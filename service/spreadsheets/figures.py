"""Tells by their numbers which columns are people's scores, and which were counted or worked out."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, pairwise
from statistics import median

Numbers = Sequence[Decimal | None]  # one column's, row by row
Columns = Mapping[int, Numbers]

_SMALL = 30  # the highest that a night's games and a bar's tables are usually numbered
_MOST_WORKED_OUT = 3
_MOST_PLAYERS = 10
_ROWS_TRIED = 40
_NEARLY_ALL = 0.9  # a row in ten may be mistyped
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


def is_worked_out(column: Numbers, others: Collection[Numbers], share: float = _NEARLY_ALL) -> bool:
    """Returns whether a column is the others' sum, highest, lowest or margin, in that share of the rows."""
    return _follows(column, [*_rows(others)], share)


def worked_out(columns: Columns) -> tuple[Sequence[int], bool]:
    """Returns the columns that seem to have been worked out from the rest, and whether that is beyond doubt.

    It isn't where other columns would do as well, or where many rows don't fit, as subtotals don't.
    """
    rows = [
        {column: each for column, each in zip(columns, row, strict=True) if each is not None}
        for row in zip(*columns.values(), strict=True)
    ]
    games = [row for row in rows if 1 < len(row) <= _MOST_PLAYERS + _MOST_WORKED_OUT][:_ROWS_TRIED]
    if len(games) < 2 or sum_to_zero(columns.values()):
        return (), True
    suspects = [column for column in reversed([*columns]) if 2 * sum(column in row for row in games) >= len(games)]
    del suspects[_MOST_PLAYERS + _MOST_WORKED_OUT :]
    are_small = all(0 <= each <= _SMALL for row in games for each in row.values())  # and so often fit by chance
    for share in (_NEARLY_ALL,) if are_small else (_NEARLY_ALL, 0.5):
        for size in range(min(_MOST_WORKED_OUT, len(columns) - 2), 0, -1):
            if found := [some for some in combinations(suspects, size) if _follow_from_rest(some, games, share)]:
                return found[0], len(found) == 1 and share == _NEARLY_ALL
    return (), True


def is_numbering(column: Numbers, people: Collection[Numbers]) -> bool:
    """Returns whether a column numbers games or tables, beside these people's scores."""
    numbers = [each for each in column if each is not None]
    if not numbers or sum_to_zero(people) or sum_to_zero([column, *people]):
        return not numbers or not is_like_scores(column, people)
    if min(numbers) < 0 or _balances(column, people):
        return False
    steps = [abs(one - other) <= 1 or min(one, other) <= 1 for one, other in pairwise(numbers)]
    counts_on = 2 * len(numbers) > len(column) and sum(steps) >= max(0.8 * len(steps), 1)
    return max(numbers) <= _SMALL or counts_on or (bool(people) and not is_like_scores(column, people, 3))


def is_like_scores(column: Numbers, people: Collection[Numbers], leeway: int = 2) -> bool:
    """Returns whether a column's numbers could be one more player's."""
    if sum_to_zero(people) or sum_to_zero([column, *people]):
        return not sum_to_zero(people) or _balances(column, people)
    numbers, scores = [each for each in column if each is not None], [each for row in _rows(people) for each in row]
    return bool(numbers and scores) and min(scores) / leeway <= median(numbers) <= max(scores) * leeway


def is_running_total(totals: Numbers, scores: Numbers, names: Sequence[str]) -> bool:
    """Returns whether each total adds that row's score to the same player's last total, or starts afresh from it."""
    last, added = dict[str, Decimal](), 0
    for total, score, name in zip(totals, scores, names, strict=True):
        if total is not None and score is None:
            last[name] = total
        elif total is not None and score is not None and name:
            if name in last and total not in (last[name] + score, score):
                return False
            added += name in last and total != score
            last[name] = total
    return added > 0


def _balances(column: Numbers, people: Collection[Numbers]) -> bool:
    """Returns whether rows sum to zero more often with a column than without, as with a rare player of chips."""
    sums = [(own, sum(scores)) for own, scores in zip(column, _rows(people), strict=False) if own is not None]
    return not any(column) or sum(own == -rest for own, rest in sums) > sum(not rest for _, rest in sums)


def _follow_from_rest(some: Sequence[int], games: Sequence[Mapping[int, Decimal]], share: float) -> bool:
    rest = [[each for column, each in row.items() if column not in some] for row in games]
    return all(_follows([row.get(column) for row in games], rest, share) for column in some)


def _follows(column: Numbers, others: Sequence[list[Decimal]], share: float) -> bool:
    # A figure beside only one score counts against, since that is a game of two.
    rows = [(own, scores) for own, scores in zip(column, others, strict=False) if len(scores) + (own is not None) > 1]
    needed = max(share * len(rows), min(len(rows), 2), 1)
    return any(
        sum(len(scores) > 1 and own == formula(scores) for own, scores in rows) >= needed for formula in _FORMULAS
    )


def _rows(columns: Collection[Numbers]) -> Iterator[list[Decimal]]:
    return ([each for each in row if each is not None] for row in zip(*columns, strict=True))
