"""How often each face has come up."""

from service.common.text import fold
from service.projections import games
from service.projections.scope import GAMES_IN_SCOPE, Scope
from service.store.database import Db

_SUMS = ", ".join(f"sum(faces[{face}])" for face in range(1, 7))


def faces_thrown(db: Db, scope: Scope, table: str | None) -> list[int]:
    query = f"""
        SELECT table_name, ARRAY[{_SUMS}] FROM thrown_dice
        WHERE club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s GROUP BY table_name"""
    by_table = list(scope.execute(db, query))
    query = f"""
        SELECT table_name, club_id, id, game_type, projector, version, snapshot::text FROM {GAMES_IN_SCOPE} games
        WHERE game_type = 'cacho' AND status = 'playing'"""
    by_table += [(name, games.GameRow(*row).snapshot(db).state.faces_thrown) for name, *row in scope.execute(db, query)]
    wanted = [faces for name, faces in by_table if not table or fold(table) == fold(name or "")]
    return [sum(faces[face] for faces in wanted) for face in range(6)]
