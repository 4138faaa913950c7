"""What is still owed, over all of a club's sittings. Imported ones are left out, as a file never says who paid."""

from datetime import date, datetime
from typing import Annotated

from msgspec import field

from service.common.values import About, Id, Name, Value
from service.projections.scope import DEBTS_IN_SCOPE, PEOPLE, Scope, seats_of
from service.store import players
from service.store.database import Db

Cursor = tuple[datetime, Id, Id, Id]

_OWING = f"""(
    SELECT * FROM {DEBTS_IN_SCOPE} debts
    WHERE (%(person)s::uuid IS NULL OR players && {seats_of("person")})
        AND NOT EXISTS (SELECT FROM imported_games WHERE club_id = %(club)s AND game_id = debts.game_id))"""
_LINES = 'json_to_recordset(lines) line ("from" uuid, "to" uuid, chips numeric)'
_IS_THEIRS = f'(%(person)s::uuid IS NULL OR ARRAY["from", "to"] && {seats_of("person")})'


class Owed(Value, frozen=True):
    payer: Annotated[Id, About("After all merges.")] = field(name="from")
    from_name: Name
    to: Annotated[Id, About("After all merges.")]
    to_name: Name
    chips: int


class Debt(Owed, frozen=True):
    game: Id
    night: date
    started_at: datetime
    version: Annotated[int, About("The game's. Send it as `expected_version`, so that nothing is paid twice.")]
    recorded_from: Annotated[Id, About("The payer's id in that game, which a `pay` must use.")]
    recorded_to: Annotated[Id, About("The payee's, likewise.")]

    @property
    def cursor(self) -> Cursor:
        return self.started_at, self.game, self.recorded_from, self.recorded_to


class DebtTotal(Owed, frozen=True):
    games: Annotated[int, About("The sittings that it is made up of.")]


def list_page(db: Db, scope: Scope, person: Id | None, after: Cursor | None, limit: int) -> list[Debt]:
    """Lists the debts of the club, or to and from a person and their teams, newest sitting first."""
    # Each sitting gives at least one line, except perhaps the one that the page before ended in.
    query = f"""
        SELECT chips, game_id, night, started_at, version, "from", "to" FROM (
            SELECT *, (SELECT version FROM games WHERE club_id = %(club)s AND id = owing.game_id) FROM {_OWING} owing
            WHERE (started_at, game_id) <= (%(start)s, %(game)s)
            ORDER BY started_at DESC, game_id DESC LIMIT %(limit)s + 1
        ) sittings, {_LINES}
        WHERE {_IS_THEIRS} AND (started_at, game_id, "from", "to") < (%(start)s, %(game)s, %(payer)s, %(payee)s)
        ORDER BY started_at DESC, game_id DESC, "from" DESC, "to" DESC LIMIT %(limit)s"""
    cursor = dict(zip(("start", "game", "payer", "payee"), after or ("infinity", None, None, None), strict=True))
    found = list(scope.execute(db, query, person=person, limit=limit, **cursor))
    people = players.after_merges(db, scope.club, {player for row in found for player in row[-2:]})
    return [
        Debt(payer.id, payer.name, payee.id, payee.name, int(chips), *rest)
        for chips, *rest in found
        for payer, payee in [(people[rest[-2]], people[rest[-1]])]
    ]


def totals(db: Db, scope: Scope, person: Id) -> list[DebtTotal]:
    """Adds up a person's debts for each payer and payee, largest first. Opposite debts stay apart."""
    query = f"""
        SELECT payer.person, payer.name, payee.person, payee.name, sum(chips), sum(games)::integer FROM (
            SELECT "from", "to", sum(chips) AS chips, count(*) AS games FROM {_OWING} owing, {_LINES}
            WHERE {_IS_THEIRS} GROUP BY "from", "to"
        ) recorded JOIN {PEOPLE} payer ON payer.player_id = "from" JOIN {PEOPLE} payee ON payee.player_id = "to"
        GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC, 1, 3"""
    found = scope.execute(db, query, person=person)
    return [DebtTotal(payer, name, to, to_name, int(chips), games) for payer, name, to, to_name, chips, games in found]
