"""Brings a database's tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import TYPE_CHECKING

from service.common.refusal import Refusal
from service.store import database
from service.store.database import Db, rows, scalar

# Alembic and SQLAlchemy take half of a command's time to start, and most commands find nothing to migrate.
if TYPE_CHECKING:
    from sqlalchemy import Connection

REVISIONS = sorted(each.name[:4] for each in files("service.migrations.versions").iterdir() if each.name[:4].isdigit())


def migrate(url: str) -> None:
    with database.connect(url) as db:
        if _revision(db) == REVISIONS[-1]:
            return
    with changing_schema(url) as connection:
        upgrade(connection, "head")


@contextmanager
def changing_schema(url: str) -> Iterator["Connection"]:
    """Opens one transaction, under a lock that lets two servers start together."""
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import DBAPIError

    driver = database.connect(url)
    driver.autocommit, driver.prepare_threshold = False, None
    engine = create_engine("postgresql+psycopg://", creator=lambda: driver, poolclass=NullPool)
    try:
        with driver, engine.begin() as transaction:
            if (encoding := driver.info.parameter_status("server_encoding")) != "UTF8":
                raise Refusal("wrong_encoding", f"The database is in {encoding}. Create one with ENCODING 'UTF8'.")
            transaction.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('scorekeeper schema'))")
            _revision(driver)
            yield transaction
    except DBAPIError as error:
        raise error.orig or error from None


def upgrade(connection: "Connection", revision: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "service.migrations:.")
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _revision(db: Db) -> str | None:
    """Returns the schema's revision, or None if there is none. Refuses a database that isn't ours to migrate."""
    if not scalar(db, "SELECT to_regclass('alembic_version')"):
        return None
    found = rows(db, str, "SELECT version_num FROM alembic_version")
    if len(found) != 1 or not scalar(db, "SELECT to_regproc('refuse_to_change_events')"):
        raise Refusal(
            "not_ours", "This database has another application's alembic_version: give Scorekeeper one of its own."
        )
    require_known(found[0], "database")
    return found[0]


def require_known(revision: str, what: str) -> None:
    if revision not in REVISIONS:
        raise Refusal("newer_release", f"This {what} is from a newer release of Scorekeeper. Upgrade first.")
