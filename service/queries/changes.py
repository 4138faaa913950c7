"""Which games have changed since a cursor, by the transaction that last wrote each game's row.

A cursor holds the oldest transaction that was still open when it was made. Whatever commits later has that number or
a higher one, so no game is ever skipped; one that had already been seen may come again. It costs an append nothing.
"""

from typing import Annotated

from service.common.values import About, Id, Value
from service.store.database import Db, rows, scalar

_HORIZON = "SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint"
_OLDEST = 10**9  # transactions ago: numbers on rows can only be compared within two thousand million


class Changed(Value, frozen=True):
    id: Id
    version: int
    status: Annotated[str, About("`playing`, `finished` or `void`.")]


class Cursor(Value, frozen=True, array_like=True):
    epoch: Id
    since: int | None = None
    began: int | None = None  # while there are more pages: the horizon when the first was read
    after: Id | None = None


def oldest_open_transaction(db: Db) -> int:
    return int(scalar(db, _HORIZON))


def since(db: Db, club: Id, cursor: Cursor | None, limit: int) -> tuple[list[Changed], Cursor, bool]:
    """A page, the cursor after it, and whether the old cursor was of no use."""
    now, epoch = oldest_open_transaction(db), scalar(db, "SELECT epoch FROM clubs WHERE id = %s", (club,))
    is_reset = bool(cursor and (cursor.epoch != epoch or not 0 <= now - (cursor.since or now) < _OLDEST))
    if is_reset or not cursor:
        cursor = Cursor(epoch)
    query = """
        SELECT id, version, status FROM games
        WHERE club_id = %s AND (id > %s) IS NOT FALSE AND (age(xmin) <= age(%s::text::xid8::xid)) IS NOT FALSE
        ORDER BY id LIMIT %s"""
    found, began = rows(db, Changed, query, (club, cursor.after, cursor.since, limit + 1)), cursor.began or now
    if len(found) > limit:
        return found[:limit], Cursor(epoch, cursor.since, began, found[limit - 1].id), is_reset
    return found, Cursor(epoch, began), is_reset
