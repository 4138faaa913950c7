"""Clears away what a power cut can leave in PostgreSQL's way. None of it is data."""

import subprocess
from pathlib import Path

_PROCESSES = Path("/proc")


def remove(data: Path, sockets: Path) -> None:
    """Deletes the files that would keep a server from starting, unless one may still be using them.

    What they say is never read: it may be cut short, or name a process id that another program has by now.
    """
    if may_be_running(data):
        return
    (data / "postmaster.pid").unlink(missing_ok=True)
    (sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
    # Each checkpoint rewrites this list of subscriptions, of which we have none. Only a damaged one is an error.
    (data / "pg_logical/replorigin_checkpoint").unlink(missing_ok=True)


def may_be_running(data: Path) -> bool:
    """Tells whether a PostgreSQL process that is visible from here may be working in this data folder."""
    if not _PROCESSES.is_dir():  # as on a Mac, where any server has to count
        return subprocess.run(["pgrep", "-x", "postgres"], capture_output=True).returncode == 0
    return any(_may_work_in(process, data) for process in _PROCESSES.glob("[0-9]*"))


def _may_work_in(process: Path, data: Path) -> bool:
    try:
        return (
            process.stat().st_uid == data.stat().st_uid
            and (process / "comm").read_bytes() in (b"postgres\n", b"postmaster\n")
            and (process / "cwd").samefile(data)
        )
    except PermissionError:
        return True
    except OSError:  # it has ended
        return False
