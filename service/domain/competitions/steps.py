"""What a competition needs next, and that step for a league or a tournament that is drawn by hand."""

from collections.abc import Collection, Sequence
from typing import Annotated

from service.common.values import About, Id, Json, Value
from service.domain.competitions.model import Competition, Plan, TableRow
from service.domain.competitions.planned.pairings import round_robin
from service.domain.competitions.planned.records import RollOff
from service.domain.competitions.table import Results, of_tournament


class Step(Value, frozen=True):
    step: Annotated[str, About("`draw`, `play`, `decide`, `close` or `done`. Expect new ones.")]
    stage: int
    number: Annotated[int | None, About("The round that is to be drawn or played.")] = None
    matches: Annotated[tuple[Id, ...], About("Those with a conflict; or with `play`, those ready or playing.")] = ()
    players: Annotated[tuple[Id, ...], About("Who is first, once nothing is left to play.")] = ()
    round: Annotated[Json | None, About("In a tournament drawn by hand: what to send to `POST /rounds`.")] = None
    is_final: Annotated[bool, About("That round is the final.")] = False
    roll_off: Annotated[RollOff | None, About("With `done`: how a tie for first place was settled.")] = None

    @property
    def champion(self) -> Id | None:
        return self.players[0] if self.step in ("close", "done") and len(self.players) == 1 else None


def of_closed(competition: Competition) -> Step:
    closing = competition.closing
    if competition.stages:
        return Step("done", competition.stage, players=(*filter(None, [closing.champion]),), roll_off=closing.roll_off)
    return Step("done", competition.stage, players=_winners(competition, competition.closed_table or ()))


def by_hand(tournament: Competition, results: Results, void: Collection[Id]) -> Step:
    """Returns the next step of a tournament that has no game in play, after its `plan`."""
    plan, number = tournament.config.plan, len(tournament.rounds) + 1
    request, is_final = _next_round(tournament, plan, results, void) if plan else ({}, False)
    table = of_tournament(tournament, results)
    if plan and plan.kind == "knockout" and tournament.rounds and _sides_left(tournament, results):
        out = _beaten_by_withdrawn(tournament, results)
        table = [row for row in table if row.player not in out]
    level = [row.player for row in _leaders(tournament, table)]
    if request is None and plan and plan.kind in ("qualifying", "knockout") and len(level) > 1:
        request, is_final = {"tables": [level]}, True  # a final that was tied or voided is played again
    if request is None or (tournament.rounds and len(tournament.config.entrants) < 2):
        return Step("close", tournament.stage, players=_winners(tournament, table))
    return Step("draw", tournament.stage + ("advance" in request), number, round=request, is_final=is_final)


def _next_round(
    tournament: Competition, plan: Plan, results: Results, void: Collection[Id]
) -> tuple[Json | None, bool]:
    """Returns the round that the plan has next, if any, and whether that is the final."""
    drawn, size = len(tournament.rounds), {"table_size": plan.table_size}
    if plan.kind == "round_robin":
        pairs = _unmet_pairs(tournament, results, void)
        return {"tables": pairs} if pairs else None if drawn else {}, False
    if plan.kind == "knockout":
        return _knockout_round(tournament, results)
    if drawn < plan.rounds and tournament.stage == 1:
        return size | {"seating": "swiss" if plan.kind == "swiss" and drawn else "mixed"}, False
    if plan.kind == "swiss" or tournament.stage > 1:
        return None, False
    advance = {"top": min(plan.finalists, len(tournament.config.entrants))}
    return {"table_size": plan.finalists, "seating": "seeded", "advance": advance}, True


def _knockout_round(tournament: Competition, results: Results) -> tuple[Json | None, bool]:
    request = {"table_size": 2, "seating": "seeded"}
    if not tournament.rounds:
        return request, len(tournament.config.entrants) == 2
    if (left := _sides_left(tournament, results)) < 2:
        return None, False
    out = sorted(_beaten_by_withdrawn(tournament, results))
    return request | {"advance": {"per_table": 1} | ({"without": out} if out else {})}, left == 2


def _sides_left(tournament: Competition, results: Results) -> int:
    """Counts the tables and byes of a knockout's latest round from which someone can go on."""
    latest, staying = tournament.rounds[-1], set(tournament.config.entrants) - _beaten_by_withdrawn(tournament, results)
    return sum(not staying.isdisjoint(table.players) for table in latest.tables) + len(staying & {*latest.byes})


def _beaten_by_withdrawn(tournament: Competition, results: Results) -> set[Id]:
    """Returns the entrants whom `per_table` would send on only because the winner of their game has withdrawn."""
    withdrawn, beaten = set(tournament.withdrawn), set[Id]()
    for seats in (results.get(table.game, ()) for table in tournament.rounds[-1].tables):
        if any(seat.rank == 1 and seat.player in withdrawn for seat in seats):
            beaten.update(seat.player for seat in seats if seat.rank > 1)
    return beaten.intersection(tournament.config.entrants)


def _unmet_pairs(tournament: Competition, results: Results, void: Collection[Id]) -> list[tuple[Id, Id]]:
    """Returns as many pairs who have yet to meet as can play at once.

    They are sent as `tables`, so that an odd one out rests without a bye's win, which only some would get.
    """
    entered = set(tournament.config.entrants)
    met = {
        frozenset([seat.player for seat in results.get(table.game, ())] or table.players)
        for round_ in tournament.rounds
        for table in round_.tables
        if table.game not in void
    }
    turns = [
        [pair for pair in pairs if entered.issuperset(pair) and frozenset(pair) not in met]
        for pairs in round_robin(sorted(tournament.entrants_in(1)))
    ]
    tables, seated = [], set[Id]()
    for pair in (pair for pairs in sorted(turns, key=len, reverse=True) for pair in pairs):
        if seated.isdisjoint(pair):
            tables.append(pair)
            seated.update(pair)
    return tables


def _leaders(competition: Competition, table: Sequence[TableRow]) -> list[TableRow]:
    withdrawn = competition.withdrawn if competition.config.format == "tournament" else ()
    staying = [row for row in table if row.rank and row.stage == competition.stage and row.player not in withdrawn]
    return [row for row in staying if row.rank == staying[0].rank]


def _winners(competition: Competition, table: Sequence[TableRow]) -> tuple[Id, ...]:
    return tuple(dict.fromkeys(row.player for row in _leaders(competition, table) if row.games or row.wins))
