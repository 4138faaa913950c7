"""Long requests take turns, so that a worker's short ones wait for no more than one slice of their work."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

import gevent
from gevent.lock import Semaphore

from service.common import pacing

T = TypeVar("T")

_SLICE_SECONDS = 0.002
_long_places = Semaphore(2)  # each may hold a connection, and tens of megabytes


class _NoPlace(BaseException):
    """Unwinds a request, so that it waits with no connection or lock."""


class Turns(pacing.Pace):
    """One request's pace. `own` is its key's one place for long work, which it must have before one of the worker's."""

    _booked_until = 0.0

    def __init__(self, own: Semaphore, held: ExitStack) -> None:
        self._lacking, self._held = [own, _long_places], held
        self._since = 0.0

    def run(self, work: Callable[[], T]) -> T:
        token = pacing.current.set(self)
        try:
            try:
                return work()
            except _NoPlace:
                pass  # leaving this block frees all that the first try had read
            self.wait_for_places()
            return work()
        finally:
            pacing.current.reset(token)

    def wait_for_own_place(self) -> None:
        self._held.enter_context(self._lacking.pop(0))

    def wait_for_places(self) -> None:
        while self._lacking:
            self._held.enter_context(self._lacking.pop(0))

    def go_long(self) -> None:
        if any(place.locked() for place in self._lacking):
            raise _NoPlace
        self.wait_for_places()

    def aside(self, work: Callable[[], object]) -> None:
        gevent.get_hub().threadpool.apply(work)

    def give_way(self) -> None:
        now = time.perf_counter()
        self._since = self._since or now  # what came before was mostly waiting for the database
        if (worked := now - self._since) > _SLICE_SECONDS:
            # Each books its next slice after all that are booked. A lock would let one of them barge in for ever.
            begins = max(now, Turns._booked_until)
            Turns._booked_until = begins + min(worked, 3 * _SLICE_SECONDS)
            gevent.sleep(begins - now + 1e-6)  # zero would let in only what is ready, and not look at the sockets
            self._since = time.perf_counter()
