"""Seats a round so that few meet again. The same seeds always get the same tables."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, combinations, pairwise
from math import ceil
from random import Random
from typing import TypeVar

from service.common.values import Id
from service.domain.competitions import lookahead
from service.domain.competitions.history import meetings, short_turns
from service.domain.competitions.search import Search

T = TypeVar("T")


def sizes(players: int, max_size: int) -> list[int]:
    """Returns the sizes of as few tables as possible, the larger first."""
    count = ceil(players / max_size)
    return [players // count + (number < players % count) for number in range(count)]


def seat_mixed(
    players: Sequence[Id],
    table_size: int,
    earlier: Sequence[Sequence[Sequence[Id]]],
    rounds: int | None,
    seeds: Sequence[str],
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes of a stage's next round, with as few repeat meetings as can be found.

    `earlier` has the stage's rounds so far, with a bye as a table of one. `rounds` is how many it is to have in all,
    if that is known. `seeds` are the ids of its draws, this one last.
    """
    people, rng, table_sizes = sorted(players), Random(seeds[-1]), sizes(len(players), table_size)
    if earlier and len(table_sizes) > 1:
        tables = lookahead.next_round(people, table_sizes, earlier, rounds, seeds)
    else:
        tables = _split(rng.sample(range(len(people)), len(people)), table_sizes)
    named = [[people[each] for each in rng.sample(table, len(table))] for table in rng.sample(tables, len(tables))]
    named.sort(key=len, reverse=True)
    return [table for table in named if len(table) > 1], [table[0] for table in named if len(table) == 1]


def seat_swiss(
    ranked: Sequence[Id], table_size: int, earlier: Sequence[Sequence[Sequence[Id]]], seed: str
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes. Those who have met swap with whoever is nearest in the ranking."""
    neighbours, byes = seat_in_order(ranked, table_size, earlier)
    people, table_sizes = [*chain(*neighbours)], [*map(len, neighbours)]
    met, start = meetings(people, earlier), _split(range(len(people)), table_sizes)
    if sum(met[one][other] > 0 for table in start for one, other in combinations(table, 2)) > len(people):
        start = []  # too many to mend by swaps, so the tables are filled afresh from the top
    search = Search(met, [0] * len(people), table_sizes, [start], Random(seed), ranked=True)
    tables = sorted(search.best()[0], key=lambda table: (-len(table), table))
    return [[people[each] for each in table] for table in tables], byes


def seat_in_order(
    ranked: Sequence[Id], table_size: int, earlier: Sequence[Sequence[Sequence[Id]]]
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes, with neighbours in the ranking together even if they have met."""
    byes = []
    if table_size == 2 and len(ranked) % 2:
        had = dict(zip(ranked, short_turns(ranked, 2, earlier), strict=True))
        byes = [min(reversed(ranked), key=had.__getitem__)]
    playing = [player for player in ranked if player not in byes]
    return _split(playing, sizes(len(playing), table_size)), byes


def _split(people: Sequence[T], sizes: Iterable[int]) -> list[list[T]]:
    return [list(people[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]
