"""Luck and skill: of one game, of a player, and of a season.

A game is analysed when first asked about, never while it is being recorded, and its totals are kept for that
version of it. No connection is held while analysing.
"""

import time
from datetime import date
from typing import Annotated, Any

from msgspec.structs import replace

from service.projections import games, reviews
from service.refusal import Refusal
from service.reports.scope import Scope
from service.rules.game import ranks
from service.rules.registry import GAMES
from service.store import players
from service.store.database import Database, Db, rows
from service.values import About, Id, Name, Value

_SECONDS_A_REQUEST = 8
_REVIEWED_GAMES = [name for name, game in GAMES.items() if game.review]
_TOTALS = """
    sum(turns)::integer, round(sum(luck) / sum(turns), 2)::float8, round(sum(lost) / sum(turns), 2)::float8"""

Pending = Annotated[int, About("Games not yet analysed, and so left out. Ask again to carry on with them.")]


class PerTurn(Value, frozen=True):
    turns_reviewed: int
    luck_per_turn: float
    lost_per_turn: float


class NightSkill(PerTurn, frozen=True):
    night: date


class Skill(PerTurn, frozen=True):
    """Over finished games."""

    nights: Annotated[list[NightSkill], About("Oldest first.")]


class Ranked(PerTurn, frozen=True):
    player: Id
    name: Name
    rank: int


class Ranking(Value, frozen=True):
    items: Annotated[list[Ranked], About("Fewest points lost per turn first.")]
    min_turns: int
    pending_games: Pending


def review(database: Database, club: Id, game_id: Id) -> Any:
    with database.connect() as db:
        row = games.get(db, club, game_id)
        game = GAMES[row.game_type]
        if game.review is None:
            raise Refusal("no_review", f"Games of {game.title} have no review.")
        course = games.replay(db, club, game_id, row.version).course
    found = game.review(course.first_state, [(played.id, played.move) for played in course.moves], _give_way)
    with database.connect() as db:
        reviews.save(db, club, game_id, row.version, found)
    return found


def catch_up(database: Database, scope: Scope, person: Id | None = None) -> int:
    """Analyses the finished games that are new or corrected, for a few seconds. Returns how many are left."""
    query = f"""
        SELECT id FROM games WHERE {scope.where("games")} AND status = 'finished' AND game_type = ANY(%(reviewed)s)
            AND NOT EXISTS (SELECT FROM reviews WHERE {reviews.IS_CURRENT})
            {f"AND id IN (SELECT game_id FROM results WHERE {scope.played_by('results', 'person')})" if person else ""}
        ORDER BY started_at"""
    with database.connect() as db:
        waiting = rows(db, str, query, scope.parameters(person=person, reviewed=_REVIEWED_GAMES))
    deadline = time.monotonic() + _SECONDS_A_REQUEST
    while waiting and time.monotonic() < deadline:
        review(database, scope.club, waiting.pop())
    return len(waiting)


def of_player(db: Db, scope: Scope, person: Id) -> Skill | None:
    query = f"""
        SELECT {_TOTALS}, night FROM {_reviewed(scope)} AND counts_as = %(person)s
        GROUP BY ROLLUP (night) HAVING sum(turns) > 0 ORDER BY night"""
    found = rows(db, NightSkill, query, scope.parameters(person=person))
    if not found:
        return None
    *nights, overall = found
    return Skill(overall.turns_reviewed, overall.luck_per_turn, overall.lost_per_turn, nights)


def ranking(database: Database, scope: Scope, min_turns: int) -> Ranking:
    pending = catch_up(database, scope)
    query = f"""
        SELECT {_TOTALS}, counts_as, {players.name_of("%(club)s", "recorded.counts_as")} AS goes_by, 0
        FROM {_reviewed(scope)} GROUP BY counts_as HAVING sum(turns) >= %(min_turns)s ORDER BY 3, goes_by"""
    with database.connect() as db:
        found = rows(db, Ranked, query, scope.parameters(min_turns=min_turns))
    places = ranks([-row.lost_per_turn for row in found])
    return Ranking([replace(row, rank=rank) for row, rank in zip(found, places, strict=True)], min_turns, pending)


def _reviewed(scope: Scope) -> str:
    """SQL for a row for each seat of each analysed game, ending in its WHERE."""
    return f"""
        games JOIN reviews ON {reviews.IS_CURRENT}
            CROSS JOIN {reviews.SEATS}
            JOIN players recorded ON recorded.club_id = games.club_id AND recorded.id = seat.player
        WHERE {scope.where("games")} AND status = 'finished'"""


def _give_way() -> None:
    time.sleep(0.0005)  # in a gevent worker, this lets other requests run
