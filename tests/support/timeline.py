"""A game's log, with no database and no HTTP."""

from datetime import UTC, datetime, timedelta

import pytest

from service.common.refusal import Refusal
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import effective_timeline
from service.domain.timeline.entries import Draft, LogRow
from service.domain.timeline.pending import CorrectableGame

EVENING = datetime(2025, 6, 1, 22, tzinfo=UTC)


class Log:
    """Records each event from a fresh replay, as a request does."""

    def __init__(self, game_type="cacho", players="AB", **rules):
        self.game = GAMES[game_type]
        sent = {"game_type": game_type, "players": list(players)}
        resolved = {"rules": house.resolve(self.game, rules), "started_at": EVENING, "night": EVENING.date()}
        self.rows = [LogRow("start", 1, "start", sent, resolved, EVENING, EVENING)]

    @property
    def timeline(self):
        return effective_timeline(row.entry(self.game) for row in self.rows)

    @property
    def snapshot(self):
        return CorrectableGame(self.timeline).snapshot

    @property
    def moves(self):
        return [(move.id, getattr(move.event, "player", None)) for move in self.timeline.moves]

    def record(self, *events):
        replay = CorrectableGame(self.timeline)
        for event in events:
            draft, now = Draft.of(self.game, event), EVENING + timedelta(minutes=replay.snapshot.version)
            (replay.play if draft.is_move else replay.correct)(draft, now)
        self.rows += replay.rows
        return self

    def refusal(self, *events):
        with pytest.raises(Refusal) as refused:
            self.record(*events)
        return refused.value.code, refused.value.extra.get("event")
