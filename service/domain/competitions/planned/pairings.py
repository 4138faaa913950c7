"""Lays out the matches of a round, of groups and of a knockout."""

from collections.abc import Iterator, Sequence
from itertools import count
from uuid import UUID, uuid5

from service.common.values import Id
from service.domain.competitions.planned.records import Feed, Pairing


def of_round(draw_id: Id, number: int, tables: Sequence[Sequence[Id]]) -> list[Pairing]:
    ids = _ids(draw_id)
    return [Pairing(next(ids), number, str(table), tuple(players)) for table, players in enumerate(tables, 1)]


def of_groups(draw_id: Id, groups: Sequence[Sequence[Id]]) -> list[Pairing]:
    """Pairs all against all in each group, round by round. Each group has tables of its own."""
    ids, pairings, first_table = _ids(draw_id), [], 1
    for group, members in enumerate(groups, 1):
        for number, pairs in enumerate(round_robin(members), 1):
            pairings += [
                Pairing(next(ids), number, str(table), pair, group=group)
                for table, pair in enumerate(pairs, first_table)
            ]
        first_table += len(members) // 2
    return sorted(pairings, key=lambda pairing: pairing.round)


def round_robin(players: Sequence[Id]) -> Iterator[list[tuple[Id, Id]]]:
    """Yields each round's pairs by the circle method, in which the first two meet last."""
    circle: list[Id | None] = [*players, *[None] * (len(players) % 2)]
    for _ in circle[1:]:
        opposite = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        yield [(one, other) for one, other in opposite if one and other]
        circle.insert(1, circle.pop())


def of_knockout(draw_id: Id, seeds: Sequence[Id], *, third_place: bool) -> list[Pairing]:
    """Lays out a bracket. A match takes the table of one that feeds it, so that its table is free when it is ready."""
    ids, tables, order = _ids(draw_id), map(str, count(1)), bracket_order(len(seeds))
    latest = []
    for places in zip(order[::2], order[1::2], strict=True):
        players = tuple(seeds[place] for place in places if place < len(seeds))
        latest.append(Pairing(next(ids), 1, next(tables) if len(players) > 1 else None, players))
    pairings = list(latest)
    while len(feeders := latest) > 1:
        latest = [
            Pairing(
                next(ids), one.round + 1, one.table or other.table or next(tables), feeds=_feeds("winner", one, other)
            )
            for one, other in zip(feeders[::2], feeders[1::2], strict=True)
        ]
        pairings += latest
        if third_place and len(feeders) == 2:
            table = feeders[1].table if len(seeds) > 3 else None
            pairings.append(Pairing(next(ids), latest[0].round, table, feeds=_feeds("loser", *feeders)))
    return pairings


def bracket_order(players: int) -> list[int]:
    """Returns the seeds, from 0, as they stand down a bracket: for eight, 0 7 3 4 1 6 2 5."""
    order = [0]
    while len(order) < players:
        order = [seed for upper in order for seed in (upper, 2 * len(order) - 1 - upper)]
    return order


def seeds_from_groups(qualifiers: Sequence[Sequence[Id]], *, into_knockout: bool) -> list[Id]:
    """Seeds by place and then by group. With two from each into a knockout, they go into opposite halves."""
    most = max(map(len, qualifiers))
    seeds = [group[place] for place in range(most) for group in qualifiers if place < len(group)]
    if not into_knockout or most != 2:
        return seeds
    order = bracket_order(len(seeds))
    upper, winners = set(order[: len(order) // 2]), [group[0] for group in qualifiers if group]
    is_upper = {group[1]: winners.index(group[0]) not in upper for group in qualifiers if len(group) == 2}
    waiting, placed = seeds[len(winners) :], list(winners)
    while waiting:
        placed.append(next((each for each in waiting if is_upper[each] == (len(placed) in upper)), waiting[0]))
        waiting.remove(placed[-1])
    return placed


def _ids(draw_id: Id) -> Iterator[Id]:
    return (str(uuid5(UUID(draw_id), f"match {number}")) for number in count(1))


def _feeds(takes: str, *feeders: Pairing) -> tuple[Feed, ...]:
    return tuple(Feed(each.id, takes) for each in feeders)
