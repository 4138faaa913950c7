"""Luck and skill: of one game, of a player, and of a season.

A game is analysed when first asked about, never while it is being recorded, and its totals are kept until it
is corrected.
"""

import time
from datetime import date
from typing import Annotated

from msgspec.structs import replace

from service.common.refusal import Refusal
from service.common.values import About, Id, Name, Value
from service.domain.analysis.cacho.review import Review
from service.domain.rules.game import ranks
from service.domain.rules.registry import GAMES
from service.projections import games, reviews
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope, ids_of
from service.store.database import Db

_SECONDS_PER_REQUEST = 8
_NIGHTS = "club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND 'cacho' = ANY(%(types)s)"
_TOTALS = """sum(turns)::integer, round(sum(luck) / 100.0 / sum(turns), 2)::float8,
    round(sum(lost) / 100.0 / sum(turns), 2)::float8"""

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


def review(db: Db, club: Id, game_id: Id) -> Review:
    row = games.get(db, club, game_id)
    if row.game_type != "cacho":
        raise Refusal("no_review", f"Games of {GAMES[row.game_type].title} have no review.")
    timeline = row.timeline(db)
    if timeline.setup.rules.get("turns") == "free":
        raise Refusal("no_review", "A game with free turns has no review.")
    found = reviews.compute(timeline)
    reviews.save(db, club, game_id, row.version, found)
    return found


def backlog(db: Db, scope: Scope, person: Id | None = None, limit: int | None = None) -> list[Id]:
    """Lists the finished games, of the club or of one person, that have dice and no review."""
    query = f"""
        SELECT game_id FROM thrown_dice
        WHERE {_NIGHTS} AND can_be_reviewed AND NOT is_reviewed AND (%(person)s::uuid IS NULL OR game_id IN (
            SELECT game_id FROM results WHERE club_id = %(club)s AND player_id = ANY({ids_of("person")})))
        ORDER BY started_at LIMIT %(limit)s"""
    return scope.rows(db, str, query, person=person, limit=limit)


def analyse_backlog(db: Db, scope: Scope, person: Id | None = None, at_most: int | None = None) -> int:
    """Reviews the backlog for a few seconds, newest first. Returns how many games are left."""
    waiting, deadline = backlog(db, scope, person), time.monotonic() + _SECONDS_PER_REQUEST
    left = max(0, len(waiting) - at_most) if at_most else 0
    while len(waiting) > left and time.monotonic() < deadline:
        try:
            review(db, scope.club, waiting.pop())
        except Refusal as refusal:
            if refusal.code != "log_damaged":  # that game has no review, but the others do
                raise
    return len(waiting)


def of_player(db: Db, scope: Scope, person: Id) -> Skill | None:
    query = f"""
        SELECT {_TOTALS}, night FROM reviews
        WHERE {_NIGHTS} AND turns > 0 AND player_id = ANY({ids_of("person")})
            AND (%(rules)s::text[] IS NULL OR game_id IN (
                SELECT game_id FROM {RESULTS_IN_SCOPE} results WHERE player_id = ANY({ids_of("person")})))
        GROUP BY ROLLUP (night) HAVING sum(turns) > 0 ORDER BY night"""
    found = scope.rows(db, NightSkill, query, person=person)
    if not found:
        return None
    *nights, overall = found
    return Skill(overall.turns_reviewed, overall.luck_per_turn, overall.lost_per_turn, nights)


def ranking(db: Db, scope: Scope, min_turns: int) -> Ranking:
    pending = analyse_backlog(db, scope)
    query = f"""
        SELECT {_TOTALS}, person, name, 0 FROM (
            SELECT player_id, sum(turns) AS turns, sum(luck) AS luck, sum(lost) AS lost FROM reviews
            WHERE {_NIGHTS} AND turns > 0 GROUP BY player_id
        ) totals JOIN {PEOPLE} people USING (player_id) WHERE NOT guest AND NOT is_team
        GROUP BY person, name, sort_key HAVING sum(turns) >= %(min_turns)s ORDER BY 3, sort_key"""
    found = scope.rows(db, Ranked, query, min_turns=min_turns)
    places = ranks([-row.lost_per_turn for row in found])
    return Ranking([replace(row, rank=rank) for row, rank in zip(found, places, strict=True)], min_turns, pending)
