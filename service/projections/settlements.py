"""The settled rounds of games that have them."""

from collections.abc import Sequence

from service.common.values import Id, Json, Value
from service.store.database import Db, as_json


def add(db: Db, club: Id, game_id: Id, settled: Sequence[Value]) -> None:
    if settled:
        query = """
            INSERT INTO settlements (club_id, game_id, number, settlement)
            SELECT %s, %s, (settled ->> 'number')::integer, settled FROM json_array_elements(%s) settled"""
        db.execute(query, (club, game_id, as_json(settled)))


def clear(db: Db, club: Id, game_id: Id) -> None:
    db.execute("DELETE FROM settlements WHERE club_id = %s AND game_id = %s", (club, game_id))


def list_page(db: Db, club: Id, game_id: Id, after: int, limit: int) -> list[Json]:
    query = """
        SELECT settlement FROM settlements WHERE club_id = %s AND game_id = %s AND number > %s
        ORDER BY number LIMIT %s"""
    return [settlement for (settlement,) in db.execute(query, (club, game_id, after, limit))]
