"""Stores players. Names live here and nowhere else, so renaming, merging and erasing never touch the log."""

from collections.abc import Collection
from typing import Annotated, Literal

from service.common.refusal import not_found
from service.common.text import FOLDING, fold, search_terms, sort_key, spellings
from service.common.values import NIL_ID, About, Id, Json, Name, Named, Value
from service.store.database import Db, advisory_lock, as_json, rows, scalar

ERASED_NAME = "(erased)"

Listing = Literal["people", "teams", "all"]


class Player(Value, frozen=True):
    id: Id
    name: Name
    erased: bool
    merged_into: Id | None
    counts_as: Annotated[Id, About("Whose results these count as, after all merges: usually the player's own.")]
    guest: Annotated[bool, About("In games and a night's standings, but not in those of a range of nights.")]
    retired: Annotated[bool, About("Only hides them from the list.")]
    members: Annotated[list[Id] | None, About("A team's people, under their recorded ids. Null for a person.")]
    hidden: Annotated[bool, About("Retired because the import that added them was taken back, until they are used.")]


_COLUMNS = "id, name, erased, merged_into, counts_as, guest, retired, members::text[], hidden"
_SEARCH_COLUMNS = ("folded", "spellings", "sort_key")


def create(db: Db, club: Id, player_id: Id, sent: Json) -> None:
    """Inserts a player. A guest without a name gets the next number; a team without one is for the caller to name."""
    name, rest = sent.get("name", ""), _without_name(sent)
    query = """
        INSERT INTO players (club_id, id, counts_as, name, folded, name_as_sent, rest_as_sent, guest, retired, members,
            named_by_members, guest_number)
        VALUES (%(club)s, %(id)s, %(id)s, '', '', %(name)s, %(rest)s, %(guest)s, %(retired)s, %(members)s::uuid[],
            %(by_members)s, (SELECT coalesce(max(guest_number), 0) + 1 FROM players
                WHERE %(numbered)s AND club_id = %(club)s HAVING %(numbered)s))
        RETURNING coalesce('Guest ' || guest_number, name_as_sent)"""
    is_team = "members" in sent
    own = {"club": club, "id": player_id, "name": name, "rest": as_json(rest)}
    naming = {"by_members": is_team and not name, "numbered": not is_team and not name}
    given = scalar(db, query, {"guest": False, "retired": False, "members": None} | rest | own | naming)
    if given:
        set_name(db, club, player_id, given)


def copy_in(db: Db, club: Id, roster: Collection[Json]) -> None:
    """Stores players who were recorded elsewhere. Each has the table's columns, but for those derived from its name."""
    whole = [
        {
            **each,
            **dict(zip(_SEARCH_COLUMNS, _search_forms(each["name"]), strict=True)),
            "folding": FOLDING,
            "club_id": club,
        }
        for each in roster
    ]
    db.execute("INSERT INTO players SELECT * FROM json_populate_recordset(NULL::players, %s)", [as_json(whole)])


def was_sent_as(db: Db, club: Id, player_id: Id, sent: Json) -> bool | None:
    """Returns whether the player was created from this very request, or None if there is no such player.

    Erasure leaves no name to compare with.
    """
    query = "SELECT name_as_sent = %s IS NOT FALSE AND rest_as_sent = %s FROM players WHERE club_id = %s AND id = %s"
    is_same: bool | None = scalar(db, query, (sent.get("name", ""), as_json(_without_name(sent)), club, player_id))
    return is_same


def get(db: Db, club: Id, player_id: Id) -> Player:
    if found := get_many(db, club, [player_id]):
        return found[0]
    raise not_found("player")


def survivor(db: Db, club: Id, player_id: Id) -> Player:
    """Returns the player whom this one counts as."""
    return get(db, club, get(db, club, player_id).counts_as)


def get_many(db: Db, club: Id, ids: Collection[Id]) -> list[Player]:
    query = f"SELECT {_COLUMNS} FROM players WHERE club_id = %s AND id = ANY(%s::uuid[]) ORDER BY sort_key, id"
    return rows(db, Player, query, (club, list(ids)))


def list_all(db: Db, club: Id) -> list[Player]:
    return rows(db, Player, f"SELECT {_COLUMNS} FROM players WHERE club_id = %s", (club,))


def survivors(db: Db, club: Id) -> dict[Id, Id]:
    """Maps each merged player's id to the id that it counts as."""
    return dict(
        db.execute("SELECT id, counts_as FROM players WHERE club_id = %s AND id <> counts_as", [club]).fetchall()
    )


def after_merges(db: Db, club: Id, ids: Collection[Id]) -> dict[Id, Named]:
    """Maps each id to the player whom it counts as."""
    query = """
        SELECT id, counts_as, (SELECT name FROM players WHERE club_id = %(club)s AND id = recorded.counts_as)
        FROM players recorded WHERE club_id = %(club)s AND id = ANY(%(ids)s::uuid[])"""
    return {each: Named(*survivor) for each, *survivor in db.execute(query, {"club": club, "ids": list(ids)})}


def names(db: Db, club: Id, ids: Collection[Id]) -> dict[Id, str]:
    """Maps each id to the name that it is shown under: after a merge, the survivor's."""
    return {each: survivor.name for each, survivor in after_merges(db, club, ids).items()}


def namesakes(db: Db, club: Id, ids: Collection[Id]) -> list[Id]:
    """Returns those of these players whose name another of the club's players has too."""
    query = """
        SELECT id FROM players one WHERE club_id = %s AND id = ANY(%s::uuid[]) AND (
            SELECT true FROM players
            WHERE (club_id, folded) = (one.club_id, one.folded) AND id <> one.id AND id IS NOT DISTINCT FROM counts_as
                AND NOT hidden
            LIMIT 1)
        ORDER BY id"""
    return rows(db, str, query, (club, list(ids)))


def search(db: Db, club: Id, text: str, listing: Listing, after: tuple[str, Id] | None, limit: int) -> list[Player]:
    """Lists the players whose names have each word of the text, in one of its spellings.

    `after` is a sort key and an id.
    """
    query = f"""
        SELECT {_COLUMNS} FROM players
        WHERE club_id = %(club)s AND (sort_key, id) > (%(key)s, %(id)s)
            AND (%(listing)s = 'all' OR (merged_into IS NULL AND NOT (erased OR guest OR retired)
                AND (members IS NOT NULL) = (%(listing)s = 'teams')))
            AND NOT EXISTS (SELECT FROM jsonb_array_elements(%(words)s) word WHERE NOT EXISTS (
                SELECT FROM jsonb_array_elements_text(word) spelling WHERE strpos(spellings, spelling) > 0))
        ORDER BY sort_key, id LIMIT %(limit)s"""
    (key, last), words = after or ("", NIL_ID), as_json([search_terms(word) for word in text.split()])
    return rows(
        db, Player, query, {"club": club, "key": key, "id": last, "listing": listing, "words": words, "limit": limit}
    )


def set_name(db: Db, club: Id, player_id: Id, name: str) -> None:
    query = """
        UPDATE players SET (name, folded, spellings, sort_key, folding) = (%s, %s, %s, %s, %s)
        WHERE club_id = %s AND id = %s"""
    db.execute(query, (name, *_search_forms(name), FOLDING, club, player_id))


def refold(db: Db, *, everyone: bool = False) -> None:
    """Folds again the names that an earlier release folded differently, or with `everyone` all names."""
    query = "SELECT club_id, id, name FROM players WHERE folding < %s FOR NO KEY UPDATE"
    with db.transaction():
        for outdated in db.execute(query, [FOLDING + everyone]):
            set_name(db, *outdated)


def misfolded(db: Db) -> list[Id]:
    found = db.execute("SELECT id, name, folded, spellings, sort_key FROM players WHERE folding = %s", [FOLDING])
    return [player_id for player_id, name, *forms in found if forms != _search_forms(name)]


def change(db: Db, club: Id, player_id: Id, changes: Json) -> None:
    query = """
        UPDATE players SET guest = coalesce(%s, guest), retired = coalesce(%s, retired),
            hidden = hidden AND NOT %s, named_by_members = named_by_members AND NOT %s,
            member_by_merge = member_by_merge AND NOT %s
        WHERE club_id = %s AND id = %s"""
    flags = changes.get("guest"), changes.get("retired"), *(each in changes for each in ("retired", "name", "guest"))
    db.execute(query, (*flags, club, player_id))
    if "name" in changes:
        set_name(db, club, player_id, changes["name"])


def set_hidden(db: Db, club: Id, ids: Collection[Id], *, hidden: bool) -> None:
    """Hides players, or shows them again. Those whom the manager has retired stay as they are."""
    query = """
        UPDATE players SET hidden = %(hidden)s, retired = %(hidden)s
        WHERE club_id = %(club)s AND id = ANY(%(ids)s::uuid[]) AND hidden <> %(hidden)s AND retired = hidden"""
    if ids:
        db.execute(query, {"club": club, "ids": list(ids), "hidden": hidden})


def teams_of(db: Db, club: Id, people: Collection[Id]) -> list[Id]:
    return rows(db, str, "SELECT id FROM players WHERE club_id = %s AND members && %s::uuid[]", (club, list(people)))


def erased(db: Db, club: Id) -> dict[Id, list[Id]]:
    """Maps each erased player to their own id, and each team with erased members to those members."""
    ids = set(rows(db, str, "SELECT id FROM players WHERE club_id = %s AND erased", (club,)))
    teams = get_many(db, club, teams_of(db, club, ids)) if ids else []
    return {team.id: [*ids.intersection(team.members or ())] for team in teams} | {each: [each] for each in ids}


def named_by_members(db: Db, club: Id) -> list[Player]:
    query = f"SELECT {_COLUMNS} FROM players WHERE club_id = %s AND members IS NOT NULL AND named_by_members"
    return rows(db, Player, query, (club,))


def with_merged(db: Db, club: Id, player_id: Id) -> list[Id]:
    """Returns the ids of the player and of everyone merged into them, directly or through others."""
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


def make_member_by_merge(db: Db, club: Id, player: Player) -> None:
    """Makes a member of this player and of each one whom they are merged into, since any of them may be left on top."""
    query = "UPDATE players SET guest = false, member_by_merge = true WHERE club_id = %s AND id = %s AND guest"
    db.execute(query, (club, player.id))
    if player.merged_into:
        make_member_by_merge(db, club, get(db, club, player.merged_into))


def restore_guests(db: Db, club: Id) -> None:
    """Makes guests again of those whom a merge made members, once no member is merged into them."""
    query = """
        UPDATE players SET guest = true, member_by_merge = false
        WHERE club_id = %(club)s AND id = %(id)s AND NOT EXISTS (
            SELECT FROM players
            WHERE club_id = %(club)s AND id = ANY(%(family)s::uuid[]) AND NOT (guest OR member_by_merge))"""
    for each in rows(db, str, "SELECT id FROM players WHERE club_id = %s AND member_by_merge", (club,)):
        db.execute(query, {"club": club, "id": each, "family": with_merged(db, club, each)})


def erase(db: Db, club: Id, ids: list[Id]) -> None:
    """Erases these players' names.

    A team's own name may hold a member's, so their teams go back to being named by their members.
    """
    query = """
        UPDATE players SET name_as_sent = NULL, erased = erased OR id = ANY(%(ids)s::uuid[]),
            named_by_members = NOT (erased OR id = ANY(%(ids)s::uuid[]))
        WHERE club_id = %(club)s AND (id = ANY(%(ids)s::uuid[]) OR members && %(ids)s::uuid[])"""
    db.execute(query, {"club": club, "ids": ids})
    for each in ids:
        set_name(db, club, each, ERASED_NAME)


def lock_roster(db: Db, club: Id, *, shared: bool) -> None:
    """Locks the club's players: exclusively to change them, or shared while a game seats someone new.

    Without it two merges at once could form a cycle, or a merge and a new game could each pass
    their own check and leave one person with two seats.
    """
    advisory_lock(db, f"roster {club}", shared=shared)


def lock_additions(db: Db, club: Id) -> None:
    """Lets one player be added at a time, so that a retry or the next guest sees the one before.

    Games go on being started meanwhile.
    """
    lock_roster(db, club, shared=True)
    advisory_lock(db, f"additions {club}")


def _search_forms(name: str) -> list[str]:
    return [fold(name), " ".join(spellings(name)), sort_key(name)]


def _without_name(sent: Json) -> Json:
    return {field: value for field, value in sent.items() if field not in ("id", "name") and value}
