"""What the environment tells the web server."""

import os
from pathlib import Path
from typing import Self

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Value


class Settings(Value, frozen=True):
    cors_origins: list[str]
    rate_limit: int
    url: str | None  # where devices reach it, if this machine can't tell
    archive: Path | None
    stick: Path | None  # where a USB stick is mounted while it is plugged in

    @classmethod
    def from_environment(cls) -> Self:
        origins = os.environ.get("SCOREKEEPER_CORS_ORIGINS", "").replace(",", " ").split()
        rate = os.environ.get("SCOREKEEPER_RATE_LIMIT", "").strip() or str(limits.REQUESTS_PER_SECOND)
        if not rate.isdecimal() or int(rate) < 1:
            raise Refusal("invalid", "SCOREKEEPER_RATE_LIMIT must be a whole number of requests a second, 1 or more.")
        url = os.environ.get("SCOREKEEPER_URL", "").strip().rstrip("/")
        if url and not url.startswith(("http://", "https://")):
            raise Refusal("invalid", "SCOREKEEPER_URL must be an address such as http://192.168.1.20:8000.")
        return cls(
            [origin.rstrip("/") for origin in origins],
            int(rate),
            url or None,
            _folder("SCOREKEEPER_ARCHIVE_DIR"),
            _folder("SCOREKEEPER_STICK_DIR"),
        )


def _folder(variable: str) -> Path | None:
    typed = os.environ.get(variable, "").strip()
    return Path(typed).expanduser().absolute() if typed else None
