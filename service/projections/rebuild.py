"""Recomputes and checks projections, one game at a time under that game's lock, while recording goes on."""

from collections.abc import Iterator
from contextlib import suppress

from service.common.refusal import Refusal
from service.common.values import NIL_ID, Id, Value
from service.domain.rules.registry import GAMES
from service.projections import checkpoints, games, leagues, projector, ratings, records, results, reviews
from service.store import clubs, competitions, players, seals
from service.store.database import Db, rows, scalar


class GameKey(Value, frozen=True):
    club: Id
    id: Id

    def __str__(self) -> str:
        return f"Game {self.id} of club {self.club}"


def every_game(db: Db) -> Iterator[GameKey]:
    """Yields every game.

    It reads both the seals and the log, so that a game is found even if one of them is gone, and its projections too.
    """
    query = """
        (SELECT club_id, log_id FROM seals WHERE (club_id, log_id) > (%(club)s, %(game)s) ORDER BY 1, 2 LIMIT 500)
        UNION (SELECT DISTINCT club_id, game_id FROM events WHERE (club_id, game_id) > (%(club)s, %(game)s)
            ORDER BY 1, 2 LIMIT 500)
        ORDER BY 1, 2 LIMIT 500"""
    page = [GameKey(NIL_ID, NIL_ID)]
    while page := rows(db, GameKey, query, {"club": page[-1].club, "game": page[-1].id}):
        yield from page


def count_games(db: Db) -> int:
    return int(scalar(db, "SELECT count(*) FROM games"))


def outdated(db: Db) -> list[GameKey]:
    return rows(db, GameKey, "SELECT club_id, id FROM games WHERE projector < %s", (games.PROJECTOR,))


def rebuild_game(db: Db, game: GameKey) -> bool:
    """Rebuilds a game, and returns whether that changed a finished game's result.

    Refuses a damaged log, and leaves its scores as they were.
    """
    seals.check_game(db, game.club, game.id)
    with db.transaction():
        games.lock(db, game.club, game.id)
        before = results.final(db, game.club, game.id)
        projector.reproject(db, game.club, game.id)
        return bool(before) and before != results.final(db, game.club, game.id)


def finish_rebuild(db: Db) -> None:
    for game in games_without_a_log(db):
        for table, column in projector.TABLES.items():
            db.execute(f"DELETE FROM {table} WHERE club_id = %s AND {column} = %s", (game.club, game.id))
    players.refold(db, everyone=True)
    reviews.forget_all(db)
    checkpoints.forget_all(db)
    clubs.reset_live_views(db)


def games_without_a_log(db: Db) -> list[GameKey]:
    """Returns the games that some projection has, and that never had a log."""
    projected = " UNION ".join(f"SELECT club_id, {column} FROM {table}" for table, column in projector.TABLES.items())
    query = f"({projected}) EXCEPT SELECT club_id, log_id FROM seals EXCEPT SELECT club_id, game_id FROM events"
    return rows(db, GameKey, query)


def damaged_clubs(db: Db) -> list[str]:
    """Returns a message for each club whose own log is damaged.

    Competitions are folded from that log as they are read, so nothing of theirs needs rebuilding.
    """
    found = []
    for club in clubs.list_all(db):
        try:
            seals.check_club(db, club.id)
        except Refusal as refusal:
            found.append(f"Club {club.id}: {refusal.detail}")
    return found


def other_differences(db: Db) -> Iterator[str]:
    """Yields a message for each fault in derived data that belongs to no game with a log."""
    yield from (f"{game} differs from its log: it has none." for game in games_without_a_log(db))
    yield from (f"Player {each} is searched or sorted under another name." for each in players.misfolded(db))
    for club in clubs.list_all(db):
        yield from _miscounted(db, club.id)


def _miscounted(db: Db, club: Id) -> Iterator[str]:
    counts = [count(club, game_type) for game_type in GAMES for count in (ratings.latest, ratings.by_night)]
    if not all(checkpoints.agrees(db, count) for count in counts):
        yield f"The ratings of club {club} differ from its games."
    subjects = set(checkpoints.subjects(db, club)) - {count.subject for count in counts}
    books = {each for each in subjects if each.startswith(records.SUBJECT)}
    if not all(checkpoints.agrees(db, records.count_of(club, each)) for each in books):
        yield f"The records of club {club} differ from its games."
    league_ids = sorted(subjects - books)
    with suppress(Refusal):  # a damaged log has a message of its own
        for league in competitions.get_many(db, club, league_ids):
            if not checkpoints.agrees(db, leagues.count(db, club, league)):
                yield f"The table of league {league.id} of club {club} differs from its games."


def agrees_with_log(db: Db, game: GameKey) -> bool:
    seals.check_game(db, game.club, game.id)
    with db.transaction(force_rollback=True):
        games.lock(db, game.club, game.id)
        stored = _projected(db, game)
        timeline = projector.reproject(db, game.club, game.id)
        is_same = stored == _projected(db, game)
    return is_same and reviews.agrees(db, game.club, game.id, timeline)


def _projected(db: Db, game: GameKey) -> list[list[str]]:
    """Returns a game's rows, without the mark that a review leaves."""
    query = "SELECT (to_jsonb(row) - 'is_reviewed')::text FROM {} row WHERE club_id = %s AND {} = %s ORDER BY 1"
    return [rows(db, str, query.format(*table), (game.club, game.id)) for table in projector.TABLES.items()]
