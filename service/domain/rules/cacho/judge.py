"""Judges whether a move may be made."""

from collections import Counter

from service.common.refusal import Refusal
from service.common.values import Id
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
from service.domain.rules.cacho.scoring import Box, Dice, boxes, highest_total, makes, markable, worth
from service.domain.rules.cacho.state import State, Turn
from service.domain.rules.game import MAX_PLAYERS
from service.domain.rules.lot import judge_draw, require_no_lot
from service.domain.rules.totals import judge_totals


def judge(state: State, move: Move) -> None:
    if state.turn is None:
        raise Refusal("game_over", "The game is over. Undo the last entry to reopen it.")
    if isinstance(move, Lot):
        judge_draw(state.lot, move.player)
        return
    if isinstance(move, Outcome):
        _judge_outcome(state, move)
        return
    require_no_lot(state.lot)
    if isinstance(move, Leave):
        _require_playing(state, move.player)
    elif isinstance(move, Join):
        _judge_join(state, state.turn, move.player)
    elif not isinstance(move, Finish):
        _judge_turn(state, state.turn, move)


def _judge_outcome(state: State, move: Outcome) -> None:
    judge_totals(move.scores, state.players, is_first=state.lot is not None and not state.lot.begun)
    highest = highest_total(state.rules)
    if not all(0 <= total.score <= highest for total in move.scores):
        raise Refusal("impossible_points", f"A sheet holds 0 to {highest} under these rules.")


def _judge_join(state: State, turn: Turn, player: Id) -> None:
    if turn.throws:
        raise Refusal("out_of_order", "A player joins between turns.")
    if player in state.sheets and player not in state.left:
        raise Refusal("already_seated", "That player is already in the game.")
    if len(state.sheets) - len(state.left) >= MAX_PLAYERS:
        raise Refusal("table_full", f"At most {MAX_PLAYERS} can play.")


def require_dormida(rules: Rules, turn: Turn) -> None:
    if not rules.dormida:
        raise Refusal("no_dormida", "This table plays without dormida.")
    if turn.throws:
        raise Refusal("out_of_order", "A dormida is a turn's first throw.")


def require_skippable(rules: Rules, turn: Turn) -> None:
    if turn.throws and rules.turns == "in_order":
        raise Refusal("out_of_order", "A turn can only be skipped before its first throw.")


def _judge_turn(state: State, turn: Turn, move: TurnMove | Dormida) -> None:
    if move.player not in (state.may_begin_turn() if isinstance(move, Roll | Mark | Dormida) else [turn.player]):
        raise Refusal("out_of_turn", "It is another player's turn.")
    match move:
        case Roll(dice=dice):
            require_throw_left(state.rules, turn)
            if len(dice) != (due := 5 - len(turn.held)):
                raise Refusal("wrong_dice_count", f"This throw is of {due} dice, not {len(dice)}.")
        case Hold(dice=dice):
            _require_dice(turn)
            require_throw_left(state.rules, turn)
            _require_on_table(turn, dice)
        case Flip(dice=dice):
            require_flip_allowed(state.rules, turn)
            if len(dice) not in state.rules.flips:
                counts = " or ".join(str(count) for count in state.rules.flips if count)
                raise Refusal("flip_not_allowed", f"This table flips {counts} of the dice.")
            _require_on_table(turn, dice)
        case Score(box=box):
            _require_open(state, turn.player, box)
            _require_dice(turn)
            if box not in scorable(state.rules, turn, state.open_boxes(turn.player)):
                raise _why_not_scorable(state.rules, turn)
        case Mark(box=box, points=points):
            _require_open(state, move.player, box)
            if points not in (possible := markable(state.rules, box)):
                raise Refusal("impossible_points", f"{box} can hold {', '.join(map(str, possible))}.")
        case Skip():
            require_skippable(state.rules, turn)
        case Dormida():
            require_dormida(state.rules, turn)


def scorable(rules: Rules, turn: Turn, open_boxes: list[Box]) -> dict[Box, int]:
    """Returns the boxes that the dice on the table may fill, with their points."""
    points = {box: worth(rules, turn.dice, box, natural=turn.natural).points for box in open_boxes}
    if owes_flip(rules, turn):
        return {box: points[box] for box in points if turn.natural and makes(rules, turn.dice, box)}
    if rules.zero == "when_forced" and any(points.values()):
        return {box: points[box] for box in points if points[box]}
    return points


def owes_flip(rules: Rules, turn: Turn) -> bool:
    return 0 not in rules.flips and turn.throws > 0 and not turn.flipped


def require_throw_left(rules: Rules, turn: Turn) -> None:
    if turn.throws >= rules.throws:
        raise Refusal("no_throws_left", "No throws are left this turn: choose a box.")
    if rules.flip_when == "before_scoring" and turn.flipped:
        raise Refusal("no_throws_left", "A flip ends the throwing: choose a box.")
    if rules.flip_when == "first_throw" and owes_flip(rules, turn):
        raise Refusal("flip_required", "This table must flip before throwing again.")


def require_flip_allowed(rules: Rules, turn: Turn) -> None:
    if not any(rules.flips):
        raise Refusal("flip_not_allowed", "This table plays without flips.")
    if not turn.throws:
        raise Refusal("flip_not_allowed", "No dice have been thrown this turn.")
    if turn.flipped:
        raise Refusal("flip_not_allowed", "The dice have already been flipped this turn.")
    if rules.flip_when == "first_throw" and turn.throws > 1:
        raise Refusal("flip_not_allowed", "This table flips only after the first throw.")


def _why_not_scorable(rules: Rules, turn: Turn) -> Refusal:
    if owes_flip(rules, turn):
        return Refusal("flip_required", "This table must flip before scoring, except for a made combination.")
    return Refusal("must_score", "Another open box scores with these dice, so this one can't take a zero.")


def _require_playing(state: State, player: Id) -> None:
    if player not in state.sheets or player in state.left:
        raise Refusal("not_seated", "That player is not in the game, or has already left.")


def _require_dice(turn: Turn) -> None:
    if not turn.throws:
        raise Refusal("no_dice", "No dice have been thrown this turn.")


def _require_on_table(turn: Turn, dice: Dice) -> None:
    if Counter(dice) - Counter(turn.dice):
        raise Refusal("dice_not_on_table", f"The dice on the table are {'-'.join(map(str, turn.dice))}.")


def _require_open(state: State, player: Id, box: Box) -> None:
    if box not in boxes(state.rules):
        raise Refusal("no_such_box", f"This table's sheet has no {box}.")
    if box in state.sheets[player]:
        raise Refusal("box_filled", f"{box} is already filled on this sheet.")
