"""Loads competitions. They have no table of their own: each is replayed from the club's log when it is read."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from service.common.refusal import not_found
from service.common.values import Id, remap_ids
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Competition, from_events
from service.store import club_log, players, seals
from service.store.database import Db


def get(db: Db, club: Id, competition_id: Id) -> Competition:
    if found := get_many(db, club, [competition_id]):
        return found[0]
    raise not_found("competition")


def get_many(db: Db, club: Id, ids: Sequence[Id]) -> list[Competition]:
    """Loads competitions, with each merged player under the survivor's id."""
    logs, survivors = defaultdict[Id | None, list[ClubEvent]](list), players.survivors(db, club)
    for event in club_log.for_subjects(db, club, ids):
        merged = replace(event, resolved=remap_ids(event.details, survivors)) if survivors else event
        logs[event.subject].append(merged)
    try:
        return [from_events(logs[each]) for each in ids if each in logs and logs[each][0].type == "competition_created"]
    except Exception:
        seals.check_club(db, club)  # if the log is sound, the fault is ours
        raise
