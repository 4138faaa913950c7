"""Judges whether a correction may be made. Each check returns what the log keeps beside what was sent."""

from datetime import date
from typing import Any

import msgspec

from service.common.refusal import Refusal, invalid
from service.common.values import Json, new_id
from service.domain.rules import house
from service.domain.timeline.effective import Timeline
from service.domain.timeline.entries import Draft
from service.domain.timeline.events import Amend, AmendStart, Reassign, Undo
from service.domain.timeline.snapshot import Snapshot


def resolve(timeline: Timeline, snapshot: Snapshot[Any], draft: Draft, night: date | None) -> Json:
    """Judges a correction, and returns its `resolved` fields. `night` is the night of a new `started_at`."""
    match draft.event:
        case Undo() as undo:
            return _undo(snapshot, undo)
        case Amend() as amend:
            return _amend(timeline, amend)
        case AmendStart() as amend_start:
            return _amend_start(snapshot, amend_start, night)
        case Reassign(player=player) if player not in snapshot.state.players:
            raise Refusal("not_seated", "That player is not in this game.")
        case Reassign(player=player, to=to, exchange=True) if to == player or to not in snapshot.state.players:
            raise Refusal("not_seated", "An exchange is between two people who are both in this game.")
        case Reassign(to=to, exchange=False) if to in snapshot.state.players:
            raise Refusal("already_seated", "The seat can only go to someone who isn't in this game yet.")
    return {}


def _undo(snapshot: Snapshot[Any], undo: Undo) -> Json:
    if snapshot.undoable is None:
        raise Refusal("nothing_to_undo", "There is nothing to undo.")
    if undo.event not in (None, snapshot.undoable):
        raise Refusal("not_latest", "That entry is no longer the latest one.", event=snapshot.undoable)
    return {"event": snapshot.undoable}


def _amend(timeline: Timeline, amend: Amend[Draft]) -> Json:
    ids = [move.id for move in timeline.moves]
    if amend.replace[0] not in ids:
        raise Refusal("no_such_move", "That move doesn't stand in this game: it may have been corrected.")
    old = timeline.moves[ids.index(amend.replace[0]) :][: len(amend.replace)]
    if tuple(move.id for move in old) != amend.replace:
        raise Refusal("not_consecutive", "The moves to replace must all stand, and follow one another.")
    # A move that is put right keeps its time, so a game doesn't finish on the day that it was corrected.
    times = [move.at for move in old] + [old[-1].at] * len(amend.moves)
    new = [
        {"id": move.id or new_id(), "version": timeline.version + 1, "at": at, "type": move.type} | move.sent
        for move, at in zip(amend.moves, times, strict=False)
    ]
    return {"with": new, "replaced": [move.shown() for move in old]}


def _amend_start(snapshot: Snapshot[Any], amend: AmendStart, night: date | None) -> Json:
    setup, resolved = snapshot.setup, dict[str, Any](night=night) if night else {}
    changed = msgspec.to_builtins(amend) | resolved
    resolved["previous"] = {name: value for name, value in msgspec.to_builtins(setup).items() if name in changed}
    if not resolved["previous"]:
        raise invalid("type", "amend_start needs at least one of rules, players, started_at and table.")
    if amend.players and set(amend.players) != set(setup.players):
        raise invalid("players", "Must be the same people in another order. To swap one, use reassign.")
    if amend.rules is not msgspec.UNSET:
        resolved["rules"] = house.resolve(snapshot.game, amend.rules, setup.rules)
    return resolved
