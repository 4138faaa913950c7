"""Each player's luck and points lost in each finished game that has been analysed.

Unlike the others, this projection is filled on demand. A correction clears it.
"""

from typing import TYPE_CHECKING

from msgspec.structs import astuple

from service.common.values import Id, Value
from service.domain.timeline.effective import Timeline
from service.domain.timeline.snapshot import initial_state
from service.projections.games import PROJECTOR
from service.store.database import Db, as_json, scalar

# NumPy takes a fifth of a command's time to start, and most commands review nothing.
if TYPE_CHECKING:
    from service.domain.analysis.cacho.review import Review


class _Seat(Value, frozen=True):
    player: Id
    seat: int
    turns: int
    luck: int  # in hundredths of a point, as is the next
    lost: int


def compute(timeline: Timeline) -> "Review":
    from service.domain.analysis.cacho.review import review_game

    moves = [(move.id, move.event) for move in timeline.moves]
    return review_game(initial_state(timeline.setup), moves)


def save(db: Db, club: Id, game_id: Id, version: int, review: "Review") -> None:
    """Keeps the totals of a finished game with dice, unless it has changed since that version.

    The lock makes it wait for a correction that is under way, which has already cleared the game's review.
    """
    query = f"""
        WITH marked AS (
            UPDATE thrown_dice SET is_reviewed = true
            WHERE club_id = %(club)s AND game_id = %(game)s AND NOT is_reviewed AND (
                SELECT version = %(version)s AND projector <= {PROJECTOR} FROM games
                WHERE club_id = %(club)s AND id = %(game)s FOR SHARE)
            RETURNING night)
        INSERT INTO reviews
        SELECT %(club)s, %(game)s, player, seat, (SELECT night FROM marked), turns, luck, lost
        FROM json_to_recordset(%(seats)s) seats (player uuid, seat int, turns int, luck int, lost int)
        WHERE EXISTS (SELECT FROM marked) ON CONFLICT DO NOTHING"""
    db.execute(query, {"club": club, "game": game_id, "version": version, "seats": as_json(_seats(review))})


def agrees(db: Db, club: Id, game_id: Id, timeline: Timeline) -> bool:
    """Returns whether the stored review, if there is one, matches the timeline.

    It isn't compared if the game has changed since the timeline was read.
    """
    query = """
        SELECT player_id, seat, turns, luck, lost, night FROM reviews
        WHERE club_id = %(club)s AND game_id = %(game)s
            AND (SELECT version FROM games WHERE club_id = %(club)s AND id = %(game)s) = %(version)s
        ORDER BY seat"""
    stored = db.execute(query, {"club": club, "game": game_id, "version": timeline.version}).fetchall()
    if not stored:
        return not _is_lost(db, club, game_id)
    if timeline.setup.game_type != "cacho":
        return False
    return stored == [(*astuple(seat), timeline.setup.night) for seat in _seats(compute(timeline))]


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM reviews")
    db.execute("UPDATE thrown_dice SET is_reviewed = false WHERE is_reviewed")


def _is_lost(db: Db, club: Id, game_id: Id) -> bool:
    """Returns whether a game is marked as reviewed and has no review, which nothing would then work out again."""
    query = """
        SELECT is_reviewed AND NOT EXISTS (SELECT FROM reviews WHERE club_id = %(club)s AND game_id = %(game)s)
        FROM thrown_dice WHERE club_id = %(club)s AND game_id = %(game)s"""
    return bool(scalar(db, query, {"club": club, "game": game_id}))


def _seats(review: "Review") -> list[_Seat]:
    return [
        _Seat(each.player, seat, each.turns_reviewed, round(each.luck * 100), round(each.lost * 100))
        for seat, each in enumerate(review.players)
    ]
