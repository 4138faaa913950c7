"""From a log to the game that stands after all its corrections."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import Any, Generic, Literal, Self, TypeVar

import msgspec
from msgspec.structs import replace

from service.refusal import Refusal, invalid
from service.rules import house
from service.rules.corrections import CORRECTIONS, Amend, AmendStart, Reassign, Setup, Undo, Void, VoidReason
from service.rules.course import Course, Played
from service.rules.game import Event, GameType, State
from service.rules.registry import GAMES
from service.values import Id, Json, Value, new_id

S = TypeVar("S", bound=State)
Status = Literal["playing", "finished", "void"]
Revert = Callable[["Timeline"], object]  # not bound to it, so that a timeline is freed as soon as it is dropped


class Entry(Value, frozen=True):
    id: Id
    version: int
    type: str
    sent: Json  # as the client sent it, by which a retry is recognised
    resolved: Json  # what the service filled in, and the old values that a correction replaced
    at: datetime
    recorded_at: datetime

    @property
    def fields(self) -> Json:
        return self.sent | self.resolved if self.resolved else self.sent


class Snapshot(Value, Generic[S], frozen=True):
    """A game at one version: all that is needed to show it, or to judge its next move."""

    setup: Setup
    state: S
    version: int
    recorded_at: datetime
    finished_at: datetime | None
    void: VoidReason | None
    undoable: Id | None

    @property
    def game(self) -> GameType:
        return GAMES[self.setup.game_type]

    @property
    def status(self) -> Status:
        return "void" if self.void else "finished" if self.finished_at else "playing"

    @property
    def players(self) -> list[Id]:
        return list(self.state.players)


class Timeline:
    """Begun from a snapshot, it takes further moves. Corrections need the whole log: see `replay`."""

    def __init__(self, since: Snapshot[Any]) -> None:
        self.game = since.game
        self.course = Course(since.game, since.state)
        self.version = since.version
        self._since = since
        self._setup = since.setup
        self._void = since.void
        self._recorded_at = since.recorded_at
        self._standing: list[tuple[Id, Revert]] = []

    @classmethod
    def replay(cls, log: Iterable[Entry]) -> Self:
        entries = iter(log)
        start = next(entries)
        setup = msgspec.convert(start.fields, Setup)
        timeline = cls(Snapshot(setup, _first_state(setup), 1, start.recorded_at, None, None, None))
        for entry in entries:
            timeline._apply(entry, timeline._decode(entry))
        return timeline

    def snapshot(self) -> Snapshot[Any]:
        state, moves = self.course.state(), self.course.moves
        finished_at = None
        if state.is_over:
            finished_at = moves[-1].at if moves else self._since.finished_at
        return Snapshot(self._setup, state, self.version, self._recorded_at, finished_at, self._void, self._undoable())

    def admit(self, entry: Entry) -> Entry:
        """Judges a new entry and applies it. Returns it as it is to be stored."""
        event = self._decode(entry)
        if self._void and not isinstance(event, Undo):
            raise Refusal("game_void", "This game is void. Undo that to carry on with it.")
        resolved: Json = {}
        judging_from = None
        match event:
            case Undo():
                resolved = self._judge_undo(event)
            case Amend():
                judging_from, resolved = self._judge_amend(event)
            case AmendStart():
                judging_from, resolved = 0, self._judge_amend_start(entry.fields, event)
            case Reassign():
                self._judge_reassign(event)
            case Void():
                pass
            case _:
                self.game.judge(self.course.state(), event)
        if resolved:
            entry = replace(entry, resolved=entry.resolved | msgspec.to_builtins(resolved))
            event = self._decode(entry)
        self._apply(entry, event)
        self.course.state(judging_from, partial(_misfit, entry))
        return entry

    def _decode(self, entry: Entry) -> Event:
        return msgspec.convert(entry.fields, self.game.moves.get(entry.type) or CORRECTIONS[entry.type])

    def _undoable(self) -> Id | None:
        return self._standing[-1][0] if self._standing else self._since.undoable

    def _judge_undo(self, undo: Undo) -> Json:
        latest = self._undoable()
        if latest is None:
            raise Refusal("nothing_to_undo", "There is nothing to undo.")
        if undo.event not in (None, latest):
            raise Refusal("not_latest", "That entry is no longer the latest one.", event=latest)
        return {"event": latest}

    def _judge_amend(self, amend: Amend) -> tuple[int, Json]:
        start = self._position(amend.replace[0])
        old = self.course.moves[start : start + len(amend.replace)]
        if tuple(played.id for played in old) != amend.replace:
            raise Refusal("not_consecutive", "The moves to replace must all stand, and follow one another.")
        # A move that is put right keeps its time, so a game doesn't finish on the day that it was corrected.
        times = [played.at for played in old] + [old[-1].at] * len(amend.moves)
        moves = [
            {"id": new_id(), "version": self.version + 1, "at": at} | move
            for move, at in zip(amend.moves, times, strict=False)
        ]
        return start, {"with": moves, "replaced": [played.fields() for played in old]}

    def _judge_amend_start(self, fields: Json, amend: AmendStart) -> Json:
        before = msgspec.to_builtins(self._setup)
        resolved: Json = {"previous": {name: before[name] for name in before if name in fields}}
        if not resolved["previous"]:
            raise invalid("type", "amend_start needs at least one of rules, players, started_at and table.")
        if amend.players and set(amend.players) != set(self._setup.players):
            raise invalid("players", "Must be the same people in another order. To swap one, use reassign.")
        if amend.rules is not msgspec.UNSET:
            resolved["rules"] = house.resolve(self.game, amend.rules, self._setup.rules)
        return resolved

    def _judge_reassign(self, reassign: Reassign) -> None:
        players = self.course.state().players
        if reassign.player not in players:
            raise Refusal("not_seated", "That player is not in this game.")
        if reassign.to in players:
            raise Refusal("already_seated", "The seat can only go to someone who isn't in this game yet.")

    def _apply(self, entry: Entry, event: Event) -> None:
        self.version, self._recorded_at = entry.version, entry.recorded_at
        if isinstance(event, Undo):
            _, revert = self._standing.pop()
            revert(self)
        else:
            self._standing.append((entry.id, self._change(entry, event)))

    def _change(self, entry: Entry, event: Event) -> Revert:
        match event:
            case Amend():
                moves = [self._inner_move(entry, fields) for fields in event.moves]
                return self._splice(self._position(event.replace[0]), len(event.replace), moves)
            case AmendStart():
                return self._set_up(msgspec.convert(msgspec.to_builtins(self._setup) | entry.fields, Setup))
            case Reassign():
                self._hand_over(event.player, event.to)
                return lambda timeline: timeline._hand_over(event.to, event.player)
            case Void():
                self._void = event.reason
                return lambda timeline: setattr(timeline, "_void", None)
            case _:
                self.course.moves.append(Played(entry.id, entry.version, entry.at, event))
                return Timeline._drop_last_move

    def _drop_last_move(self) -> None:
        self.course.splice(len(self.course.moves) - 1, 1, [])

    def _splice(self, start: int, count: int, moves: list[Played]) -> Revert:
        removed = self.course.splice(start, count, moves)
        return lambda timeline: timeline.course.splice(start, len(moves), removed)

    def _set_up(self, setup: Setup) -> Revert:
        before, self._setup = self._setup, setup
        self.course.restart(_first_state(setup))
        return lambda timeline: timeline._set_up(before)

    def _hand_over(self, player: Id, to: Id) -> None:
        def renamed(value: Any) -> Any:
            # Moves hold no free text, so an id can only turn up where it names that player.
            text = msgspec.json.encode(value).replace(f'"{player}"'.encode(), f'"{to}"'.encode())
            return msgspec.json.decode(text, type=type(value))

        self.course.moves = [replace(played, move=renamed(played.move)) for played in self.course.moves]
        players = tuple(to if each == player else each for each in self._setup.players)
        self._set_up(replace(self._setup, players=players))

    def _inner_move(self, amend: Entry, fields: Json) -> Played:
        move = msgspec.convert(fields, self.game.moves[fields["type"]])
        return Played(fields["id"], amend.version, msgspec.convert(fields["at"], datetime), move)

    def _position(self, move_id: Id) -> int:
        for position in reversed(range(len(self.course.moves))):
            if self.course.moves[position].id == move_id:
                return position
        raise Refusal("no_such_move", "That move doesn't stand in this game: it may have been corrected.")


def _misfit(correction: Entry, played: Played, refusal: Refusal) -> Refusal:
    """Names the move that breaks a rule after this correction: one of its own, or one that stood."""
    kind, extra = played.fields()["type"], {"event": played.id}
    blame = f"The {kind} recorded as entry {played.version} would no longer fit."
    if played.version == correction.version:
        place = [move["id"] for move in correction.resolved["with"]].index(played.id)
        blame = f"New move {place + 1} ({kind}) doesn't fit."
        if "id" not in correction.sent["with"][place]:
            extra = {}  # an id that was never sent or stored would only mislead
    return Refusal(refusal.code, f"{blame} {refusal.detail}", **extra)


def _first_state(setup: Setup) -> Any:
    game = GAMES[setup.game_type]
    return game.initial(msgspec.convert(setup.rules, game.rules_type), setup.players)
