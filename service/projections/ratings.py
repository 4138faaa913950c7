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
    nights, stored = list(_games_by_night(db, club, game_type)), _load_stored(db, club, game_type)
    if stale := stored.keys() - {digest for _, digest, _ in nights}:
        query = """
            DELETE FROM ratings WHERE club_id = %(club)s AND digest = ANY(ARRAY(
                SELECT digest FROM ratings WHERE club_id = %(club)s AND digest = ANY(%(stale)s) FOR UPDATE SKIP LOCKED))
                AND game_type = %(type)s"""
        db.execute(query, {"club": club, "type": game_type, "stale": list(stale)})
    skills_so_far, unsaved, unsaved_games = dict[Id, Skill](), dict[str, dict[Id, Skill]](), 0
    for _, digest, games in nights:
        if digest not in stored:
            stored[digest] = unsaved[digest] = rate(skills_so_far, games)
            unsaved_games += len(games)
        skills_so_far |= stored[digest]
        if unsaved and (unsaved_games >= _GAMES_BETWEEN_SAVES or digest == nights[-1][1]):
            query = "INSERT INTO ratings SELECT %s, %s, key, value FROM json_each(%s) ON CONFLICT DO NOTHING"
            db.execute(query, (club, game_type, as_json(unsaved)))
            unsaved, unsaved_games = {}, 0
    return [Night(night, stored[digest]) for night, digest, _ in nights]


def agrees(db: Db, club: Id, game_type: str) -> bool:
    skills_so_far, stored = dict[Id, Skill](), _load_stored(db, club, game_type)
    for _, digest, games in _games_by_night(db, club, game_type) if stored else ():
        skills_so_far |= (rated := rate(skills_so_far, games))
        if _rounded(stored.get(digest, rated)) != _rounded(rated):
            return False
    return True


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM ratings")


def _rounded(skills: dict[Id, Skill]) -> dict[Id, tuple[float, int]]:
    """Returns the ratings as they are shown, because another machine's last digits may differ."""
    return {player: (skill.rating, skill.games) for player, skill in skills.items()}


def _games_by_night(db: Db, club: Id, game_type: str) -> Iterator[tuple[date, str, list[Ranks]]]:
    """Yields each night with its digest and its games: people's finished games, in history's order."""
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


def _load_stored(db: Db, club: Id, game_type: str) -> dict[str, dict[Id, Skill]]:
    query = "SELECT digest, players::text FROM ratings WHERE club_id = %s AND game_type = %s"
    found = db.execute(query, (club, game_type))
    return {digest: msgspec.json.decode(text, type=dict[Id, Skill]) for digest, text in found}
