"""Tells open streams which games have changed.

One watcher polls for the whole process, so a stream holds no connection, an append pays for no NOTIFY (which
takes a cluster-wide lock through the commit), and another server's writes show up like our own. It asks what
`changes` does, among the games of the last few minutes.
"""

import logging
import queue
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id, Value
from service.queries.changes import WRITTEN_SINCE, epoch_on, position
from service.store.database import Database, Db
from service.store.keys import Actor

_POLL_SECONDS = 0.25
_HEARTBEAT_SECONDS = 3  # so that a reader soon notices a link that hangs
_MAX_UNREAD = 10_000


class GameChange(Value, frozen=True):
    id: Id
    version: int
    status: str


Message = GameChange | Literal["reset", "heartbeat"]


@dataclass(eq=False)
class _Reader:
    actor: Actor
    inbox: queue.Queue[Message | None] = field(default_factory=queue.Queue)
    epoch: Id | None = None


class Watcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers: set[_Reader] = set()
        self._seen: dict[Id, set[str]] = {}
        self._since: int | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    def follow(self, actor: Actor) -> Iterator[Message]:
        """Returns a stream of messages, which ends when the key is revoked."""
        if sum(reader.actor.id == actor.id for reader in self._readers) >= limits.STREAMS_PER_KEY:
            raise Refusal("too_many_requests", f"This key already has {limits.STREAMS_PER_KEY} streams open.")
        return self._stream(_Reader(actor))

    def _stream(self, reader: _Reader) -> Iterator[Message]:
        self._readers.add(reader)
        try:
            message: Message | None = "heartbeat"
            while message:
                yield message
                try:
                    message = reader.inbox.get(timeout=_HEARTBEAT_SECONDS)
                except queue.Empty:
                    message = "heartbeat"
        finally:
            self._readers.discard(reader)

    def _watch(self) -> None:
        while True:
            time.sleep(_POLL_SECONDS)
            if readers := list(self._readers):
                try:
                    with self._database.connect() as db:
                        self._poll(db, readers)
                except Exception as error:  # whatever went wrong, the watcher must outlive it
                    if not isinstance(error, Refusal):
                        logging.getLogger(__name__).exception("The live feed missed a beat")
                    for reader in readers:
                        reader.epoch = None  # forces a reset: the outage may outlast what `_recent_games` covers

    def _poll(self, db: Db, readers: list[_Reader]) -> None:
        clubs = list({reader.actor.club for reader in readers})
        began, wal_timeline = position(db)
        epochs, recent = _epochs_by_key(db, clubs, wal_timeline), _recent_games(db, clubs, self._since)
        changes = {club: games - self._seen.get(club, set()) for club, games in recent.items()}
        self._seen, self._since = recent, began
        for reader in readers:
            epoch = epochs.get(reader.actor.id)
            if epoch is None or reader.inbox.qsize() > _MAX_UNREAD:
                self._readers.discard(reader)
                reader.inbox.put(None)
            elif epoch != reader.epoch:
                reader.epoch = epoch
                reader.inbox.put("reset")
            else:
                for change in changes.get(reader.actor.club, ()):
                    game_id, version, status = change.split()
                    reader.inbox.put(GameChange(game_id, int(version), status))


def _epochs_by_key(db: Db, clubs: list[Id], wal_timeline: str) -> dict[Id, Id]:
    query = """
        SELECT epoch, ARRAY(SELECT id::text FROM keys WHERE club_id = clubs.id AND revoked_at IS NULL)
        FROM clubs WHERE id = ANY(%s::uuid[])"""
    epochs: dict[Id, Id] = {}
    for epoch, key_ids in db.execute(query, (clubs,)):
        epochs |= dict.fromkeys(key_ids, epoch_on(wal_timeline, epoch))
    return epochs


def _recent_games(db: Db, clubs: list[Id], since: int | None) -> dict[Id, set[str]]:
    """Returns each club's changes as text, since an import makes too many to turn into objects in a worker."""
    query = f"""
        SELECT club_id, string_agg(concat_ws(' ', id, version, status), ',') FROM games
        WHERE club_id = ANY(%(clubs)s::uuid[]) AND active_minute > now() - interval '3 minutes' AND {WRITTEN_SINCE}
        GROUP BY club_id"""
    return {club: set(games.split(",")) for club, games in db.execute(query, {"clubs": clubs, "since": since})}
