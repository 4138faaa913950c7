"""The thread in `serve` that keeps the archive. No worker waits for it, so nothing that it meets can stop recording."""

import threading
import time
from datetime import UTC, datetime
from pathlib import Path

import click
import psycopg

from service.operations.archive.archive import Archive
from service.store import database, failures
from service.store.database import scalar

_PAUSE_SECONDS = 10


def start(url: str, folder: Path) -> None:
    threading.Thread(target=_keep, args=(url, Archive(folder)), daemon=True).start()


def _keep(url: str, archive: Archive) -> None:
    said = None
    while True:
        try:
            problem = _turn(url, archive)
        except psycopg.Error as error:
            problem = f"The archive can't reach the database: {failures.cause(error)}."
        except Exception as error:  # whatever went wrong, tomorrow's backup must still be tried
            problem = f"The archive failed: {type(error).__name__}."
        if problem and problem != said:
            click.echo(problem, err=True)
        said = problem
        time.sleep(_PAUSE_SECONDS)


def _turn(url: str, archive: Archive) -> str | None:
    """Of several servers, one does the work. The lock is a transaction's, so it holds through a pooler too."""
    with database.connect(url) as guard, guard.transaction():
        guard.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        if not scalar(guard, "SELECT pg_try_advisory_xact_lock(hashtext('scorekeeper archive'))"):
            return None
        with database.connect(url) as db:
            return archive.update(db, datetime.now(UTC))
