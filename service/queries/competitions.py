"""A competition's table as the API shows it."""

from typing import Annotated

from msgspec.structs import asdict

from service.common.values import About, Id, Name, Value
from service.domain.competitions import cuts, table
from service.domain.competitions.model import Competition, TableRow
from service.projections import competition_results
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
    games, closed_table = competition_results.games_of(db, club, competition), competition.closed_table
    live = competition_results.table_rows(db, club, competition, games.results)
    differs = cuts.would_differ(competition, games.results) or (
        closed_table is not None and not table.is_same(closed_table, live)
    )
    shown = live if closed_table is None else closed_table
    names = players.names(db, club, [row.player for row in shown])
    items = [CompetitionStanding(**asdict(row), name=names[row.player]) for row in shown]
    open_games = len(games.in_play) if closed_table is None else 0
    return CompetitionStandings(
        items, closed_table is not None, differs, open_games, players.namesakes(db, club, names)
    )
