"""Chooses who goes on to a tournament's next stage, best seed first."""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from service.common.refusal import Refusal, invalid
from service.common.values import About, Id, Value
from service.domain.competitions import table
from service.domain.competitions.model import Advance, Competition, Table
from service.domain.competitions.table import Results

Ranked = Sequence[tuple[int, Id]]  # each player's rank, with equals in the order of their seeds


class CutChange(Value, frozen=True):
    """How a cut that is already drawn would come out now."""

    stage: Annotated[int, About("The one that it began.")]
    into: tuple[Id, ...] = field(name="in")
    out: tuple[Id, ...]
    level: Annotated[tuple[Id, ...], About("Those who would now be level at the cut.")]


def cut(ranked: Ranked, count: int, prefer: Collection[Id]) -> list[Id]:
    """Returns the best `count`. Refuses to choose among equals whom `prefer` doesn't part."""
    sure, level = _split(ranked, count, prefer)
    if level:
        places = count - len(sure)
        detail = f"{len(level)} are level at the cut, for {places} of the places. Say who goes on in `prefer`."
        raise Refusal("tie_at_cut", detail, players=level, places=places)
    return sure


def cut_change(
    stage: int, cuts: Iterable[tuple[Ranked, int]], prefer: Collection[Id], through: Sequence[Id]
) -> CutChange | None:
    """Compares those who went through with those whom these cuts send on."""
    splits = [_split(ranked, count, prefer) for ranked, count in cuts]
    sure, level = ([player for split in splits for player in split[part]] for part in (0, 1))
    into, out = [each for each in sure if each not in through], [each for each in through if each not in sure + level]
    return CutChange(stage, tuple(into), tuple(out), tuple(level)) if into or out or level else None


def advancing(tournament: Competition, results: Results, advance: Advance, withdrawn: Collection[Id]) -> list[Id]:
    """Returns who goes on in a tournament that is drawn by hand."""
    if not tournament.rounds:
        raise Refusal("no_round_yet", "Nobody can advance before a round has been played.")
    withdrawn = {*withdrawn, *advance.without}
    if advance.top:
        ranked = _in_present_stage(tournament, results, withdrawn)
        if advance.top > len(ranked):
            raise invalid("advance.top", f"Must be at most {len(ranked)}, as only so many are still in.")
        return cut(ranked, advance.top, advance.prefer)
    if advance.per_table:
        return _from_each_table(tournament, results, advance.per_table, advance.prefer, withdrawn)
    return [player for player in advance.players if player not in advance.without]


def changes(tournament: Competition, results: Results) -> list[CutChange]:
    """Returns the cuts of a tournament drawn by hand through which the games as they now stand would send others."""
    found = []
    for index, round_ in enumerate(tournament.rounds):
        if (advance := round_.advance) and not advance.players:
            before = replace(tournament, rounds=tournament.rounds[:index])
            before = replace(before, config=replace(before.config, entrants=tuple(tournament.entrants_in(1))))
            gone = {*round_.passed_over, *advance.without} - set(round_.advanced)  # two may have been merged since
            cuts: list[tuple[Ranked, int]] = [(_in_present_stage(before, results, gone), advance.top or 0)]
            if advance.per_table:
                last, seeds = before.rounds[-1], before.entrants_in(before.stage)
                cuts = [([(1, bye)], 1) for bye in last.byes if bye in seeds and bye not in gone]
                cuts += [(_at_table(each, results, seeds, gone), advance.per_table) for each in last.tables]
            found.append(cut_change(round_.stage, cuts, advance.prefer, tournament.entrants_in(round_.stage)))
    return [each for each in found if each]


def _in_present_stage(tournament: Competition, results: Results, withdrawn: Collection[Id]) -> Ranked:
    rows = table.of_tournament(tournament, results)
    return [
        (row.rank or 0, row.player) for row in rows if row.stage == tournament.stage and row.player not in withdrawn
    ]


def _from_each_table(
    tournament: Competition, results: Results, count: int, prefer: Collection[Id], withdrawn: Collection[Id]
) -> list[Id]:
    """Returns the best `count` of each table, and the byes.

    They are ordered by place and then by the best seed at their table, so a winner inherits the loser's path through a
    bracket.
    """
    last, seeds = tournament.rounds[-1], tournament.entrants_in(tournament.stage)
    seed = {player: place for place, player in enumerate(seeds)}
    qualifiers = [(0, seed[bye], bye) for bye in last.byes if bye in seed and bye not in withdrawn]
    for each in last.tables:
        chosen = cut(_at_table(each, results, seeds, withdrawn), count, prefer)
        if outsiders := [player for player in chosen if player not in seed]:
            detail = "Someone who isn't in this stage would go on from a game. Correct it, or say who goes on."
            raise Refusal("not_entered", detail, game=each.game, players=outsiders)
        best_seed = min(seed.get(player, len(seed)) for player in each.players)  # a merge may have been taken back
        qualifiers += [(place, best_seed, player) for place, player in enumerate(chosen)]
    return list(dict.fromkeys(player for *_, player in sorted(qualifiers)))


def _at_table(drawn: Table, results: Results, seeds: Sequence[Id], withdrawn: Collection[Id]) -> Ranked:
    """Returns the ranks in a table's game, an outsider's too. One that counts for nobody leaves its players level."""
    ranks = {seat.player: seat.rank for seat in results.get(drawn.game, ())}
    ranks = ranks or {player: 1 for player in drawn.players if player in seeds}
    staying = [player for player in ranks if player not in withdrawn]
    return [(ranks[player], player) for player in sorted(staying, key=[*seeds, *staying].index)]


def _split(ranked: Ranked, count: int, prefer: Collection[Id]) -> tuple[list[Id], list[Id]]:
    """Returns those who are surely among the best `count`, and the equals whom the cut goes through."""
    keys = {player: (rank, player not in prefer) for rank, player in ranked}
    order = sorted(keys, key=keys.__getitem__)
    if len(order) <= count or keys[order[count - 1]] != keys[order[count]]:
        return order[:count], []
    at_cut = keys[order[count]]
    return [each for each in order if keys[each] < at_cut], [each for each in order if keys[each] == at_cut]
