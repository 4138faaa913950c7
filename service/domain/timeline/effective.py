"""Reduces a log to the set-up and the moves that stand after its corrections. No rule of any game comes into it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from msgspec import UNSET
from msgspec.structs import asdict, replace

from service.common.values import Id, Value, remap_ids
from service.domain.timeline.entries import Entry
from service.domain.timeline.events import Amend, AmendStart, Reassign, Setup, Undo, Void


class Timeline(Value, frozen=True):
    setup: Setup
    moves: tuple[Entry, ...]
    entries: tuple[Entry, ...]  # the start, and every move and correction that hasn't been undone
    version: int
    recorded_at: datetime  # of the latest entry that was play
    changed_at: datetime

    @property
    def void(self) -> Void | None:
        """Returns the void that stands, if any. Only an undo may follow a void, so it is the last entry."""
        last = self.entries[-1].event
        return last if isinstance(last, Void) else None


def effective_timeline(log: Iterable[Entry]) -> Timeline:
    entries: list[Entry] = []
    played_at = None
    for latest in log:
        played_at = latest.recorded_at if latest.is_play else played_at
        if isinstance(latest.event, Undo):
            entries.pop()
        else:
            entries.append(latest)
    assert played_at
    return Timeline(_setup(entries), _moves(entries), tuple(entries), latest.version, played_at, latest.recorded_at)


def _setup(entries: Sequence[Entry]) -> Setup:
    setup: Setup = entries[0].event
    for event in (entry.event for entry in entries):
        if isinstance(event, AmendStart):
            setup = replace(setup, **{name: value for name, value in asdict(event).items() if value is not UNSET})
        elif isinstance(event, Reassign):
            setup = replace(setup, players=remap_ids(setup.players, event.new_ids))
    return setup


def _moves(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Returns the moves that stand.

    It reads the log backwards, so all that became of a move is known on reaching it, and each is handled once.
    """
    replacements: dict[Id, list[Entry]] = {}  # by the id of the amended move
    new_ids: dict[Id, Id] = {}  # by reassigned player; a move holds no free text that could look like an id

    def corrected(moves: Iterable[Entry]) -> Iterator[Entry]:
        for move in moves:
            if move.id in replacements:
                yield from replacements[move.id]
            else:
                yield replace(move, event=remap_ids(move.event, new_ids)) if new_ids else move

    backwards: list[Entry] = []
    for entry in reversed(entries):
        if entry.is_move:
            backwards += reversed([*corrected([entry])])
        elif isinstance(amend := entry.event, Amend):
            replacements |= {old: [] for old in amend.replace} | {amend.replace[0]: [*corrected(amend.moves)]}
        elif isinstance(reassign := entry.event, Reassign):
            new_ids |= {player: new_ids.get(to, to) for player, to in reassign.new_ids.items()}
    return tuple(reversed(backwards))
