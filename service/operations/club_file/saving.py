"""Writes a club's file."""

from collections.abc import Iterator
from datetime import date
from typing import IO

from service.common.values import Id
from service.exports.formats import file_stem
from service.operations.club_file import container
from service.operations.club_file.records import KINDS, Record
from service.store import seals
from service.store.clubs import Club
from service.store.database import Db


def file_name(club: Club, night: date | str) -> str:
    return f"{file_stem([club.name])}-{ending(club, night)}".lstrip("-")


def ending(club: Club, night: date | str) -> str:
    """Returns the end of a file's name, which outlasts a change of the club's name."""
    return f"{club.id[:8]}-{night}.club.zip"


def save(db: Db, club: Id, file: IO[bytes]) -> None:
    """Writes the file from one snapshot of the database, so that recording can go on.

    It refuses a damaged log, because loading would seal the damage in.
    """
    with db.transaction():
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL statement_timeout = 0")
        seals.check_all(db, club)
        container.write(file, ((kind.member, _lines(db, club, kind)) for kind in KINDS))


def _lines(db: Db, club: Id, kind: type[Record]) -> Iterator[bytes]:
    select = kind.query.format(", ".join(kind.__struct_fields__))
    with db.cursor().copy(f"COPY (SELECT row_to_json(line) FROM ({select}) line) TO STDOUT", [club]) as copy:
        for (line,) in copy.rows():
            yield f"{line}\n".encode()
