"""The PostgreSQL that Scorekeeper runs for itself when it is given none.

Any command may be the first or the last to use it, and any process may die at any time. Three file locks
keep track of that, because the kernel releases a lock with its last holder, where a pid file would lie:

control.lock  held while starting or stopping
users.lock    shared by the commands that are using the server
server.lock   inherited by the server and all its backends
"""

import fcntl
import hashlib
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from psycopg import pq
from psycopg.conninfo import make_conninfo

from service.common.refusal import Refusal
from service.operations.postgres.programs import find_programs
from service.store import failures

_LONGEST_SOCKET_DIR = 85  # a socket's whole path ends at 103 bytes on macOS and 107 on Linux
_START_TIMEOUT = 120  # seconds, for recovery after a crash


class PrivatePostgres:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._home = self.folder / "postgres"
        self._data = self._home / "data"
        self._sockets = self._home
        if len(bytes(self._home)) > _LONGEST_SOCKET_DIR or "," in str(self._home):
            self._sockets = Path(f"/tmp/scorekeeper-{hashlib.sha256(bytes(self._home)).hexdigest()[:16]}")
        self.url = make_conninfo(host=str(self._sockets), port=5432, user="scorekeeper", dbname="postgres")

    @contextmanager
    def running(self) -> Iterator[None]:
        if not os.path.exists(self._data):  # noqa: PTH110 (Path.exists raises in a closed folder)
            find_programs()  # without them, no folder would be of any use
        try:
            self._make_home()
        except OSError as error:
            raise _failure(
                f"The data can't be kept in {self.folder} ({error.strerror}): "
                "set SCOREKEEPER_DATA_DIR to a folder that this user can write to, or set DATABASE_URL."
            ) from None
        with self._lock_file("users") as users:
            fcntl.flock(users, fcntl.LOCK_SH)
            try:
                self.ensure_running()
                yield
            finally:
                with self._control():
                    fcntl.flock(users, fcntl.LOCK_UN)
                    if _try_lock(users) and self._ping() != pq.Ping.NO_RESPONSE:
                        self._run("pg_ctl", "stop", "--mode=fast", "-D", self._data)

    def ensure_running(self) -> None:
        deadline = time.monotonic() + _START_TIMEOUT
        with self._control():
            if not self._data.exists():
                self._initialise()
            self._make_private(self._sockets)
            while (ping := self._ping()) != pq.Ping.OK:
                with self._lock_file("server") as server:
                    if ping == pq.Ping.NO_RESPONSE and _try_lock(server):
                        self._start(server)
                        return
                if time.monotonic() > deadline:
                    raise _failure(f"PostgreSQL does not answer. See {self._home / 'log'}.")
                time.sleep(0.1)

    def _make_home(self) -> None:
        if not self.folder.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self.folder.chmod(0o711)
        self._make_private(self._home)
        tempfile.TemporaryFile(dir=self._home).close()  # fails if it is read-only
        owner = self._owner()
        if owner and subprocess.run(["test", "-w", self._home], **self._as_owner()).returncode:
            raise _failure(
                f"PostgreSQL won't run as root, and its user {owner.pw_name} can't reach {self.folder}. "
                "Set SCOREKEEPER_DATA_DIR to a folder that it can, such as /var/lib/scorekeeper."
            )

    def _make_private(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        owner = self._owner()
        if owner and folder.lstat().st_uid == 0:
            os.chown(folder, owner.pw_uid, owner.pw_gid, follow_symlinks=False)
        if folder.lstat().st_uid != (owner.pw_uid if owner else os.geteuid()):
            raise _failure(f"{folder} belongs to another user. Run this command as that user.")

    def _initialise(self) -> None:
        fresh = self._home / "initialising"
        shutil.rmtree(fresh, ignore_errors=True)
        self._run("initdb", "-D", fresh, "--username=scorekeeper", "--auth=trust", "-E", "UTF8", "--locale=C")
        fresh.rename(self._data)

    def _start(self, server_lock: IO[str]) -> None:
        # Holding the lock proves that our last server is gone, even if its pid is taken or a zombie.
        pid_file = self._data / "postmaster.pid"
        if pid_file.exists() and str(self._sockets) in pid_file.read_text().splitlines():
            pid_file.unlink()
        (self._sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
        self._run(
            *("pg_ctl", "start", "-D", self._data, "--log=log", f"--timeout={_START_TIMEOUT}", "-o"),
            # An error's details may quote a row, and a name must not outlive its erasure in the log.
            '-k "$SOCKETS" -p 5432 -c listen_addresses= -c log_error_verbosity=terse'
            # At a logout systemd removes the user's segments in /dev/shm, so they are files, which nothing churns.
            " -c dynamic_shared_memory_type=mmap -c max_parallel_workers_per_gather=0",
            pass_fds=[server_lock.fileno()],
        )

    def _run(self, program: str, *arguments: str | Path, **options: Any) -> None:
        version_file = self._data / "PG_VERSION"
        programs = find_programs(version_file.read_text().strip() if version_file.exists() else None)
        done = subprocess.run(
            [programs / program, *arguments],
            env={"PATH": os.defpath, "LC_ALL": "C", "SOCKETS": str(self._sockets)},
            cwd=self._home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            start_new_session=True,  # Ctrl-C is for us: we shut the server down cleanly
            **self._as_owner(),
            **options,
        )
        if done.returncode and failures.is_full(self._home):
            raise _failure(f"The disk that holds {self.folder} is full. Free some space on it.")
        if done.returncode:
            raise _failure(f"{program} failed: {done.stderr.strip()} See {self._home / 'log'}.")

    def _owner(self) -> pwd.struct_passwd | None:
        """Returns the user as whom root runs PostgreSQL: the data's owner, or else an unprivileged user."""
        if os.geteuid():
            return None
        if uid := self._home.stat().st_uid:
            return pwd.getpwuid(uid)
        return next((user for user in pwd.getpwall() if user.pw_name == "postgres"), pwd.getpwnam("nobody"))

    def _as_owner(self) -> dict[str, Any]:
        owner = self._owner()
        return {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []} if owner else {}

    def _ping(self) -> int:
        return pq.PGconn.ping(make_conninfo(self.url, connect_timeout=2).encode())

    @contextmanager
    def _control(self) -> Iterator[None]:
        with self._lock_file("control") as control:
            fcntl.flock(control, fcntl.LOCK_EX)
            yield

    def _lock_file(self, name: str) -> IO[str]:
        # Read-only, so that root and the data's owner can each open a file that the other made.
        flags = os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW
        return os.fdopen(os.open(self._home / f"{name}.lock", flags, 0o644))


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _failure(detail: str) -> Refusal:
    return Refusal("unavailable", detail)
