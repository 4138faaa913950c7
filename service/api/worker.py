"""What one web worker keeps between requests."""

from functools import lru_cache
from pathlib import Path

from flask import current_app
from gevent.lock import Semaphore

from service.api.key_usage import KeyUsage
from service.api.rate_limit import Limiter
from service.common.refusal import Refusal
from service.operations.helper_processes.pool import Pool
from service.queries.live import Watcher
from service.store import keys
from service.store.database import Database
from service.store.keys import Actor

KEYS_REMEMBERED = 2_000
_KEYLESS_CONNECTIONS = 2  # of the pool's ten, for everyone without a key together


class Worker:
    def __init__(self, database_url: str, private_folder: Path | None, rate_limit: int) -> None:
        self.helpers = Pool(database_url, private_folder)  # created first, so helpers don't inherit the rest
        self.database = Database(database_url, private_folder)
        self.watcher = Watcher(self.database)
        self.limiter_for = lru_cache(KEYS_REMEMBERED)(lambda _key_id: Limiter(rate_limit))
        self.limiter_for_address = lru_cache(KEYS_REMEMBERED)(lambda _address: Limiter(rate_limit, "address"))
        self.keyless_connections = Semaphore(_KEYLESS_CONNECTIONS)
        self.usage = KeyUsage(self.database, private_folder, KEYS_REMEMBERED)
        self.remembered_actor = lru_cache(KEYS_REMEMBERED)(self.authenticate)  # its key may have been revoked since

    def authenticate(self, secret_digest: bytes) -> Actor:
        with self.database.connect(fail_fast=True) as db:
            actor = keys.authenticate(db, secret_digest)
        if actor is None:
            raise Refusal("unauthorized", "That key is unknown or has been revoked. Ask the manager for a new one.")
        return actor


def current_worker() -> Worker:
    worker: Worker = current_app.extensions["worker"]
    return worker
