"""Replays a game whose seal has been checked.

A log that was damaged before there were seals was sealed as it stood, and can hold anything. So a failure here counts
as damage only if the log can be shown to be at fault. Any other exception is a bug of ours, and is left alone.
"""

from collections.abc import Iterable, Iterator

import msgspec

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import Timeline, effective_timeline
from service.domain.timeline.entries import Entry, LogRow
from service.domain.timeline.events import Setup, Undo
from service.domain.timeline.pending import CorrectableGame
from service.domain.timeline.snapshot import initial_state
from service.store import log, seals
from service.store.database import Db


def read_timeline(db: Db, club: Id, game_id: Id, through: int = limits.LAST_VERSION) -> Timeline:
    return timeline_of(log.read(db, club, game_id, through))


def timeline_of(rows: Iterable[LogRow]) -> Timeline:
    return effective_timeline(_entries(rows))


def play_through(timeline: Timeline) -> CorrectableGame:
    try:
        return CorrectableGame(timeline)
    except Exception:
        require_legal(timeline)
        raise


def _entries(rows: Iterable[LogRow]) -> Iterator[Entry]:
    in_effect = 0
    for row in rows:
        try:
            if row.version == 1:
                game = GAMES[row.sent["game_type"]]
            entry = row.entry(game)
        except (KeyError, TypeError, msgspec.ValidationError) as error:
            raise _damaged(row.version, "is no event of this game") from error
        in_effect += -1 if isinstance(entry.event, Undo) else 1
        if not in_effect or isinstance(entry.event, Setup) != (row.version == 1):
            raise _damaged(row.version, "is out of place")
        yield entry


def require_legal(timeline: Timeline) -> None:
    """Judges every move again, which a replay never does otherwise."""
    game, version = GAMES[timeline.setup.game_type], 1
    try:
        state = initial_state(timeline.setup)
        for move in timeline.moves:
            version = move.version
            game.judge(state, move.event)
            state = game.apply(state, move.event)
    except (Refusal, msgspec.ValidationError) as error:
        raise _damaged(version, "breaks the rules") from error


def _damaged(version: int, why: str) -> Refusal:
    return seals.damaged(f"it can't be replayed, because entry {version:,} {why}")
