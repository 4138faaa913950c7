from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from service.common.values import Id, Value
from service.domain.rules.registry import GAMES
from service.store.database import Db, T


class Scope(Value, frozen=True):
    """The games that a report is about: a club's, over a range of nights, perhaps of one type."""

    club: Id
    first: date | None = None
    last: date | None = None
    game_type: str | None = None
    rules: list[str] | None = None  # digests, of which a game's must be one

    @property
    def game_types(self) -> list[str]:
        return [self.game_type] if self.game_type else list(GAMES)

    def rows(self, db: Db, kind: Callable[..., T], query: str, **more: object) -> list[T]:
        return [kind(*row) for row in self.each(db, query, **more)]

    def each(self, db: Db, query: str, **more: object) -> Iterator[tuple[Any, ...]]:
        """For a query on `club`, `first`, `last`, `types` and `rules`. Planned afresh: they decide the index."""
        bounds = {"first": self.first or date.min, "last": self.last or date.max, "types": self.game_types}
        return iter(db.execute(query, {"club": self.club, "rules": self.rules, **bounds, **more}, prepare=False))
