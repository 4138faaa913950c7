"""The club's log, as a manager reads it."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, UnsetType, field

from service.common.values import About, Id, Json, Named, Value
from service.domain.club_event import ClubEvent
from service.store import club_log
from service.store.database import Db

TYPES = (
    "player_merged",
    "player_unmerged",
    "player_erased",
    "settings_changed",
    "competition_created",
    "competition_changed",
    "points_adjusted",
    "round_drawn",
    "round_taken_back",
    "competition_closed",
    "competition_reopened",
    "competition_deleted",
    "adjustment_taken_back",
    "draw_made",
    "draw_taken_back",
    "ruling_made",
    "ruling_taken_back",
    "match_moved",
    "entrant_substituted",
    "games_imported",
    "import_deleted",
)
# For each type of entry, the fields that it shows, and the details that they come from.
_MORE_DETAILS = {
    "points_adjusted": {"points": "points"},
    "adjustment_taken_back": {"points": "points"},
    "draw_made": {"stage": "stage", "number": "round"},
    "draw_taken_back": {"stage": "stage", "number": "round"},
    "ruling_made": {"match": "match", "kind": "kind", "players": "players"},
    "ruling_taken_back": {"match": "match", "kind": "kind"},
    "match_moved": {"match": "match", "table": "table"},
    "entrant_substituted": {"player": "out", "into": "in"},
}


class ClubEntry(Value, frozen=True):
    id: Id
    version: int
    type: Annotated[str, About(f"{', '.join(f'`{each}`' for each in TYPES[:-1])} or `{TYPES[-1]}`. Expect new ones.")]
    recorded_at: datetime
    recorded_by: Named
    competition: Id | UnsetType = UNSET
    import_id: Id | UnsetType = field(name="import", default=UNSET)
    games: Annotated[int | UnsetType, About("How many were imported.")] = UNSET
    player: Id | UnsetType = UNSET
    into: Id | UnsetType = UNSET
    settings: Annotated[list[str] | UnsetType, About("The club's or the competition's that were changed.")] = UNSET
    number: Annotated[int | UnsetType, About("The round's.")] = UNSET
    points: float | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    stage: Annotated[int | UnsetType, About("A draw's.")] = UNSET
    match: Id | UnsetType = UNSET
    kind: Annotated[str | UnsetType, About("A ruling's.")] = UNSET
    players: Annotated[list[Id] | UnsetType, About("Those whose match was ruled on.")] = UNSET
    table: Annotated[str | UnsetType, About("Where a match was moved to.")] = UNSET


def list_page(db: Db, club: Id, after: int, limit: int) -> list[ClubEntry]:
    return [*map(_to_reply, club_log.list_page(db, club, after, limit))]


def _to_reply(entry: ClubEvent) -> ClubEntry:
    details = {"settings": list(entry.sent)} if entry.type == "competition_changed" else entry.details
    known: Json = {name: details[name] for name in ("player", "into", "settings", "number") if name in details}
    known |= {name: details[source] for name, source in _MORE_DETAILS.get(entry.type, {}).items()}
    if entry.type in ("points_adjusted", "ruling_made"):
        known["reason"] = entry.reason or ""
    if entry.type == "games_imported":
        known["games"] = len(details["marks"])
    if entry.subject:
        known["import_id" if "import" in entry.type else "competition"] = entry.subject
    stamp = entry.id, entry.version, entry.type, entry.recorded_at, entry.recorded_by
    return ClubEntry(*stamp, **known)
