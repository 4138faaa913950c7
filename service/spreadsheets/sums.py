"""Notices the rows that add up those above them: subtotals, running totals and the grand total."""

from collections.abc import Sequence
from decimal import Decimal


class Sums:
    """Finds the rows that are the sum of two or more just above them, by keeping every running total so far.

    It keeps them twice, with and without the sums that it has found, because one may have been chance.
    """

    def __init__(self) -> None:
        self._runs = [_RunningTotals(), _RunningTotals()]

    def add(self, scores: Sequence[Decimal], night: str, *, may_be_sum: bool) -> bool:
        # Two players' chips add up to some earlier run all the time, so only a whole night or sheet counts for them.
        is_likely = sum(map(bool, scores)) == 2 and not sum(scores)
        is_sum = may_be_sum and any(scores) and any(run.ends_with(scores, whole=is_likely) for run in self._runs)
        for run in self._runs[: 1 if is_sum else 2]:
            run.add(scores, night)
        return is_sum


class _RunningTotals:
    def __init__(self) -> None:
        self.total: tuple[Decimal, ...] = ()
        self.rows_before: dict[int, int] = {}  # by a running total's hash, the fewest rows that gave it
        self.rows, self.night, self.night_began = 0, "", (0, 0)

    def add(self, scores: Sequence[Decimal], night: str) -> None:
        self.total = self.total or (Decimal(),) * len(scores)
        self.rows_before.setdefault(key := _key(self.total), self.rows)
        if night != self.night:
            self.night, self.night_began = night, (key, self.rows)
        self.total, self.rows = tuple(map(Decimal.__add__, self.total, scores)), self.rows + 1

    def ends_with(self, scores: Sequence[Decimal], *, whole: bool) -> bool:
        key = _key(tuple(map(Decimal.__sub__, self.total, scores)))
        if whole and key == self.night_began[0]:
            return self.rows - self.night_began[1] > 1
        before = self.rows_before.get(key, self.rows)
        return self.rows - before > 1 and not (whole and before)


def _key(total: tuple[Decimal, ...]) -> int:
    return hash(tuple(2 * each for each in total))  # doubled, since -1 and -2 share a hash
