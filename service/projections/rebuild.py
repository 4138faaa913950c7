"""Recomputes and checks projections, one game at a time under that game's lock, while recording goes on."""

from collections.abc import Iterator

from service.projections import games, projector, reviews
from service.store import clubs
from service.store.database import Db, rows, scalar
from service.values import Id, Value

_NO_ID = "00000000-0000-0000-0000-000000000000"


class GameKey(Value, frozen=True):
    club: Id
    id: Id


def every_game(db: Db) -> Iterator[GameKey]:
    """From the log, so that a game is found even if its projections are gone."""
    query = """
        SELECT club_id, game_id FROM events WHERE (club_id, game_id, version) > (%s, %s, %s) AND version = 1
        ORDER BY club_id, game_id, version LIMIT 500"""
    after = (_NO_ID, _NO_ID, 0)
    while page := rows(db, GameKey, query, after):
        yield from page
        after = (page[-1].club, page[-1].id, 1)


def count_games(db: Db) -> int:
    return int(scalar(db, "SELECT count(*) FROM games"))


def outdated(db: Db) -> list[GameKey]:
    return rows(db, GameKey, "SELECT club_id, id FROM games WHERE projector < %s", (games.PROJECTOR,))


def rebuild_game(db: Db, game: GameKey) -> None:
    with db.transaction():
        games.lock(db, game.club, game.id)
        projector.reproject(db, game.club, game.id)


def finish_rebuild(db: Db) -> None:
    for game in strays(db):
        for table, column in projector.TABLES.items():
            db.execute(f"DELETE FROM {table} WHERE club_id = %s AND {column} = %s", (game.club, game.id))
    reviews.forget_all(db)
    clubs.reset_live_views(db)


def strays(db: Db) -> list[GameKey]:
    """Games that some projection has and the log doesn't."""
    projected = " UNION ".join(f"SELECT club_id, {column} FROM {table}" for table, column in projector.TABLES.items())
    return rows(db, GameKey, f"({projected}) EXCEPT SELECT club_id, game_id FROM events WHERE version = 1")


def agrees_with_log(db: Db, game: GameKey) -> bool:
    with db.transaction(force_rollback=True):
        games.lock(db, game.club, game.id)
        stored = _projected(db, game)
        projector.reproject(db, game.club, game.id)
        return stored == _projected(db, game)


def _projected(db: Db, game: GameKey) -> list[list[str]]:
    query = "SELECT to_jsonb(row)::text FROM {} row WHERE club_id = %s AND {} = %s ORDER BY 1"
    return [rows(db, str, query.format(*table), (game.club, game.id)) for table in projector.TABLES.items()]
