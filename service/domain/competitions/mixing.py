"""Seats people with as few repeat meetings as can be found. People are numbers here, and a bye is one more of them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from random import Random
from typing import TypeVar

from service.common.values import Id

T = TypeVar("T")
Tables = list[list[int]]

_BARRED = 10**6  # the cost of a bye for one who may not have it
_EFFORT = 500_000  # swaps weighed. It is a count and not a time, so that a preview shows the very draw.


def split(people: Sequence[T], sizes: Iterable[int]) -> list[list[T]]:
    """Fills tables of these sizes, keeping the order."""
    return [list(people[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]


def mixed(
    players: Sequence[Id], sizes: Sequence[int], met: Iterable[Sequence[Id]], may_rest: Collection[Id], chance: Random
) -> tuple[list[list[Id]], list[Id]]:
    """The tables and the byes. If anyone `may_rest`, `sizes` has a place for the bye."""
    people, count = sorted(players), sum(sizes)
    cost = _meetings(people, met, count)
    for number, player in enumerate(people if may_rest else ()):
        cost[number][-1] = cost[-1][number] = 0 if player in may_rest else _BARRED

    if max(sizes) == 2:
        starts = list(_circle(count))
        chance.shuffle(starts)
    else:
        order = chance.sample(range(count), count)
        starts = [split(order, sizes)]
    best = _improved(min(starts, key=lambda tables: _repeats(tables, cost)), cost, chance)
    named = [[people[each] for each in chance.sample(table, len(table)) if each < len(people)] for table in best]
    return [table for table in named if len(table) > 1], [table[0] for table in named if len(table) == 1]


def without_repeats(neighbours: Sequence[Sequence[Id]], met: Iterable[Sequence[Id]], chance: Random) -> list[list[Id]]:
    """Those who have met swap with whoever is nearest in the order."""
    people = [player for table in neighbours for player in table]
    repeat = len(people) ** 4  # more than all distances together
    cost = [
        [times * repeat + (one - other) ** 2 for other, times in enumerate(row)]
        for one, row in enumerate(_meetings(people, met, len(people)))
    ]
    start = split(range(len(people)), map(len, neighbours))
    return [[people[each] for each in table] for table in sorted(_improved(start, cost, chance, repeat))]


def _meetings(people: Sequence[Id], met: Iterable[Sequence[Id]], count: int) -> list[list[int]]:
    number = {player: place for place, player in enumerate(people)}
    times = [[0] * count for _ in range(count)]
    for table in met:
        for one, other in permutations((number[player] for player in table if player in number), 2):
            times[one][other] += 1
    return times


def _circle(count: int) -> Iterator[Tables]:
    """The rounds of a round robin. Pairing afresh each round can leave no way to finish one."""
    last = count - 1
    for turn in range(last):
        yield [[turn, last], *([(turn + step) % last, (turn - step) % last] for step in range(1, count // 2))]


def _repeats(tables: Tables, cost: list[list[int]]) -> int:
    return sum(cost[one][other] for table in tables for one, other in combinations(table, 2))


def _improved(tables: Tables, cost: list[list[int]], chance: Random, repeat: int = 1) -> Tables:
    """Tabu search: someone with a repeat makes their best swap, even a bad one, with anyone who hasn't just moved."""
    everyone = range(len(cost))
    seat = [0] * len(cost)
    for place, table in enumerate(tables):
        for person in table:
            seat[person] = place
    clash = [[sum(cost[each][person] for each in table) for person in everyone] for table in tables]
    now = least = _repeats(tables, cost)
    best, rests_until = list(seat), [0] * len(cost)
    for step in range(min(40 * len(cost) ** 2, _EFFORT // len(cost))):
        if least < repeat or len(tables) == 1:
            break
        one = chance.choice([person for person in everyone if clash[seat[person]][person] >= repeat])
        here, own = seat[one], cost[one]
        swaps = [
            (clash[there][one] + clash[here][other] - 2 * own[other] - clash[there][other], chance.random(), other)
            for other, there in enumerate(seat)
            if there != here and rests_until[other] <= step
        ]
        if not swaps:
            continue
        change, _, other = min(swaps)
        now, there = now + change - clash[here][one], seat[other]
        clash[here] = [was - gone + come for was, gone, come in zip(clash[here], own, cost[other], strict=True)]
        clash[there] = [was + come - gone for was, come, gone in zip(clash[there], own, cost[other], strict=True)]
        seat[one], seat[other] = there, here
        rests_until[one] = rests_until[other] = step + chance.randint(2, 4)
        if now < least:
            least, best = now, list(seat)
    return [[person for person in everyone if best[person] == place] for place in range(len(tables))]
