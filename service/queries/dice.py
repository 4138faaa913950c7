"""How often each face has come up."""

from operator import add

from service.common.text import fold
from service.projections import games
from service.projections.scope import GAMES_IN_SCOPE, Scope
from service.store.database import Db


def faces_thrown(db: Db, scope: Scope, table: str | None) -> list[int]:
    query = f"""
        SELECT club_id, id, game_type, projector, version, snapshot::text, table_name FROM {GAMES_IN_SCOPE} games
        WHERE game_type = 'cacho' AND status <> 'void' AND (%(after)s::uuid IS NULL OR id > %(after)s)
        ORDER BY id LIMIT 500"""  # a season's games at once would fill a worker's memory
    faces, after = [0] * 6, None
    while page := scope.rows(db, lambda *row: (games.GameRow(*row[:-1]), row[-1]), query, after=after):
        for game, table_name in page:
            if not table or fold(table) == fold(table_name or ""):
                faces = list(map(add, faces, game.snapshot(db).state.faces_thrown))
        after = page[-1][0].id
    return faces
