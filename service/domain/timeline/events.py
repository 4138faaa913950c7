"""The events that every game shares: its set-up, and the corrections."""

from datetime import date, datetime
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import UNSET, UnsetType, field

from service.common import limits
from service.common.values import EXAMPLE_IDS, About, Id, Json, Name, Value
from service.domain.rules.game import Event, Players, by_tag

M = TypeVar("M")  # a draft until the amend is judged, and an entry from then on
VoidReason = Literal["abandoned", "mistake", "practice"]
TableName = Annotated[Name, About("Which table the game is played at.", example="3")]


class Fixture(Value, frozen=True):
    """The tournament that drew a game."""

    id: Id
    round: Annotated[int, About("The round's number.")]
    match: Annotated[Id | UnsetType, About("In a planned tournament.")] = UNSET
    round_of: Annotated[int | UnsetType, About("In a knockout, as its match has it.")] = UNSET
    decides: Annotated[tuple[int, ...] | UnsetType, About("Likewise.")] = UNSET


class Setup(Value, frozen=True):
    """How the game was set up."""

    game_type: str
    players: Players
    rules: Json
    started_at: datetime
    night: date
    table: TableName | None = None
    competition: Fixture | UnsetType = UNSET
    entrants: Annotated[
        tuple[Id, ...] | UnsetType, About("In a match: the id that each player was entered under, before any merge.")
    ] = UNSET


class Undo(Event, frozen=True, tag="undo"):
    """Cancels the latest entry that is not an undo and not yet cancelled, be it a move or a correction."""

    event: Annotated[Id | None, About("The entry meant. If another is the latest, the answer is 409.")] = None


class Amend(Event, Generic[M], frozen=True, tag="amend"):
    """Puts other moves, or none, in place of standing moves. All that follows must still pass the rules.

    A new move without `at` takes the time of the move in its place.
    """

    replace: Annotated[
        tuple[Id, ...], About("Standing moves that follow one another.", 1, limits.EVENTS_PER_REQUEST, unique=True)
    ]
    moves: tuple[M, ...] = field(name="with")


class AmendStart(Event, frozen=True, tag="amend_start"):
    """Corrects how the game was set up. The moves must still pass the rules."""

    rules: Json | UnsetType = UNSET
    players: Annotated[Players | UnsetType, About("The same people, in another order.")] = UNSET
    started_at: Annotated[datetime | UnsetType, About("This also decides the game's night.")] = UNSET
    table: TableName | UnsetType | None = UNSET


class LoggedAmendStart(AmendStart, frozen=True, tag="amend_start"):
    night: date | UnsetType = UNSET


class Reassign(Event, frozen=True, tag="reassign"):
    """The wrong person was picked: that seat and all its play so far belong to `to`."""

    player: Id
    to: Annotated[Id, About(example=EXAMPLE_IDS[1])]
    exchange: Annotated[bool, About("`to` is in the game too, and the two take each other's play.")] = False

    @property
    def new_ids(self) -> dict[Id, Id]:
        return {self.player: self.to} | ({self.to: self.player} if self.exchange else {})


class Void(Event, frozen=True, tag="void"):
    """The game stays in history and counts nowhere. Only `undo` may follow."""

    reason: VoidReason


CORRECTIONS = by_tag(Undo | Amend | AmendStart | Reassign | Void)
LOGGED = CORRECTIONS | {"start": Setup, "amend_start": LoggedAmendStart}
