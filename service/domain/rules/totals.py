"""A game that is known only by its totals."""

from collections.abc import Sequence
from typing import Annotated

from service.common.refusal import Refusal, invalid
from service.common.values import About, Id, Value
from service.domain.rules.game import MAX_PLAYERS, Result, ranks


class Total(Value, frozen=True, omit_defaults=True):
    player: Id
    score: Annotated[int, About(low=-(10**12), high=10**12, example=0)]
    rank: Annotated[int | None, About("For all or none, as in 1, 1, 3. It overrides the totals.", low=1)] = None


Totals = Annotated[tuple[Total, ...], About("Everyone seated, once.", 2, MAX_PLAYERS)]


def judge_totals(totals: Sequence[Total], players: Sequence[Id], *, is_first: bool) -> None:
    if not is_first:
        raise Refusal("out_of_order", "A result stands for a whole game, so nothing may come before it.")
    if any(total.player not in players for total in totals):
        raise Refusal("not_seated", "That player is not in this game.")
    if sorted(total.player for total in totals) != sorted(players):
        raise invalid("scores", "Must have everyone in the game, and each only once.")
    given = [total.rank for total in totals if total.rank]
    if given and (len(given) < len(totals) or given != ranks([-rank for rank in given])):
        raise invalid("scores", "Ranks are for all or none, and equals share one, as in 1, 1, 3.")


def is_forfeit(totals: Sequence[Total]) -> bool:
    """Returns whether these are ranks without a score, which in a tournament means that nobody played."""
    return bool(totals) and all(total.rank and not total.score for total in totals)


def results_of(totals: Sequence[Total], players: Sequence[Id]) -> list[Result]:
    seated = sorted(totals, key=lambda total: players.index(total.player))
    places = ranks([-total.rank if total.rank else total.score for total in seated])
    ranked = (Result(total.player, total.score, rank) for total, rank in zip(seated, places, strict=True))
    return sorted(ranked, key=lambda result: result.rank)
