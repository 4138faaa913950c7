"""Oicho-Kabu's house records."""

from service.common.values import Id
from service.domain.rules.game import Feats, Record, margin
from service.domain.rules.oicho_kabu.sitting import results
from service.domain.rules.oicho_kabu.special_hands import PATTERNS
from service.domain.rules.oicho_kabu.state import State

RECORDS = {
    "biggest_sitting": Record("highest", by_rules=True),
    "biggest_round": Record("highest", by_rules=True),
    "lowest_game": Record("lowest", by_rules=True),
    "widest_win": Record("highest", by_rules=True),
    "biggest_comeback": Record("highest", by_rules=True),
    "longest_streak": Record("streak"),
    "best_night": Record("night", by_rules=True),
    **{f"most_{hand}": Record("total") for hand in PATTERNS},
}


def feats(state: State) -> Feats:
    final = results(state)
    scores = {each.player: each.score for each in final}
    return {each.player: _of_player(state, each.player, scores, each.rank == 1 and each.score > 0) for each in final}


def _of_player(state: State, player: Id, scores: dict[Id, int], has_won: bool) -> dict[str, int]:
    account = state.accounts[player]
    found = {
        "biggest_sitting": scores[player],
        "biggest_round": account.best_round,
        "widest_win": margin(player, scores) if has_won else 0,
        "biggest_comeback": account.furthest_behind if has_won else 0,
        **{f"most_{hand}": times for hand, times in account.special_hands.items()},
    }
    lowest = {"lowest_game": scores[player]} if scores[player] < 0 else {}
    return {name: value for name, value in found.items() if value > 0} | lowest
