"""Connections, and the one place where the driver's failures become refusals."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import gevent
import msgspec
import psycopg
from psycopg.errors import IdleInTransactionSessionTimeout
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool

from service.refusal import Refusal

T = TypeVar("T")
Db = psycopg.Connection[tuple[Any, ...]]
Parameters = Sequence[Any] | Mapping[str, Any]


_CONNECTION: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    "connect_timeout": 2,
    "keepalives_idle": 5,
    "tcp_user_timeout": 5000,
}


class Database:
    """A server process's pool. Create it after the fork."""

    def __init__(self, url: str) -> None:
        self._pool = ConnectionPool[Db](
            url,
            kwargs=_CONNECTION,
            configure=_configure_for_requests,
            check=self._check,
            min_size=2,
            max_size=10,
            timeout=2,
            reconnect_timeout=1,  # rather than back off for minutes, let the next request try afresh
            open=True,
        )

    @contextmanager
    def connect(self) -> Iterator[Db]:
        try:
            db = self._pool.getconn()
            try:
                yield db
            finally:
                self._pool.putconn(db)
        except (psycopg.OperationalError, IdleInTransactionSessionTimeout) as error:
            raise _away() from error

    @contextmanager
    def connect_promptly(self) -> Iterator[Db]:
        """For a request's first, small query: this also notices a server that is frozen rather than gone."""
        with gevent.Timeout(4, _away()), self.connect() as db:
            yield db

    def close(self) -> None:
        self._pool.close()

    def _check(self, db: Db) -> None:
        """Notices a closed socket without a round trip. If one has gone, they all have."""
        try:
            db.pgconn.consume_input()  # the server's farewell, if it sent one
            db.pgconn.consume_input()  # the end of the stream
        except psycopg.OperationalError:
            self._pool.drain()
            raise


def connect(url: str) -> Db:
    """A single connection, for a command."""
    db = psycopg.connect(url, **_CONNECTION)
    _configure(db)
    return db


def rows(db: Db, kind: Callable[..., T], query: str, parameters: Parameters = ()) -> list[T]:
    return [kind(*row) for row in db.execute(query, parameters).fetchall()]


def first(db: Db, kind: Callable[..., T], query: str, parameters: Parameters = ()) -> T | None:
    row = db.execute(query, parameters).fetchone()
    return kind(*row) if row else None


def scalar(db: Db, query: str, parameters: Parameters = ()) -> Any:
    row = db.execute(query, parameters).fetchone()
    return row[0] if row else None


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _away() -> Refusal:
    return Refusal("unavailable", "The database is away. Send the same request again.")


def _configure(db: Db) -> None:
    db.adapters.register_loader("uuid", TextLoader)
    set_json_loads(msgspec.json.decode, db)
    # A pooler such as PgBouncer gives a process id of its own, and can't be trusted with prepared statements.
    if scalar(db, "SELECT pg_backend_pid()") != db.info.backend_pid:
        db.prepare_threshold = None
    db.execute("SET TIME ZONE 'UTC'")


def _configure_for_requests(db: Db) -> None:
    _configure(db)
    db.execute("SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '30s'; SET jit = off")
