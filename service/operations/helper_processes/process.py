"""Starts helper processes, and calls functions in them.

A web worker can't safely fork once it is serving, and a new interpreter takes a second to import the service. So the
worker forks a launcher first. The launcher shares the worker's memory, and forks a helper in a few milliseconds.

A helper lives as long as its socket: when the caller closes that, or dies, the launcher kills the helper.
"""

import gc
import os
import pickle
import resource
import signal
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from service.common import limits
from service.common.refusal import Refusal, client_left
from service.common.sockets import is_readable
from service.common.values import Value

T = TypeVar("T")

_POLL_SECONDS = 0.1
_OUT_OF_MEMORY = 12
# A library in Rust aborts when it can't allocate. SIGPROF is the limit on processor time.
_PAST_A_LIMIT = (_OUT_OF_MEMORY, -signal.SIGABRT, -signal.SIGPROF)


class HelperError(Exception):
    """A bug in a helper. Its message is the helper's traceback."""


class _Exit(Value, frozen=True):
    """What the launcher sends in place of an answer when a helper has died."""

    code: int


class Helper:
    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._answers = connection.makefile("rb")

    def is_alive(self) -> bool:
        """Asks the helper, because its socket stays open for a moment after it has died."""
        with suppress(Refusal):
            return not self._answers.closed and self.call(os.getpid) > 0
        return False

    def call(self, function: Callable[[], T], is_abandoned: Callable[[], bool] = bool) -> T:
        """Runs a function in the helper, and returns its result or raises its refusal.

        An abandoned call ends the helper.
        """
        try:
            with suppress(ConnectionError):  # if it dies while it reads this, the launcher still says why
                self._socket.sendall(pickle.dumps(function))
            while not is_readable(self._socket, 5 * _POLL_SECONDS):
                if is_abandoned():
                    raise client_left()
            answer = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            answer = _Exit(1)
        except BaseException:
            self.close()
            raise
        if isinstance(answer, _Exit):
            self.close()
            raise _refusal_for(answer)
        if isinstance(answer, Refusal | HelperError):
            raise answer
        return cast(T, answer)

    def close(self) -> None:
        self._answers.close()
        self._socket.close()


class Launcher:
    """Forks helpers. Create it before any thread, greenlet or connection, since every helper would inherit those."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        gc.freeze()  # a collection would write to every object, and so copy the memory that they share
        with theirs:
            _fork(lambda: _launch(theirs), closing=[self._socket])

    def start(self, niceness: int = 0) -> Helper:
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._socket, [bytes([niceness])], [theirs.fileno()])
        return Helper(ours)

    def close(self) -> None:
        self._socket.close()


def _refusal_for(died: _Exit) -> Refusal:
    if died.code in _PAST_A_LIMIT:
        return Refusal("too_much_work", "This needs more memory or time than one request may have. Ask for less.")
    return Refusal("unavailable", "The process that was working on this has stopped. Send the same request again.")


def _fork(main: Callable[[], None], closing: list[socket.socket]) -> int:
    """Runs a function in a child process, which first closes these sockets. Returns the child's id."""
    if child := os.fork():
        return child
    try:
        for inherited in closing:
            inherited.close()
        main()
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    finally:
        os._exit(0)


def _launch(requests: socket.socket) -> None:
    for handled in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGABRT):
        signal.signal(handled, signal.SIG_DFL)
    helpers: dict[int, socket.socket] = {}
    try:
        while True:
            if is_readable(requests, _POLL_SECONDS if helpers else None):
                niceness, descriptors, _, _ = socket.recv_fds(requests, 1, 1)
                if not niceness:
                    return
                connection = socket.socket(fileno=descriptors[0])
                helpers[_fork(partial(_serve, connection, niceness[0]), [requests, *helpers.values()])] = connection
            helpers = {pid: connection for pid, connection in helpers.items() if _supervise(pid, connection)}
    finally:
        for pid in helpers:
            os.kill(pid, signal.SIGKILL)


def _supervise(pid: int, connection: socket.socket) -> bool:
    """Reports a helper's death to its caller, or kills it if its caller has gone. Returns whether it still exists."""
    has_ended, status = os.waitpid(pid, os.WNOHANG)
    if has_ended:
        with connection, suppress(OSError):
            os.write(connection.fileno(), pickle.dumps(_Exit(os.waitstatus_to_exitcode(status))))
        return False
    try:
        connection.send(b"")  # which fails only if the other end is closed
    except OSError:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    return True


def _serve(connection: socket.socket, niceness: int) -> None:
    _limit_resources(niceness)
    gc.set_threshold(10_000)
    gc.enable()
    calls = connection.makefile("rb")
    while True:
        connection.sendall(_answer(pickle.load(calls)))
        gc.collect()  # a refusal's traceback is a cycle that holds its request, which may be megabytes in a few objects


def _answer(function: Callable[[], object]) -> bytes:
    signal.setitimer(signal.ITIMER_PROF, limits.HELPER_CPU_SECONDS)
    try:
        return pickle.dumps(function())
    except Refusal as refusal:
        return pickle.dumps(refusal)
    except MemoryError:
        raise
    except Exception:
        return pickle.dumps(HelperError(traceback.format_exc()))


def _limit_resources(niceness: int) -> None:
    os.nice(niceness)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    with suppress(ValueError):  # if the machine's own limit is lower, that one stays
        resource.setrlimit(resource.RLIMIT_AS, (in_use + limits.HELPER_MEMORY_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError):  # when the whole machine is short of memory, a helper should be the first to go
        Path("/proc/self/oom_score_adj").write_text("1000")
