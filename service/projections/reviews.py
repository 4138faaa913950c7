"""Each analysed game's luck and points lost. Unlike the others, this projection is filled on demand."""

from typing import TYPE_CHECKING

from service.common.values import Id, Json
from service.domain.timeline.effective import Timeline
from service.domain.timeline.snapshot import initial_state
from service.projections.games import PROJECTOR
from service.store.database import Db, as_json, scalar

# NumPy takes a fifth of a command's time to start, and most commands review nothing.
if TYPE_CHECKING:
    from service.domain.analysis.cacho.review import Review


def compute(timeline: Timeline) -> "Review":
    from service.domain.analysis.cacho.review import review_game

    moves = [(move.id, move.event) for move in timeline.moves]
    return review_game(initial_state(timeline.setup), moves)


def save(db: Db, club: Id, game_id: Id, version: int, review: "Review") -> None:
    query = f"""
        INSERT INTO reviews VALUES (%s, %s, %s, {PROJECTOR}, %s) ON CONFLICT (club_id, game_id) DO UPDATE
        SET (version, projector, players) = (excluded.version, excluded.projector, excluded.players)
        WHERE (reviews.version, reviews.projector) <> (excluded.version, excluded.projector)"""
    db.execute(query, (club, game_id, version, as_json(_player_totals(review))))


def agrees(db: Db, club: Id, game_id: Id, timeline: Timeline) -> bool:
    """Returns whether the stored review matches the timeline.

    One of another version, or by another projector, is never read, and so isn't compared.
    """
    query = "SELECT players FROM reviews WHERE (club_id, game_id, version, projector) = (%s, %s, %s, %s)"
    stored = scalar(db, query, (club, game_id, timeline.version, PROJECTOR))
    return stored is None or (timeline.setup.game_type == "cacho" and stored == _player_totals(compute(timeline)))


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM reviews")


def _player_totals(review: "Review") -> list[Json]:
    return [{"player": p.player, "turns": p.turns_reviewed, "luck": p.luck, "lost": p.lost} for p in review.players]
