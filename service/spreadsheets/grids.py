"""Turns a file's bytes into rows of text."""

import csv
import io
import re
from functools import lru_cache

import chardet
import clevercsv

from service.common import limits
from service.common.values import Value
from service.spreadsheets import workbooks
from service.spreadsheets.cells import Grid
from service.spreadsheets.contents import SheetError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp932")
_GUARDED_FORMULA = re.compile(r"""(^|[;,][\s"]*)'(?=[-=+@＝＋－＠])""")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # of a zip, and of an .xls file


class Grids(Value, frozen=True):
    by_name: dict[str | None, Grid]
    encoding: str | None = None
    shows_errors: bool = True  # otherwise a cell with an error reads as empty


def read(data: bytes, encoding: str | None) -> Grids:
    if data.startswith(_WORKBOOK_STARTS):
        sheets, shows_errors = workbooks.read(data)
        grids = Grids(dict(sheets.items()), shows_errors=shows_errors)
    else:
        grids = _text(data, encoding)
    if sum(map(len, grids.by_name.values())) > limits.IMPORT_ROWS:
        raise SheetError("too_large", "rows")
    if sum(len(grid) * max(map(len, grid), default=0) for grid in grids.by_name.values()) > limits.IMPORT_CELLS:
        raise SheetError("too_large", "cells")
    return grids


def _text(data: bytes, encoding: str | None) -> Grids:
    encoding = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if not encoding:
        raise SheetError("unreadable")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise SheetError("encoding", encoding) from None
    try:
        dialect = clevercsv.Detector().detect(text[:20_000], delimiters=[",", ";", "\t", "|"])
        rows = csv.reader(
            io.StringIO(text, newline=""), delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True
        )
        cell = lru_cache(maxsize=50_000)(_cell)  # so that cells with the same text share its memory
        return Grids({None: [[*map(cell, row)] for row in rows]}, encoding)
    except (csv.Error, clevercsv.Error):
        raise SheetError("unreadable") from None


def _cell(text: str) -> str:
    return _GUARDED_FORMULA.sub(r"\1", text.strip()) if "'" in text else text.strip()
