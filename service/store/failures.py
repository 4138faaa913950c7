"""Explains the driver's failures, each in one true sentence that holds no password and no row."""

import shutil
from pathlib import Path

import psycopg
from psycopg import errors

from service.common.refusal import Refusal

# The errors for which the database is to blame. Any other is a bug of ours.
DATABASE_ERRORS = (
    psycopg.OperationalError,
    errors.IdleInTransactionSessionTimeout,
    errors.DataCorrupted,
    errors.IndexCorrupted,
    errors.InsufficientPrivilege,
    errors.ReadOnlySqlTransaction,
)

_MIN_FREE_BYTES = 32 * 2**20  # two files of the write-ahead log


def cause(error: psycopg.Error) -> str:
    """Returns the error's message without its details, which may quote a row."""
    return (error.diag.message_primary or str(error)).partition("\n")[0].rstrip(".")


def is_out_of_own_memory(error: psycopg.Error) -> bool:
    """Returns whether it was this process that ran out, inside libpq. Only the server's errors have a code."""
    return error.sqlstate is None and any(words in str(error) for words in ("out of memory", "cannot allocate memory"))


def refusal(error: psycopg.Error, folder: Path | None) -> Refusal:
    """Returns the refusal for a database error.

    `folder` is the private server's, which a full disk stops before it can say so.
    """
    if isinstance(error, errors.DiskFull) or (folder and is_full(folder)):
        return disk_full()
    if isinstance(error, errors.InsufficientPrivilege):
        return Refusal("unavailable", "The database's user lacks a privilege that this needs. Tell the manager.")
    if isinstance(error, errors.ReadOnlySqlTransaction):
        return Refusal("unavailable", "The database is read-only. Tell the manager.")
    return Refusal("unavailable", "The database is away. Send the same request again.")


def disk_full() -> Refusal:
    return Refusal("disk_full", "The database's disk is full. Free some space on it, and then try again.")


def is_full(folder: Path) -> bool:
    return folder.exists() and shutil.disk_usage(folder).free < _MIN_FREE_BYTES
