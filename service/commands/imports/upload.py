"""A file on its way in, with all that was said about it."""

import hashlib
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import UTC, datetime

import msgspec

from service.common import limits
from service.common.refusal import Refusal, invalid
from service.common.text import clean_name
from service.common.values import Id, Json, Value
from service.spreadsheets.choices import Choices, Clock
from service.spreadsheets.contents import Contents, Finding, Place, finding
from service.store.clubs import Club

_PLAIN_CHOICES = ("game_type", "preset", "date_order", "encoding")


class Upload(Value, frozen=True):
    id: Id
    data: bytes
    choices: Choices
    names: Mapping[str, str] = {}
    file_name: str | None = None

    @property
    def sent(self) -> Json:
        """Returns what a retry is recognised by. Whatever may hold a name is only there as a hash."""
        others = msgspec.to_builtins(self.choices) | ({"names": sorted(self.names.items())} if self.names else {})
        plain = {name: getattr(self.choices, name) for name in _PLAIN_CHOICES}
        hashed = {name: value for name, value in others.items() if name not in plain}
        return {
            "file": _hash(self.data),
            **plain,
            **({"choices": _hash(msgspec.json.encode(hashed))} if hashed else {}),
        }


def read(upload: Upload, club: Club) -> Contents:
    """Finds the games in a file. Call it in a helper process, because a small workbook can unpack to any size."""
    from service.spreadsheets.reader import contents_of  # only a helper should load its libraries

    if len(upload.data) > limits.IMPORT_BYTES:
        return too_large("bytes")
    return contents_of(upload.data, upload.choices, Clock(datetime.now(UTC).date(), club.timezone, club.night_ends_at))


def parse_names(data: bytes) -> dict[str, str]:
    if len(data) > limits.BODY_BYTES:
        raise invalid("names", f"Must be at most {limits.BODY_BYTES // 2**20} MiB.")
    try:
        said = msgspec.json.decode(data.removeprefix(BOM_UTF8), type=dict[str, str])
        return {clean_name(name): clean_name(target) for name, target in said.items()}
    except ValueError as error:
        raise invalid("names", f"Must be a JSON object from names to names or players' ids. {error}") from None


def too_large(limit: str) -> Contents:
    return Contents([], [finding(Place(), "too_large", limit)], [])


def bad_file(problems: list[Finding], **reading: object) -> Refusal:
    detail = f"Nothing was stored. The first problem: {problems[0].detail}"
    return Refusal("bad_file", detail, problems=problems, **reading)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
