"""Keeps one key's flood from holding up the others. Each worker process counts for itself."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from gevent.lock import Semaphore

from service.api.turns import Turns
from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id

_REQUESTS_AT_ONCE = 24
_WORKING_AT_ONCE = 3  # of the pool's ten connections
_ANALYSING_AT_ONCE = 2


class Lane:
    """One key's share of this worker."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._allowance = float(rate * limits.BURST_SECONDS)
        self._counted_at = time.monotonic()
        self._admitted = Semaphore(_REQUESTS_AT_ONCE)
        self.working = Semaphore(_WORKING_AT_ONCE)
        self._long_place = Semaphore()
        self.analysing = Semaphore(_ANALYSING_AT_ONCE)

    @contextmanager
    def admission(self) -> Iterator[Turns]:
        now = time.monotonic()
        self._allowance = min(
            self._allowance + (now - self._counted_at) * self._rate, self._rate * limits.BURST_SECONDS
        )
        self._counted_at = now
        if self._allowance < 1:
            raise Refusal("too_many_requests", f"This key is sending over {self._rate} requests a second. Slow down.")
        self._allowance -= 1
        if not self._admitted.acquire(timeout=5):
            raise Refusal("too_many_requests", "This key has too many requests under way. Slow down.")
        try:
            with ExitStack() as places:
                yield Turns(self._long_place, places)
        finally:
            self._admitted.release()


def lanes(rate: int) -> defaultdict[Id, Lane]:
    return defaultdict(lambda: Lane(rate))
