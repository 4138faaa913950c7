"""Chooses who goes on to a tournament's next stage, best seed first."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from service.common.refusal import Refusal, invalid
from service.common.values import Id
from service.domain.competitions import table
from service.domain.competitions.model import Advance, Competition
from service.domain.competitions.table import Results


def advancing(tournament: Competition, results: Results, advance: Advance, withdrawn: Collection[Id]) -> list[Id]:
    if not tournament.rounds:
        raise Refusal("no_round_yet", "Nobody can advance before a round has been played.")
    if advance.top:
        rows = table.of_tournament(tournament, results)
        ranked = [(row.rank or 0, row.player) for row in rows if row.player not in withdrawn]
        if advance.top > len(ranked):
            raise invalid("advance.top", f"Must be at most {len(ranked)}, as only so many are entered.")
        return _cut(ranked, advance.top, advance.prefer)
    if advance.per_table:
        return _from_each_table(tournament, results, advance.per_table, advance.prefer, withdrawn)
    return list(advance.players)


def would_differ(tournament: Competition, results: Results) -> bool:
    """Returns whether the games as they now stand would have sent others through any cut."""
    for index, round_ in enumerate(tournament.rounds):
        if round_.advance:
            before = replace(tournament, rounds=tournament.rounds[:index])
            before = replace(before, config=replace(before.config, entrants=tuple(tournament.entrants_in(1))))
            passed_over = set(round_.passed_over) - set(round_.advanced)  # two may have been merged since
            try:
                if set(advancing(before, results, round_.advance, passed_over)) != set(round_.advanced):
                    return True
            except Refusal:
                return True
    return False


def _from_each_table(
    tournament: Competition, results: Results, count: int, prefer: Collection[Id], withdrawn: Collection[Id]
) -> list[Id]:
    """Returns the best `count` of each table, and the byes.

    They are ordered by place and then by the best seed at their table, so a winner inherits the loser's path through a
    bracket.
    """
    last = tournament.rounds[-1]
    seed = {player: place for place, player in enumerate(tournament.entrants_in(last.stage))}
    qualifiers = [(0, seed[bye], bye) for bye in last.byes if bye in seed and bye not in withdrawn]
    for each in last.tables:
        # A game that counts for nobody leaves its players level.
        ranks = {seat.player: seat.rank for seat in results.get(each.game, ())} or dict.fromkeys(each.players, 1)
        staying = sorted(
            (player for player in ranks if player in seed and player not in withdrawn), key=seed.__getitem__
        )
        best_seed = min(seed.get(player, len(seed)) for player in each.players)  # a merge may have been taken back
        chosen = _cut([(ranks[player], player) for player in staying], count, prefer)
        qualifiers += [(place, best_seed, player) for place, player in enumerate(chosen)]
    return list(dict.fromkeys(player for *_, player in sorted(qualifiers)))


def _cut(ranked: Sequence[tuple[int, Id]], count: int, prefer: Collection[Id]) -> list[Id]:
    sort_keys = {player: (rank, player not in prefer) for rank, player in ranked}
    order = sorted(sort_keys, key=sort_keys.__getitem__)
    if len(order) > count and sort_keys[order[count - 1]] == sort_keys[order[count]]:
        tied = [player for player in order if sort_keys[player] == sort_keys[order[count]]]
        places = count - order.index(tied[0])
        detail = f"{len(tied)} are level at the cut, for {places} of the places. Say who goes on in `prefer`."
        raise Refusal("tie_at_cut", detail, players=tied, places=places)
    return order[:count]
