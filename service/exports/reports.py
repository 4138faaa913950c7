"""Each kind of table, in the one shape from which every file is written."""

from collections.abc import Iterable, Sequence
from datetime import date

import msgspec
from msgspec.structs import asdict

from service.common.nights import NightName
from service.common.values import Id, Json, Value
from service.domain.rules.registry import GAMES
from service.projections.scope import Scope
from service.queries import history, ratings, standings, stats
from service.queries.competitions import standings as competition_standings
from service.queries.results import CompleteRow, ResultRow
from service.queries.standings import Standing, Standings
from service.store import competitions
from service.store.clubs import Club
from service.store.database import Db
from service.store.players import Player

_LATEST_GAMES = 50


class Section(Value, frozen=True):
    title: Sequence[str]  # keys in TRANSLATIONS, as the columns' names are
    rows: list[Json]
    shown: Sequence[str]  # the columns for people
    brief: Sequence[str] = ()  # the figures for a message
    is_extra: bool = False  # the teams' table after the people's, which only files for people have


class Report(Value, frozen=True):
    value: object  # what the JSON format sends
    label: Sequence[str]  # for its file's name
    columns: Sequence[str]  # the columns of files for programs
    sections: list[Section]
    namesakes: Sequence[Id] = ()
    title: str | None = None  # typed by a user, and so not translated
    kind: str = "standings"
    period: Sequence[date] = ()
    open_games: int = 0

    @property
    def own_sections(self) -> list[Section]:
        return [section for section in self.sections if not section.is_extra]

    def tag(self, row: Json) -> str:
        """Returns the suffix that tells a player from a namesake, as on the pages, or an empty string."""
        return f" #{row['player'][:4]}" if row.get("player") in self.namesakes else ""


def of_standings(table: Standings, *, teams: bool = False, extra: Standings | None = None) -> Report:
    period, shown = table.period, ("rank", "name", "games", "wins", "last_places", "score")
    sections = [
        Section([name, *["teams"] * (teams or each is extra)], rows, shown, ("wins", "score"), each is extra)
        for each in filter(None, (table, extra))
        for name in GAMES
        if (rows := [period | asdict(row) for row in each.items if row.game_type == name])
    ]
    return Report(
        table,
        label=[*map(str, period.values()), *["teams"] * teams],
        columns=[*period, *Standing.__struct_fields__],
        sections=sections,
        namesakes=[*table.namesakes, *(extra.namesakes if extra else ())],
        period=list(period.values()),
        open_games=table.open_games,
    )


def of_night(db: Db, club: Club, night: date | NightName) -> Report:
    """Returns a night's report: the people's table, and the teams' after it."""
    table = standings.of_night(db, club, night)
    return of_standings(table, extra=standings.of_night(db, club, table.night, teams=True))


def of_competition(db: Db, club: Id, competition_id: Id, stage: int | None = None) -> Report:
    competition = competitions.get(db, club, competition_id)
    table, config = competition_standings(db, club, competition, stage), competition.config
    has_groups = len({row.group for row in table.items} - {None}) > 1
    where = [*["stage"] * (competition.stage > 1 and not stage), *["group"] * has_groups]
    usual, adjustment = ("games", "wins", "score"), ["adjustment"] * bool(competition.adjustments)
    others = [name for name in config.rank_by if name not in (*usual, "points")]
    columns = ("rank", "player", "name", "stage", *usual, "points", "adjustment", *["group"] * has_groups, *others)
    shown = ("rank", "name", *where, *usual, *adjustment, "points", *others)
    brief = (*where, "games", *dict.fromkeys(("points", config.rank_by[0])))
    return Report(
        table,
        label=[config.name, *([f"stage {stage}"] if stage else [])],
        columns=columns,
        sections=_sections([config.game_type], table.items, shown, brief),
        namesakes=table.namesakes,
        title=config.name,
        period=[config.first, config.last] if config.first and config.last else (),
        open_games=table.open_games,
    )


def of_ratings(db: Db, club: Id, game_type: str) -> Report:
    table = ratings.of_club(db, club, game_type)
    sections = _sections(
        [game_type], table.items, ("rank", "name", "games", "provisional", "rating"), ("games", "rating")
    )
    return Report(
        table, ["ratings", game_type], ratings.Rated.__struct_fields__, sections, table.namesakes, kind="ratings"
    )


def of_results(results: Iterable[ResultRow], *, teams: bool | None) -> Report:
    """Returns every result. If `teams` is None, its rows are complete."""
    kind = ResultRow if teams is not None else CompleteRow
    shown = ("night", "number", "game_type", "table", "name", "score", "rank")
    sections = _sections(["results"], results, shown)
    numbers: dict[Id, int] = {}
    as_text: dict[Id, str] = {}
    for row in sections[0].rows if sections else ():
        row["number"] = numbers.setdefault(row["game"], len(numbers) + 1)
        if row.get("members"):
            row["members"] = as_text.setdefault(row["player_id"], msgspec.json.encode(row["members"]).decode())
    return Report(None, ["results", *["teams"] * bool(teams)], kind.__struct_fields__, sections, kind="results")


def of_player(db: Db, club: Id, person: Player) -> Report:
    """Returns a player's own record, which names nobody else."""
    totals = [each for each in stats.stats(db, Scope(club), person.id) if each.games]
    latest = history.history(db, Scope(club), person.id, None, _LATEST_GAMES)
    counted = [game for game in latest if game.rank and not game.team]
    sections = [
        *_sections(["results"], totals, ("game_type", "games", "wins", "last_places", "score")),
        *_sections(["results", "latest"], counted, ("night", "game_type", "score", "rank")),
    ]
    return Report(None, [], (), sections, title=person.name)


def _sections(
    title: Sequence[str], items: Iterable[Value], shown: Sequence[str], brief: Sequence[str] = ()
) -> list[Section]:
    rows = [{name: _int_if_whole(value) for name, value in asdict(item).items()} for item in items]
    return [Section(title, rows, shown, brief)] if rows else []


def _int_if_whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
