"""Sums up each name in a file, so that the manager can check it, and finds the names that may be one person's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from service.commands.imports.matching import PlayerMatcher, id_in
from service.common.text import fold
from service.common.values import Id
from service.domain.rules.game import Result, ranks
from service.domain.rules.registry import GAMES
from service.spreadsheets.contents import NameInFile, Score, SheetError, SheetGame

_MOST_SIMILAR = 5
_fold = lru_cache(maxsize=8192)(fold)


class _Name:
    def __init__(self, first: Score, matcher: PlayerMatcher) -> None:
        self.name, self.games, self.wins, self.score = first.name, set[int](), 0, 0
        self.player: Id | None = None
        with suppress(SheetError):
            self.player = matcher.find(first)


def names_in(games: Sequence[SheetGame], matcher: PlayerMatcher) -> list[NameInFile]:
    """Returns the file's names in the order in which they first come."""
    found: dict[object, _Name] = {}
    for number, game in enumerate(games):
        for score, place in zip(game.scores, ranks([each.score for each in game.scores]), strict=True):
            key = _fold(score.name), score.player_id
            own = found[key] = found.get(key) or _Name(score, matcher)
            own.games.add(number)
            own.wins += GAMES[game.game_type].wins(Result("", score.score, score.rank or place))
            own.score += score.score
    similar = _Similar(list(found.values()), matcher)
    return [
        NameInFile(
            *(each.name, len(each.games), each.wins, each.score),
            player=each.player if each.player in matcher.by_id else None,
            same_as=None if (other := matcher.same_as(each.name)) == each.name or id_in(other) else other,
            similar=similar.to(each),
        )
        for each in found.values()
    ]


class _Similar:
    def __init__(self, in_file: Sequence[_Name], matcher: PlayerMatcher) -> None:
        self._games = defaultdict[Id | None, set[int]](set)
        for each in in_file:
            self._games[each.player] |= each.games
        listed = [each for each in matcher.by_id.values() if not (each.erased or each.merged_into or each.hidden)]
        self._index = defaultdict[str, list[tuple[str, Id | None]]](list)
        for name, player in [
            *((each.name, each.id) for each in listed),
            *((each.name, each.player) for each in in_file if each.player not in matcher.by_id),
        ]:
            for key in _keys(name, ("=", "<")):
                self._index[key].append((name, player))
        self._members = matcher.by_id

    def to(self, own: _Name) -> list[str]:
        """Returns names that are a slip of the pen from this one, or its first word, but never played against it."""
        if own.player in self._members:
            return []
        near = (each for key in _keys(own.name, ("<", "=")) for each in self._index[key][: 10 * _MOST_SIMILAR])
        names = (
            name
            for name, player in near
            if player != own.player and _digits(name) == _digits(own.name) and own.games.isdisjoint(self._games[player])
        )
        return [*dict.fromkeys(names)][:_MOST_SIMILAR]


def _keys(name: str, marks: Iterable[str]) -> Iterator[str]:
    """Yields what like names share: the name with up to one letter left out, and a whole name with a first word."""
    folded, (whole, first_word) = _fold(name), marks
    yield folded
    yield from (folded[:index] + folded[index + 1 :] for index in range(len(folded)) if len(folded) > 3)
    yield whole + folded
    if len(words := name.split()) > 1:
        yield first_word + _fold(words[0])


def _digits(name: str) -> list[str]:
    return re.findall(r"\d+", name)
