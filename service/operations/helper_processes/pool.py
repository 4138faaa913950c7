"""A web worker's helpers, in three queues so that no kind of work waits for another."""

import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import gevent
from gevent.lock import Semaphore

from service.common import limits
from service.common.refusal import Refusal, client_left
from service.common.values import Id
from service.operations.helper_processes.process import Helper, Launcher
from service.store.database import Database

T = TypeVar("T")

IDLE_SECONDS = 60  # after which a helper ends


class Queue(Enum):
    """A kind of long work, with its niceness and its number of helpers. One club may use all of those but one."""

    PLAY = 2, 3  # a table is waiting for it
    REPORTS = 5, 3  # somebody is looking at a page
    BULK = 10, 2  # it may take minutes

    def __init__(self, niceness: int, helpers: int) -> None:
        self.niceness, self.helpers = niceness, helpers


class Pool:
    def __init__(self, database_url: str, private_folder: Path | None) -> None:
        self._launcher = Launcher()
        self._database = database_url, private_folder
        self._slots = {queue: Semaphore(queue.helpers) for queue in Queue}
        self._club_slots = WeakValueDictionary[tuple[Queue, Id], Semaphore]()
        self._queued = Counter[tuple[Queue, Id]]()
        self._idle: dict[Queue, dict[Helper, gevent.Greenlet[[], None]]] = {queue: {} for queue in Queue}

    def run(
        self, queue: Queue, club: Id, function: Callable[..., T], *arguments: object, is_abandoned: Callable[[], bool]
    ) -> T:
        """Waits for a helper, and calls the function there with the helper's `Database` and these arguments."""
        arrived = time.monotonic()
        with self._slot(queue, club):
            # A client that only closes its sending side looks as if it had left, so a prompt answer is always given.
            if time.monotonic() - arrived > 1 and is_abandoned():
                raise client_left()
            helper = self._take(queue)
            try:
                return helper.call(partial(_with_database, self._database, function, arguments), is_abandoned)
            finally:
                self._idle[queue][helper] = gevent.spawn_later(IDLE_SECONDS, lambda: self._retire(queue, helper))

    @contextmanager
    def _slot(self, queue: Queue, club: Id) -> Iterator[None]:
        busy = Refusal("unavailable", "The server is busy with other long requests. Send the same request again.")
        if self._queued[queue, club] >= limits.QUEUED_PER_CLUB:
            raise busy
        club_slot = self._club_slots.setdefault((queue, club), Semaphore(queue.helpers - 1))
        self._queued[queue, club] += 1
        try:
            with ExitStack() as stack:
                with gevent.Timeout(limits.QUEUE_SECONDS, busy):
                    stack.enter_context(club_slot)
                    stack.enter_context(self._slots[queue])
                yield
        finally:
            self._queued -= Counter([(queue, club)])  # which also drops a count of zero

    def _take(self, queue: Queue) -> Helper:
        """Takes the helper that was used last, so that the others can end, or else starts one."""
        while self._idle[queue]:
            helper, retirement = self._idle[queue].popitem()
            retirement.kill(block=False)
            if helper.is_alive():
                return helper
            helper.close()
        try:
            return self._launcher.start(queue.niceness)
        except BrokenPipeError:
            os.kill(os.getpid(), signal.SIGTERM)  # the launcher was killed, and only a new worker can fork another
            raise Refusal("unavailable", "The server is restarting. Send the same request again.") from None

    def _retire(self, queue: Queue, helper: Helper) -> None:
        if self._idle[queue].pop(helper, None) is not None:
            helper.close()


def _with_database(where: tuple[str, Path | None], function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    return function(_helpers_database(*where), *arguments)


@cache
def _helpers_database(url: str, private_folder: Path | None) -> Database:
    return Database(url, private_folder, connections=1)
