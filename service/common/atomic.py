import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from service.common.refusal import Refusal
from service.common.values import new_id


@contextmanager
def writing(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """Readers see the old file or the whole new one, even after a power cut."""
    draft = path.with_name(f".scorekeeper-{new_id()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Refusal("unwritable", f"Nothing can be written to {path.parent}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
