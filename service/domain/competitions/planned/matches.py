"""Works out one match from who is due in it, its games and its rulings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf
from typing import Annotated

from msgspec import field

from service.common.values import About, Id, Value
from service.domain.competitions.model import Placing
from service.domain.competitions.planned.records import Feed, Ruling

DECIDED = ("finished", "walkover")


class MatchGame(Value, frozen=True):
    """A game that was started for a match. It names the entrants whose places its players had."""

    id: Id
    match: Id
    status: str
    entrants: tuple[Id, ...]
    placings: tuple[Placing, ...] = ()  # empty unless it is finished and counts


class Arrival(Value, frozen=True):
    """Who is due in a match: a player, or nobody. `left_at` is the version of the log since which they can't play."""

    player: Id | None
    left_at: float = inf


class Side(Value, frozen=True):
    player: Annotated[Id | None, About("Null while unknown, and where nobody comes.")]
    wins: Annotated[int, About("The games that they won.")]
    score: Annotated[int, About("Over the games that count.")]
    rank: Annotated[int | None, About("Once the match is decided. Null for whoever gave a walkover.")]
    feed: Feed | None = field(name="from")


class Conflict(Value, frozen=True):
    """A correction has put others in a match that already has a game or a ruling."""

    should_be: tuple[Id, ...]
    because: Annotated[Id, About("The earlier match whose result changed.")]


class Match(Value, frozen=True):
    id: Id
    stage: int
    round: Annotated[int, About("From 1 in each stage.")]
    round_of: Annotated[int | None, About("In a knockout: 2 in its last round, 4 in the semi-finals, and so on.")]
    group: int | None
    table: Annotated[str | None, About("Null for a bye.")]
    best_of: int
    sides: tuple[Side, ...]
    status: Annotated[str, About("`waiting`, `ready`, `playing`, `finished` or `walkover`.")]
    games: Annotated[tuple[Id, ...], About("In order, without the void ones.")]
    games_counted: Annotated[int, About("How many of those count so far.")]
    winner: Id | None
    next_game: Annotated[Id | None, About("The id for its next game, until it is decided.")]
    game_in_play: Annotated[Id | None, About("Its own game that is being played, or else one that a side is in.")]
    decides: Annotated[tuple[int, ...] | None, About("The places at stake: `[1, 2]` or `[3, 4]`.")]
    conflict: Conflict | None
    may_rule: Annotated[tuple[str, ...], About("The kinds of ruling that it would take now.")]

    @property
    def players(self) -> tuple[Id, ...]:
        return tuple(side.player for side in self.sides if side.player)


class Outcome(Value, frozen=True):
    """How far a match's games and rulings have taken it."""

    status: str
    ranks: Mapping[Id, int]  # empty until it is decided, and without those who gave a walkover
    counted: Sequence[MatchGame]
    vacant_since: float = 0  # after a walkover for nobody

    @property
    def winner(self) -> Id | None:
        return _sole_winner(self.ranks)

    def side(self, player: Id | None, feed: Feed | None) -> Side:
        wins = sum(player is not None and _sole_winner(_ranks(game)) == player for game in self.counted)
        score = sum(each.score for game in self.counted for each in game.placings if each.player == player)
        return Side(player, wins, score, self.ranks.get(player or ""), feed)

    @property
    def is_after_tie(self) -> bool:
        return self.status == "ready" and bool(self.counted) and not _sole_winner(_ranks(self.counted[-1]))


def decide(
    arrivals: Sequence[Arrival], games: Sequence[MatchGame], rulings: Sequence[Ruling], *, best_of: int, may_tie: bool
) -> Outcome:
    """Decides a match by a ruling, or else by its games, or else by who is left to play it."""
    played = _count(games, {each.game: each.winner for each in rulings if each.game}, best_of, may_tie)
    if walkover := next((each for each in reversed(rulings) if each.kind == "walkover"), None):
        return Outcome("walkover", {walkover.winner: 1} if walkover.winner else {}, played.counted, walkover.version)
    *_, before_last, last = sorted(arrivals, key=lambda arrival: arrival.left_at)
    if played.status != "ready" or before_last.left_at == inf:
        return played
    # Whoever was still there when the others had gone has won, and leaving afterwards doesn't change that.
    has_won = last.player and last.left_at > before_last.left_at
    return Outcome("walkover", {last.player: 1} if last.player and has_won else {}, played.counted, last.left_at)


def _count(games: Sequence[MatchGame], roll_offs: Mapping[Id, Id | None], best_of: int, may_tie: bool) -> Outcome:
    wins = Counter[Id]()
    for number, game in enumerate(games, 1):
        if game.status == "playing":
            return Outcome("playing", {}, games[: number - 1])
        if may_tie and best_of == 1:
            return Outcome("finished", _ranks(game), games[:number])
        if first := _sole_winner(_ranks(game)):
            wins[first] += 1
        winner = (wins[first] > best_of // 2 and first) if first else roll_offs.get(game.id)
        if winner:
            return Outcome("finished", {each: 1 + (each != winner) for each in game.entrants}, games[:number])
    return Outcome("ready", {}, games)


def _ranks(game: MatchGame) -> dict[Id, int]:
    """Returns each entrant's rank. A game that counts for nobody leaves them level."""
    return {each.player: each.rank for each in game.placings} or dict.fromkeys(game.entrants, 1)


def _sole_winner(ranks: Mapping[Id, int]) -> Id | None:
    firsts = [player for player, rank in ranks.items() if rank == 1]
    return firsts[0] if len(firsts) == 1 else None
