"""Parses dates as people write them. The whole column decides the order of day and month."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import get_args

from service.spreadsheets.contents import DateOrder, SheetError

_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
_MONTHS = (
    "january enero, february febrero, march marzo, april abril, may mayo, june junio, july julio, august agosto, "
    "september septiembre setiembre, october octubre, november noviembre, december diciembre"
)
_WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday
    lunes martes miércoles miercoles jueves viernes sábado sabado domingo"""
_FILLERS = {"de", "del", "of", "st", "nd", "rd", "th", "o"}
_TIME = re.compile(r"[t ,]+\d{1,2}:\d\d.*|\(.*\)|.曜日?")
_FIRST_SERIAL = date(1899, 12, 30)  # from which a spreadsheet counts days


def parse_column(texts: Collection[str], order: DateOrder | None, today: date) -> dict[str, date | SheetError]:
    readings = {text: _readings(text, today) for text in texts}
    votes = Counter(each for found in readings.values() for each in found)
    likeliest = [order] if order else [each for each in _ORDERS if votes[each] == max(votes.values(), default=0)]
    parsed: dict[str, date | SheetError] = {}
    is_asked = False
    for text, found in readings.items():
        dates = sorted({found[each] for each in likeliest if each in found})
        if not dates:
            parsed[text] = SheetError("other_order" if found else "not_a_date", text)
        elif not is_asked and (len(dates) > 1 or not found.keys() >= {*likeliest}):
            parsed[text], is_asked = SheetError("date_order", text), True  # the order is asked for only once
        else:
            parsed[text] = dates[0]
    return parsed


def _readings(text: str, today: date) -> dict[DateOrder, date]:
    """Returns the date that the text means under each order that it fits.

    A text that shows its own order means the same under all.
    """
    cleaned = _TIME.sub("", unicodedata.normalize("NFKC", text).casefold())
    cleaned = re.sub(r"^(?:令和|r)\s*(\d{1,2})", lambda era: str(2018 + int(era[1])), cleaned)
    if re.fullmatch(r"[2-7]\d{4}", cleaned):
        return dict.fromkeys(_ORDERS, _FIRST_SERIAL + timedelta(int(cleaned)))
    numbers = re.findall(r"\d{1,4}", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", cleaned))
    words = [word for word in re.findall(r"[^\W\d年月日]+", cleaned) if word not in _FILLERS]
    months = [month for word in words if (month := _month(word))]
    if any(not _month(word) and not _abbreviates(word, _WEEKDAYS) for word in words):
        return {}
    if months and len(numbers) == 2:  # "mar" may be a Tuesday too, which comes first
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return _valid_dates({each: (year, str(months[-1]), day) for each in _ORDERS}, today)
    if len(numbers) != 3:
        return {}
    first, second, third = numbers
    if len(first) == 4 or "年" in cleaned:
        return _valid_dates(dict.fromkeys(_ORDERS, (first, second, third)), today)
    return _valid_dates(
        {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}, today
    )


def _valid_dates(parts: dict[DateOrder, tuple[str, str, str]], today: date) -> dict[DateOrder, date]:
    found = {}
    for order, (year, month, day) in parts.items():
        century = 0 if len(year) == 4 else 1900 if int(year) >= 70 else 2000
        with suppress(ValueError):
            if len(year) in (2, 4) and 1900 < century + int(year) <= (today.year if century else 8999):
                found[order] = date(century + int(year), int(month), int(day))
    return found


def _month(word: str) -> int | None:
    return next((month for month, names in enumerate(_MONTHS.split(","), 1) if _abbreviates(word, names)), None)


def _abbreviates(word: str, names: str) -> bool:
    return len(word) > 2 and any(name.startswith(word) for name in names.split())
