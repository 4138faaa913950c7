"""Reads the visible sheets of an .xlsx, .xls or .ods file."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date, datetime, time
from typing import Any
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from service.common import limits
from service.spreadsheets.cells import Broken, Grid, Number, text_at
from service.spreadsheets.contents import SheetError

_FORMULA_OR_ERROR = re.compile(rb"""<(\w+:)?f[ >/]|\st=["']e["']""")


def read(data: bytes) -> tuple[dict[str, Grid], bool]:
    """Returns each sheet's rows by its name, and whether this kind of file shows which cells have errors."""
    try:
        return _read(data)
    except (SheetError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a broken file can raise anything here, and a panic in Rust is no Exception
        raise (
            SheetError("too_large", "cells") if "limit exceeded" in str(error) else SheetError("unreadable")
        ) from None


def _read(data: bytes) -> tuple[dict[str, Grid], bool]:
    archive = ZipFile(io.BytesIO(data)) if is_zipfile(io.BytesIO(data)) and data.startswith(b"PK") else None
    if archive and sum(member.file_size for member in archive.infolist()) > limits.IMPORT_UNPACKED_BYTES:
        raise SheetError("too_large", "unpacked")
    book, visible = (
        CalamineWorkbook.from_filelike(io.BytesIO(data)),
        (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible),
    )
    sheets = [book.get_sheet_by_name(each.name) for each in book.sheets_metadata if (each.typ, each.visible) == visible]
    if sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets) > limits.IMPORT_CELLS:
        raise SheetError("too_large", "cells")
    grids = {sheet.name: _grid(sheet) for sheet in sheets if sheet.height}
    parts = [name for name in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)] if archive else []
    if archive and any(_FORMULA_OR_ERROR.search(archive.read(part)) for part in parts):
        _mark_broken(data, grids)
    return grids, bool(parts)


def _grid(sheet: CalamineSheet) -> Grid:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    timed = _columns_of_times(rows[:500])
    grid = [[_text(cell, column in timed) for column, cell in enumerate(row)] for row in rows]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right < len(grid[0]):  # one date beside all of a night's rows
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    return grid


def _columns_of_times(rows: Sequence[Sequence[object]]) -> set[int]:
    """Returns the columns in which most dates have a time. A workbook keeps midnight as a bare date."""
    kinds = ([type(cell) for cell in column] for column in zip(*rows, strict=False))
    return {column for column, found in enumerate(kinds) if found.count(datetime) > found.count(date)}


def _text(cell: object, is_timed: bool) -> str:
    if isinstance(cell, date):
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        return (
            moment.isoformat(" ", "seconds").removesuffix(":00")
            if is_timed or moment.time() != time()
            else str(moment.date())
        )
    if isinstance(cell, time):
        return cell.isoformat("seconds").removesuffix(":00")
    if type(cell) in (int, float):
        return Number(f"{cell:.9f}".rstrip("0").removesuffix("."))
    return str(cell).strip()


def _mark_broken(data: bytes, grids: Mapping[str, Grid]) -> None:
    """Fills in the cells that have an error or a formula with no value, which the fast reader gives as empty."""
    suspects = {
        (name, row, column): str(cell.value)
        for name, row, column, cell in _cells(data, grids, values=False)
        if cell.data_type in ("f", "e") and not any(text_at(line, column) for line in grids[name][row : row + 1])
    }
    for name, row, column, cell in _cells(data, grids, values=True) if suspects else ():
        if (name, row, column) in suspects and cell.data_type in ("e", "n"):  # otherwise it gives an empty text
            grid = grids[name]
            if (row + 1) * (column + 1) > limits.IMPORT_CELLS:
                raise SheetError("too_large", "cells")
            grid += [[] for _ in range(row + 1 - len(grid))]
            grid[row] += [""] * (column + 1 - len(grid[row]))
            grid[row][column] = Broken(cell.value or suspects[name, row, column])


def _cells(data: bytes, grids: Mapping[str, Grid], *, values: bool) -> Iterator[tuple[str, int, int, Any]]:
    import openpyxl  # slow to load and to run, so only for a workbook that has formulas

    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)) as book:
        for name in grids:
            book[name].reset_dimensions()
            for row in book[name].iter_rows():
                yield from ((name, cell.row - 1, cell.column - 1, cell) for cell in row if hasattr(cell, "row"))
