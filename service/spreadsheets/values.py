"""Parses single cells. Each function raises a SheetError if the cell holds nothing of its kind."""

import re
import unicodedata
from functools import lru_cache
from uuid import UUID

from service.common import limits
from service.common.text import clean_name
from service.spreadsheets.contents import SheetError
from service.spreadsheets.headings import normalise

GAME_TYPES = {
    normalise(name): game_type
    for game_type, names in {
        "cacho": "cacho カチョ",
        "oicho_kabu": "oichokabu oicho kabu おいちょかぶ おいちょ株",
    }.items()
    for name in names.split()
}


@lru_cache(maxsize=2 * limits.IMPORT_NAMES)
def name(text: str) -> str:
    try:
        return clean_name(text)
    except ValueError:
        raise SheetError("not_a_name", text) from None


def integer(text: str) -> int:
    """Parses a whole number. A score is never a fraction, so a point or a comma before three digits marks thousands."""
    digits = re.sub(r"^[−–▲△]|^\((?=.*\)$)", "-", unicodedata.normalize("NFKC", text).lstrip("'"))
    if re.fullmatch(r"-?\d[.,]\d+[Ee]\+?0?\d", digits):
        digits = f"{float(digits.replace(',', '.')):.2f}"
    found = re.fullmatch(r"([-+]?) ?(\d{1,3}(?:[., ']\d{3}){1,3}|\d{1,12})(?:[.,]0{1,2})?\)? ?(?:点|pts?\.?)?", digits)
    if not found:
        raise SheetError("not_a_number", text)
    return int(found[1] + re.sub(r"\D", "", found[2]))


def rank(text: str) -> int:
    return integer(re.sub(r"(?<=\d)\.?(?:st|nd|rd|th|[º°ªo位])$", "", text))


def game_type(text: str) -> str:
    if normalise(text) not in GAME_TYPES:
        raise SheetError("not_a_game", text)
    return GAME_TYPES[normalise(text)]


def player_id(text: str) -> str:
    try:
        return str(UUID(text))
    except ValueError:
        raise SheetError("not_an_id", text) from None
