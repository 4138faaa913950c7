"""Parses dates as people write them. The whole column decides the order of day and month."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import accumulate, compress, pairwise
from typing import get_args
from zoneinfo import ZoneInfo

from service.common.nights import night_of
from service.spreadsheets.cells import Number
from service.spreadsheets.choices import Choices, Clock, DateOrder
from service.spreadsheets.contents import SheetError

_Readings = dict[DateOrder, date]  # the date that a text means under each order that it fits

_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
_MONTHS = (
    "january enero, february febrero, march marzo, april abril, may mayo, june junio, july julio, august agosto, "
    "september septiembre setiembre, october octubre, november noviembre, december diciembre"
)
_WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday
    lunes martes miércoles miercoles jueves viernes sábado sabado domingo"""
_FILLERS = {"de", "del", "of", "st", "nd", "rd", "th", "o"}
_ASIDES = re.compile(r"\(.*?\)|.曜日?")
_TIME = re.compile(
    r"(?:^|(?<=[\d日])t|[ ,]+|(?<=日))(?P<half>午前|午後)?(?P<hour>\d{1,2})[:時](?P<minute>\d\d)分?"
    r"(?::(?P<second>\d\d)[.\d]*)?"
    r" ?(?P<suffix>[ap]\.? ?m)?(?P<zone>z|[-+]\d\d:?\d\d)?.*"
)
_FIRST_SERIAL = datetime(1899, 12, 30)  # noqa: DTZ001 (from which a spreadsheet counts days, on the wall clock)
_LONGEST_DATE = 200
_LEAP_YEAR = 2000  # stands in for a year that is yet to be given
_LONGEST_BREAK_DAYS = 120  # over a New Year


class Nights:
    """A column's dates as nights, by their text."""

    def __init__(self, texts: Sequence[str], choices: Choices, clock: Clock) -> None:
        split = {text: _split(text) for text in dict.fromkeys(texts)}
        yearless = [text for text, (day, _) in split.items() if not _readings(day, clock.today) and _yearless(day)]
        readings = {text: _readings(day, clock.today) for text, (day, _) in split.items()}
        readings |= {text: _yearless(split[text][0], choices.year or _LEAP_YEAR) for text in yearless}
        self.by_text = _settle(readings, choices.date_order)
        self.times = {text: when for text, (_, when) in split.items() if when}
        if all(when == time() for when in (each.replace(tzinfo=None) for each in self.times.values())):
            self.times = {}
        self.asks = ["year"] * bool(yearless) + ["date_order"] * _is_order_open(readings)
        self.new_years = self._pass_new_years([*filter({*yearless}.__contains__, texts)]) if choices.year else []
        if yearless and not choices.year:
            self.by_text |= dict.fromkeys(yearless, SheetError("no_year", yearless[0]))
        for text, when in self.times.items():
            if isinstance(day := self.by_text[text], date):
                moment = datetime.combine(day, when, when.tzinfo or ZoneInfo(clock.timezone))
                self.by_text[text] = night_of(moment, clock.timezone, clock.night_ends_at)

    def _pass_new_years(self, yearless: Sequence[str]) -> list[str]:
        """Moves dates into the years after the first date's, or before, if that puts them in sequence.

        Returns the texts at which a year turns.
        """
        days = [(text, day) for text in yearless if isinstance(day := self.by_text[text], date)]
        gaps = [0, *((day - last).days for (_, last), (_, day) in pairwise(days))][: len(days)]
        for step in (1, -1):
            turns = [gap * step < 0 for gap in gaps]
            if any(turns) and min(map(abs, compress(gaps, turns))) >= 365 - _LONGEST_BREAK_DAYS:
                years: dict[str, int] = {}
                for (text, day), passed in zip(days, accumulate(map(int, turns)), strict=True):
                    self.by_text[text] = _in_year(text, day, day.year + step * passed)
                    if years.setdefault(text, passed) != passed:
                        self.by_text[text] = SheetError("two_years", text)
                return [text for text, _ in compress(days, turns) if isinstance(self.by_text[text], date)]
        return []


def _in_year(text: str, day: date, year: int) -> date | SheetError:
    try:
        return day.replace(year=year) if 1900 < year < 9000 else SheetError("not_a_date", text)
    except ValueError:
        return SheetError("not_a_date", text)


def is_date(text: str) -> bool:
    day = _split(text)[0]
    return not re.fullmatch(r"[-+]?\d{1,7}([.,]\d+)?", day) and bool(_readings(day, date.max) or _yearless(day))


def time_in(text: str) -> time | None:
    return _split(text)[1]


def _settle(readings: Mapping[str, _Readings], order: DateOrder | None) -> dict[str, date | SheetError]:
    likeliest = [order] if order else _likeliest(readings.values())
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


def _is_order_open(readings: Mapping[str, _Readings]) -> bool:
    return any(
        isinstance(each, SheetError) and each.code.endswith("order") for each in _settle(readings, None).values()
    )


def _likeliest(readings: Collection[_Readings]) -> list[DateOrder]:
    """Returns the orders that fit the most dates, and any other under which alone the dates are in sequence."""
    votes = Counter(each for found in readings for each in found)
    best = [each for each in _ORDERS if votes[each] == max(votes.values(), default=0)]

    def is_rival(order: DateOrder) -> bool:
        shared = [found for found in readings if order in found and best[0] in found]
        mended = [{best[0]: found[order]} if order in found else found for found in readings]
        return 2 * len(shared) > votes[best[0]] and (
            (_in_sequence(shared, order) and not _in_sequence(shared, best[0]))
            or (_in_sequence(mended, best[0]) and not _in_sequence(readings, best[0]))
        )

    return [each for each in _ORDERS if each in best or is_rival(each)]


def _in_sequence(readings: Collection[_Readings], order: DateOrder) -> bool:
    days = [found[order] for found in readings if order in found]
    return days in (sorted(days), sorted(days, reverse=True))


def _split(text: str) -> tuple[str, time | None]:
    """Parts a cell into its date, in plain letters and digits, and its time."""
    if re.fullmatch(r"[2-7]\d{4}(\.\d+)?", text):
        moment = _FIRST_SERIAL + timedelta(seconds=round(float(text) * 86_400))
        return str(moment.date()), moment.time() if "." in text else None
    if len(text) > _LONGEST_DATE or (isinstance(text, Number) and "." in text):
        return "", None  # 14.1 could be January or October
    cleaned = _ASIDES.sub(" ", unicodedata.normalize("NFKC", text).casefold()).strip()
    if not (found := _TIME.search(cleaned)):
        return cleaned, None
    hour, half = int(found["hour"]), (found["suffix"] or found["half"] or "")[:2]
    hour = hour % 12 + 12 * (half[0] == "p" or half == "午後") if half else hour
    try:
        when = time.fromisoformat(
            f"{hour:02}:{found['minute']}:{found['second'] or '00'}{(found['zone'] or '').upper()}"
        )
    except ValueError:
        when = None  # as in 25:30, which is already counted to the evening before
    return cleaned[: found.start()], when


def _parts(day: str) -> tuple[list[str], int | None]:
    """Returns a date's numbers, and its month if that is written out. It has neither if any word is strange."""
    day = re.sub(r"^(?:令和|r)\s*(\d{1,2})", lambda era: str(2018 + int(era[1])), day)
    words = [word for word in re.findall(r"[^\W\d年月日]+", day) if word not in _FILLERS]
    months = [month for word in words if (month := _month(word))]
    if any(not _month(word) and not _abbreviates(word, _WEEKDAYS) for word in words):
        return [], None
    numbers = re.findall(r"\d{1,4}", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", day))
    return numbers, months[-1] if months else None  # "mar" may be a Tuesday too, which comes first


def _readings(day: str, today: date) -> _Readings:
    """Reads a date that has a year. One that shows its own order means the same under all."""
    numbers, month = _parts(day)
    if month and len(numbers) == 2:
        number, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return _valid_dates(dict.fromkeys(_ORDERS, (year, str(month), number)), today)
    if len(numbers) != 3:
        return {}
    first, second, third = numbers
    if len(first) == 4 or "年" in day:
        return _valid_dates(dict.fromkeys(_ORDERS, (first, second, third)), today)
    return _valid_dates(
        {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}, today
    )


def _yearless(day: str, year: int = _LEAP_YEAR) -> _Readings:
    numbers, month = _parts(day)
    if month and len(numbers) == 1:
        return _valid_dates(dict.fromkeys(_ORDERS, (str(year), str(month), numbers[0])), date.max)
    if month or len(numbers) != 2 or max(map(len, numbers)) > 2:
        return {}
    month_first, day_first = (str(year), numbers[0], numbers[1]), (str(year), numbers[1], numbers[0])
    return _valid_dates(
        {"dmy": month_first if "月" in day else day_first, "mdy": month_first, "ymd": month_first}, date.max
    )


def _valid_dates(parts: dict[DateOrder, tuple[str, str, str]], today: date) -> _Readings:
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
