"""Finds the games that have changed since a cursor, by the transaction that last wrote each game's row.

A cursor holds the oldest transaction that was still open when it was made. Whatever commits later has that number or
a higher one, so no game is ever skipped; one that had already been seen may come again. It costs an append nothing.
New players are noticed by their rows in the same way.
"""

from typing import Annotated
from uuid import UUID, uuid5

from msgspec import field

from service.common.values import About, Id, Value
from service.store.database import Db, rows, scalar

# Rows that are over two thousand million transactions old have a negative age.
WRITTEN_SINCE = "(%(since)s::text IS NULL OR age(xmin) BETWEEN 0 AND age(%(since)s::text::xid8::xid))"

_MAX_CURSOR_AGE = 10**9  # transactions ago: numbers on rows can only be compared within two thousand million


class Changed(Value, frozen=True):
    id: Id
    version: int
    status: Annotated[str, About("`playing`, `finished` or `void`.")]
    import_id: Annotated[Id | None, About("The import that stored it. Null for a game that was played.")] = field(
        name="import"
    )


class Cursor(Value, frozen=True, array_like=True):
    epoch: Id
    since: int | None = None
    began: int | None = None  # while there are more pages: the oldest open transaction when the first was read
    after: Id | None = None


class Page(Value, frozen=True):
    games: list[Changed]
    cursor: Cursor
    is_reset: bool = False  # the old cursor was of no use
    has_new_players: bool = False


def position(db: Db) -> tuple[int, str]:
    """Returns the oldest transaction that is still open, and the PostgreSQL timeline in which that number holds.

    A standby that takes over starts a new timeline, and may give out numbers that the old primary had used.
    """
    query = """
        SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint, concat(system_identifier, ' ',
            CASE WHEN NOT pg_is_in_recovery() THEN left(pg_walfile_name(pg_current_wal_lsn()), 8) END)
        FROM pg_control_system()"""
    [(oldest, wal_timeline)] = db.execute(query)
    return oldest, wal_timeline


def epoch_on(wal_timeline: str, club_epoch: Id) -> Id:
    """Returns an id that changes whenever readers must read everything again."""
    return str(uuid5(UUID(club_epoch), wal_timeline))


def from_now(db: Db, club: Id) -> Page:
    """Returns no games, and a cursor for whatever changes from here on."""
    now, epoch = _present(db, club)
    return Page([], Cursor(epoch, now))


def since(db: Db, club: Id, cursor: Cursor | None, limit: int) -> Page:
    now, epoch = _present(db, club)
    is_reset = bool(cursor and (cursor.epoch != epoch or not 0 <= now - (cursor.since or now) < _MAX_CURSOR_AGE))
    if is_reset or not cursor:
        cursor = Cursor(epoch)
    parameters = {"club": club, "after": cursor.after, "since": cursor.since, "limit": limit + 1}
    query = f"""
        SELECT id, version, status, (SELECT import_id FROM imported_games WHERE club_id = %(club)s AND game_id = id)
        FROM games
        WHERE club_id = %(club)s AND (id > %(after)s) IS NOT FALSE AND {WRITTEN_SINCE} ORDER BY id LIMIT %(limit)s"""
    found = rows(db, Changed, query, parameters)
    query = f"SELECT EXISTS (SELECT FROM players WHERE club_id = %(club)s AND {WRITTEN_SINCE})"
    began = cursor.began or now
    after = Cursor(epoch, cursor.since, began, found[limit - 1].id) if len(found) > limit else Cursor(epoch, began)
    return Page(found[:limit], after, is_reset, has_new_players=scalar(db, query, parameters))


def _present(db: Db, club: Id) -> tuple[int, Id]:
    now, wal_timeline = position(db)
    return now, epoch_on(wal_timeline, scalar(db, "SELECT epoch FROM clubs WHERE id = %s", (club,)))
