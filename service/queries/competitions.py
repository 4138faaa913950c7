"""A competition, its table and its next step, as the API shows them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, ClassVar

from msgspec.structs import asdict, replace

from service.common.refusal import invalid
from service.common.values import About, Id, Name, Value
from service.domain.competitions import cuts, steps, table
from service.domain.competitions.cuts import CutChange
from service.domain.competitions.model import Competition, Config, TableRow
from service.domain.competitions.planned import plan
from service.domain.competitions.planned import standings as planned_standings
from service.domain.competitions.planned import steps as planned_steps
from service.domain.competitions.planned.records import Substitution
from service.domain.competitions.steps import Step
from service.projections import competition_results, leagues, match_games
from service.queries.planned import after_merges
from service.store import players
from service.store.database import Db


class ShownCompetition(Config, frozen=True, kw_only=True):
    published_as: ClassVar[str] = "Competition"

    id: Id
    withdrawn: Annotated[tuple[Id, ...], About("They keep their results, and draws and cuts pass over them.")]
    rounds: Annotated[int, About("Of a tournament that is drawn by hand.")]
    stage: int
    closed: bool
    changed_at: datetime
    draws: Annotated[int, About("Of a planned tournament.")]
    outline: Annotated[list[plan.StageOutline], About("One for each of its `stages`.")]
    substitutions: tuple[Substitution, ...]
    champion: Annotated[Id | None, About("Set once it only remains to close it, unless nobody is first alone.")]


class CompetitionStanding(TableRow, frozen=True, kw_only=True):
    name: Name
    group: Annotated[int | None, About("Their group in that stage.")]


class CompetitionStandings(Value, frozen=True):
    items: list[CompetitionStanding]
    closed: bool
    differs: Annotated[bool, About("The games as they now stand would give another closed table, or another cut.")]
    open_games: Annotated[int, About("Its games that are still being played.")]
    namesakes: list[Id]
    cut_changes: Annotated[list[CutChange], About("The cuts that would come out otherwise. Nobody's place changes.")]


class _Table(Value, frozen=True):
    rows: Sequence[TableRow]
    closed_differs: bool
    open_games: int
    cut_changes: Sequence[CutChange] = ()


def show(db: Db, club: Id, found: Competition) -> ShownCompetition:
    config, withdrawn = after_merges(found, (found.config, found.withdrawn))
    return ShownCompetition(
        **asdict(config),
        id=found.id,
        withdrawn=tuple(each for each in dict.fromkeys(withdrawn) if each not in config.entrants),
        rounds=len(found.rounds),
        stage=found.stage,
        closed=found.closed_table is not None,
        changed_at=found.changed_at,
        draws=len(found.draws),
        outline=plan.outline(found.stages, len(found.starters)),
        substitutions=after_merges(found, found.substitutions),
        champion=next_step(db, club, found).champion,
    )


def next_step(db: Db, club: Id, competition: Competition) -> Step:
    if competition.closed_table is not None:
        return after_merges(competition, steps.of_closed(competition))
    if competition.stages:
        return after_merges(competition, planned_steps.next_step(match_games.course_of(db, club, competition)))
    if competition.config.format == "league":
        return Step("close", 1)
    games = competition_results.games_of(db, club, competition)
    if games.in_play:
        return Step("play", competition.stage, len(competition.rounds))
    void = {game for game, status in games.statuses.items() if status == "void"}
    return steps.by_hand(competition, games.results, void)


def standings(db: Db, club: Id, competition: Competition, stage: int | None = None) -> CompetitionStandings:
    """Returns a competition's table, or the whole table of one of its stages."""
    if stage and stage > (last := len(competition.stages) or competition.stage):
        raise invalid("stage", f"Must be at most {last}.")
    read = (
        _of_planned if competition.stages else _of_rounds if competition.config.format == "tournament" else _of_league
    )
    found, is_closed = read(db, club, competition, stage), competition.closed_table is not None
    groups = {
        (draw.stage, player): number
        for draw in competition.draws
        for number, members in enumerate(draw.groups, 1)
        for player in members
    }
    names = players.names(db, club, [row.player for row in found.rows])
    items: dict[Id, CompetitionStanding] = {}
    for row in found.rows:  # two who have been merged are listed once, by their better row
        person, group = competition.person(row.player), groups.get((row.stage, row.player))
        shown = CompetitionStanding(**asdict(replace(row, player=person)), name=names[row.player], group=group)
        items.setdefault(person, shown)
    return CompetitionStandings(
        items=list(items.values()),
        closed=is_closed,
        differs=found.closed_differs or bool(found.cut_changes),
        open_games=0 if is_closed else found.open_games,
        namesakes=players.namesakes(db, club, items),
        cut_changes=after_merges(competition, list(found.cut_changes)),
    )


def _of_league(db: Db, club: Id, league: Competition, _stage: int | None) -> _Table:
    return _frozen_if_closed(league, leagues.table_rows(db, club, league), leagues.open_games(db, club, league))


def _of_rounds(db: Db, club: Id, tournament: Competition, stage: int | None) -> _Table:
    games = competition_results.games_of(db, club, tournament)
    found = _frozen_if_closed(tournament, table.of_tournament(tournament, games.results), len(games.in_play))
    rows = table.of_stage(tournament, games.results, stage, tournament.entrants_in(stage)) if stage else found.rows
    return replace(found, rows=rows, cut_changes=cuts.changes(tournament, games.results))


def _of_planned(db: Db, club: Id, tournament: Competition, stage: int | None) -> _Table:
    course = match_games.course_of(db, club, tournament)
    live = planned_standings.overall(course, tournament.closing.roll_off)
    found = _frozen_if_closed(tournament, live, len(set(course.in_play.values())))
    if stage and stage > tournament.stage:
        found = replace(found, rows=[])
    elif stage and tournament.closing.stages:
        found = replace(found, rows=tournament.closing.stages[stage - 1])
    elif stage:
        found = replace(found, rows=[row for rows in planned_standings.of_stage(course, stage) for row in rows])
    return replace(found, cut_changes=planned_standings.cut_changes(course))


def _frozen_if_closed(competition: Competition, live: Sequence[TableRow], open_games: int) -> _Table:
    closed = competition.closed_table
    return _Table(live, False, open_games) if closed is None else _Table(closed, not table.is_same(closed, live), 0)
