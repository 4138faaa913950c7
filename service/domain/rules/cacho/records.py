"""Cacho's house records."""

from service.common.values import Id
from service.domain.rules.cacho.scorecard import results
from service.domain.rules.cacho.scoring import BOXES
from service.domain.rules.cacho.state import State
from service.domain.rules.cacho.stats import figures
from service.domain.rules.game import Feats, Record, margin

RECORDS = {
    "highest_game": Record("highest", by_rules=True),
    "lowest_game": Record("lowest", by_rules=True),
    "widest_win": Record("highest", by_rules=True),
    "biggest_comeback": Record("highest", by_rules=True),
    "most_dormidas": Record("total"),
    "most_grandes": Record("total"),
    "longest_streak": Record("streak"),
    "best_night": Record("night"),
}


def feats(state: State) -> Feats:
    return {result.player: _of_player(state, result.player, result.rank == 1) for result in results(state)}


def _of_player(state: State, player: Id, has_won: bool) -> dict[str, int]:
    own = figures(state, player)
    stayed = {each: state.total(each) for each in state.players if each not in state.left}
    was_played_out = state.ended_by == "full_sheets" and state.rules.turns == "in_order"
    went_by_totals = not state.instant_winner and not any(total.rank for total in state.totals)
    found = {
        "highest_game": own.total,
        "widest_win": margin(player, stayed) if has_won and went_by_totals else 0,
        "biggest_comeback": _furthest_behind(state, player) if has_won and was_played_out else 0,
        "most_dormidas": int(own.dormida),
        "most_grandes": sum(points > 0 for box, points in own.boxes.items() if box.startswith("grande")),
    }
    lowest = {"lowest_game": own.total} if own.full_sheet else {}  # any game that ends early would beat it
    return {name: value for name, value in found.items() if value > 0} | lowest


def _furthest_behind(state: State, player: Id) -> int:
    return max(-margin(player, state.totals_after(turns)) for turns in range(len(BOXES)))
