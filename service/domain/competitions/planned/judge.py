"""Judges what people ask of a planned tournament: a match's next game, a ruling, a substitution, a change of plan."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.common.refusal import Refusal, invalid
from service.common.values import Id
from service.domain.competitions.model import Competition
from service.domain.competitions.planned.course import Course
from service.domain.competitions.planned.matches import Match
from service.domain.competitions.planned.plan import Stage
from service.domain.competitions.planned.records import Ruling

_NOT_NOW = {
    "walkover": "A walkover is for a match whose sides are known, and that isn't decided yet.",
    "roll_off": "A roll-off is for a knockout match whose last game was tied.",
    "keep": "This match has no conflict.",
    "replay": "This match has no conflict.",
}


def new_game(course: Course, match: Match, players: Sequence[Id]) -> tuple[Id, ...]:
    """Judges a match's next game. Returns the entrant whose place each of these players has."""
    if match.status == "playing":
        raise Refusal("match_in_play", "A game of this match is being played.", game=match.game_in_play)
    if match.status != "ready":
        why = "is waiting for an earlier match or a ruling" if match.status == "waiting" else "is already decided"
        raise Refusal("match_not_ready", f"This match {why}.")
    entrants = tuple(course.tournament.entrant(player, match.players) for player in players)
    if sorted(entrants) != sorted(match.players):
        others = [player for player, entrant in zip(players, entrants, strict=True) if entrant not in match.players]
        raise Refusal("not_entered", "A match's game is for all of its sides, and nobody else.", players=others)
    if match.game_in_play:
        raise Refusal("match_in_play", "One of its sides is playing another match.", game=match.game_in_play)
    return entrants


def ruling(course: Course, match: Match, ruling_id: Id, kind: str, winner: Id | None) -> tuple[Ruling, list[Id]]:
    """Judges a ruling. Returns it, and the games that it voids."""
    if kind not in match.may_rule:
        raise Refusal("match_not_ready", _NOT_NOW[kind])
    winner = winner and course.tournament.entrant(winner, match.players)
    if winner and winner not in match.players:
        raise Refusal("not_entered", "The winner must be one of the match's sides.", players=[winner])
    should_be = match.conflict.should_be if match.conflict else ()
    made = Ruling(
        ruling_id, match.id, kind, match.players, winner, should_be, match.games[-1] if kind == "roll_off" else None
    )
    voids = {"replay": ("playing", "finished", "void"), "walkover": ("playing",)}.get(kind, ())
    return made, [game.id for game in course.games if game.match == match.id and game.status in voids]


def substitution(course: Course, out: Id, into: Id) -> Id:
    """Judges a substitution. Returns the id under which `out` is entered."""
    tournament = course.tournament
    entered = tournament.entrants_in(1)
    if (entrant := tournament.entrant(out)) not in entered:
        raise Refusal("not_entered", "Only an entrant can be replaced.", players=[out])
    if game := course.in_play.get(entrant):
        raise Refusal("match_in_play", "They are in a game. Finish or void it first.", game=game)
    if tournament.person(into) in map(tournament.person, [*entered, *tournament.successors]):
        raise invalid("in", "Must be someone who hasn't been in this tournament.")
    return entrant


def new_plan(tournament: Competition, stages: Sequence[Stage]) -> None:
    """Judges a change of plan. A stage that has been drawn can only be renamed."""
    for index, before in enumerate(tournament.stages[: tournament.stage if tournament.draws else 0]):
        if index >= len(stages) or replace(stages[index], name=None) != replace(before, name=None):
            raise invalid(f"stages.{index}", f"Stage {index + 1} has been drawn, so only its name can change.")


def new_entrants(tournament: Competition, entrants: Sequence[Id]) -> None:
    """Refuses newcomers to any tournament who would get no game, and anyone whose place a substitute has."""
    if not (newcomers := sorted(set(entrants) - set(tournament.entrants_in(1)))):
        return
    if tournament.stage > 1:
        raise Refusal("entries_closed", "Nobody can enter once the first stage is over.", players=newcomers)
    if tournament.stages and len(tournament.draws) >= tournament.stages[0].draws:
        raise Refusal("entries_closed", "Nobody can enter once all of the first stage is drawn.", players=newcomers)
    if replaced := [each for each in newcomers if each in map(tournament.person, tournament.successors)]:
        raise Refusal("entries_closed", "Whoever was replaced by a substitute can't enter again.", players=replaced)


def abandoned(course: Course, entrants: Sequence[Id]) -> list[Id]:
    """Returns the games in play that would be left with fewer than two of these entrants."""
    playing = (match for match in course.matches if match.status == "playing")
    return [each.game_in_play for each in playing if each.game_in_play and len({*each.players} & {*entrants}) < 2]
