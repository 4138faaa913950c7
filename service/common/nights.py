"""A night is the date of an evening: the small hours belong to the day before."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Literal, cast, get_args
from zoneinfo import ZoneInfo, available_timezones

from service.common.refusal import invalid

NightName = Literal["tonight", "last", "latest"]


def night_of(moment: datetime, timezone: str, night_ends_at: str) -> date:
    # The wall clock decides, not hours elapsed, so the cut-off holds on the night the clocks change.
    local = moment.astimezone(ZoneInfo(timezone))
    cut_off = time.fromisoformat(night_ends_at)
    night = local.date() - timedelta(days=local.time() < cut_off)
    # When the clocks go back over the cut-off, it has already passed once.
    following = night + timedelta(days=1)
    return following if moment.timestamp() >= datetime.combine(following, cut_off, local.tzinfo).timestamp() else night


def parse_date(text: str) -> date:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        raise ValueError("Must be a date such as 2026-12-24.")
    return date.fromisoformat(text)


def parse_night(typed: str) -> date | NightName:
    text = typed.strip().lower()
    try:
        return cast(NightName, text) if text in get_args(NightName) else parse_date(text)
    except ValueError:
        raise ValueError("Must be tonight, last, latest, or a date such as 2026-12-24.") from None


def require_in_order(first: date | None, last: date | None) -> None:
    if first and last and first > last:
        raise invalid("from", "Must not be after `to`.")


def zone_named(typed: str) -> str:
    """Returns the IANA name of a time zone. Raises ValueError, with the cause, if there is none."""
    zone = _zones().get(typed.strip().replace(" ", "_").lower())
    if zone is None:
        raise ValueError("Must be a time zone such as America/La_Paz or Asia/Tokyo.")
    return zone


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() - {"localtime", "Factory"}}
