"""Turns a file's bytes into rows of text."""

import csv
import io
import re
from datetime import date
from zipfile import ZipFile

import chardet
import clevercsv
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from service.common import limits
from service.spreadsheets.contents import SheetError

Grid = list[list[str]]

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932")
_GUARDED_FORMULA = re.compile(r"""(^|[;,][\s"]*)'(?=[-=+@＝＋－＠])""")


def read(data: bytes, encoding: str | None) -> dict[str | None, Grid]:
    """Returns each sheet's rows by its name, or under None if there is only one sheet."""
    grids = _workbook(data) if data.startswith(b"PK") else {"": _text(data, encoding)}
    if sum(map(len, grids.values())) > limits.IMPORT_ROWS:
        raise SheetError("too_large")
    return {name if len(grids) > 1 else None: grid for name, grid in grids.items()}


def _text(data: bytes, encoding: str | None) -> Grid:
    encoding = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if not encoding:
        raise SheetError("unreadable")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, UnicodeError):
        raise SheetError("encoding", encoding) from None
    try:
        dialect = clevercsv.Detector().detect(text[:20_000], delimiters=[",", ";", "\t", "|"])
        rows = csv.reader(
            io.StringIO(text, newline=""), delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True
        )
        return [[_GUARDED_FORMULA.sub(r"\1", cell.strip()) for cell in row] for row in rows]
    except (csv.Error, clevercsv.Error):
        raise SheetError("unreadable") from None


def _workbook(data: bytes) -> dict[str, Grid]:
    try:
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) > limits.IMPORT_UNPACKED_BYTES:
            raise SheetError("too_large")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible_worksheet = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        sheets = [
            book.get_sheet_by_name(each.name)
            for each in book.sheets_metadata
            if (each.typ, each.visible) == visible_worksheet
        ]
    except (SheetError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a broken file can raise anything here, and a panic in Rust is no Exception
        raise SheetError("too_large" if "limit exceeded" in str(error) else "unreadable") from None
    if sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets) > limits.IMPORT_CELLS:
        raise SheetError("too_large")
    return {sheet.name: _sheet(sheet) for sheet in sheets if sheet.height}


def _sheet(sheet: CalamineSheet) -> Grid:
    grid = [[_cell_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right < len(grid[0]):  # one date beside all of a night's rows
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    return grid


def _cell_text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
