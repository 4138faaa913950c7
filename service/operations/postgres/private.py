"""The PostgreSQL that Scorekeeper runs for itself when it is given none.

Any command may be the first or the last to use it, and any process may die at any time. Three file locks
keep track of that, because the kernel releases a lock with its last holder, where a pid file would lie:

control.lock  held while starting or stopping
users.lock    shared by the commands that are using the server
server.lock   inherited by initdb, and by the server and all its backends
"""

import fcntl
import hashlib
import logging
import os
import pwd
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from psycopg import pq
from psycopg.conninfo import make_conninfo

from service.common import atomic
from service.common.refusal import Refusal
from service.operations.postgres import leftovers
from service.operations.postgres.programs import find_programs
from service.store import failures

_LONGEST_SOCKET_DIR = 85  # a socket's whole path ends at 103 bytes on macOS and 107 on Linux
_LONGEST_SILENCE = 120  # seconds
_USUAL_START = 10  # seconds


class PrivatePostgres:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._home = self.folder / "postgres"
        self._data = self._home / "data"
        self._log = self._home / "log"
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
                with self._lock("control"):
                    fcntl.flock(users, fcntl.LOCK_UN)
                    # A server in another container answers too, but here its process id is someone else's.
                    if (
                        _try_lock(users)
                        and self._ping() != pq.Ping.NO_RESPONSE
                        and leftovers.may_be_running(self._data)
                    ):
                        self._run("pg_ctl", "stop", "--mode=fast", "-D", self._data)

    def ensure_running(self) -> None:
        with self._lock("control"):
            if not self._data.exists():
                self._initialise()
            self._make_private(self._sockets)
            if not self._wait_until_ready():
                self._start()

    def _wait_until_ready(self) -> bool:
        """Waits for the server to take connections. Returns False if there is none, or it ends.

        Recovery on a slow card takes as long as it takes, so only a server that says nothing is given up on.
        """
        began = last_heard = time.monotonic()
        has_explained = False
        while (ping := self._ping()) != pq.Ping.OK:
            now = time.monotonic()
            if ping == pq.Ping.REJECT:
                last_heard = now
            elif self._is_gone():
                return False
            elif now - last_heard > _LONGEST_SILENCE:
                raise _failure(f"PostgreSQL does not answer. See {self._log}.")
            if last_heard - began > _USUAL_START and not has_explained:
                logging.getLogger(__name__).warning("The database is recovering. On a slow disk that takes minutes.")
                has_explained = True
            time.sleep(0.02 if now - began < 1 else 0.5)
        return True

    def _is_gone(self) -> bool:
        with self._lock_file("server") as server:
            return _try_lock(server)

    def _make_home(self) -> None:
        if not self.folder.exists():
            atomic.make_folder(self.folder)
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
        with self._lock("server") as server:  # which waits for the initdb of a command that was killed
            shutil.rmtree(fresh, ignore_errors=True)
            self._run(
                *("initdb", "-D", fresh, "--username=scorekeeper", "--auth=trust", "-E", "UTF8", "--locale=C"),
                pass_fds=[server.fileno()],
            )
        atomic.sync_folder(self.folder)
        atomic.rename(fresh, self._data)

    def _start(self) -> None:
        logged = self._log.stat().st_size if self._log.exists() else 0  # by earlier servers
        with self._lock("server") as server:
            leftovers.remove(self._data, self._sockets)
            self._run(
                *("pg_ctl", "start", "-D", self._data, "--log=log", "--no-wait", "-o"),
                # An error's details may quote a row, and a name must not outlive its erasure in the log.
                '-k "$SOCKETS" -p 5432 -c listen_addresses= -c log_error_verbosity=terse'
                # At a logout systemd removes the user's segments in /dev/shm, so they are files, which nothing churns.
                " -c dynamic_shared_memory_type=mmap -c max_parallel_workers_per_gather=0",
                pass_fds=[server.fileno()],
            )
        if not self._wait_until_ready():
            raise self._explain(f"PostgreSQL did not start: {_cause(self._log, logged)}.")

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
        if done.returncode:
            raise self._explain(f"{program} failed: {done.stderr.strip()}")

    def _explain(self, problem: str) -> Refusal:
        if failures.is_full(self._home):
            return _failure(f"The disk that holds {self.folder} is full. Free some space on it.")
        return _failure(f"{problem} See {self._log}.")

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
    def _lock(self, name: str) -> Iterator[IO[str]]:
        with self._lock_file(name) as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield file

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


def _cause(log: Path, offset: int) -> str:
    """Returns why the server ended, from what it has logged after `offset`."""
    text = ""
    with suppress(FileNotFoundError), log.open("rb") as file:  # a full disk has no room for one
        file.seek(offset)
        text = file.read().decode(errors="replace")
    # Our own pings are logged as fatal errors too.
    causes = re.findall(r"(?:FATAL:  |PANIC:  |^postgres: )(?!the database system is)(.+)", text, re.MULTILINE)
    return str(causes[0]) if causes else "it gave no reason"


def _failure(detail: str) -> Refusal:
    return Refusal("unavailable", detail)
