"""Parses single cells. Each function raises a SheetError if the cell holds nothing of its kind."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from uuid import UUID

import msgspec

from service.common import limits
from service.common.text import clean_name
from service.spreadsheets.cells import Number
from service.spreadsheets.contents import Member, SheetError
from service.spreadsheets.headings import normalise

GAME_TYPES = {
    normalise(name): game_type
    for game_type, names in {
        "cacho": "cacho カチョ",
        "oicho_kabu": "oichokabu oicho kabu おいちょかぶ おいちょ株",
    }.items()
    for name in names.split()
}
_NUMBER = re.compile(
    r"([-+]?) ?([1-9]\d{0,2}(?:[., ']\d{3}){1,3}|\d{1,12})(?:[.,](\d{1,9}))?\)? ?(?:点|pts?\.?)?",
)
_YES = {normalise(word) for word in ("true", "yes", "y", "x", "1", "sí", "verdadero", "はい")}


@lru_cache(maxsize=2 * limits.IMPORT_NAMES)
def name(text: str) -> str:
    try:
        return clean_name(text)
    except ValueError:
        raise SheetError("not_a_name", text) from None


@lru_cache(maxsize=4096, typed=True)
def number(text: str) -> Decimal | None:
    """Returns the number that a cell holds, if any. In text, a point or a comma before three digits marks thousands."""
    if isinstance(text, Number):
        return Decimal(text) if len(text) < 24 and text[-1].isdigit() else None
    digits = re.sub(r"^[−–▲△]|^\((?=.*\)$)", "-", unicodedata.normalize("NFKC", text).lstrip("'"))
    if re.fullmatch(r"-?\d[.,]\d{1,12}[Ee]\+?0?\d", digits):
        return Decimal(digits.replace(",", "."))
    found = _NUMBER.fullmatch(digits)
    return Decimal(found[1] + re.sub(r"\D", "", found[2]) + "." + (found[3] or "0")) if found else None


def score(text: str, scale: int | None = None) -> int:
    if scale and not isinstance(text, Number) and re.fullmatch(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*", text):
        raise SheetError("thousands_or_decimals", text)
    found = number(text)
    if found is None or (scaled := found * (scale or 1)) != int(scaled) or abs(scaled) >= 10**12:
        raise SheetError("not_a_number", text)
    return int(scaled)


def rank(text: str) -> int:
    return score(re.sub(r"(?<=\d)\.?(?:st|nd|rd|th|[º°ªo位])$", "", text))


def flag(text: str) -> bool:
    return normalise(text) in _YES


def members(text: str) -> tuple[Member, ...]:
    """Parses a team's members, as `GET /results` writes them or as in "Ana & Beto"."""
    try:
        listed = msgspec.json.decode(text.encode(errors="replace"), type=list[Member])
    except (ValueError, RecursionError):
        listed = [Member(each) for each in re.split(r"[&;,、+]", text)]
    if not 2 <= len(listed) <= 4 or text.startswith("[") != all(each.id for each in listed):
        raise SheetError("not_members", text)
    return tuple(Member(name(each.name), player_id(each.id or ""), each.guest) for each in listed)


def game_type(text: str) -> str:
    if normalise(text) not in GAME_TYPES:
        raise SheetError("not_a_game", text)
    return GAME_TYPES[normalise(text)]


def player_id(text: str) -> str | None:
    """Returns the id that a cell holds. A club's own number for a player is none."""
    try:
        return str(UUID(text))
    except ValueError:
        return None
