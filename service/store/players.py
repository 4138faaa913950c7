"""Names live here and nowhere else, so renaming, merging and erasing never touch the log."""

from collections.abc import Collection
from typing import Annotated

from service.refusal import Refusal, not_found
from service.store.database import Db, first, rows, scalar
from service.text import fold
from service.values import About, Id, Name, Value

ERASED_NAME = "(erased)"


class Player(Value, frozen=True):
    id: Id
    name: Name
    erased: bool
    merged_into: Id | None
    counts_as: Annotated[Id, About("Whose results these count as, after all merges: usually the player's own.")]


class Named(Value, frozen=True):
    id: Id
    name: Name


_COLUMNS = "id, name, erased, merged_into, counts_as"


def create(db: Db, club: Id, player_id: Id, name: str) -> tuple[Player, bool]:
    """The player, and whether they are new."""
    query = f"""
        INSERT INTO players (club_id, id, counts_as, name, name_as_sent, folded)
        VALUES (%(club)s, %(id)s, %(id)s, %(name)s, %(name)s, %(folded)s)
        ON CONFLICT DO NOTHING RETURNING {_COLUMNS}"""
    if player := first(db, Player, query, {"club": club, "id": player_id, "name": name, "folded": fold(name)}):
        return player, True
    name_as_sent = scalar(db, "SELECT name_as_sent FROM players WHERE club_id = %s AND id = %s", (club, player_id))
    if name_as_sent not in (name, None):  # erasure leaves nothing to compare with
        raise Refusal("id_reused", "That id already belongs to another player.")
    return get(db, club, player_id), False


def get(db: Db, club: Id, player_id: Id) -> Player:
    if found := among(db, club, [player_id]):
        return found[0]
    raise not_found("player")


def among(db: Db, club: Id, ids: Collection[Id]) -> list[Player]:
    query = f"SELECT {_COLUMNS} FROM players WHERE club_id = %s AND id = ANY(%s::uuid[])"
    return rows(db, Player, query, (club, list(ids)))


def names(db: Db, club: Id, ids: Collection[Id]) -> dict[Id, str]:
    """The names that they go by: after a merge, the survivor's."""
    query = """
        SELECT seated.id, survivor.name FROM players seated JOIN players survivor USING (club_id)
        WHERE club_id = %s AND seated.id = ANY(%s::uuid[]) AND survivor.id = seated.counts_as"""
    return dict(db.execute(query, (club, list(ids))).fetchall())


def namesakes(db: Db, club: Id, ids: Collection[Id]) -> list[Id]:
    query = """
        SELECT id FROM players one WHERE club_id = %s AND id = ANY(%s::uuid[]) AND EXISTS (
            SELECT FROM players WHERE (club_id, folded) = (one.club_id, one.folded) AND id <> one.id AND id = counts_as)
        ORDER BY id"""
    return rows(db, str, query, (club, list(ids)))


def search(db: Db, club: Id, text: str, everyone: bool, after: tuple[str, Id] | None, limit: int) -> list[Player]:
    query = f"""
        SELECT {_COLUMNS} FROM players
        WHERE club_id = %s AND (%s OR (merged_into IS NULL AND NOT erased))
            AND NOT EXISTS (SELECT FROM unnest(%s::text[]) word WHERE strpos(folded, word) = 0)
            {"AND (folded, id) > (%s, %s)" if after else ""}
        ORDER BY folded, id LIMIT %s"""
    return rows(db, Player, query, (club, everyone, fold(text).split(), *(after or ()), limit))


def rename(db: Db, club: Id, player_id: Id, name: str) -> None:
    query = "UPDATE players SET name = %s, folded = %s WHERE club_id = %s AND id = %s"
    db.execute(query, (name, fold(name), club, player_id))


def with_merged(db: Db, club: Id, player_id: Id) -> list[Id]:
    """The player, and everyone merged into them, directly or through others."""
    query = """
        WITH RECURSIVE family AS (
            SELECT %(id)s::uuid AS id
            UNION SELECT players.id FROM players JOIN family ON merged_into = family.id WHERE club_id = %(club)s
        ) SELECT id FROM family"""
    return rows(db, str, query, {"club": club, "id": player_id})


def set_merge(db: Db, club: Id, player_id: Id, into: Player | None) -> None:
    query = "UPDATE players SET merged_into = %s WHERE club_id = %s AND id = %s"
    db.execute(query, (into and into.id, club, player_id))
    query = "UPDATE players SET counts_as = %s WHERE club_id = %s AND id = ANY(%s::uuid[])"
    db.execute(query, (into.counts_as if into else player_id, club, with_merged(db, club, player_id)))


def erase(db: Db, club: Id, ids: list[Id]) -> None:
    query = """
        UPDATE players SET name = %s, folded = %s, name_as_sent = NULL, erased = true
        WHERE club_id = %s AND id = ANY(%s::uuid[])"""
    db.execute(query, (ERASED_NAME, fold(ERASED_NAME), club, ids))


def lock_roster(db: Db, club: Id, *, shared: bool) -> None:
    """Merges take this alone, and games share it while they seat someone new.

    Without it two merges at once could form a cycle, or a merge and a new game could each pass
    their own check and leave one person with two seats.
    """
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    db.execute(f"SELECT {function}(hashtextextended(%s, 0))", (f"roster {club}",))
