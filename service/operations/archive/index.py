"""A hidden file in which the archive notes what it has written."""

from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from service.common.atomic import writing

T = TypeVar("T")


class Index(Generic[T]):
    def __init__(self, path: Path, entry_type: type[T]) -> None:
        self._path, self._decoder = path, msgspec.json.Decoder(dict[str, entry_type])  # type: ignore[valid-type]

    def read(self) -> dict[str, T]:
        """Returns the entries. One that is lost or broken has none, so everything is written again."""
        with suppress(FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return self._decoder.decode(self._path.read_bytes())
        return {}

    def write(self, entries: dict[str, T]) -> None:
        with writing(self._path) as file:
            file.write(msgspec.json.encode(entries))
