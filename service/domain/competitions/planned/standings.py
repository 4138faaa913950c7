"""A planned tournament's tables, who goes on from each, and who is first."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from service.common import limits
from service.common.values import Id
from service.domain.competitions.cuts import CutChange, cut, cut_change
from service.domain.competitions.model import Placing, TableRow
from service.domain.competitions.planned.course import Course
from service.domain.competitions.planned.matches import DECIDED, Match
from service.domain.competitions.planned.records import Feed, RollOff
from service.domain.competitions.table import rank_stage
from service.domain.rules.game import ranks

_NO_PLACE = limits.PLAYERS_PER_GAME + 1  # a rank that is worth no points


def of_stage(course: Course, stage: int) -> list[list[TableRow]]:
    """Returns a stage's table, or one for each of its groups."""
    tournament, matches = course.tournament, course.matches_of(stage)
    draws = tournament.draws_of(stage)
    if draws and draws[0].groups:
        struck = _struck(course, stage)
        return [
            _rows(course, stage, [each for each in members if each not in struck], _without(struck, matches, group))
            for group, members in enumerate(draws[0].groups, 1)
        ]
    if draws and tournament.stages[stage - 1].kind == "knockout":
        rows, places = _rows(course, stage, draws[0].seeds, matches), _places(matches)
        return [_reranked(rows, [places[row.player] for row in rows])]
    return [_rows(course, stage, tournament.entrants_in(stage), matches)]


def overall(course: Course, roll_off: RollOff | None = None) -> list[TableRow]:
    """Returns everyone under the last stage that they reached, the later stages first."""
    rows: list[TableRow] = []
    for stage in range(course.tournament.stage, 0, -1):
        went_on, tables = {row.player for row in rows}, of_stage(course, stage)
        stayed = [row for table in tables for row in table if row.player not in went_on]
        if rows or len(tables) > 1:
            stayed = _reranked(stayed, [len(rows) + place for place in ranks([_merit(course, row) for row in stayed])])
        rows += stayed
    return with_roll_off(rows, roll_off)


def with_roll_off(rows: Sequence[TableRow], roll_off: RollOff | None) -> list[TableRow]:
    """Puts those who lost a roll-off for first place one rank behind its winner."""
    winner = next((row for row in rows if roll_off and row.player in roll_off.winners), None)
    behind = [
        replace(row, rank=(row.rank or 0) + 1) if winner and row != winner and row.rank == winner.rank else row
        for row in rows
    ]
    return sorted(behind, key=lambda row: row.rank or 0)


def candidates(course: Course, stage: int, withdrawn: Collection[Id]) -> list[list[tuple[int, Id]]]:
    """Returns, for each of a stage's tables, the ranks of those who could go on."""
    return [
        [(row.rank or 0, row.player) for row in table if row.player not in withdrawn]
        for table in of_stage(course, stage)
    ]


def qualifiers(course: Course, prefer: Collection[Id]) -> tuple[list[list[Id]], list[RollOff]]:
    """Returns who goes on from each of the present stage's tables, best first, and the ties that `prefer` settled."""
    tournament, chosen, roll_offs = course.tournament, [], []
    for ranked in candidates(course, tournament.stage, tournament.left_at):
        chosen.append(through := cut(ranked, tournament.stages[tournament.stage - 1].advance, prefer))
        last_rank = max((rank for rank, player in ranked if player in through), default=0)
        level = tuple(player for rank, player in ranked if rank == last_rank)
        if not set(level) <= set(through):
            roll_offs.append(RollOff(level, tuple(player for player in level if player in through)))
    return chosen, roll_offs


def cut_changes(course: Course) -> list[CutChange]:
    """Returns the cuts through which the games as they now stand would have sent others."""
    tournament, changes = course.tournament, []
    for stage in range(2, tournament.stage + 1):
        draw, count = tournament.draws_of(stage)[0], tournament.stages[stage - 2].advance
        cuts = [(ranked, count) for ranked in candidates(course, stage - 1, draw.passed_over)]
        prefer = [player for each in draw.roll_offs for player in each.winners]
        changes.append(cut_change(stage, cuts, prefer, draw.seeds))
    return [each for each in changes if each]


def leaders(course: Course) -> list[Id]:
    """Returns who is first among those who are left: one player, several who are level, or nobody."""
    tournament = course.tournament
    if final := next((match for match in course.matches if match.decides == (1, 2)), None):
        has_gone = final.status == "walkover" and final.winner in tournament.left_at
        return [final.winner] if final.winner and not has_gone else []
    ranked = [each for table in candidates(course, tournament.stage, tournament.left_at) for each in table]
    best = min((rank for rank, _ in ranked), default=0)
    return [player for rank, player in ranked if rank == best]


def _rows(course: Course, stage: int, players: Sequence[Id], matches: Iterable[Match]) -> list[TableRow]:
    tournament = course.tournament
    byes = [bye for draw in tournament.draws_of(stage) for bye in draw.byes]
    decided = [_placings(match) for match in matches if match.status in DECIDED]
    return rank_stage(tournament.config, stage, players, decided, byes, tournament.adjustments)


def _placings(match: Match) -> list[Placing]:
    """Returns a match as if it were one game. If all its sides are level, none of them has won."""
    is_level = len(match.sides) > 1 and all(side.rank == 1 for side in match.sides)
    return [
        Placing(side.player, side.score, side.rank or _NO_PLACE, side.rank == 1 and not is_level, match.games_counted)
        for side in match.sides
        if side.player
    ]


def _struck(course: Course, stage: int) -> set[Id]:
    """Returns those who left a group with fewer than half of their matches played."""
    following = course.tournament.draws_of(stage + 1)
    balance = Counter[Id]()
    for match in course.matches_of(stage):
        balance.update(dict.fromkeys(match.players, 1 if match.status == "finished" else -1))
    return {
        each for each in (following[0].passed_over if following else course.tournament.left_at) if balance[each] < 0
    }


def _without(struck: set[Id], matches: Iterable[Match], group: int) -> list[Match]:
    return [match for match in matches if match.group == group and struck.isdisjoint(match.players)]


def _places(matches: Sequence[Match]) -> dict[Id, int]:
    """Returns each player's place in a knockout, by the round that they went out in. Those still in it are first."""
    filled = {side.feed for match in matches for side in match.sides if side.player and not match.conflict}
    places, third = {}, None
    for match in matches:
        if match.decides == (3, 4):
            third = None if match.conflict else match.winner
            continue
        for player in match.players:
            is_waiting = player == match.winner and Feed(match.id, "winner") not in filled
            is_in = is_waiting or match.conflict or match.status not in DECIDED
            places[player] = 1 if is_in else (match.round_of or 0) // 2 + 1
    return {player: 4 if place == 3 and third not in (None, player) else place for player, place in places.items()}


def _merit(course: Course, row: TableRow) -> tuple[Any, ...]:
    """Compares rows of different groups: by their place in the group, and then as within one."""
    criteria = [name for name in course.tournament.config.rank_by if name != "head_to_head"]
    return -(row.rank or 0), *(getattr(row, name) for name in criteria)


def _reranked(rows: Sequence[TableRow], places: Iterable[int]) -> list[TableRow]:
    ranked = (replace(row, rank=place) for row, place in zip(rows, places, strict=True))
    return sorted(ranked, key=lambda row: row.rank or 0)
