"""Seats people with as few repeat meetings as can be found. People are numbers here, and a bye is one more of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, chain, combinations, pairwise, permutations
from math import ceil
from random import Random
from typing import TypeVar

from service.common.values import Id

T = TypeVar("T")
Tables = list[list[int]]

_BARRED = 10**6  # the cost of a bye for one who may not have it
_MAX_SWAPS_WEIGHED = 500_000  # a count and not a time, so that a preview shows the same draw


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
    """Returns the tables and the byes of a stage's next round, with as few repeat meetings as can be found."""
    due = _due_a_bye(players, table_size, earlier)
    return mixed(players, sizes(len(players) + bool(due), table_size), chain(*earlier), due, Random(seeds[-1]))


def seat_swiss(
    ranked: Sequence[Id], table_size: int, earlier: Sequence[Sequence[Sequence[Id]]], seed: str
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes, with neighbours in the ranking together unless they have met."""
    neighbours, byes = seat_in_order(ranked, table_size, earlier)
    return without_repeats(neighbours, chain(*earlier), Random(seed)), byes


def seat_in_order(
    ranked: Sequence[Id], table_size: int, earlier: Sequence[Sequence[Sequence[Id]]]
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes, with neighbours in the ranking together even if they have met."""
    byes = _due_a_bye(ranked, table_size, earlier)[-1:]
    playing = [player for player in ranked if player not in byes]
    return split(playing, sizes(len(playing), table_size)), byes


def _due_a_bye(players: Sequence[Id], table_size: int, earlier: Sequence[Sequence[Sequence[Id]]]) -> list[Id]:
    if table_size > 2 or len(players) % 2 == 0:
        return []
    byes = Counter(table[0] for table in chain(*earlier) if len(table) == 1)
    fewest = min(byes[player] for player in players)
    return [player for player in players if byes[player] == fewest]


def split(people: Sequence[T], sizes: Iterable[int]) -> list[list[T]]:
    """Fills tables of these sizes, keeping the order."""
    return [list(people[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]


def mixed(
    players: Sequence[Id],
    sizes: Sequence[int],
    met: Iterable[Sequence[Id]],
    bye_candidates: Collection[Id],
    rng: Random,
) -> tuple[list[list[Id]], list[Id]]:
    """Returns the tables and the byes. If there are `bye_candidates`, `sizes` has a place for the bye."""
    people, count = sorted(players), sum(sizes)
    cost = _meetings(people, met, count)
    for number, player in enumerate(people if bye_candidates else ()):
        cost[number][-1] = cost[-1][number] = 0 if player in bye_candidates else _BARRED

    if max(sizes) == 2:
        starts = list(_round_robin(count))
        rng.shuffle(starts)
    else:
        order = rng.sample(range(count), count)
        starts = [split(order, sizes)]
    best = _tabu_search(min(starts, key=lambda tables: _total_cost(tables, cost)), cost, rng)
    named = [[people[each] for each in rng.sample(table, len(table)) if each < len(people)] for table in best]
    return [table for table in named if len(table) > 1], [table[0] for table in named if len(table) == 1]


def without_repeats(neighbours: Sequence[Sequence[Id]], met: Iterable[Sequence[Id]], rng: Random) -> list[list[Id]]:
    """Reseats those who have met, by swapping them with whoever is nearest in the order."""
    people = [player for table in neighbours for player in table]
    repeat_cost = len(people) ** 4  # more than all distances together
    cost = [
        [times * repeat_cost + (one - other) ** 2 for other, times in enumerate(row)]
        for one, row in enumerate(_meetings(people, met, len(people)))
    ]
    start = split(range(len(people)), map(len, neighbours))
    return [[people[each] for each in table] for table in sorted(_tabu_search(start, cost, rng, repeat_cost))]


def _meetings(people: Sequence[Id], met: Iterable[Sequence[Id]], count: int) -> list[list[int]]:
    number = {player: place for place, player in enumerate(people)}
    times = [[0] * count for _ in range(count)]
    for table in met:
        for one, other in permutations((number[player] for player in table if player in number), 2):
            times[one][other] += 1
    return times


def _round_robin(count: int) -> Iterator[Tables]:
    """Yields the rounds of a round robin. Pairing afresh each round can leave no way to finish one."""
    last = count - 1
    for turn in range(last):
        yield [[turn, last], *([(turn + step) % last, (turn - step) % last] for step in range(1, count // 2))]


def _total_cost(tables: Tables, cost: list[list[int]]) -> int:
    return sum(cost[one][other] for table in tables for one, other in combinations(table, 2))


def _tabu_search(tables: Tables, cost: list[list[int]], rng: Random, repeat_cost: int = 1) -> Tables:
    """Reduces repeats by tabu search.

    Someone with a repeat makes their best swap, even a bad one, with anyone who hasn't just moved.
    """
    everyone = range(len(cost))
    seat = [0] * len(cost)
    for place, table in enumerate(tables):
        for person in table:
            seat[person] = place
    # What each person would cost at each table.
    cost_at = [[sum(cost[each][person] for each in table) for person in everyone] for table in tables]
    current = least = _total_cost(tables, cost)
    best, tabu_until = list(seat), [0] * len(cost)
    for step in range(min(40 * len(cost) ** 2, _MAX_SWAPS_WEIGHED // len(cost))):
        if least < repeat_cost or len(tables) == 1:
            break
        one = rng.choice([person for person in everyone if cost_at[seat[person]][person] >= repeat_cost])
        here, own = seat[one], cost[one]
        swaps = [
            (cost_at[there][one] + cost_at[here][other] - 2 * own[other] - cost_at[there][other], rng.random(), other)
            for other, there in enumerate(seat)
            if there != here and tabu_until[other] <= step
        ]
        if not swaps:
            continue
        change, _, other = min(swaps)
        current, there = current + change - cost_at[here][one], seat[other]
        cost_at[here] = [was - gone + come for was, gone, come in zip(cost_at[here], own, cost[other], strict=True)]
        cost_at[there] = [was + come - gone for was, come, gone in zip(cost_at[there], own, cost[other], strict=True)]
        seat[one], seat[other] = there, here
        tabu_until[one] = tabu_until[other] = step + rng.randint(2, 4)
        if current < least:
            least, best = current, list(seat)
    return [[person for person in everyone if best[person] == place] for place in range(len(tables))]
