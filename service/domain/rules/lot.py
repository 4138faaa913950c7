"""Drawing for who goes first: everyone draws once, and those tied for best draw again."""

from collections.abc import Callable, Iterable

from service.common.refusal import Refusal
from service.common.values import Id, Value


class Draw(Value, frozen=True):
    player: Id
    number: int


class Drawing(Value, frozen=True):
    """A lot that is open: still possible, or under way."""

    waiting: tuple[Id, ...]
    drawn: tuple[Draw, ...] = ()
    begun: bool = False


def judge_draw(drawing: Drawing | None, player: Id) -> None:
    if drawing is None:
        raise Refusal("out_of_order", "The lot can only be drawn before anything else.")
    if player not in drawing.waiting:
        raise Refusal("out_of_order", "That player is not due to draw in the lot.")


def require_no_lot(drawing: Drawing | None) -> None:
    if drawing and drawing.begun:
        raise Refusal("lot_unfinished", "The lot has begun: finish it first.")


def draw(drawing: Drawing | None, made: Draw, best: Callable[[Iterable[int]], int]) -> Drawing | Id:
    """Returns the lot after one more draw, or its winner."""
    assert drawing
    drawn = (*drawing.drawn, made)
    if waiting := tuple(player for player in drawing.waiting if player != made.player):
        return Drawing(waiting, drawn, begun=True)
    winning = best(each.number for each in drawn)
    leaders = tuple(each.player for each in drawn if each.number == winning)
    return leaders[0] if len(leaders) == 1 else Drawing(leaders, begun=True)
