"""Notes on corrections, and reasons for adjustments and rulings.

They may name people, so they are kept beside the logs, where erasure can reach them.
"""

from collections.abc import Collection, Mapping, Sequence

from service.common.values import Id, Json
from service.store.database import Db, as_json


def add(db: Db, club: Id, game_id: Id, notes: Mapping[Id, str]) -> None:
    if notes:
        query = "INSERT INTO notes SELECT %s, %s, key::uuid, value FROM json_each_text(%s)"
        db.execute(query, (club, game_id, as_json(notes)))


def add_reason(db: Db, club: Id, event_id: Id, player: Id, reason: str) -> None:
    db.execute("INSERT INTO reasons VALUES (%s, %s, %s, %s)", (club, event_id, player, reason))


def copy_in(db: Db, club: Id, notes: Sequence[Json], reasons: Sequence[Json]) -> None:
    """Stores notes and reasons that were recorded elsewhere. Each has its table's columns."""
    for table, rows in (("notes", notes), ("reasons", reasons)):
        query = f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, %s)"
        db.execute(query, [as_json([each | {"club_id": club} for each in rows])])


def of_game(db: Db, club: Id, game_id: Id) -> dict[Id, str | None]:
    """Maps each event's id to its note, or to None if the note was blanked."""
    query = "SELECT event_id, note FROM notes WHERE club_id = %s AND game_id = %s"
    return dict(db.execute(query, (club, game_id)).fetchall())


def blank(db: Db, club: Id, players: Collection[Id]) -> None:
    """Blanks the reasons for these players' adjustments and for rulings on their matches, and the notes of their games.

    That is every game that they were ever in, even by a mistake that was corrected.
    """
    query = """
        UPDATE notes SET note = NULL WHERE club_id = %(club)s AND game_id IN (
            SELECT game_id FROM (SELECT DISTINCT game_id FROM notes WHERE club_id = %(club)s) noted WHERE (
                SELECT bool_or(sent::text ~ %(ids)s) FROM events
                WHERE club_id = %(club)s AND game_id = noted.game_id))"""
    db.execute(query, {"club": club, "ids": "|".join(players)})
    query = """
        UPDATE reasons SET reason = NULL WHERE club_id = %(club)s AND (player_id = ANY(%(players)s::uuid[]) OR (
            SELECT resolved::text ~ %(ids)s FROM club_events WHERE club_id = %(club)s AND id = event_id))"""
    db.execute(query, {"club": club, "players": [*players], "ids": "|".join(players)})
