"""Loads competitions. They have no table of their own: each is replayed from the club's log when it is read."""

from collections import defaultdict
from collections.abc import Sequence

from service.common.refusal import not_found
from service.common.values import Id
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Competition
from service.domain.competitions.replay import Roster, from_events
from service.store import club_log, players, seals
from service.store.database import Db, rows, scalar


def get(db: Db, club: Id, competition_id: Id, *, even_removed: bool = False) -> Competition:
    for found in get_many(db, club, [competition_id]):
        if even_removed or not found.is_removed:
            return found
    raise not_found("competition")


def get_many(db: Db, club: Id, ids: Sequence[Id]) -> list[Competition]:
    logs, roster = defaultdict[Id | None, list[ClubEvent]](list), _roster(db, club)
    for event in club_log.for_subjects(db, club, ids):
        logs[event.subject].append(event)
    try:
        created = (logs[each] for each in ids if each in logs and logs[each][0].type == "competition_created")
        return [from_events(log, roster) for log in created]
    except Exception:
        seals.check_club(db, club)  # if the log is sound, the fault is ours
        raise


def newest(db: Db, club: Id, before: Id | None, limit: int) -> list[Id]:
    """Lists the competitions that were created before that one, and haven't been removed."""
    query = """
        SELECT id FROM club_events WHERE club_id = %(club)s AND type = 'competition_created'
            AND id <> ALL(ARRAY(
                SELECT subject FROM club_events WHERE club_id = %(club)s AND type = 'competition_deleted'))
            AND (version < (SELECT version FROM club_events WHERE club_id = %(club)s AND id = %(before)s)) IS NOT FALSE
        ORDER BY version DESC LIMIT %(limit)s"""
    return rows(db, str, query, {"club": club, "before": before, "limit": limit})


def perhaps_won_by(db: Db, club: Id, ids: Sequence[Id]) -> list[Id]:
    """Lists the competitions ever closed with one of these as champion or, if none was noted, in the table."""
    query = """
        SELECT DISTINCT subject FROM club_events WHERE club_id = %s AND CASE type WHEN 'competition_closed'
            THEN coalesce(resolved ->> 'champion', resolved::text) LIKE ANY(%s::text[]) END"""
    return rows(db, str, query, (club, [f"%{each}%" for each in ids]))


def with_match(db: Db, club: Id, match_id: Id) -> Id:
    """Returns the id of the tournament that drew a match, even if the draw has been taken back."""
    query = """
        SELECT subject FROM club_events
        WHERE club_id = %s AND id <> %s AND CASE type WHEN 'draw_made' THEN strpos(resolved::text, %s) > 0 END
        ORDER BY version DESC LIMIT 1"""
    if competition_id := scalar(db, query, (club, match_id, f'"id":"{match_id}"')):
        return str(competition_id)
    raise not_found("match")


def _roster(db: Db, club: Id) -> Roster:
    survivors, erased = players.survivors(db, club), players.erased(db, club)
    if not (survivors or erased):
        return Roster()
    events = club_log.of_types(db, club, ["player_merged", "player_erased"])
    when = {(event.type, event.sent["player"]): event.version for event in events}
    merged_at = {player: when.get(("player_merged", player), 0) for player in survivors}
    erased_at = {}
    for player, causes in erased.items():
        # Erasing only a duplicate leaves the person whom it was merged into.
        if people := {survivors.get(each, each) for each in causes} & erased.keys():
            erased_at[player] = min(when.get(("player_erased", each), 0) for each in people)
    return Roster(survivors, merged_at, erased_at)
