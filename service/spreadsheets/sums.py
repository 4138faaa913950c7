"""Notices the rows that add up those above them: subtotals, running totals and the grand total."""

from collections.abc import Sequence
from decimal import Decimal

_PRIME, _BASE = 2**89 - 1, 6_364_136_223_846_793_005


class Sums:
    """Keeps every running total so far, in three ways, because a sum that it has found may have been chance."""

    def __init__(self) -> None:
        self._all, self._games, self._dated = _RunningTotals(), _RunningTotals(), _RunningTotals()

    def add(self, scores: Sequence[Decimal], night: str, *, is_dated: bool, may_be_sum: bool) -> int:
        """Takes the next row, and returns how many rows just above it it is the sum of, or 0."""
        row, runs = _digest(scores), (self._all, self._games, self._dated)
        # Two players' chips add up to some earlier run all the time, so only a whole night or sheet counts for them.
        whole = sum(map(bool, scores)) <= 2 and not sum(scores)
        summed = max(run.rows_summed(row, whole=whole) for run in runs) if may_be_sum else 0
        for run, counts in zip(runs, (True, not summed, is_dated), strict=True):
            if counts:
                run.add(row, night)
            if summed:
                run.since_sum = (run.total, run.rows)
        return summed


class _RunningTotals:
    def __init__(self) -> None:
        self.total, self.rows, self.night = 0, 0, ""
        self.since_night = self.since_sum = (0, 0)  # the total and the rows until then
        self.rows_before: dict[int, int] = {}  # the fewest rows that gave each total

    def add(self, row: int, night: str) -> None:
        self.rows_before.setdefault(self.total, self.rows)
        if night != self.night:
            self.night, self.since_night = night, (self.total, self.rows)
        self.total, self.rows = (self.total + row) % _PRIME, self.rows + 1

    def rows_summed(self, row: int, *, whole: bool) -> int:
        start = (self.total - row) % _PRIME
        if not whole and (rows := self.rows - self.rows_before.get(start, self.rows)) > 1:
            return rows
        for total, rows in ((0, 0), self.since_night, self.since_sum):
            if total == start and rows < self.rows:
                return self.rows - rows
        return 0


def _digest(scores: Sequence[Decimal]) -> int:
    """Returns one number for a row, such that the digests of rows add up as the rows do."""
    digest = 0
    for score in scores:
        digest = (digest * _BASE + int(score * 10**9)) % _PRIME
    return digest
