"""A competition's table as the API shows it."""

from typing import Annotated

from msgspec.structs import asdict

from service.common.values import About, Id, Name, Value
from service.domain.competitions import cuts, table
from service.domain.competitions.model import Competition, TableRow
from service.projections import competition_results, leagues
from service.store import players
from service.store.database import Db


class CompetitionStanding(TableRow, frozen=True, kw_only=True):
    name: Name


class CompetitionStandings(Value, frozen=True):
    items: list[CompetitionStanding]
    closed: bool
    differs: Annotated[bool, About("The games as they now stand would give another closed table, or another cut.")]
    open_games: Annotated[int, About("Its games that are still being played.")]
    namesakes: list[Id]


def standings(db: Db, club: Id, competition: Competition) -> CompetitionStandings:
    closed = competition.closed_table
    if competition.config.format == "league":
        live, differs = leagues.table_rows(db, club, competition), False
        open_games = leagues.open_games(db, club, competition)
    else:
        games = competition_results.games_of(db, club, competition)
        live = competition_results.table_rows(db, club, competition, games.results)
        differs, open_games = cuts.would_differ(competition, games.results), len(games.in_play)
    shown = live
    if closed is not None:
        shown, differs, open_games = table.once_each(closed), differs or not table.is_same(closed, live), 0
    names = players.names(db, club, [row.player for row in shown])
    items = [CompetitionStanding(**asdict(row), name=names[row.player]) for row in shown]
    return CompetitionStandings(items, closed is not None, differs, open_games, players.namesakes(db, club, names))
