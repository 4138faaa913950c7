"""Ratings after each night, kept under a digest of all the games that led to them. Filled on demand.

Nothing has to mark them stale: a correction, a merge or a late upload gives the nights from there on new digests.
"""

import hashlib
from collections.abc import Iterator
from datetime import date
from itertools import groupby

import msgspec

from service.common.values import Id, Value
from service.domain.competitions.ratings import Ranks, Skill, rate
from service.projections.games import PROJECTOR
from service.store.database import Db, as_json

_GAMES_BETWEEN_SAVES = 1_000


class Night(Value, frozen=True):
    night: date
    skills: dict[Id, Skill]  # of those who played


def by_night(db: Db, club: Id, game_type: str) -> list[Night]:
    """Rates the nights that aren't stored yet. It saves as it goes, so a reader who gives up has still helped."""
    nights, kept = list(_played(db, club, game_type)), _kept(db, club, game_type)
    if stale := kept.keys() - {digest for _, digest, _ in nights}:
        query = """
            DELETE FROM ratings WHERE club_id = %(club)s AND digest = ANY(ARRAY(
                SELECT digest FROM ratings WHERE club_id = %(club)s AND digest = ANY(%(stale)s) FOR UPDATE SKIP LOCKED))
                AND game_type = %(type)s"""
        db.execute(query, {"club": club, "type": game_type, "stale": list(stale)})
    everyone, unsaved, unsaved_games = dict[Id, Skill](), dict[str, dict[Id, Skill]](), 0
    for _, digest, games in nights:
        if digest not in kept:
            kept[digest] = unsaved[digest] = rate(everyone, games)
            unsaved_games += len(games)
        everyone |= kept[digest]
        if unsaved and (unsaved_games >= _GAMES_BETWEEN_SAVES or digest == nights[-1][1]):
            query = "INSERT INTO ratings SELECT %s, %s, key, value FROM json_each(%s) ON CONFLICT DO NOTHING"
            db.execute(query, (club, game_type, as_json(unsaved)))
            unsaved, unsaved_games = {}, 0
    return [Night(night, kept[digest]) for night, digest, _ in nights]


def agrees(db: Db, club: Id, game_type: str) -> bool:
    everyone, kept = dict[Id, Skill](), _kept(db, club, game_type)
    for _, digest, games in _played(db, club, game_type) if kept else ():
        everyone |= (rated := rate(everyone, games))
        if _shown(kept.get(digest, rated)) != _shown(rated):
            return False
    return True


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM ratings")


def _shown(skills: dict[Id, Skill]) -> dict[Id, tuple[float, int]]:
    """Another machine's last digits may differ."""
    return {player: (skill.rating, skill.games) for player, skill in skills.items()}


def _played(db: Db, club: Id, game_type: str) -> Iterator[tuple[date, str, list[Ranks]]]:
    """People's finished games in history's order, night by night."""
    query = """
        SELECT min(night), json_agg(json_build_array(rank, counts_as) ORDER BY rank, counts_as)::text
        FROM results JOIN players ON (players.club_id, id) = (results.club_id, player_id)
        WHERE results.club_id = %s AND game_type = %s AND status = 'finished' AND rank IS NOT NULL AND members IS NULL
        GROUP BY started_at, entered_at, game_id ORDER BY started_at, entered_at, game_id"""
    running = hashlib.sha256(str(PROJECTOR).encode())
    found = db.execute(query, (club, game_type), prepare=False)
    for night, games in groupby(found, lambda game: game[0]):
        running.update(text := f"[{','.join(ranks for _, ranks in games)}]".encode())
        yield night, running.hexdigest()[:32], msgspec.json.decode(text)


def _kept(db: Db, club: Id, game_type: str) -> dict[str, dict[Id, Skill]]:
    query = "SELECT digest, players::text FROM ratings WHERE club_id = %s AND game_type = %s"
    found = db.execute(query, (club, game_type))
    return {digest: msgspec.json.decode(text, type=dict[Id, Skill]) for digest, text in found}
