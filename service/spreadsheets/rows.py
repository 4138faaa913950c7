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
from service.spreadsheets.headings import has_total, is_total
from service.spreadsheets.layouts import Block
from service.spreadsheets.sums import Sums


class Row(Value, frozen=True, gc=False):
    number: int
    cells: list[str]
    is_dated: bool  # in its own cell, and not only from above
    summed: int = 0  # how many rows above it add up to it
    run: int = 0  # where each game's date is written once, how many had been by this row


def rows_of(block: Block, choices: Choices, warnings: list[Finding]) -> list[Row]:
    """Returns a block's rows of games, without titles, empty rows, totals and those that were to be passed over."""
    sums, date, names = Sums(), block.column("date"), block.columns("player")
    scored, found = [seat.score for seat in block.seats()], []
    rows = list(_with_scores(block, choices, warnings))
    is_nameless = [not any(row.cells[column] for column in names) for row in rows]
    for row, may_be_sum in zip(rows, is_nameless, strict=True) if any(is_nameless) else ():
        scores = [values.number(row.cells[column]) or Decimal() for column in scored]
        summed = sums.add(scores, text_at(row.cells, date), is_dated=row.is_dated, may_be_sum=may_be_sum)
        has_words = any(row.cells[column] not in ABSENT and not _is_number(row.cells[column]) for column in scored)
        if names and (summed > 1 or summed == 1 < len(names)) and not has_words:
            warnings.append(finding(block.at(row.number), "passed_over", _as_written(block, row)))
        else:
            found.append(replace(row, summed=summed) if summed and not names else row)
    rows = _without_sums(block, found if any(is_nameless) else rows, warnings)
    return rows if any(one.is_dated and other.is_dated for one, other in pairwise(rows)) else _numbered(rows)


def _with_scores(block: Block, choices: Choices, warnings: list[Finding]) -> Iterator[Row]:
    labels, names = block.columns("game"), block.columns("player")
    skipped, scored = set(choices.skip_rows), [seat.score for seat in block.seats()]
    named = {text_at(cells, column) for cells in block.rows if sum(map(bool, cells)) > 1 for column in names}
    for written, row in _filled_in(block, choices):
        if row.number in skipped:
            continue
        filled = [cell for cell in written if cell]
        total = next(filter(is_total, (text_at(written, column) for column in (*labels, *names))), None)
        is_title = len(filled) == 1 and not (filled[0] in named or is_broken(filled[0]) or _is_number(filled[0]))
        if not (total or is_title) and any(row.cells[column] not in ABSENT for column in (*names, *scored)):
            yield row
        elif total or not row.is_dated or len(filled) > 1:  # a date by itself heads the rows beneath it
            warnings.append(finding(block.at(row.number), "passed_over", total or filled[0]))


def _is_number(cell: str) -> bool:
    return values.number(cell) is not None


def _filled_in(block: Block, choices: Choices) -> Iterator[tuple[list[str], Row]]:
    """Yields each row but the labelled totals: as written, and with the blanks filled in that stand for the above."""
    date, labels, remarks = block.column("date"), block.columns("game"), set(block.columns("ignore"))
    is_by_player = len(names := block.columns("player")) == 1
    per_game = [*block.columns("table"), *block.columns("game_type"), *block.columns("time")] * is_by_player
    carried = [column for column in (date, *labels) if column is not None]
    above = [str(choices.night or "") if column == date else "" for column in range(len(block.roles))]
    for number, written in enumerate(block.rows, block.header_row + 1):
        when = text_at(written, date)
        is_named_so = any(is_total(text_at(written, column)) for column in names)  # as Suma is, so it gets a warning
        if (
            not any(written)
            or is_total(when)
            or (not (re.search(r"\d", when) or is_named_so) and has_total(written, remarks))
        ):
            continue
        cells = written + [""] * (len(above) - len(written))
        is_same_game = all(cells[column] in ("", above[column]) for column in carried)
        for column in (*carried, *per_game * is_same_game):
            cells[column] = cells[column] or above[column]
        if not any(is_total(cells[column]) for column in labels):
            above = cells
        yield written, Row(number, written if cells == written else cells, is_dated=bool(when))


def _without_sums(block: Block, found: Sequence[Row], warnings: list[Finding]) -> list[Row]:
    """Passes over sums if they alone have no date. Any other stays a game, since chips can add up by chance."""
    fewest = 1 if any(row.summed > 1 for row in found) else 2  # among subtotals, a lone game has one too
    undated = [row for row in found if row.summed < fewest and not row.is_dated]
    rows = []
    for row in found:
        if row.summed >= fewest and not row.is_dated and not undated:
            warnings.append(finding(block.at(row.number), "passed_over", _as_written(block, row)))
            continue
        if row.summed >= (fewest if row.is_dated else 1):
            warnings.append(finding(block.at(row.number), "sum_row"))
        rows.append(row)
    if len(rows) > 2 and undated == rows[-1:] and block.columns("person"):
        warnings.append(finding(block.at(rows[-1].number), "date_above", text_at(rows[-1].cells, block.column("date"))))
    return rows


def _numbered(rows: Sequence[Row]) -> list[Row]:
    numbered, run = [], 0
    for row in rows:
        run += row.is_dated
        numbered.append(replace(row, run=run))
    return numbered


def _as_written(block: Block, row: Row) -> str:
    return " ".join(filter(None, block.rows[row.number - block.header_row - 1]))
