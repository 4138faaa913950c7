"""What the person importing can say outright, in place of a guess."""

from datetime import date
from typing import Literal, get_args

from service.common.values import Value

DateOrder = Literal["dmy", "mdy", "ymd"]
Role = Literal[
    "date", "time", "game", "table", "game_type", "player", "score", "rank", "person", "ignore",
    "surname", "player_id", "members", "guest",
]  # fmt: skip
Zero = Literal["score", "absent"]
Edited = Literal["add", "replace", "skip"]

SCALES = (10, 100)
YEARS = (1901, 8999)


class Choices(Value, frozen=True, omit_defaults=True):
    game_type: str = "cacho"
    preset: str | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None
    columns: tuple[Role, ...] | None = None
    sheet: str | None = None
    header_row: int | None = None
    night: date | None = None
    year: int | None = None
    scale: int | None = None
    zero: Zero = "score"
    edited: Edited | None = None
    skip_rows: tuple[int, ...] = ()

    def wants(self, sheet: str | None) -> bool:
        return not self.sheet or (sheet or "").strip().casefold() == self.sheet.strip().casefold()


class Clock(Value, frozen=True):
    """What it takes to tell a club's night from a date and a time."""

    today: date
    timezone: str = "UTC"
    night_ends_at: str = "06:00"


def parse_columns(typed: str) -> tuple[str, ...]:
    roles = tuple(each.strip().lower() for each in typed.split(","))
    if not set(roles) <= set(get_args(Role)):
        raise ValueError(f"Must be a role for each column, with commas between: {', '.join(get_args(Role))}.")
    return roles


def parse_rows(typed: str) -> tuple[int, ...]:
    numbers = [each.strip() for each in typed.split(",")]
    if not all(each.isdecimal() and len(each) < 9 and int(each) for each in numbers):
        raise ValueError("Must be rows' numbers with commas between, as in 14,27.")
    return tuple(map(int, numbers))
