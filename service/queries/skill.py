"""Luck and skill: of one game, of a player, and of a season.

A game is analysed when first asked about, never while it is being recorded, and its totals are kept for that
version of it. No connection is held while analysing.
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
from service.projections.games import PROJECTOR
from service.queries.scope import Scope
from service.store.database import Database, Db

_SECONDS_A_REQUEST = 8
_REVIEWED_SEATS = """
    WITH seats AS (
        SELECT night, counts_as, turns, luck, lost FROM games
            JOIN reviews ON (reviews.club_id, game_id, reviews.version) = (games.club_id, games.id, games.version)
            CROSS JOIN jsonb_to_recordset(reviews.players) seat (player uuid, turns integer, luck numeric, lost numeric)
            JOIN players ON players.club_id = games.club_id AND players.id = seat.player
        WHERE games.club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
            AND status = 'finished' AND reviews.projector = %(projector)s AND (%(rules)s::text[] IS NULL OR EXISTS (
                SELECT FROM results
                WHERE (club_id, game_id) = (games.club_id, games.id) AND rules = ANY(%(rules)s))))"""
_TOTALS = "sum(turns)::integer, round(sum(luck) / sum(turns), 2)::float8, round(sum(lost) / sum(turns), 2)::float8"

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


def review(database: Database, club: Id, game_id: Id) -> Review:
    with database.connect() as db:
        row = games.get(db, club, game_id)
        if row.game_type != "cacho":
            raise Refusal("no_review", f"Games of {GAMES[row.game_type].title} have no review.")
        timeline = row.timeline(db)
    if timeline.setup.rules.get("turns") == "free":
        raise Refusal("no_review", "A game with free turns has no review.")
    found = reviews.of(timeline)
    with database.connect() as db:
        reviews.save(db, club, game_id, row.version, found)
    return found


def analyse_backlog(database: Database, scope: Scope, person: Id | None = None) -> int:
    """Analyses the finished games that are new or corrected, for a few seconds. Returns how many are left."""
    query = """
        SELECT id FROM games
        WHERE club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
            AND game_type = 'cacho' AND status = 'finished' AND NOT EXISTS (
                SELECT FROM reviews
                WHERE (club_id, game_id, version, projector) = (%(club)s, games.id, games.version, %(projector)s))
            AND snapshot #>> '{setup, rules, turns}' IS DISTINCT FROM 'free'
            AND (%(person)s::uuid IS NULL OR id IN (
                SELECT game_id FROM results JOIN players ON (players.club_id, id) = (results.club_id, player_id)
                WHERE players.club_id = %(club)s AND counts_as = %(person)s))
        ORDER BY started_at"""
    with database.connect() as db:
        waiting = scope.rows(db, str, query, person=person, projector=PROJECTOR)
    deadline = time.monotonic() + _SECONDS_A_REQUEST
    while waiting and time.monotonic() < deadline:
        try:
            review(database, scope.club, waiting.pop())
        except Refusal as refusal:
            if refusal.code != "log_damaged":  # that game has no review, but the others do
                raise
    return len(waiting)


def of_player(db: Db, scope: Scope, person: Id) -> Skill | None:
    query = f"""{_REVIEWED_SEATS}
        SELECT {_TOTALS}, night FROM seats WHERE counts_as = %(person)s
        GROUP BY ROLLUP (night) HAVING sum(turns) > 0 ORDER BY night"""
    found = scope.rows(db, NightSkill, query, person=person, projector=PROJECTOR)
    if not found:
        return None
    *nights, overall = found
    return Skill(overall.turns_reviewed, overall.luck_per_turn, overall.lost_per_turn, nights)


def ranking(database: Database, scope: Scope, min_turns: int) -> Ranking:
    pending = analyse_backlog(database, scope)
    query = f"""{_REVIEWED_SEATS}
        SELECT {_TOTALS}, id, name, 0 FROM seats JOIN players ON club_id = %(club)s AND id = seats.counts_as
        WHERE NOT guest AND members IS NULL
        GROUP BY id, name, sort_key HAVING sum(turns) >= %(min_turns)s ORDER BY 3, sort_key"""
    with database.connect() as db:
        found = scope.rows(db, Ranked, query, min_turns=min_turns, projector=PROJECTOR)
    places = ranks([-row.lost_per_turn for row in found])
    return Ranking([replace(row, rank=rank) for row, rank in zip(found, places, strict=True)], min_turns, pending)
