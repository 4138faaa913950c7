"""A cell is its text. A workbook's numbers and errors are text that remembers what it was."""

import re
from collections.abc import Sequence

Grid = list[list[str]]

ABSENT = ("", "-", "–", "—", "－", "ー")

_ERROR = re.compile(r"#([¡¿]?[A-ZÚ/0]{3,}[!?]|N/[AD]|#+)|Err:\d{3}")


class Number(str):
    """A workbook's number, whose point is always a decimal point."""


class Broken(str):
    """A workbook's error, or its formula with no value."""


def text_at(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def is_broken(cell: str) -> bool:
    return isinstance(cell, Broken) or bool(cell.startswith(("#", "Err")) and _ERROR.fullmatch(cell))


def is_words(cell: str) -> bool:
    """Returns whether a cell has words. "Bar 2" has, and a date hasn't."""
    return bool(re.match(r"\W?[^\W\d]", cell)) and not re.search(r"\d.*\d{2}", cell[:200]) and not is_broken(cell)


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
