"""Each kind of table, in the one shape from which every file is written."""

from collections.abc import Iterable, Sequence
from datetime import date

from msgspec.structs import asdict

from service.reports import competitions, ratings
from service.reports.standings import Standing, Standings
from service.rules.registry import GAMES
from service.store.database import Db
from service.values import Id, Json, Value


class Sheet(Value, frozen=True):
    game_type: str
    rows: list[Json]
    is_extra: bool = False  # the teams' table after the people's, which only some formats have


class Report(Value, frozen=True):
    value: object  # as JSON gives it
    label: Sequence[str]  # for its file's name
    columns: Sequence[str]  # for programs
    shown: Sequence[str]  # for people
    sheets: list[Sheet]
    namesakes: Sequence[Id]
    title: str | None = None  # in a user's words
    kind: str = "standings"
    period: Sequence[date] = ()
    open_games: int = 0

    def tag(self, row: Json) -> str:
        """What tells namesakes apart, here and on the pages."""
        return f" #{row['player'][:4]}" if row.get("player") in self.namesakes else ""


def of_standings(table: Standings, *, teams: bool = False, extra: Standings | None = None) -> Report:
    period = table.period
    sheets = [
        Sheet(name, [period | asdict(row) for row in each.items if row.game_type == name], each is extra)
        for each in filter(None, (table, extra))
        for name in GAMES
    ]
    return Report(
        table,
        label=[*map(str, period.values()), *["teams"] * teams],
        columns=[*period, *Standing.__struct_fields__],
        shown=("rank", "name", "games", "wins", "last_places", "score"),
        sheets=[sheet for sheet in sheets if sheet.rows],
        namesakes=[*table.namesakes, *(extra.namesakes if extra else ())],
        period=list(period.values()),
        open_games=table.open_games,
    )


def of_competition(db: Db, club: Id, competition_id: Id) -> Report:
    competition = competitions.get(db, club, competition_id)
    table, terms = competitions.standings(db, club, competition), competition.terms
    stage, adjustment = ["stage"] * (competition.stage > 1), ["adjustment"] * bool(competition.adjustments)
    return Report(
        table,
        label=[terms.name],
        columns=("rank", "player", "name", "stage", "games", "wins", "score", "points", "adjustment"),
        shown=("rank", "name", *stage, "games", "wins", "score", *adjustment, "points"),
        sheets=_sheet(terms.game_type, table.items),
        namesakes=table.namesakes,
        title=terms.name,
        period=[terms.first, terms.last] if terms.first and terms.last else (),
        open_games=table.open_games,
    )


def of_ratings(db: Db, club: Id, game_type: str) -> Report:
    table = ratings.of_club(db, club, game_type)
    shown = ("rank", "name", "games", "provisional", "rating")
    sheets = _sheet(game_type, table.items)
    return Report(
        table, ["ratings", game_type], ratings.Rated.__struct_fields__, shown, sheets, table.namesakes, kind="ratings"
    )


def _sheet(game_type: str, items: Iterable[Value]) -> list[Sheet]:
    rows = [{name: _plain(value) for name, value in asdict(item).items()} for item in items]
    return [Sheet(game_type, rows)] if rows else []


def _plain(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
