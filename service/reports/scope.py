from datetime import date

from service.values import Id, Json, Value


class Scope(Value, frozen=True):
    """The games that a report is about: a club's, over a range of nights, perhaps of one type."""

    club: Id
    first: date | None = None
    last: date | None = None
    game_type: str | None = None

    def where(self, table: str) -> str:
        """The condition on a table that has these columns, for use with `parameters`."""
        conditions = {
            "club_id = %(club)s": self.club,
            "night >= %(first)s": self.first,
            "night <= %(last)s": self.last,
            "game_type = %(game_type)s": self.game_type,
        }
        return " AND ".join(f"{table}.{condition}" for condition, value in conditions.items() if value)

    def played_by(self, table: str, parameter: str) -> str:
        """The condition that a row of results is that person's, under any of their merged ids."""
        ids = f"SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %({parameter})s"
        return f"{table}.club_id = %(club)s AND {table}.player_id IN ({ids})"

    def parameters(self, **more: object) -> Json:
        return {"club": self.club, "first": self.first, "last": self.last, "game_type": self.game_type, **more}
