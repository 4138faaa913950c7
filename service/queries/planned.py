"""A planned tournament's matches and draws as the API shows them, with each merged player under the survivor's id."""

from datetime import datetime
from typing import Annotated, ClassVar, TypeVar

from msgspec.structs import asdict, replace

from service.common.values import About, Id, Named, Value, remap_ids
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Competition
from service.domain.competitions.planned import draws
from service.domain.competitions.planned.calls import called
from service.domain.competitions.planned.course import follow
from service.domain.competitions.planned.matches import Match
from service.domain.competitions.planned.records import Draw, RollOff
from service.projections import match_games
from service.store import club_log, players
from service.store.database import Db

T = TypeVar("T")


class ShownRuling(Value, frozen=True):
    published_as: ClassVar[str] = "Ruling"

    id: Id
    match: Id
    kind: Annotated[str, About("`walkover`, `roll_off`, `keep` or `replay`.")]
    winner: Id | None
    note: Annotated[str, About("Empty once one of the match's players has been erased.")]
    recorded_at: datetime
    recorded_by: Named


class ShownMatch(Match, frozen=True):
    published_as: ClassVar[str] = "Match"

    rulings: Annotated[tuple[ShownRuling, ...], About("Those that haven't been taken back, oldest first.")]
    called: Annotated[bool, About("It is the one to play now, at its table and for its sides.")]


class Rest(Value, frozen=True):
    round: int
    player: Id


class ShownDraw(Value, frozen=True):
    published_as: ClassVar[str] = "TournamentDraw"

    id: Id
    stage: int
    round: Annotated[int, About("1 for a stage that is drawn whole.")]
    seeds: Annotated[tuple[Id, ...], About("Everyone who is in it, best first.")]
    groups: tuple[tuple[Id, ...], ...]
    byes: Annotated[tuple[Id, ...], About("At tables of two, the odd one out, who gets a win.")]
    resting: Annotated[list[Rest], About("Those who sit a round out, and get nothing for it.")]
    roll_offs: Annotated[tuple[RollOff, ...], About("The ties at the cut that began this stage.")]


class MadeDraw(ShownDraw, frozen=True):
    published_as: ClassVar[str] = "MadeDraw"

    matches: Annotated[list[ShownMatch], About("As they were drawn, before any game.")]


def after_merges(tournament: Competition, value: T) -> T:
    has_merged = not tournament.survivors.keys().isdisjoint([*tournament.seeds, *tournament.successors])
    shown: T = remap_ids(value, tournament.survivors) if has_merged else value
    return shown


def matches(db: Db, club: Id, tournament: Competition) -> list[ShownMatch]:
    by_match: dict[Id, tuple[ShownRuling, ...]] = {}
    entries = {each.id: each for each in club_log.for_subjects(db, club, [tournament.id] if tournament.rulings else [])}
    for each in tournament.rulings:
        by_match[each.match] = (*by_match.get(each.match, ()), _ruling(entries[each.id], each.winner))
    found = match_games.course_of(db, club, tournament).matches
    now = called(found)
    return after_merges(
        tournament,
        [ShownMatch(**asdict(each), rulings=by_match.get(each.id, ()), called=each.id in now) for each in found],
    )


def ruling(db: Db, club: Id, tournament: Competition, ruling_id: Id) -> ShownRuling:
    """Returns a ruling, even if it has been taken back."""
    entry = club_log.get(db, club, ruling_id)
    return after_merges(tournament, _ruling(entry, entry.details["winner"]))


def sides_of(db: Db, club: Id, player_id: Id) -> set[Id]:
    """Returns the ids that stand for a person in a match: their own, and their teams'."""
    person = players.get(db, club, player_id).counts_as
    teams = players.teams_of(db, club, players.with_merged(db, club, person))
    return {person, *(team.counts_as for team in players.get_many(db, club, teams))}


def draw(tournament: Competition, made: Draw) -> ShownDraw:
    resting = [Rest(*each) for each in draws.resting(made)]
    shown = ShownDraw(made.id, made.stage, made.round, made.seeds, made.groups, made.byes, resting, made.roll_offs)
    return after_merges(tournament, shown)


def draw_with_matches(tournament: Competition, made: Draw) -> MadeDraw:
    """Returns a draw as it was made, even if it has been taken back."""
    is_in_plan = made.stage <= len(tournament.stages)
    fresh = replace(tournament, draws=(made,) if is_in_plan else (), rulings=(), left_at={}, moved={})
    found = [ShownMatch(**asdict(each), rulings=(), called=False) for each in follow(fresh, []).matches]
    return MadeDraw(**asdict(draw(tournament, made)), matches=after_merges(tournament, found))


def _ruling(entry: ClubEvent, winner: Id | None) -> ShownRuling:
    told = entry.sent["match"], entry.sent["kind"], winner, entry.reason or ""
    return ShownRuling(entry.id, *told, entry.recorded_at, entry.recorded_by)
