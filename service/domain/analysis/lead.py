"""Who led a game at each point, and where it turned."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from service.common.values import About, Id, Value
from service.domain.rules.game import Result, margin

Scores = Mapping[Id, int]  # of those who were in the game, after some number of turns each or of rounds


class Lead(Value, frozen=True):
    player: Id
    margins: Annotated[
        list[int | None],
        About(
            "How far they were ahead of the best of the others: at the start, and after each number of turns or of "
            "rounds. Negative when they were behind, and null before they sat down."
        ),
    ]


class TurningPoint(Value, frozen=True):
    """Where the winner took the lead for good."""

    player: Id
    after: Annotated[int, About("The number of the turn or the round, which is an index in `margins`.")]
    step: Annotated[int, About("The index in `steps` of that round, or of the winner's box in that turn.")]
    behind: Annotated[int, About("The furthest that they had been behind the leader.")]
    led_throughout: Annotated[bool, About("They played from the start, and led after every turn or round.")]


class Replay(Value, frozen=True):
    game_type: str
    players: Annotated[Sequence[Id], About("Everyone who was ever seated, under their recorded ids.")]
    steps: Sequence[Any]
    lead: Annotated[list[Lead], About("Empty if the game has no order of play: with free turns, or only totals.")]
    turning_point: Annotated[TurningPoint | None, About("Null unless one player won, by the highest score.")]


def leads(players: Sequence[Id], history: Sequence[Scores]) -> list[Lead]:
    """Returns each player's margins, or nothing if the history has only the start."""
    if len(history) < 2:
        return []
    margins = [_margins(scores) for scores in history]
    return [Lead(player, [each.get(player) for each in margins]) for player in players]


def turning_point(
    lines: Sequence[Lead], results: Sequence[Result], starters: Sequence[Id], step_of: Callable[[Id, int], int]
) -> TurningPoint | None:
    """Returns where a finished game turned. `step_of` finds a player's turn or round, by its number."""
    winners = [result.player for result in results if result.rank == 1]
    margins = next(([each or 0 for each in line.margins] for line in lines if [line.player] == winners), [0])
    if margins[-1] <= 0:
        return None
    after = 1 + max(number for number, ahead in enumerate(margins) if ahead <= 0)
    [winner] = winners
    return TurningPoint(winner, after, step_of(winner, after), -min(margins), after == 1 and winner in starters)


def _margins(scores: Scores) -> dict[Id, int]:
    leader = max(scores, key=scores.__getitem__)
    return {player: score - scores[leader] for player, score in scores.items()} | {leader: margin(leader, scores)}
