"""The games of a planned tournament's matches, and the course that they give."""

from typing import Any

from service.common.values import Id
from service.domain.competitions.model import Competition, Placing
from service.domain.competitions.planned.course import Course, follow
from service.domain.competitions.planned.matches import MatchGame
from service.domain.timeline.events import Setup
from service.store.database import Db, as_json, rows


def save(db: Db, club: Id, game_id: Id, first: Setup) -> None:
    """Notes a game's match, from its set-up as it was first recorded."""
    if first.competition and first.entrants:
        query = """
            INSERT INTO match_games VALUES (%s, %s, %s, %s, %s) ON CONFLICT (club_id, game_id) DO UPDATE
            SET competition_id = excluded.competition_id, match_id = excluded.match_id, entrants = excluded.entrants"""
        entrants = as_json(dict(zip(first.players, first.entrants, strict=True)))
        db.execute(query, (club, game_id, first.competition.id, first.competition.match, entrants))


def ids(db: Db, club: Id, competition_id: Id) -> list[Id]:
    query = "SELECT game_id FROM match_games WHERE club_id = %s AND competition_id = %s"
    return rows(db, str, query, (club, competition_id))


def course_of(db: Db, club: Id, tournament: Competition) -> Course:
    """Reads a tournament's games in one query, and so as they were at one moment."""
    own_results = "FROM results WHERE club_id = %(club)s AND game_id = match_games.game_id"
    query = f"""
        SELECT game_id, match_id, entrants,
            (SELECT json_agg(json_build_array(status, player_id, score, rank, won) ORDER BY seat) {own_results})
        FROM match_games WHERE club_id = %(club)s AND competition_id = %(id)s
        ORDER BY (SELECT min(entered_at) {own_results}), game_id"""
    return follow(tournament, rows(db, _game, query, {"club": club, "id": tournament.id}))


def _game(game_id: Id, match: Id, entrants: dict[Id, Id], seats: list[list[Any]]) -> MatchGame:
    status = seats[0][0]
    placings = (
        Placing(entrants[player], score, rank, won)
        for _, player, score, rank, won in seats
        if status == "finished" and rank
    )
    return MatchGame(game_id, match, status, tuple(entrants.values()), tuple(placings))
