"""The games that a query is about, and the SQL that selects them."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from service.common.values import Id, Value
from service.domain.rules.registry import GAMES
from service.store.database import Db, T

_IN_SCOPE = "club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)"

# Each of these stands in a FROM clause, in place of the whole table. Only results are narrowed by their rules.
GAMES_IN_SCOPE = f"(SELECT * FROM games WHERE {_IN_SCOPE})"
DEBTS_IN_SCOPE = f"(SELECT * FROM debts WHERE {_IN_SCOPE})"
RESULTS_IN_SCOPE = f"""(
    SELECT * FROM results WHERE {_IN_SCOPE} AND (%(rules)s::text[] IS NULL OR rules = ANY(%(rules)s)))"""
# For each `player_id`, the `person` whom it counts as after all merges.
PEOPLE = """(
    SELECT recorded.id AS player_id, person.id AS person, person.name, person.sort_key, person.guest,
        person.members IS NOT NULL AS is_team
    FROM players recorded JOIN players person ON person.id = recorded.counts_as
    WHERE recorded.club_id = %(club)s AND person.club_id = %(club)s)"""


def ids_of(parameter: str) -> str:
    """Returns the SQL for an array of every id that counts as the person whom this parameter names."""
    return f"ARRAY(SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %({parameter})s)"


def teams_of(parameter: str) -> str:
    """Returns the SQL for an array of the ids of that person's teams, under whichever id they were made a member."""
    return f"ARRAY(SELECT id FROM players WHERE club_id = %(club)s AND members && {ids_of(parameter)})"


def seats_of(parameter: str) -> str:
    """Returns the SQL for an array of every id under which that person takes part in games, alone or in a team."""
    return f"ARRAY(SELECT unnest({ids_of(parameter)} || {teams_of(parameter)}))"


class Scope(Value, frozen=True):
    """A club's games over a range of nights, perhaps only those of one type or under certain rules."""

    club: Id
    first: date | None = None
    last: date | None = None
    game_type: str | None = None
    rules: list[str] | None = None  # digests, of which a game's must be one

    @property
    def game_types(self) -> list[str]:
        return [self.game_type] if self.game_type else list(GAMES)

    def ids(self, db: Db, array: Callable[[str], str], person: Id) -> list[Id]:
        """Reads one of the arrays above. Given the ids themselves, PostgreSQL knows how few rows to expect."""
        [(found,)] = self.execute(db, f"SELECT {array('person')}::text[]", person=person)
        return list(found)

    def rows(self, db: Db, kind: Callable[..., T], query: str, **parameters: object) -> list[T]:
        return [kind(*row) for row in self.execute(db, query, **parameters)]

    def execute(self, db: Db, query: str, **parameters: object) -> Iterator[tuple[Any, ...]]:
        """Runs a query with this scope's parameters. It is never prepared, because they decide which index is best."""
        bounds = {"first": self.first or date.min, "last": self.last or date.max, "types": self.game_types}
        return iter(db.execute(query, {"club": self.club, "rules": self.rules, **bounds, **parameters}, prepare=False))
