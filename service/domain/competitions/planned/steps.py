"""What a planned tournament needs next."""

from service.common.refusal import Refusal
from service.common.values import Id
from service.domain.competitions.cuts import cut
from service.domain.competitions.model import Closing, Competition
from service.domain.competitions.planned import standings
from service.domain.competitions.planned.course import Course
from service.domain.competitions.planned.matches import DECIDED
from service.domain.competitions.planned.records import RollOff
from service.domain.competitions.steps import Step


def next_step(course: Course) -> Step:
    tournament = course.tournament
    if conflicts := tuple(match.id for match in course.matches if match.conflict):
        return Step("decide", tournament.stage, matches=conflicts)
    if unfinished := [match for match in course.matches if match.status not in DECIDED]:
        open_ = tuple(match.id for match in unfinished if match.status != "waiting")
        return Step("play", unfinished[0].stage, min(match.round for match in unfinished), matches=open_)
    if coming := upcoming(course):
        return Step("draw", *coming)
    leaders = standings.leaders(course)
    return Step("decide" if len(leaders) > 1 else "close", tournament.stage, players=tuple(leaders))


def planned_next(tournament: Competition) -> tuple[int, int] | None:
    """Returns the stage and the round that the plan has next, if any."""
    made = len(tournament.draws_of(tournament.stage))
    if made < tournament.stages[tournament.stage - 1].draws:
        return tournament.stage, made + 1
    return (tournament.stage + 1, 1) if tournament.stage < len(tournament.stages) else None


def upcoming(course: Course) -> tuple[int, int] | None:
    """Returns the stage and the round to draw next, unless the plan is at its end or too few are left to go on."""
    tournament = course.tournament
    coming = planned_next(tournament)
    if not coming or not tournament.draws:
        return coming
    staying = [len(ranked) for ranked in standings.candidates(course, tournament.stage, tournament.left_at)]
    if coming[0] > tournament.stage:
        staying = [min(count, tournament.stages[tournament.stage - 1].advance) for count in staying]
    return coming if sum(staying) > 1 else None


def require_finished(course: Course) -> None:
    """Refuses unless every match so far is decided."""
    for match in course.matches:
        if match.conflict:
            raise Refusal("round_unfinished", "A match has a conflict that needs a ruling.", match=match.id)
    unfinished = [match for match in course.matches if match.status not in DECIDED]
    if match_ := min(unfinished, key=lambda each: each.status != "playing", default=None):
        game = {"game": match_.game_in_play} if match_.game_in_play else {}
        raise Refusal("round_unfinished", "A match of this tournament is still to be played.", match=match_.id, **game)


def closing(course: Course, prefer: tuple[Id, ...]) -> Closing:
    """Returns what closing now would fix. One that is closed before its last stage has begun has no champion."""
    require_finished(course)
    tournament = course.tournament
    is_decided = tournament.draws and (tournament.stage == len(tournament.stages) or not upcoming(course))
    leaders = standings.leaders(course) if is_decided else []
    first = cut([(1, player) for player in leaders], 1, prefer)
    roll_off = RollOff(tuple(leaders), tuple(first)) if len(leaders) > 1 else None
    tables = [
        [row for table in standings.of_stage(course, stage) for row in table]
        for stage in range(1, tournament.stage + 1)
    ]
    if roll_off:
        tables[-1] = standings.with_roll_off(tables[-1], roll_off)
    return Closing(first[0] if first else None, roll_off, tuple(map(tuple, tables)))
