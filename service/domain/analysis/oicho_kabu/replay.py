"""A sitting of Oicho-Kabu, round by round."""

from collections.abc import Sequence
from typing import Annotated

from service.common.values import About, Id, Value
from service.domain.analysis.lead import Replay, Scores, leads, turning_point
from service.domain.rules.oicho_kabu.moves import Move
from service.domain.rules.oicho_kabu.play import apply
from service.domain.rules.oicho_kabu.sitting import results
from service.domain.rules.oicho_kabu.state import Settlement, State


class Step(Value, frozen=True):
    """One settled round, and where it left the sitting."""

    settlement: Settlement
    scores: Annotated[list[int], About("Each balance after it, in the order of `players`.")]
    after: Annotated[int, About("The round's number, which is an index in `margins`.")]


def replay(start: State, moves: Sequence[tuple[Id, Move]]) -> Replay:
    state, history = start, [_balances(start)]
    settled: list[Settlement] = []
    for _, move in moves:
        state = apply(state, move)
        if state.last_settlement and state.last_settlement.number > len(settled):
            settled.append(state.last_settlement)
            history.append(_balances(state))
    steps = [
        Step(each, [history[each.number].get(player, 0) for player in state.players], each.number) for each in settled
    ]
    lines = leads(state.players, history)
    final = results(state) if state.is_over else []
    point = turning_point(lines, final, start.players, lambda _, number: number - 1)
    return Replay("oicho_kabu", state.players, steps, lines, point)


def _balances(state: State) -> Scores:
    return {player: account.chips for player, account in state.accounts.items()}
