"""One row for each player of each game: what history, statistics and standings read."""

import hashlib
from collections.abc import Collection, Iterator
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from msgspec import UNSET

from service.common.values import Id, Value
from service.domain.rules.totals import is_forfeit
from service.domain.timeline.snapshot import Snapshot, Status
from service.projections import outcomes
from service.store.database import Db, as_json, scalar


class PlayerResult(Value, frozen=True):
    player_id: Id
    seat: int
    game_type: str
    night: date
    started_at: datetime
    entered_at: datetime
    status: Status
    finished_at: datetime | None  # kept in the game's outcome alone
    score: int | None = None  # this and what follows are set once the game counts
    rank: int | None = None
    won: bool = False
    came_last: bool = False
    figures: Value | None = None
    rules: str | None = None  # the same in games whose scores can be compared
    forfeit: bool = False
    feats: dict[str, int] | None = None  # kept in the outcome alone


def project(snapshot: Snapshot[Any]) -> list[PlayerResult]:
    game, setup, status = snapshot.game, snapshot.setup, snapshot.status
    counted = {} if snapshot.void else {result.player: result for result in game.results(snapshot.state)}
    worst = max((result.rank for result in counted.values()), default=1)
    rules = digest(game.scoring_rules(snapshot.state)) if counted else None
    forfeit = setup.competition is not UNSET and is_forfeit(game.totals(snapshot.state))
    feats = game.feats(snapshot.state) if status == "finished" and not forfeit else {}
    when = setup.night, setup.started_at, snapshot.entered_at
    projected = []
    for seat, player in enumerate(snapshot.state.players):
        outcome: tuple[Any, ...] = ()
        if result := counted.get(player):
            won = status == "finished" and (result.rank == 1 if forfeit else game.wins(result))
            came_last = status == "finished" and result.rank == worst != 1 and not forfeit
            outcome = (result.score, result.rank, won, came_last, game.figures(snapshot.state, player), rules, forfeit)
            outcome += (feats.get(player),)
        projected.append(PlayerResult(player, seat, game.name, *when, status, snapshot.finished_at, *outcome))
    return projected


@lru_cache(maxsize=256)
def digest(rules: Value | None) -> str | None:
    return hashlib.sha256(as_json(rules).encode()).hexdigest()[:16] if rules else None


def save(db: Db, club: Id, game_id: Id, projected: list[PlayerResult]) -> None:
    """Replaces a game's results, and its outcome with them."""
    columns = ", ".join(name for name in PlayerResult.__struct_fields__ if name not in ("finished_at", "feats"))
    query = """
        WITH outcome AS (DELETE FROM outcomes WHERE club_id = %s AND game_id = %s)
        DELETE FROM results WHERE club_id = %s AND game_id = %s"""
    db.execute(query, (club, game_id) * 2)
    query = f"""
        INSERT INTO results (club_id, game_id, {columns})
        SELECT %s, %s, {columns} FROM json_populate_recordset(NULL::results, %s)"""
    parameters: tuple[object, ...] = club, game_id, as_json(projected)
    if seats := [
        (each.player_id, each.score, each.rank, each.won, int(not each.forfeit))
        for each in projected
        if each.status == "finished" and each.score is not None and each.rank
    ]:
        game, rules = projected[0], next(each.rules for each in projected if each.rank)
        feats = {each.player_id: each.feats for each in projected if each.feats}
        query = f"WITH added AS ({query}) INSERT INTO outcomes VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)"
        parameters += club, game_id, game.game_type, game.night, game.started_at, game.entered_at, game.finished_at
        parameters += outcomes.digest(game_id, game.night, seats, rules, feats), as_json(seats), rules, as_json(feats)
    db.execute(query, parameters)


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


def counted(
    db: Db, club: Id, nights: Collection[date], games: Collection[Id]
) -> Iterator[tuple[Id, date, str, list[Id], list[int]]]:
    """Yields the games that count, of these nights and of these ids, with their players' recorded ids and scores."""
    select = "SELECT game_id, night, game_type, player_id, score FROM results WHERE club_id = %(club)s"
    query = f"""
        SELECT game_id, night, game_type, json_agg(player_id), json_agg(score) FROM (
            {select} AND night = ANY(%(nights)s::date[]) UNION {select} AND game_id = ANY(%(games)s::uuid[])) wanted
        WHERE score IS NOT NULL GROUP BY game_id, night, game_type"""
    return iter(db.execute(query, {"club": club, "nights": list(nights), "games": list(games)}, prepare=False))


def seated_in(db: Db, club: Id, games: Collection[Id]) -> set[Id]:
    query = "SELECT DISTINCT player_id FROM results WHERE club_id = %s AND game_id = ANY(%s::uuid[])"
    return {player for (player,) in db.execute(query, (club, list(games)))}


def in_games_that_stand(db: Db, club: Id, players: Collection[Id]) -> list[Id]:
    """Returns those of these players who are in any game that wasn't taken back with its import."""
    query = """
        SELECT DISTINCT player_id FROM results
        WHERE club_id = %(club)s AND player_id = ANY(%(players)s::uuid[]) AND NOT EXISTS (
            SELECT FROM imported_games
            WHERE club_id = %(club)s AND game_id = results.game_id AND taken_back AND results.status = 'void')"""
    return [player for (player,) in db.execute(query, {"club": club, "players": list(players)})]
