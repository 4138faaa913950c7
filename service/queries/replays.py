"""A game step by step, as it stands after its corrections."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from service.domain.analysis.cacho import replay as cacho
from service.domain.analysis.lead import Replay
from service.domain.analysis.oicho_kabu import replay as oicho_kabu
from service.domain.timeline.snapshot import initial_state
from service.projections.games import GameRow
from service.store.database import Db

STEPS = {"cacho": cacho.Step, "oicho_kabu": oicho_kabu.Step}
_REPLAYS: dict[str, Callable[[Any, Any], Replay]] = {"cacho": cacho.replay, "oicho_kabu": oicho_kabu.replay}


def of_game(db: Db, row: GameRow) -> Replay:
    # A row that is out of date may be so because its log is damaged, which only a full replay refuses.
    timeline = row.timeline(db) if row.is_current else row.replay(db).timeline
    moves = [(move.id, move.event) for move in timeline.moves]
    replay = _REPLAYS[row.game_type](initial_state(timeline.setup), moves)
    return replace(replay, turning_point=None) if timeline.void else replay
