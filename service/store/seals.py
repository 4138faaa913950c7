"""Each log's length and running hash, kept beside it. A rebuild never touches them, so they show any damage."""

from service.refusal import Refusal
from service.store.database import Db
from service.values import Id, Value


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
        if self.count == 0:
            return "every entry is missing"
        if self.last > self.length:
            return f"it has entries after its last, which was {self.length:,}"
        if missing := self.length - self.count:
            first = self.first_gap or self.last + 1
            return f"entry {first:,} is missing" if missing == 1 else f"{missing:,} entries are missing, from {first:,}"
        return None if self.is_same else "an entry has been changed"


def damaged(damage: str) -> Refusal:
    return Refusal("log_damaged", f"This game's log is damaged: {damage}. Restore a backup.")


def check_game(db: Db, club: Id, game_id: Id) -> None:
    """Notes what it finds on the seal, where an append sees it without reading the log."""
    query = """
        SELECT length, digest = total, damage, count, last, first_gap FROM (
            SELECT count(*), coalesce(max(version), 0) AS last, sum(fingerprint) AS total,
                min(place) FILTER (WHERE place <> version) AS first_gap
            FROM (
                SELECT version, fingerprint(events), row_number() OVER (ORDER BY version) AS place
                FROM events WHERE club_id = %(club)s AND game_id = %(log)s) entries
        ) found LEFT JOIN seals ON club_id = %(club)s AND log_id = %(log)s"""
    [found] = [_Comparison(*row) for row in db.execute(query, {"club": club, "log": game_id})]
    if found.damage != found.noted:
        db.execute("UPDATE seals SET damage = %s WHERE club_id = %s AND log_id = %s", (found.damage, club, game_id))
    if found.damage:
        raise damaged(found.damage)
