"""Makes a planned tournament's next draw. The same id always gets the same draw."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from service.common.refusal import Refusal, invalid
from service.common.values import Id, Value
from service.domain.competitions import mixing
from service.domain.competitions.draws import require_among, snake
from service.domain.competitions.planned import pairings, plan, standings, steps
from service.domain.competitions.planned.course import Course
from service.domain.competitions.planned.plan import Stage
from service.domain.competitions.planned.records import Draw

_BY_HAND = {"tables": "tables", "swiss": "tables", "groups": "groups", "knockout": "seeds"}


class DrawRequest(Value, frozen=True):
    prefer: tuple[Id, ...] = ()
    tables: tuple[tuple[Id, ...], ...] = ()
    bye: Id | None = None
    groups: tuple[tuple[Id, ...], ...] = ()
    seeds: tuple[Id, ...] = ()


def next_draw(course: Course, draw_id: Id, request: DrawRequest) -> Draw:
    draw = _with_players(course, draw_id, request.prefer)
    stage = course.tournament.stages[draw.stage - 1]
    for name in ("tables", "groups", "seeds"):
        if getattr(request, name) and name != _BY_HAND[stage.kind]:
            raise invalid(name, f"Is not for this draw, which takes {_BY_HAND[stage.kind]}.")
    if request.bye and not (request.tables and stage.table_size == 2):
        raise invalid("bye", "Is only for tables of two that are seated by hand.")
    if stage.kind == "knockout":
        seeds = _checked("seeds", [request.seeds], draw.seeds)[0] if request.seeds else draw.seeds
        bracket = pairings.of_knockout(draw_id, seeds, third_place=bool(stage.third_place))
        return replace(draw, seeds=tuple(seeds), pairings=tuple(bracket))
    if stage.kind == "groups":
        groups = _groups(stage, draw.seeds, request.groups)
        return replace(draw, groups=tuple(map(tuple, groups)), pairings=tuple(pairings.of_groups(draw_id, groups)))
    tables, byes = _tables(stage, draw.seeds, request) if request.tables else _seated(course, stage, draw)
    return replace(draw, pairings=tuple(pairings.of_round(draw_id, draw.round, tables)), byes=tuple(byes))


def resting(draw: Draw) -> list[tuple[int, Id]]:
    """Returns each round with a player who neither plays nor has a bye in it."""
    if draw.groups:
        return sorted(
            (
                (number, player)
                for members in draw.groups
                for number, pairs in enumerate(pairings.round_robin(members), 1)
                for player in set(members).difference(*pairs)
            ),
            key=lambda rest: rest[0],
        )
    busy = set(draw.byes).union(*(pairing.players for pairing in draw.pairings))
    return [(draw.round, player) for player in draw.seeds if player not in busy]


def _with_players(course: Course, draw_id: Id, prefer: Sequence[Id]) -> Draw:
    """Returns the draw with everyone who is in it, but no matches yet. Refuses if it isn't time for one."""
    tournament = course.tournament
    steps.require_finished(course)
    if not (upcoming := steps.upcoming(course)):
        if steps.planned_next(tournament):
            raise Refusal("too_few_players", "A draw takes at least two who are still in.")
        raise Refusal("round_unfinished", "Every stage has been drawn, so it only remains to close the tournament.")
    gone = tournament.withdrawn
    draw = Draw(draw_id, *upcoming, (), gone, tuple(tournament.left_at[player] for player in gone))
    if (starters := len(tournament.starters)) < 2:
        raise Refusal("too_few_players", "Stage 1 takes at least two entrants.", stage=1)
    plan.require_playable(tournament.stages, starters, draw.stage)
    if draw.stage == tournament.stage:
        return replace(draw, seeds=tuple(each for each in tournament.entrants_in(draw.stage) if each not in gone))
    qualifiers, roll_offs = standings.qualifiers(course, prefer)
    into_knockout = tournament.stages[draw.stage - 1].kind == "knockout" and len(qualifiers) > 1
    qualified = pairings.seeds_from_groups(qualifiers, into_knockout=into_knockout)
    return replace(draw, seeds=tuple(qualified), roll_offs=tuple(roll_offs))


def _groups(stage: Stage, seeds: Sequence[Id], by_hand: Sequence[Sequence[Id]]) -> Sequence[Sequence[Id]]:
    count = min(stage.groups, len(seeds) // 2)  # withdrawals may have left too few for them all
    if not by_hand:
        return snake(seeds, count)
    if len(by_hand) != count:
        raise invalid("groups", f"Must be {count}, as the plan says.")
    if max(map(len, by_hand)) > 2 * -(-len(seeds) // count):
        raise invalid("groups", "Must be of like sizes: none may be more than twice as large as an even share.")
    return _checked("groups", by_hand, seeds)


def _tables(stage: Stage, seeds: Sequence[Id], request: DrawRequest) -> tuple[Sequence[Sequence[Id]], list[Id]]:
    if stage.table_size == 2 and max(map(len, request.tables)) > 2:
        raise invalid("tables", "Must have two at each table, as the plan says.")
    byes = [request.bye] if request.bye else []
    _checked("tables", [*request.tables, byes], seeds, everyone=False)
    return request.tables, byes


def _checked(
    field: str, by_hand: Sequence[Sequence[Id]], seeds: Sequence[Id], *, everyone: bool = True
) -> Sequence[Sequence[Id]]:
    require_among(placed := [*chain(*by_hand)], seeds)
    if len(set(placed)) < len(placed):
        raise invalid(field, "Must not list the same one twice.")
    if everyone and len(placed) < len(seeds):
        raise invalid(field, f"Must list all {len(seeds)} who are in this stage.")
    return by_hand


def _seated(course: Course, stage: Stage, draw: Draw) -> tuple[Sequence[Sequence[Id]], Sequence[Id]]:
    draws = course.tournament.draws_of(draw.stage)
    earlier = [[*(each.players for each in made.pairings), *((bye,) for bye in made.byes)] for made in draws]
    if stage.kind == "tables":
        ids = [each.id for each in (*draws, draw)]
        return mixing.seat_mixed(draw.seeds, stage.table_size, earlier, stage.rounds, ids)
    if not draws:
        # With no results to go by, the best seeds are kept apart.
        has_bye = stage.table_size == 2 and len(draw.seeds) % 2
        playing = draw.seeds[: len(draw.seeds) - has_bye]
        count = len(mixing.sizes(len(playing), stage.table_size))
        return [playing[table::count] for table in range(count)], draw.seeds[len(playing) :]
    [table], drawn = standings.of_stage(course, draw.stage), set(draw.seeds)
    return mixing.seat_swiss([row.player for row in table if row.player in drawn], stage.table_size, earlier, draw.id)
