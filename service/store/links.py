"""Links that show one table without a key. Unlike a key's secret, a token is kept, so that it can be copied again."""

import secrets
from datetime import date, datetime

from msgspec.structs import astuple

from service.common.refusal import Refusal, not_found
from service.common.values import Id, Value
from service.store.database import Db, first, rows


class Season(Value, frozen=True):
    """The games that a summary is of."""

    first: date | None = None
    last: date | None = None
    game_type: str | None = None


class StoredLink(Value, frozen=True):
    club: Id
    id: Id
    shows: str
    subject: Id | None
    token: str
    created_at: datetime
    revoked_at: datetime | None
    first: date | None
    last: date | None
    game_type: str | None

    @property
    def season(self) -> Season:
        return Season(self.first, self.last, self.game_type)


_COLUMNS = "club_id, id, shows, subject, token, created_at, revoked_at, first_night, last_night, game_type"


def create(db: Db, club: Id, link_id: Id, shows: str, subject: Id | None, season: Season) -> tuple[StoredLink, bool]:
    """Creates a link. Returns it, and whether it is new."""
    query = """
        INSERT INTO links (club_id, id, shows, subject, token, first_night, last_night, game_type)
        VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT (club_id, id) DO NOTHING"""
    is_new = db.execute(query, (club, link_id, shows, subject, secrets.token_hex(16), *astuple(season))).rowcount > 0
    [link] = rows(db, StoredLink, f"SELECT {_COLUMNS} FROM links WHERE club_id = %s AND id = %s", (club, link_id))
    if (link.shows, link.subject, link.season) != (shows, subject, season):
        raise Refusal("id_reused", "That id already belongs to another link.")
    return link, is_new


def active(db: Db, club: Id, after: tuple[datetime, Id] | None, limit: int) -> list[StoredLink]:
    query = f"""
        SELECT {_COLUMNS} FROM links WHERE club_id = %s AND revoked_at IS NULL
            AND (created_at, id) > (%s, %s) IS NOT FALSE
        ORDER BY created_at, id LIMIT %s"""
    return rows(db, StoredLink, query, (club, *(after or (None, None)), limit))


def with_token(db: Db, token: str) -> StoredLink | None:
    """Returns the link with this token, even a revoked one."""
    return first(db, StoredLink, f"SELECT {_COLUMNS} FROM links WHERE token = %s", (token,))


def revoke(db: Db, club: Id, link_id: Id) -> StoredLink:
    query = f"""
        UPDATE links SET revoked_at = coalesce(revoked_at, now()) WHERE club_id = %s AND id = %s RETURNING {_COLUMNS}"""
    if link := first(db, StoredLink, query, (club, link_id)):
        return link
    raise not_found("link")
