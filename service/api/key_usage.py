"""Keeps each key's `last_used_at`, at the cost of one write a quarter of an hour."""

import time
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from service.common.values import Id
from service.store import failures, keys
from service.store.database import Database
from service.store.keys import Actor

_PERIOD_SECONDS = 15 * 60  # every time zone's midnight is at the start of one, so the day is always right


class KeyUsage:
    def __init__(self, database: Database, private_folder: Path | None, keys_remembered: int) -> None:
        self._database, self._folder = database, private_folder
        self._store_once = lru_cache(2 * keys_remembered)(self._store)

    def note(self, actor: Actor, spends_spare: bool) -> None:
        self._store_once(actor.club, actor.id, time.time() // _PERIOD_SECONDS, spends_spare)

    def _store(self, club: Id, key_id: Id, period: float, spends_spare: bool) -> None:
        """Stores the use if it can: a database that is read-only or full must still answer reads."""
        if self._folder and failures.is_full(self._folder):
            return  # a write could stop the server
        with self._database.connect(fail_fast=True) as db:
            try:
                keys.note_use(db, club, key_id, datetime.fromtimestamp(period * _PERIOD_SECONDS, UTC), spends_spare)
            except failures.DATABASE_ERRORS:
                if db.closed:
                    raise
