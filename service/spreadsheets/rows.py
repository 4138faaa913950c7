"""Picks out the rows that hold games, and fills in what was written only once."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from msgspec.structs import replace

from service.common.values import Value
from service.spreadsheets import values
from service.spreadsheets.cells import ABSENT, is_broken, text_at
from service.spreadsheets.choices import Choices
from service.spreadsheets.contents import Finding, finding
from service.spreadsheets.headings import is_total
from service.spreadsheets.layouts import Block, Seat
from service.spreadsheets.sums import Sums


class Row(Value, frozen=True):
    number: int
    cells: list[str]
    is_dated: bool  # in its own cell, and not only from above
    run: int = 0  # where each game's date is written once, how many had been by this row


def rows_of(block: Block, choices: Choices, warnings: list[Finding]) -> list[Row]:
    """Returns a block's rows of games, without titles, empty rows, totals and those that were to be passed over."""
    seats, skipped, sums, found = block.seats(), set(choices.skip_rows), Sums(), list[tuple[Row, bool]]()
    date, named = block.column("date"), [seat.name for seat in seats if seat.name is not None]
    labels, scored = block.columns("game"), [seat.score for seat in seats]
    for written, row in _filled_in(block, choices):
        if row.number in skipped or _is_totals(written, date):
            continue
        total = next(filter(is_total, (text_at(written, column) for column in (*labels, *named))), None)
        has_scores = any(text_at(written, column) not in ABSENT for column in (*named, *scored))
        if (
            total
            or not has_scores
            or (sum(map(bool, written)) == 1 and not any(map(is_broken, written)) and not _is_score(written, seats))
        ):
            if total or not row.is_dated or sum(map(bool, written)) > 1:  # a date by itself heads the rows beneath it
                warnings.append(finding(block.at(row.number), "passed_over", total or next(filter(None, written))))
            continue
        is_nameless = bool(named) and not any(text_at(written, column) for column in named)
        scores = [values.number(text_at(written, column)) or Decimal() for column in scored]
        is_sum = sums.add(scores, text_at(row.cells, date), may_be_sum=is_nameless or not named)
        if is_sum and is_nameless:
            warnings.append(finding(block.at(row.number), "passed_over", _quoted(written)))
        else:
            found.append((row, is_sum))
    return _without_sums(block, found, warnings)


def _is_score(cells: Sequence[str], seats: Sequence[Seat]) -> bool:
    return any(values.number(text_at(cells, seat.score)) is not None for seat in seats)


def _is_totals(cells: Sequence[str], date: int | None) -> bool:
    when = text_at(cells, date)
    return is_total(when) or (not re.search(r"\d", when) and any(map(is_total, cells)))


def _filled_in(block: Block, choices: Choices) -> Iterator[tuple[list[str], Row]]:
    """Yields each row as it was written, and with the blanks filled in that stand for what is above them."""
    date, labels = block.column("date"), block.columns("game")
    is_by_player = len(block.columns("player")) == 1
    per_game = [*block.columns("table"), *block.columns("game_type"), *block.columns("time")] * is_by_player
    carried = [column for column in (date, *labels) if column is not None]
    above = [str(choices.night or "") if column == date else "" for column in range(len(block.roles))]
    for number, written in enumerate(block.rows, block.header_row + 1):
        if not any(written):
            continue
        cells = [*written, *[""] * (len(above) - len(written))]
        is_same_game = all(cells[column] in ("", above[column]) for column in carried)
        for column in (*carried, *per_game * is_same_game):
            cells[column] = cells[column] or above[column]
        if not _is_totals(written, date) and not any(is_total(cells[column]) for column in labels):
            above = cells
        yield written, Row(number, cells, is_dated=bool(text_at(written, date)))


def _without_sums(block: Block, found: Sequence[tuple[Row, bool]], warnings: list[Finding]) -> list[Row]:
    """Passes over sums if they alone have no date. Any other stays a game, since chips can add up by chance."""
    undated = [row for row, is_sum in found if not is_sum and not row.is_dated]
    rows = []
    for row, is_sum in found:
        if is_sum and not row.is_dated and not undated:
            warnings.append(finding(block.at(row.number), "passed_over", _quoted(row.cells[1:])))
            continue
        if is_sum:
            warnings.append(finding(block.at(row.number), "sum_row"))
        rows.append(row)
    if len(rows) > 2 and undated == rows[-1:] and block.columns("person"):
        warnings.append(finding(block.at(rows[-1].number), "date_above", text_at(rows[-1].cells, block.column("date"))))
    return rows if any(one.is_dated and other.is_dated for one, other in pairwise(rows)) else _numbered(rows)


def _numbered(rows: Sequence[Row]) -> list[Row]:
    numbered, run = [], 0
    for row in rows:
        run += row.is_dated
        numbered.append(replace(row, run=run))
    return numbered


def _quoted(cells: Sequence[str]) -> str:
    return " ".join(filter(None, cells))
