"""One narrow row for each finished game of Cacho in which dice were recorded.

The check of the dice adds these rows up, and they say which games still await a review.
"""

from datetime import date, datetime
from typing import Any

from service.common.values import Id, Value
from service.domain.rules.cacho.state import State
from service.domain.timeline.snapshot import Snapshot
from service.store.database import Db


class ThrownDice(Value, frozen=True):
    night: date
    started_at: datetime
    table: str | None
    faces: list[int]
    can_be_reviewed: bool


def project(snapshot: Snapshot[Any]) -> ThrownDice | None:
    setup, state = snapshot.setup, snapshot.state
    if snapshot.status != "finished" or not isinstance(state, State) or not any(state.faces_thrown):
        return None
    return ThrownDice(setup.night, setup.started_at, setup.table, [*state.faces_thrown], state.rules.turns != "free")


def add(db: Db, club: Id, game_id: Id, dice: ThrownDice) -> None:
    query = "INSERT INTO thrown_dice VALUES (%s, %s, %s, %s, %s, %s, %s)"
    db.execute(query, (club, game_id, dice.night, dice.started_at, dice.table, dice.faces, dice.can_be_reviewed))


def clear(db: Db, club: Id, game_id: Id) -> None:
    """Removes a game's row, and its review with it."""
    query = """
        WITH review AS (DELETE FROM reviews WHERE club_id = %(club)s AND game_id = %(game)s)
        DELETE FROM thrown_dice WHERE club_id = %(club)s AND game_id = %(game)s"""
    db.execute(query, {"club": club, "game": game_id})
