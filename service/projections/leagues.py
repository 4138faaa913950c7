"""A league's table, as a count over the finished games on its nights."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from service.common.refusal import Refusal
from service.common.values import Id
from service.domain.competitions import records, table
from service.domain.competitions.model import Competition, TableRow
from service.domain.competitions.records import Record
from service.projections import checkpoints, competition_results, games, outcomes
from service.projections.checkpoints import Count
from service.projections.outcomes import Outcome, Selection
from service.store.database import Db, scalar


def table_rows(db: Db, club: Id, league: Competition) -> list[TableRow]:
    """Works out the table. If the league is closed, only the games that had finished by then count."""
    counted = checkpoints.total(db, count(db, club, league))
    listed = competition_results.listed(db, club, league, counted)
    return table.rank_records(league.config, 1, listed, counted, [], league.adjustments)


def count(db: Db, club: Id, league: Competition) -> Count[dict[Id, Record]]:
    config = league.config
    selection = Selection(club, config.game_type, config.teams, config.first, config.last)
    if league.closed_table is not None:
        closed_at = league.changed_at  # nothing follows a closing but a reopening
        doubtful = outcomes.straddling(db, selection, closed_at)
        counted_then = tuple(game for game in doubtful if _was_finished(db, club, game, closed_at))
        selection = replace(selection, finished_by=closed_at, despite_finish=counted_then)

    def add(state: dict[Id, Record], played: Iterable[Outcome]) -> None:
        records.add(config, state, (seats for _, seats in played))

    return Count(league.id, selection, dict[Id, Record], add, records.terms(config))


def open_games(db: Db, club: Id, league: Competition) -> int:
    # IS NOT FALSE also keeps PostgreSQL to the index of games in play, and off that of all the nights.
    query = """
        SELECT count(*) FROM games WHERE club_id = %s AND status = 'playing' AND game_type = %s
            AND (night >= %s AND night <= %s) IS NOT FALSE
            AND %s = (SELECT members IS NOT NULL FROM players WHERE club_id = games.club_id AND id = (
                SELECT player_id FROM results WHERE club_id = games.club_id AND game_id = games.id LIMIT 1))"""
    config = league.config
    return int(scalar(db, query, (club, config.game_type, config.first, config.last, config.teams)))


def _was_finished(db: Db, club: Id, game: Id, moment: datetime) -> bool:
    """Returns whether a game's log showed it as finished then. It may have been reopened and finished again since."""
    query = "SELECT max(version) FROM events WHERE club_id = %s AND game_id = %s AND recorded_at <= %s"
    version = scalar(db, query, (club, game, moment))
    with suppress(Refusal):  # a damaged log can't say
        return games.get(db, club, game).replay(db, version).snapshot.finished_at is not None
    return False
