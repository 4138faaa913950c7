"""Writes a file whole or not at all."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from service.common.refusal import Refusal
from service.common.values import new_id


@contextmanager
def writing(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """Opens a file that replaces `path` once it is complete, so that even a power cut leaves the old one or the new."""
    part = path.with_name(f".scorekeeper-{new_id()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(part, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            _try_lock(file)  # which shows that its writer is alive
            yield file
            file.flush()
            os.fsync(file.fileno())
            part.replace(path)
    except OSError as error:
        raise Refusal("unwritable", f"Nothing can be written to {path.parent}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            part.unlink()


def remove_abandoned(folder: Path) -> None:
    """Deletes the unfinished files of writers that were killed."""
    for part in folder.glob(".scorekeeper-*.part"):
        with suppress(FileNotFoundError, PermissionError), part.open("r+b") as file:
            if _try_lock(file):
                part.unlink()


def _try_lock(file: IO[bytes]) -> bool:
    """Returns False if someone else has the lock. Some network drives have no locks, and there nobody has it."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True
