"""The whole database as one zip file: a manifest, and each table as COPY text.

Unlike pg_dump, this needs no programs to match the server's version, so a backup also carries the data from one
version of PostgreSQL to another. The zip's index and checksums show a file that was cut off or damaged.
"""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec
from psycopg.errors import DataError, IntegrityError, UndefinedColumn, UndefinedTable
from psycopg.sql import SQL, Identifier

from service.common.refusal import Refusal
from service.common.values import Value
from service.operations.postgres import schema
from service.store import clubs
from service.store.database import Db, scalar

# In an order that satisfies their foreign keys.
TABLES = (
    *("clubs", "keys", "players", "events", "seals", "notes", "club_events", "reasons", "links", "upkeep"),
    *("imported_games", "pairings", "wrong_codes"),
    *("games", "results", "outcomes", "settlements", "match_games", "thrown_dice", "debts", "reviews", "checkpoints"),
)

_MANIFEST = "scorekeeper.json"


class _Manifest(Value, frozen=True):
    revision: str
    columns: dict[str, list[str]]


def write(db: Db, file: IO[bytes]) -> None:
    """Writes a backup from one database snapshot, so that recording can go on."""
    with db.transaction(), ZipFile(file, "w", ZIP_DEFLATED) as zip_file:
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        columns = {
            table: [column.name for column in db.execute(f"SELECT * FROM {table} LIMIT 0").description or ()]
            for table in TABLES
        }
        manifest = _Manifest(scalar(db, "SELECT version_num FROM alembic_version"), columns)
        # It is left undated, because a zip can't hold 1970, in which a computer with no clock may start.
        zip_file.writestr(ZipInfo(_MANIFEST), msgspec.json.encode(manifest))
        for table in TABLES:
            with (
                zip_file.open(table, "w", force_zip64=True) as member,
                db.cursor().copy(f"COPY {table} TO STDOUT") as copy,
            ):
                for row in copy:
                    member.write(row)


def restore(url: str, path: Path, *, force: bool) -> None:
    """Restores a backup in one transaction: empties the schema, builds it as it was, fills it and migrates."""
    with path.open("rb") as file:
        zip_file, manifest = _open(file, path)
        schema.require_known(manifest.revision, "backup")
        with schema.changing_schema(url) as transaction:
            db = cast(Db, transaction.connection.driver_connection)
            schema.upgrade(transaction, "head")
            _empty(db, force=force)
            schema.upgrade(transaction, manifest.revision)
            try:
                for table, columns in manifest.columns.items():
                    _fill(db, table, columns, zip_file)
            except (DataError, IntegrityError, UndefinedColumn, UndefinedTable) as error:
                raise _not_a_backup(path) from error
            schema.upgrade(transaction, "head")
            clubs.reset_live_views(db)
            db.execute("DELETE FROM upkeep")  # it describes the archive of another day, or another machine
            db.execute(f"ANALYZE {', '.join(TABLES)}")


def check(path: Path) -> None:
    with path.open("rb") as file:
        _open(file, path)


def _open(file: IO[bytes], path: Path) -> tuple[ZipFile, _Manifest]:
    """Reads the whole file once, before any table is locked for it."""
    with suppress(BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error):
        zip_file = ZipFile(file)
        manifest = msgspec.json.decode(zip_file.read(_MANIFEST), type=_Manifest)
        if zip_file.testzip() is None and set(manifest.columns) <= set(zip_file.namelist()):
            return zip_file, manifest
    raise _not_a_backup(path)


def _not_a_backup(path: Path) -> Refusal:
    return Refusal("unreadable", f"{path} is not a whole Scorekeeper backup. Nothing was changed.")


def _empty(db: Db, *, force: bool) -> None:
    db.execute("LOCK TABLE players")
    if not force and scalar(db, "SELECT EXISTS (SELECT FROM players)"):
        raise Refusal("not_empty", "This database has players. To replace everything in it, add --force.")
    db.execute("DROP FUNCTION fingerprint, club_fingerprint")
    db.execute(f"DROP TABLE alembic_version, {', '.join(TABLES)}")
    db.execute("DROP FUNCTION refuse_to_change_events")


def _fill(db: Db, table: str, columns: list[str], zip_file: ZipFile) -> None:
    statement = SQL("COPY {} ({}) FROM STDIN").format(Identifier(table), SQL(", ").join(map(Identifier, columns)))
    with zip_file.open(table) as member, db.cursor().copy(statement) as copy:
        while block := member.read(2**16):
            copy.write(block)
