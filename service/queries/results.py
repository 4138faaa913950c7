"""Every result, as rows that can be imported again."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import Annotated, Any, ClassVar

from msgspec.structs import asdict

from service.common.values import About, Id, Name, Value
from service.domain.timeline.events import TableName
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope
from service.store import players
from service.store.database import Db

SortKey = tuple[datetime, datetime, Id, int]


class ResultRow(Value, frozen=True):
    night: date
    game: Id
    game_type: str
    table: TableName | None
    player_id: Id
    name: Name
    score: int
    rank: int


class TeamMember(Value, frozen=True):
    id: Id
    name: Name
    guest: bool


class CompleteRow(ResultRow, frozen=True):
    published_as: ClassVar[str] = "ResultRow"

    members: Annotated[
        list[TeamMember] | None, About("With `complete`: a team's. In a file, this as JSON.", added=True)
    ] = None
    guest: Annotated[bool, About("With `complete`.", added=True)] = False


def list_page(
    db: Db, scope: Scope, teams: bool | None, after: SortKey | None, limit: int
) -> list[tuple[ResultRow, SortKey]]:
    """Lists results, oldest first, each with its sort key. If `teams` is None, it lists complete rows of everyone."""
    row_of = _maker(db, scope.club, teams)
    found = _select(db, scope, teams, after, limit)
    return [(row_of(*row), (started, entered, row[1], seat)) for *row, started, entered, seat in found]


def list_all(db: Db, scope: Scope, teams: bool | None) -> Iterator[ResultRow]:
    """Yields every result. Equal values share one object, so that years of them fit in a helper's memory."""
    shared: dict[Any, Any] = {}
    row_of = _maker(db, scope.club, teams)
    for *row, _, _, _ in _select(db, scope, teams, None, None):
        yield row_of(*[shared.setdefault(value, value) for value in row])


def _maker(db: Db, club: Id, teams: bool | None) -> Callable[..., ResultRow]:
    if teams is not None:
        return ResultRow
    roster = {player.id: player for player in players.list_all(db, club)}
    people = {each: roster[player.counts_as] for each, player in roster.items()}
    members = {
        team.id: [TeamMember(people[each].id, people[each].name, people[each].guest) for each in team.members]
        for team in roster.values()
        if team.members
    }

    def complete(*columns: Any) -> ResultRow:
        row = ResultRow(*columns)
        return CompleteRow(**asdict(row), members=members.get(row.player_id), guest=people[row.player_id].guest)

    return complete


def _select(
    db: Db, scope: Scope, teams: bool | None, after: SortKey | None, limit: int | None
) -> Iterator[tuple[Any, ...]]:
    query = f"""
        SELECT night, game_id, game_type, (SELECT table_name FROM games WHERE club_id = %(club)s AND id = game_id),
            person, name, score, rank, started_at, entered_at, seat
        FROM {RESULTS_IN_SCOPE} results JOIN {PEOPLE} people USING (player_id)
        WHERE status = 'finished' AND rank IS NOT NULL AND (is_team = %(teams)s) IS NOT FALSE
            AND (started_at, entered_at, game_id, seat) > (%(a)s, %(b)s, %(c)s, %(d)s) IS NOT FALSE
        ORDER BY started_at, entered_at, game_id, seat LIMIT %(limit)s"""
    cursor = dict(zip("abcd", after or [None] * 4, strict=True))
    return scope.execute(db, query, teams=teams, limit=limit, **cursor)
