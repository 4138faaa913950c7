"""Connections, and the one place where the driver's failures become refusals."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import gevent.socket
import msgspec
import psycopg
from psycopg import errors
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool

from service.common.refusal import Refusal, client_left
from service.store import failures

T = TypeVar("T")
Db = psycopg.Connection[tuple[Any, ...]]
Parameters = Sequence[Any] | Mapping[str, Any]

_FIRST_QUERY_SECONDS = 4
_CHECK_CLIENT_SECONDS = 0.5

# A server's or a role's defaults may be anything. PostgreSQL takes a club that it hasn't analysed for one row, and a
# table that was small at the last count for a small one. Without nested loops and whole-table scans, no plan that it
# makes from such guesses is worse than linear in one club's data.
_SESSION = """
    SET TIME ZONE 'UTC'; SET datestyle = ISO; SET default_transaction_isolation = 'read committed';
    SET enable_nestloop = off; SET enable_seqscan = off; SET jit = off"""
_REQUEST_SESSION = """
    SET lock_timeout = '5s'; SET statement_timeout = '60s'; SET idle_in_transaction_session_timeout = '30s'"""


class _PooledConnection(Db):
    """A connection that waits in gevent's own loop. psycopg would go through its imitation of poll, which is slow."""

    timeout: float | None = None  # for the next statement only
    is_abandoned: Callable[[], bool] | None = None

    def wait(self, gen: PQGen[T], interval: float = 0, timeout: float | None = None) -> T:
        seconds, self.timeout = self.timeout, None
        try:
            wanted = next(gen)
            while True:
                with closing(gevent.get_hub().loop.io(self.fileno(), int(wanted))) as watcher:
                    self._wait_for(watcher, seconds)
                wanted = gen.send(wanted)
        except StopIteration as done:
            return cast(T, done.value)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer in {seconds} seconds") from None
        except Refusal:
            self.pgconn.finish()  # the server notices, and stops the query
            raise

    def _wait_for(self, watcher: Any, seconds: float | None) -> None:
        while self.is_abandoned and not seconds:
            with suppress(TimeoutError):
                gevent.socket.wait(watcher, _CHECK_CLIENT_SECONDS)
                return
            if self.is_abandoned():
                raise client_left()
        gevent.socket.wait(watcher, seconds)


class Database:
    """A server process's pool of connections. Create it after the fork. `folder` is the private server's."""

    def __init__(self, url: str, folder: Path | None = None, connections: int = 10) -> None:
        self._folder = folder
        self._pool = ConnectionPool(
            connection_class=_PooledConnection,
            kwargs=_options(url),
            configure=_configure_for_requests,
            check=self._check,
            min_size=min(2, connections),
            max_size=connections,
            timeout=2,
            reconnect_timeout=1,  # rather than back off for minutes, let the next request try afresh
            open=True,
        )

    @contextmanager
    def connect(self, *, fail_fast: bool = False, is_abandoned: Callable[[], bool] | None = None) -> Iterator[Db]:
        """Lends a connection, and turns the database's failures into refusals.

        With `fail_fast`, the first query must answer in a few seconds, which shows a server that is frozen rather than
        gone. A slow query is stopped as soon as `is_abandoned` says that nobody is waiting for it.
        """
        try:
            db = self._pool.getconn()
            db.timeout, db.is_abandoned = _FIRST_QUERY_SECONDS if fail_fast else None, is_abandoned
            try:
                yield db
            finally:
                db.is_abandoned = None
                self._pool.putconn(db)
        except psycopg.Error as error:
            if failures.is_out_of_own_memory(error):
                raise MemoryError from error
            if not isinstance(error, failures.DATABASE_ERRORS):
                raise
            if isinstance(error, errors.ReadOnlySqlTransaction):
                self._pool.drain()  # after a failover, new connections find the new primary
            raise self._refusal(error) from error

    def _refusal(self, error: psycopg.Error) -> Refusal:
        refusal = failures.refusal(error, self._folder)
        logging.getLogger(__name__).error("The database failed: %s. %s", failures.cause(error), refusal.detail)
        return refusal

    def close(self) -> None:
        self._pool.close()

    def _check(self, db: Db) -> None:
        """Notices a closed socket without a round trip. If one has gone, they all have."""
        try:
            db.pgconn.consume_input()  # the server's closing message, if it sent one
            db.pgconn.consume_input()  # the end of the stream
        except psycopg.OperationalError:
            self._pool.drain()
            raise


def connect(url: str) -> Db:
    """Opens a single connection, for the command line."""
    db = psycopg.connect(**_options(url))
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


def advisory_lock(db: Db, name: str, *, shared: bool = False) -> None:
    """Waits for the lock of this name, and holds it until the transaction ends."""
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    db.execute(f"SELECT {function}(hashtextextended(%s, 0))", (name,))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _options(url: str) -> dict[str, Any]:
    defaults = {
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", 2),
        "keepalives_idle": 5,
        "tcp_user_timeout": 5000,
    }
    given = _parse_url(url)
    if "," in given.get("host", ""):  # of several servers, only the primary will do
        defaults["target_session_attrs"] = os.environ.get("PGTARGETSESSIONATTRS", "read-write")
    return defaults | given | {"autocommit": True, "client_encoding": "utf8"}


def _parse_url(url: str) -> dict[str, Any]:
    """Parses a database URL, or refuses it without quoting it.

    The driver's own complaints quote the URL, or take part of its password for the host or the port.
    """
    with suppress(psycopg.ProgrammingError, UnicodeError):
        parts = conninfo_to_dict(url)
        host, port, name = (str(parts.get(part, "")) for part in ("host", "port", "dbname"))
        if "@" not in host[1:] + name and not port.strip("0123456789,"):
            return parts
    raise Refusal(
        "invalid",
        "The database can't be used: DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any @, / or % in the password percent-encoded.",
    )


def _configure(db: Db) -> None:
    db.adapters.register_loader("uuid", TextLoader)
    set_json_loads(msgspec.json.decode, db)
    # A pooler such as PgBouncer gives a process id of its own, and can't be trusted with prepared statements.
    if scalar(db, "SELECT pg_backend_pid()") != db.info.backend_pid:
        db.prepare_threshold = None
    db.execute(_SESSION)
    db.isolation_level = psycopg.IsolationLevel.READ_COMMITTED  # through a pooler, only the level of a BEGIN holds
    # This stops a query whose connection has closed. It needs PostgreSQL 14, on a system other than Windows.
    with suppress(errors.UndefinedObject, errors.InvalidParameterValue):
        db.execute("SET client_connection_check_interval = '1s'")


def _configure_for_requests(db: Db) -> None:
    _configure(db)
    db.execute(_REQUEST_SESSION)
