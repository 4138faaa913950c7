"""The lines of a club's file. This is a stored format: a new field needs a default, and a higher `FORMAT`."""

from datetime import datetime
from typing import Annotated, ClassVar

from msgspec import Meta

from service.common import limits
from service.common.text import clean_name, clean_text
from service.common.values import Json, Value
from service.store.keys import Role
from service.store.players import ERASED_NAME

FORMAT = 1

Uuid = Annotated[str, Meta(pattern=r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\Z")]
Time = Annotated[datetime, Meta(tz=True)]


class Record(Value, frozen=True, forbid_unknown_fields=True):
    """One line. `member` is its file in the zip, and `query` selects a club's lines."""

    member: ClassVar[str]
    query: ClassVar[str]


class Settings(Record, frozen=True):
    member = "settings.jsonl"
    query = "SELECT {} FROM clubs WHERE id = %s"

    name: str
    timezone: str
    night_ends_at: str
    language: str
    game_types: list[str] | None
    rules: Json


class Key(Record, frozen=True):
    member = "keys.jsonl"
    query = "SELECT {} FROM keys WHERE club_id = %s ORDER BY created_at, id"

    id: Uuid
    name: str
    role: Role
    for_members: bool
    created_at: Time
    last_used_at: Time | None
    revoked_at: Time | None

    def __post_init__(self) -> None:
        clean_name(self.name)
        _require_plausible(self.created_at, self.last_used_at, self.revoked_at)


class Player(Record, frozen=True):
    member = "players.jsonl"
    query = "SELECT {} FROM players WHERE club_id = %s ORDER BY id"

    id: Uuid
    name: str
    erased: bool
    merged_into: Uuid | None
    guest: bool
    guest_number: Annotated[int, Meta(ge=1, le=10**9)] | None
    member_by_merge: bool
    retired: bool
    hidden: bool
    members: Annotated[list[Uuid], Meta(min_length=1)] | None
    named_by_members: bool
    name_as_sent: str | None
    rest_as_sent: Json

    def __post_init__(self) -> None:
        clean_name(self.name)
        if self.erased and (self.name, self.name_as_sent) != (ERASED_NAME, None):
            raise ValueError("An erased player must have no name.")


class GameEntry(Record, frozen=True):
    member = "events.jsonl"
    query = "SELECT {} FROM events WHERE club_id = %s ORDER BY game_id, version"

    game_id: Uuid
    version: int
    format: Annotated[int, Meta(ge=1, le=1)]
    id: Uuid
    type: str
    sent: Json
    resolved: Json
    at: Time
    recorded_at: Time
    recorded_by: Uuid

    def __post_init__(self) -> None:
        _require_plausible(self.at, self.recorded_at)


class Note(Record, frozen=True):
    member = "notes.jsonl"
    query = "SELECT {} FROM notes WHERE club_id = %s ORDER BY game_id, event_id"

    game_id: Uuid
    event_id: Uuid
    note: str | None

    def __post_init__(self) -> None:
        clean_text(self.note or "", limits.NOTE_LENGTH)


class ClubEntry(Record, frozen=True):
    member = "club_events.jsonl"
    query = "SELECT {} FROM club_events WHERE club_id = %s ORDER BY version"

    version: int
    id: Uuid
    type: str
    subject: Uuid | None
    sent: Json
    resolved: Json
    recorded_at: Time
    recorded_by: Uuid

    def __post_init__(self) -> None:
        _require_plausible(self.recorded_at)


class Reason(Record, frozen=True):
    member = "reasons.jsonl"
    query = "SELECT {} FROM reasons WHERE club_id = %s ORDER BY event_id"

    event_id: Uuid
    player_id: Uuid
    reason: Annotated[str, Meta(max_length=limits.FILE_NAME_LENGTH)] | None  # an import's is the name of its file


KINDS: tuple[type[Record], ...] = (Settings, Key, Player, GameEntry, Note, ClubEntry, Reason)


def _require_plausible(*times: datetime | None) -> None:
    if not all(1899 <= each.year <= 9000 for each in times if each):
        raise ValueError("A time is out of range.")
