"""Brings a database's tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from typing import TYPE_CHECKING

import psycopg
from psycopg.errors import UndefinedTable

from service.refusal import Refusal

# Alembic and SQLAlchemy take half of a command's time to start, and most commands find nothing to migrate.
if TYPE_CHECKING:
    from sqlalchemy import Connection

REVISIONS = sorted(each.name[:4] for each in files("service.migrations.versions").iterdir() if each.name[:4].isdigit())


def migrate(url: str) -> None:
    with psycopg.connect(url, connect_timeout=5, autocommit=True) as db, suppress(UndefinedTable):
        if db.execute("SELECT version_num::text = %s FROM alembic_version", REVISIONS[-1:]).fetchone() == (True,):
            return
    with changing_schema(url) as connection:
        upgrade(connection, "head")


@contextmanager
def changing_schema(url: str) -> Iterator["Connection"]:
    """One transaction, under a lock that lets two servers start together."""
    from sqlalchemy import NullPool, create_engine

    driver = psycopg.connect(url, connect_timeout=5, client_encoding="utf8", prepare_threshold=None)
    with driver, create_engine("postgresql+psycopg://", creator=lambda: driver, poolclass=NullPool).begin() as change:
        if (encoding := driver.info.parameter_status("server_encoding")) != "UTF8":
            raise Refusal("wrong_encoding", f"The database is in {encoding}. Create one with ENCODING 'UTF8'.")
        change.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('scorekeeper schema'))")
        yield change


def upgrade(connection: "Connection", revision: str) -> None:
    from alembic import command
    from alembic.config import Config

    if connection.exec_driver_sql("SELECT to_regclass('alembic_version')").scalar():
        current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
        require_known(current, "database")
    config = Config()
    config.set_main_option("script_location", "service.migrations:.")
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def require_known(revision: str, what: str) -> None:
    if revision not in REVISIONS:
        raise Refusal("newer_release", f"This {what} is from a newer release of Scorekeeper. Upgrade first.")
