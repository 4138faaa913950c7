"""Applies a move to the state."""

from msgspec.structs import replace

from service.common.values import Id
from service.domain.rules import lot
from service.domain.rules.cacho.moves import (
    Dormida,
    Finish,
    Flip,
    Hold,
    Join,
    Leave,
    Lot,
    Mark,
    Move,
    Outcome,
    Roll,
    Score,
    Skip,
    TurnMove,
)
from service.domain.rules.cacho.options import Rules
from service.domain.rules.cacho.scoring import DE_MANO_BOXES, Box, Dice, Filled, five_alike, markable, worth
from service.domain.rules.cacho.state import Ending, State, Turn


def apply(state: State, move: Move) -> State:
    turn = state.turn
    assert turn
    if isinstance(move, Lot):
        return _draw(_count_faces(state, (move.die,)), move)
    if state.lot:
        state = replace(state, lot=None)
    match move:
        case Leave(player=player):
            return _leave(state, turn, player)
        case Join(player=player):
            left = tuple(each for each in state.left if each != player)
            return replace(state, sheets=state.sheets | {player: state.sheets.get(player, {})}, left=left)
        case Dormida(player=player):
            return _end(state, "dormida", player)
        case Outcome(scores=totals):
            return _end(replace(state, totals=totals), "called")
        case Finish():
            return _end(state, "called")
    return _take_turn(state, turn if move.player == turn.player else Turn(move.player), move)


def _take_turn(state: State, turn: Turn, move: TurnMove) -> State:
    rules = state.rules
    match move:
        case Roll(dice=dice):
            state, turn = _count_faces(state, dice), rolled(rules, turn, dice)
            if rules.dormida and turn.throws == 1 and five_alike(turn.dice):
                return _end(state, "dormida", turn.player)
            return replace(state, turn=turn)
        case Hold(dice=dice):
            return replace(state, turn=replace(turn, held=tuple(sorted(dice))))
        case Flip(dice=dice):
            return replace(state, turn=flipped(turn, dice))
        case Score(box=box):
            return _fill(state, turn.player, box, worth(rules, turn.dice, box, natural=turn.natural))
        case Mark(box=box, points=points):
            return _fill(state, turn.player, box, markable(rules, box).get(points, Filled(points)))
        case Skip():
            return _pass_cup(state, turn.player)


def rolled(rules: Rules, turn: Turn, dice: Dice) -> Turn:
    natural = turn.throws == 0 or (rules.de_mano == "all_five" and not turn.held)
    return Turn(turn.player, turn.throws + 1, tuple(sorted(turn.held + dice)), (), turn.flipped, natural)


def flipped(turn: Turn, dice: Dice) -> Turn:
    faces = list(turn.dice)
    for face in dice:
        faces.remove(face)
    faces += [7 - face for face in dice]
    return Turn(turn.player, turn.throws, tuple(sorted(faces)), flipped=True)


def _count_faces(state: State, dice: Dice) -> State:
    return replace(state, faces_thrown=tuple(n + dice.count(face) for face, n in enumerate(state.faces_thrown, 1)))


def _draw(state: State, move: Lot) -> State:
    outcome = lot.draw(state.lot, lot.Draw(move.player, move.die), best=max)
    if isinstance(outcome, lot.Drawing):
        return replace(state, lot=outcome)
    return replace(state, lot=None, turn=Turn(outcome))


def _fill(state: State, player: Id, box: Box, filled: Filled) -> State:
    sheet = state.sheets[player] | {box: filled}
    state = replace(state, sheets=state.sheets | {player: sheet})
    if state.rules.panza_de_oro and all(box in sheet and sheet[box].de_mano for box in DE_MANO_BOXES):
        return _end(state, "panza_de_oro", player)
    return _pass_cup(state, player)


def _leave(state: State, turn: Turn, player: Id) -> State:
    if state.has_full_sheet(player):
        return state
    state = replace(state, left=(*state.left, player))
    if len(state.left) == len(state.sheets) - 1:
        return _end(state, "walkover")
    return _pass_cup(state, player) if player == turn.player else state


def _pass_cup(state: State, holder: Id) -> State:
    seats = list(state.sheets)
    following = seats.index(holder) + 1
    for player in seats[following:] + seats[:following]:
        if player not in state.left and not state.has_full_sheet(player):
            return replace(state, turn=Turn(player))
    return _end(state, "full_sheets")


def _end(state: State, ending: Ending, instant_winner: Id | None = None) -> State:
    return replace(state, turn=None, ended_by=ending, instant_winner=instant_winner)
