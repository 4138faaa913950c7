"""Judges new events one after another, and holds the game as they leave it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id, Json, new_id
from service.domain.rules.game import tag_of
from service.domain.timeline import corrections
from service.domain.timeline.effective import Timeline, effective_timeline
from service.domain.timeline.entries import Draft, Entry, LogRow
from service.domain.timeline.events import Amend, AmendStart, Undo
from service.domain.timeline.snapshot import Position, Replayer, Snapshot, first_difference, plausible_time, snapshot_of

_ENTRIES_PER_MOVE = 16  # resolving this many entries takes about as long as applying one move


class PendingAppend:
    """Collects new moves for one append. They need only a snapshot, so they cost the same however long the game is."""

    def __init__(self, snapshot: Snapshot[Any]) -> None:
        self.snapshot, self.game = snapshot, snapshot.game
        self.position = Position(snapshot.state)
        self.rows: list[LogRow] = []
        self.notes: dict[Id, str] = {}

    def play(self, draft: Draft, now: datetime) -> Entry:
        self._require_open(draft, self.snapshot.version)
        self.game.judge(self.position.state, draft.event)
        entry = self._add_row(draft, {}, now)
        self.position = self.position.after(self.game, entry)
        after = replace(
            self.snapshot, state=self.position.state, version=entry.version, undoable=entry.id, changed_at=now
        )
        finished_at = plausible_time(entry, after.setup) if after.state.is_over else None
        self.snapshot = replace(after, recorded_at=now, finished_at=finished_at) if entry.is_play else after
        return entry

    def _require_open(self, draft: Draft, size: int) -> None:
        added = len(draft.event.moves) if isinstance(draft.event, Amend) else 1
        if size + max(1, added) > limits.EVENTS_PER_GAME and draft.type not in limits.ALLOWED_IN_FULL_GAME:
            raise Refusal("game_full", f"A game holds {limits.EVENTS_PER_GAME:,} events. Finish it and start another.")
        if self.snapshot.void and not isinstance(draft.event, Undo):
            raise Refusal("game_void", "This game is void. Undo that to carry on with it.")

    def _add_row(self, draft: Draft, resolved: Json, now: datetime) -> Entry:
        version, inner_ids = self.snapshot.version + 1, [move["id"] for move in resolved.get("with", ())] or None
        row = LogRow(draft.id or new_id(), version, draft.type, draft.sent, resolved, draft.at or now, now, inner_ids)
        self.rows.append(row)
        if draft.note:
            self.notes[row.id] = draft.note
        return row.entry(self.game)


class CorrectableGame(PendingAppend):
    """A pending append that begins from the whole timeline, and so takes corrections too and knows every settlement."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._replayer = Replayer(timeline.setup)
        position, self._replayed = self._replayer.replay(timeline.moves)
        super().__init__(snapshot_of(timeline, position.state))
        self.position = position

    def play(self, draft: Draft, now: datetime) -> Entry:
        self._require_open(draft, len(self.timeline.moves))
        entry, old = super().play(draft, now), self.timeline
        times = self.snapshot.recorded_at, now
        self.timeline = Timeline(old.setup, (*old.moves, entry), (*old.entries, entry), entry.version, *times)
        return entry

    def correct(self, draft: Draft, now: datetime, night: date | None = None) -> None:
        before = self.timeline
        self._require_open(draft, max(before.version, len(before.moves)))
        if self._replayed > limits.MOVES_REPLAYED_PER_REQUEST:
            raise Refusal("too_many_corrections", "That is too much to correct at once. Send fewer events together.")
        resolved = corrections.resolve(before, self.snapshot, draft, night)
        after = self._timeline_with(self._add_row(draft, msgspec.to_builtins(resolved), now))

        unchanged = first_difference(before.moves, after.moves)
        if (after.setup.rules, after.setup.players) != (before.setup.rules, before.setup.players):
            self._replayer, unchanged = Replayer(after.setup), 0
        if not isinstance(draft.event, Amend | AmendStart):
            unchanged = len(after.moves)  # an undo, a reassign or a void leaves only moves that were judged as they are
        self.position, applied = self._replayer.replay(after.moves[:unchanged])
        non_interrupting = self._non_interrupting(before.moves[unchanged:]) if isinstance(draft.event, Amend) else set()
        for move in after.moves[unchanged:]:
            self._judge_again(move, draft, non_interrupting)
            self.position = self.position.after(self.game, move)
        self._replayed += applied + len(after.moves) - unchanged
        self.timeline, self.snapshot = after, snapshot_of(after, self.position.state)

    def _timeline_with(self, entry: Entry) -> Timeline:
        old = self.timeline
        if isinstance(entry.event, Undo) and old.entries[-1].is_move:  # so that a run of undos reads the log once
            return Timeline(old.setup, old.moves[:-1], old.entries[:-1], entry.version, *[entry.recorded_at] * 2)
        self._replayed += len(old.entries) // _ENTRIES_PER_MOVE
        return effective_timeline((*old.entries, entry))

    def _non_interrupting(self, old: Sequence[Entry]) -> set[Id]:
        """Returns the ids of those old moves, from the present position on, that interrupted nothing."""
        state, non_interrupting = self.position.state, set()
        for move in old:
            if not self.game.interrupts(state, move.event):
                non_interrupting.add(move.id)
            state = self.game.apply(state, move.event)
        return non_interrupting

    def _judge_again(self, move: Entry, correction: Draft, non_interrupting: set[Id]) -> None:
        """Judges a move after a correction. A refusal names the move, be it a new one or one that stood."""
        try:
            self.game.judge(self.position.state, move.event)
            if move.id in non_interrupting and self.game.interrupts(self.position.state, move.event):
                raise Refusal("out_of_order", "It would wipe out the round before it, which is now unfinished.")
        except Refusal as refusal:
            kind, extra = tag_of(type(move.event)), {"event": move.id}
            explanation = f"The {kind} recorded as entry {move.version} would no longer fit."
            if isinstance(correction.event, Amend) and move.id in (new := self.rows[-1].inner_ids or []):
                explanation = f"New move {new.index(move.id) + 1} ({kind}) doesn't fit."
                if not correction.event.moves[new.index(move.id)].id:
                    extra = {}  # an id that was never sent or stored would only mislead
            if "hand" in refusal.extra:
                extra["hand"] = refusal.extra["hand"]
            raise Refusal(refusal.code, f"{explanation} {refusal.detail}", **extra) from None
