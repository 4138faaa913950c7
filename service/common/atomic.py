"""Writes a file whole or not at all."""

import errno
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from service.common.refusal import Refusal
from service.common.values import new_id

# From a folder that may be written but not read, and from some network drives.
_CANNOT_SYNC = (errno.EACCES, errno.EBADF, errno.EINVAL, errno.ENOTSUP)


@contextmanager
def writing(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """Opens a file that replaces `path` once it is complete, so that even a power cut leaves the old one or the new."""
    part = path.with_name(f".scorekeeper-{new_id()}.part")
    try:
        make_folder(path.parent)
        with os.fdopen(os.open(part, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(file, fcntl.LOCK_EX)  # which shows that its writer is alive
            yield file
            file.flush()
            os.fsync(file.fileno())
            rename(part, path)
    except OSError as error:
        raise Refusal("unwritable", f"Nothing can be written to {path.parent}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            part.unlink()


def rename(source: Path, target: Path) -> None:
    """Renames within a folder, and returns once a power cut can no longer undo that."""
    source.replace(target)
    sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    """Makes a folder and its parents, and returns once a power cut can no longer undo that."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for each in missing:
        sync_folder(each.parent)


def sync_folder(folder: Path) -> None:
    """Puts a folder's list of names on the disk, which syncing a file in it doesn't."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise


def remove_abandoned(folder: Path) -> None:
    """Deletes the unfinished files of writers that were killed."""
    for part in folder.glob(".scorekeeper-*.part"):
        with suppress(FileNotFoundError, PermissionError):  # it was finished meanwhile, or is another user's
            if _is_abandoned(part):
                part.unlink()


def _is_abandoned(part: Path) -> bool:
    try:
        with part.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:  # the lock can't tell, so its age must
        return part.stat().st_mtime < time.time() - 3600
    return True
