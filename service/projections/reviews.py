"""Each analysed game's luck and points lost. Unlike the others, this projection is filled on demand."""

from service.analysis.cacho.review import Review
from service.projections.games import PROJECTOR
from service.store.database import Db, as_json
from service.values import Id


def save(db: Db, club: Id, game_id: Id, version: int, review: Review) -> None:
    seats = [{"player": p.player, "turns": p.turns_reviewed, "luck": p.luck, "lost": p.lost} for p in review.players]
    query = f"""
        INSERT INTO reviews VALUES (%s, %s, %s, {PROJECTOR}, %s) ON CONFLICT (club_id, game_id) DO UPDATE
        SET (version, projector, players) = (excluded.version, excluded.projector, excluded.players)
        WHERE (reviews.version, reviews.projector) <> (excluded.version, excluded.projector)"""
    db.execute(query, (club, game_id, version, as_json(seats)))


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM reviews")
