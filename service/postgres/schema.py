"""Brings a database's tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine

from service.refusal import Refusal


def migrate(url: str) -> None:
    with changing_schema(url) as connection:
        upgrade(connection, "head")


@contextmanager
def changing_schema(url: str) -> Iterator[Connection]:
    """One transaction, under a lock that lets two servers start together."""
    driver = psycopg.connect(url, connect_timeout=5, client_encoding="utf8", prepare_threshold=None)
    with driver, create_engine("postgresql+psycopg://", creator=lambda: driver, poolclass=NullPool).begin() as change:
        if (encoding := driver.info.parameter_status("server_encoding")) != "UTF8":
            raise Refusal("wrong_encoding", f"The database is in {encoding}. Create one with ENCODING 'UTF8'.")
        change.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('scorekeeper schema'))")
        yield change


def upgrade(connection: Connection, revision: str) -> None:
    if connection.exec_driver_sql("SELECT to_regclass('alembic_version')").scalar():
        current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
        require_known(current, "database")
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def require_known(revision: str, what: str) -> None:
    if revision not in {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}:
        raise Refusal("newer_release", f"This {what} is from a newer release of Scorekeeper. Upgrade first.")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "service.migrations:.")
    return config
