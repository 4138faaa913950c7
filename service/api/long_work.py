"""Decides which requests are long work, and in which queue each waits for a helper process.

Whatever isn't chosen here runs in the web worker, where it holds up every table for as long as it computes. So a
route belongs here if its work in Python can grow past a few milliseconds. Waiting for the database doesn't count.
"""

from collections.abc import Callable

from service.api import filters
from service.api.route import Call, Route, routes_of
from service.api.routes import (
    club,
    club_file,
    competitions,
    games,
    imports,
    planned,
    players,
    ratings,
    records,
    replays,
    results,
    rounds,
    skill,
    standings,
)
from service.common.values import Id
from service.operations.helper_processes.pool import Queue
from service.projections.games import version
from service.queries.skill import backlog
from service.store.players import get as get_player

_SHORT_REPLAY = 500  # entries
_SHORT_PAGE = 50  # games
_SHORT_BACKLOG = 50  # games to review


def queue_for_body(route: Route) -> Queue:
    """Chooses the queue for a request whose body is too long for the worker even to parse."""
    return Queue.BULK if route.file else Queue.PLAY


def queue_for(route: Route, call: Call, path: dict[str, str]) -> Queue | None:
    choice = _QUEUE_BY_ROUTE.get(route)
    return choice(call, **path) if callable(choice) else choice


def _if_long_replay(call: Call, game_id: Id, times: int = 1) -> Queue | None:
    return Queue.PLAY if times and times * version(call.db, call.club, game_id) > _SHORT_REPLAY else None


def _by_review_backlog(call: Call, player_id: Id | None = None) -> Queue:
    person = player_id and get_player(call.db, call.club, player_id).counts_as
    waiting = backlog(call.db, filters.scope(call), person, limit=_SHORT_BACKLOG + 1)
    return Queue.BULK if len(waiting) > _SHORT_BACKLOG else Queue.REPORTS


def _unless_json(queue: Queue) -> Callable[..., Queue | None]:
    return lambda call, **_: None if call.query["format"] == "json" else queue


_QUEUE_BY_ROUTE: dict[Route, Queue | Callable[..., Queue | None]] = {
    games.record_events: lambda call, game_id: _if_long_replay(call, game_id, call.body.corrections),
    games.get_game: lambda call, game_id: _if_long_replay(call, game_id, "version" in call.query),
    games.list_moves: _if_long_replay,
    games.list_games: lambda call: Queue.PLAY if call.query["limit"] > _SHORT_PAGE else None,
    games.start_game: lambda call: Queue.PLAY if call.body.match else None,
    **{route: Queue.PLAY for module in (competitions, planned, rounds) for route in routes_of(module)},
    competitions.list_competitions: Queue.REPORTS,
    competitions.get_competition_standings: Queue.REPORTS,
    competitions.download_competition_standings: Queue.REPORTS,
    standings.get_night_standings: _unless_json(Queue.REPORTS),
    standings.download_night_standings: Queue.REPORTS,
    standings.get_standings: Queue.REPORTS,
    standings.download_standings: Queue.REPORTS,
    ratings.list_ratings: Queue.REPORTS,
    ratings.download_ratings: Queue.REPORTS,
    ratings.get_player_ratings: Queue.REPORTS,
    records.list_records: Queue.REPORTS,
    club.list_club_events: Queue.REPORTS,
    **dict.fromkeys(routes_of(replays), Queue.REPORTS),
    skill.review_game: Queue.REPORTS,
    skill.check_dice: Queue.REPORTS,
    skill.rank_by_skill: _by_review_backlog,
    players.get_stats: _by_review_backlog,
    players.get_summary: Queue.REPORTS,
    results.list_results: _unless_json(Queue.BULK),
    results.download_results: _unless_json(Queue.BULK),
    imports.list_imports: Queue.REPORTS,
    imports.import_games: Queue.BULK,
    imports.delete_import: Queue.BULK,
    club_file.download_club_file: Queue.BULK,
    club_file.load_club_file: Queue.BULK,
}
