"""Keeps one key's flood from holding up the others. Each worker process counts for itself."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from gevent.lock import Semaphore

from service.common import limits
from service.common.refusal import Refusal

_REQUESTS_AT_ONCE = 24
_CONNECTIONS_AT_ONCE = 3  # the worker's pool has ten


class Limiter:
    """One key's share of this worker, or one link's or address's."""

    def __init__(self, rate: int, sender: str = "key") -> None:
        self._rate, self._sender = rate, sender
        self._tokens = float(rate * limits.BURST_SECONDS)
        self._refilled_at = time.monotonic()
        self._requests = Semaphore(_REQUESTS_AT_ONCE)
        self.connections = Semaphore(_CONNECTIONS_AT_ONCE)
        # One of each is read at a time, so those that wait take no memory of ours.
        self.long_bodies, self.files = Semaphore(), Semaphore()

    @contextmanager
    def admission(self) -> Iterator[None]:
        now = time.monotonic()
        self._tokens = min(self._tokens + (now - self._refilled_at) * self._rate, self._rate * limits.BURST_SECONDS)
        self._refilled_at = now
        if self._tokens < 1:
            detail = f"This {self._sender} is sending over {self._rate} requests a second. Slow down."
            raise Refusal("too_many_requests", detail)
        self._tokens -= 1
        if not self._requests.acquire(timeout=5):
            raise Refusal("too_many_requests", f"This {self._sender} has too many requests under way. Slow down.")
        try:
            yield
        finally:
            self._requests.release()
