"""One row for each player of each game: what history, statistics and standings read."""

import hashlib
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from service.common.values import Id, Value
from service.domain.timeline.snapshot import Snapshot, Status
from service.store.database import Db, as_json, scalar


class PlayerResult(Value, frozen=True):
    player_id: Id
    seat: int
    game_type: str
    night: date
    started_at: datetime
    entered_at: datetime
    status: Status
    score: int | None = None  # this and what follows are set once the game counts
    rank: int | None = None
    won: bool = False
    came_last: bool = False
    figures: Value | None = None
    rules: str | None = None  # the same in games whose scores can be compared


def project(snapshot: Snapshot[Any]) -> list[PlayerResult]:
    game, setup, status = snapshot.game, snapshot.setup, snapshot.status
    counted = {} if snapshot.void else {result.player: result for result in game.results(snapshot.state)}
    worst = max((result.rank for result in counted.values()), default=1)
    rules = digest(game.scoring_rules(snapshot.state)) if counted else None
    projected = []
    for seat, player in enumerate(snapshot.state.players):
        outcome: tuple[Any, ...] = ()
        if result := counted.get(player):
            won = status == "finished" and game.wins(result)
            came_last = status == "finished" and result.rank == worst != 1
            outcome = (result.score, result.rank, won, came_last, game.figures(snapshot.state, player), rules)
        projected.append(
            PlayerResult(player, seat, game.name, setup.night, setup.started_at, snapshot.entered_at, status, *outcome)
        )
    return projected


@lru_cache(maxsize=256)
def digest(rules: Value | None) -> str | None:
    return hashlib.sha256(as_json(rules).encode()).hexdigest()[:16] if rules else None


def save(db: Db, club: Id, game_id: Id, projected: list[PlayerResult]) -> None:
    columns = ", ".join(PlayerResult.__struct_fields__)
    db.execute("DELETE FROM results WHERE club_id = %s AND game_id = %s", (club, game_id))
    query = f"""
        INSERT INTO results (club_id, game_id, {columns})
        SELECT %s, %s, {columns} FROM json_populate_recordset(NULL::results, %s)"""
    db.execute(query, (club, game_id, as_json(projected)))


def final(db: Db, club: Id, game_id: Id) -> list[tuple[Any, ...]]:
    """Returns a game's stored results if it is finished, and otherwise an empty list."""
    query = """
        SELECT player_id, score, rank, won FROM results WHERE club_id = %s AND game_id = %s AND status = 'finished'
        ORDER BY player_id"""
    return db.execute(query, (club, game_id)).fetchall()


def shared_game(db: Db, club: Id, these: list[Id], those: list[Id]) -> Id | None:
    games_of = "SELECT game_id FROM results WHERE club_id = %s AND player_id = ANY(%s::uuid[])"
    query = f"{games_of} INTERSECT {games_of} LIMIT 1"
    game_id: Id | None = scalar(db, query, (club, these, club, those))
    return game_id
