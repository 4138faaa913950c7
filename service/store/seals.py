"""Each log's length and running hash, kept beside it. A rebuild never touches them, so they show any damage."""

from service.common.refusal import Refusal
from service.common.values import Id, Value
from service.store.database import Db, rows, scalar


class _Comparison(Value, frozen=True):
    length: int | None  # as sealed
    is_same: bool
    noted: str | None
    count: int
    last: int
    first_gap: int | None

    @property
    def damage(self) -> str | None:
        if self.length is None:
            return "its seal is missing"
        if self.count == 0 < self.length:
            return "every entry is missing"
        if self.last > self.length:
            return f"it has entries after its last, which was {self.length:,}"
        if missing := self.length - self.count:
            first = self.first_gap or self.last + 1
            return f"entry {first:,} is missing" if missing == 1 else f"{missing:,} entries are missing, from {first:,}"
        return None if self.is_same else "an entry has been changed"


def damaged(damage: str, whose: str = "game") -> Refusal:
    return Refusal("log_damaged", f"This {whose}'s log is damaged: {damage}. Restore a backup.")


_LOG_SUMMARY = """
    SELECT count(*), coalesce(max(version), 0) AS last, coalesce(sum(fingerprint), 0) AS total,
        min(place) FILTER (WHERE place <> version) AS first_gap
    FROM (SELECT *, row_number() OVER (ORDER BY version) AS place FROM entries) placed"""


def check_game(db: Db, club: Id, game_id: Id) -> None:
    """Raises a refusal if a game's log doesn't match its seal.

    It notes what it finds on the seal, where an append sees it without reading the log.
    """
    query = f"""
        WITH entries AS (SELECT version, fingerprint(events) FROM events WHERE club_id = %(club)s AND game_id = %(log)s)
        SELECT length, digest = total, damage, count, last, first_gap
        FROM ({_LOG_SUMMARY}) found LEFT JOIN seals ON club_id = %(club)s AND log_id = %(log)s"""
    [found] = rows(db, _Comparison, query, {"club": club, "log": game_id})
    if found.damage != found.noted:
        db.execute("UPDATE seals SET damage = %s WHERE club_id = %s AND log_id = %s", (found.damage, club, game_id))
    if found.damage:
        raise damaged(found.damage)


def check_all(db: Db, club: Id) -> None:
    """Raises a refusal if any of the club's logs doesn't match its seal. It writes nothing."""
    query = """
        SELECT log_id FROM (SELECT log_id, length, digest FROM seals WHERE club_id = %(club)s) sealed FULL JOIN (
            SELECT game_id AS log_id, count(*), sum(fingerprint(events)) FROM events WHERE club_id = %(club)s
            GROUP BY game_id) found USING (log_id)
        WHERE (length, digest) IS DISTINCT FROM (count, sum) LIMIT 1"""
    if game_id := scalar(db, query, {"club": club}):
        raise Refusal("log_damaged", f"The log of game {game_id} is damaged. Restore a backup.", game=game_id)
    check_club(db, club)


def check_club(db: Db, club: Id) -> None:
    query = f"""
        WITH entries AS (
            SELECT version, club_fingerprint(club_events) AS fingerprint FROM club_events WHERE club_id = %(club)s)
        SELECT log_length, log_digest = total, NULL, count, last, first_gap
        FROM ({_LOG_SUMMARY}) found, clubs WHERE id = %(club)s"""
    [found] = rows(db, _Comparison, query, {"club": club})
    if found.damage:
        raise damaged(found.damage, "club")
