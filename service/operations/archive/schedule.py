"""The thread in `serve` that keeps the archive. No worker waits for it, so nothing that it meets can stop recording."""

import sys
import threading
import time
import traceback
from datetime import UTC, datetime
from pathlib import Path

from service.operations.archive.archive import Archive
from service.store import archive_status, database, failures
from service.store.database import scalar

_PAUSE_SECONDS = 10


def start(url: str, folder: Path | None, stick: Path | None) -> None:
    archives = [*([Archive(folder)] if folder else []), *([Archive(stick / "scorekeeper", True)] if stick else [])]
    threading.Thread(target=_run, args=(url, archives), daemon=True).start()


def _run(url: str, archives: list[Archive]) -> None:
    last_problem = None
    while True:
        try:
            problem = _update_once(url, archives)
        except failures.DATABASE_ERRORS as error:
            problem = f"The archive can't reach the database: {failures.cause(error)}."
        except Exception:  # whatever went wrong, tomorrow's backup must still be tried
            problem = f"The archive failed. {traceback.format_exc()}"
        if problem and problem != last_problem:
            print(problem, file=sys.stderr)
        last_problem = problem
        time.sleep(_PAUSE_SECONDS)


def _update_once(url: str, archives: list[Archive]) -> str | None:
    """Updates the archives, unless another server is doing so.

    The lock is a transaction's, so it holds through a pooler too.
    """
    with database.connect(url) as guard, guard.transaction():
        guard.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        if not scalar(guard, "SELECT pg_try_advisory_xact_lock(hashtext('scorekeeper archive'))"):
            return None
        with database.connect(url) as db:
            if not any(each.on_stick for each in archives):
                archive_status.forget_stick(db)
            return " ".join(filter(None, [each.update(db, datetime.now(UTC)) for each in archives])) or None
