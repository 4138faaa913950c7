from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from service.common import nights
from service.common.values import About, Id, Json, Name, Value, new_id
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.store.database import Db, as_json, rows, scalar


class Club(Value, frozen=True):
    id: Id
    name: Name
    timezone: Annotated[str, About(example="America/La_Paz")]
    night_ends_at: Annotated[str, About("A game begun before this counts for the day before.", example="06:00")]
    rules: Json
    language: Annotated[str, About("Of its downloads, links and nightly files: `en`, `es` or `ja`.")]
    game_types: Annotated[list[str], About("The games that it plays, and so those to offer. No other is refused.")]
    needs_setup: Annotated[bool, About("`serve` made it, and nobody has saved a setting or added anything yet.")]

    def night_of(self, moment: datetime) -> date:
        return nights.night_of(moment, self.timezone, self.night_ends_at)

    def evening_of(self, night: date) -> datetime:
        """Returns a moment well within that night: 20:00, under the usual cut-off."""
        cut_off = datetime.combine(night, time.fromisoformat(self.night_ends_at), ZoneInfo(self.timezone))
        return (cut_off + timedelta(hours=14)).astimezone(UTC)


_COLUMNS = """
    id, name, timezone, night_ends_at, rules, language, game_types,
    needs_setup AND log_length = 0 AND (SELECT id FROM players WHERE club_id = clubs.id LIMIT 1) IS NULL"""


def create(db: Db, name: str, timezone: str, needs_setup: bool = False) -> Club:
    query = f"INSERT INTO clubs (id, name, timezone, needs_setup) VALUES (%s, %s, %s, %s) RETURNING {_COLUMNS}"
    return rows(db, _club, query, (new_id(), name, timezone, needs_setup))[0]


def get(db: Db, club_id: Id) -> Club:
    return rows(db, _club, f"SELECT {_COLUMNS} FROM clubs WHERE id = %s", (club_id,))[0]


def list_all(db: Db) -> list[Club]:
    return rows(db, _club, f"SELECT {_COLUMNS} FROM clubs ORDER BY created_at")


def update(db: Db, club_id: Id, changes: Json) -> Club:
    """Stores the given settings. `rules` has the whole rules of each game that it names."""
    query = f"""
        UPDATE clubs SET name = coalesce(%s, name), timezone = coalesce(%s, timezone),
            night_ends_at = coalesce(%s, night_ends_at), language = coalesce(%s, language),
            game_types = coalesce(%s, game_types), rules = rules || %s, needs_setup = false
        WHERE id = %s RETURNING {_COLUMNS}"""
    settings = [changes.get(name) for name in ("name", "timezone", "night_ends_at", "language", "game_types")]
    return rows(db, _club, query, (*settings, as_json(changes["rules"]), club_id))[0]


def count(db: Db) -> int:
    return int(scalar(db, "SELECT count(*) FROM clubs"))


def reset_live_views(db: Db, club_id: Id | None = None) -> None:
    """Has the club's open streams, or every club's, tell their readers to read everything again."""
    db.execute("UPDATE clubs SET epoch = gen_random_uuid() WHERE id = coalesce(%s, id)", (club_id,))


def _club(
    club_id: Id,
    name: str,
    timezone: str,
    night_ends_at: str,
    chosen: Json,
    language: str,
    played: list[str] | None,
    needs_setup: bool,
) -> Club:
    rules = {game.name: house.resolve(game, {}, chosen.get(game.name)) for game in GAMES.values()}
    game_types = [game for game in GAMES if played is None or game in played]
    return Club(club_id, name, timezone, night_ends_at, rules, language, game_types, needs_setup)
