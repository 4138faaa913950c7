"""Draws a tournament's next round. The same id always gets the same draw."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from uuid import UUID, uuid5

from msgspec.structs import replace

from service.common.refusal import Refusal, invalid
from service.common.values import Id, Value
from service.domain.competitions import cuts, mixing, table
from service.domain.competitions.mixing import sizes
from service.domain.competitions.model import Advance, Competition, Round, Seating, Table
from service.domain.competitions.table import Results

Draw = tuple[list[list[Id]], list[Id]]  # the tables and the byes


class DrawRequest(Value, frozen=True):
    table_size: int = 4
    seating: Seating = "mixed"
    tables: list[list[Id]] | None = None
    advance: Advance | None = None


def next_round(tournament: Competition, results: Results, round_id: Id, request: DrawRequest) -> Round:
    drawn, withdrawn = Round(round_id, len(tournament.rounds) + 1, tournament.stage, (), ()), tournament.withdrawn
    if request.advance:
        advanced = cuts.advancing(tournament, results, request.advance, withdrawn)
        require_among(advanced, tournament.config.entrants)
        drawn = replace(
            drawn, stage=drawn.stage + 1, advance=request.advance, advanced=tuple(advanced), passed_over=withdrawn
        )
    tournament = replace(tournament, rounds=(*tournament.rounds, drawn))
    seeds = [player for player in tournament.entrants_in(drawn.stage) if player not in withdrawn]
    if len(seeds) < 2:
        raise Refusal("too_few_players", "A round takes at least two who are still in.")
    tables, byes = _by_hand(request.tables, seeds) if request.tables else _seated(tournament, results, seeds, request)
    games = (Table(str(uuid5(UUID(round_id), str(number))), tuple(each)) for number, each in enumerate(tables, 1))
    return replace(drawn, tables=tuple(games), byes=tuple(byes))


def _by_hand(tables: list[list[Id]], seeds: Sequence[Id]) -> Draw:
    require_among(seated := [*chain(*tables)], seeds)
    if len(set(seated)) < len(seated):
        raise invalid("tables", "Must not list the same one twice.")
    return tables, []


def _seated(tournament: Competition, results: Results, seeds: list[Id], request: DrawRequest) -> Draw:
    if request.seating == "seeded":
        return (
            _bracket(seeds)
            if request.table_size == 2
            else (snake(seeds, len(sizes(len(seeds), request.table_size))), [])
        )
    rounds = [each for each in tournament.rounds if each.stage == tournament.stage]
    earlier = [
        [
            # A seat may have been reassigned.
            *([seat.player for seat in results.get(each.game, ())] or each.players for each in round_.tables),
            *([bye] for bye in round_.byes),
        ]
        for round_ in rounds[:-1]
    ]
    if request.seating == "mixed":
        plan = tournament.config.plan
        planned = plan.rounds if plan and plan.kind in ("qualifying", "swiss") else None
        return mixing.seat_mixed(seeds, request.table_size, earlier, planned, [each.id for each in rounds])
    staying = set(seeds)
    ranked = [row.player for row in table.of_tournament(tournament, results) if row.player in staying]
    if request.seating == "swiss":
        return mixing.seat_swiss(ranked, request.table_size, earlier, rounds[-1].id)
    return mixing.seat_in_order(ranked, request.table_size, earlier)


def _bracket(seeds: list[Id]) -> Draw:
    """Pairs the best seed with the worst, after giving the best seeds byes so that a power of two goes on."""
    byes = (1 << (len(seeds) - 1).bit_length()) - len(seeds)
    return snake(seeds[byes:], (len(seeds) - byes) // 2), seeds[:byes]


def snake(seeds: Sequence[Id], count: int) -> list[list[Id]]:
    tables: list[list[Id]] = [[] for _ in range(count)]
    for place, player in enumerate(seeds):
        row, column = divmod(place, count)
        tables[-1 - column if row % 2 else column].append(player)
    return tables


def require_among(players: Iterable[Id], allowed: Collection[Id]) -> None:
    if not_entered := sorted(set(players) - set(allowed)):
        raise Refusal(
            "not_entered", "Only those who are still in this tournament can be in a round.", players=not_entered
        )
