"""Counts what a stage's earlier rounds mean for seating: who has met, and who has sat at a short table."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, permutations

from service.common.values import Id

Earlier = Sequence[Sequence[Sequence[Id]]]  # rounds of tables, where a bye is a table of one


def meetings(people: Sequence[Id], earlier: Earlier) -> list[list[int]]:
    """Returns how often each two have met, beyond the times that all have."""
    number = {person: place for place, person in enumerate(people)}
    met = [[0] * len(people) for _ in people]
    for table in chain(*earlier):
        for one, other in permutations({number[person] for person in table if person in number}, 2):
            met[one][other] += 1
    fewest = min((min(row[:place]) for place, row in enumerate(met) if place), default=0)
    return [[max(0, times - fewest) for times in row] for row in met] if fewest else met


def short_turns(people: Sequence[Id], table_size: int, earlier: Earlier) -> list[int]:
    """Returns how often each has sat at a smaller table than others did. At tables of two, that is their byes."""
    turns: Counter[Id] = Counter()
    for tables in earlier:
        full = 2 if table_size == 2 else max(map(len, tables), default=0)
        turns.update(person for table in tables if len(table) < full for person in table)
    return [turns[person] for person in people]
