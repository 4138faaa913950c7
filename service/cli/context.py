"""What the commands share: reaching the database, choosing a club, and showing progress."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
import platformdirs
from rich.console import Console
from rich.progress import track

from service.common.refusal import Refusal
from service.common.text import fold
from service.operations.postgres import container, schema
from service.operations.postgres.private import PrivatePostgres
from service.settings import Settings
from service.store import clubs, database
from service.store.clubs import Club
from service.store.database import Db

T = TypeVar("T")

club_option = click.option("--club", metavar="ID", help="The club's id or name. Not needed if there is only one.")


@contextmanager
def postgres() -> Iterator[tuple[str, PrivatePostgres | None]]:
    """Yields the database's URL, and the private server if that is what it names."""
    if url := os.environ.get("DATABASE_URL", "").strip():
        yield url, None
        return
    private = PrivatePostgres(_data_folder())
    container.require_volume(private.folder)
    with private.running():
        yield private.url, private


@contextmanager
def open_database() -> Iterator[Db]:
    with postgres() as (url, _):
        schema.migrate(url)
        with database.connect(url) as db:
            yield db


def choose_club(db: Db, typed: str | None) -> Club:
    all_clubs = clubs.list_all(db)
    if not all_clubs:
        raise Refusal("not_found", "There is no club yet. Make one with: scorekeeper club create NAME")
    found = [club for club in all_clubs if typed is None or fold(typed.strip()) in (club.id, fold(club.name))]
    if len(found) != 1:
        reason = "Say which club with --club ID" if found else f"No club is called {typed}. There are"
        raise Refusal("not_found", "\n  ".join([f"{reason}:", *(f"{c.id}  {c.name}" for c in found or all_clubs)]))
    return found[0]


def sign_in_link(secret: str) -> str:
    return f"{Settings.from_environment().url or 'http://127.0.0.1:8000'}/#key={secret}"


def progress(work: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    console = Console(stderr=True)
    return track(work, description, total, console=console, transient=True, disable=not console.is_terminal)


def _data_folder() -> Path:
    if chosen := os.environ.get("SCOREKEEPER_DATA_DIR"):
        return Path(chosen).expanduser()
    # PostgreSQL won't run as root, and root's home is closed to everyone else.
    return Path("/var/lib/scorekeeper") if os.geteuid() == 0 else platformdirs.user_data_path("scorekeeper")
