"""What is still owed, over all of a club's sittings. Imported ones are left out, as a file never says who paid."""

from datetime import date, datetime
from typing import Annotated

from msgspec import field
from msgspec.structs import asdict, astuple

from service.common.values import About, Id, Name, Value
from service.projections.scope import DEBTS_IN_SCOPE, PEOPLE, Scope, ids_of, seats_of
from service.store import players
from service.store.database import Db

Cursor = tuple[datetime, Id, Id, Id]

CLUB_TOTALS = 30

_PERSON, _PAYER, _PAYEE = seats_of("person"), ids_of("payer"), ids_of("payee")
_SITTINGS = f"""
    SELECT * FROM {DEBTS_IN_SCOPE} debts
    WHERE (%(person)s::uuid IS NULL OR payers && {_PERSON} OR payees && {_PERSON})
        AND (%(payer)s::uuid IS NULL OR payers && {_PAYER}) AND (%(payee)s::uuid IS NULL OR payees && {_PAYEE})
        AND NOT EXISTS (SELECT FROM imported_games WHERE club_id = %(club)s AND game_id = debts.game_id)"""
_LINES = f"""(
    SELECT * FROM (
        SELECT game_id, night, started_at, unnest(payers) AS payer, unnest(payees) AS payee, unnest(chips) AS chips
        FROM sittings
    ) lines
    WHERE (%(person)s::uuid IS NULL OR payer = ANY({_PERSON}) OR payee = ANY({_PERSON}))
        AND (%(payer)s::uuid IS NULL OR payer = ANY({_PAYER}))
        AND (%(payee)s::uuid IS NULL OR payee = ANY({_PAYEE})))"""


class Parties(Value, frozen=True):
    """Whose debts are wanted, after all merges. With nobody, the whole club's."""

    person: Id | None  # on either side, alone or in a team
    payer: Id | None
    payee: Id | None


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


def list_page(db: Db, scope: Scope, parties: Parties, after: Cursor | None, limit: int) -> list[Debt]:
    """Lists the debts, newest sitting first."""
    # Under one condition or none, each sitting gives a line, except perhaps the one that the page before ended in.
    sittings = limit + 1 if sum(map(bool, astuple(parties))) <= 1 else None
    query = f"""
        WITH sittings AS ({_SITTINGS} AND (started_at, game_id) <= (%(start)s, %(game)s)
            ORDER BY started_at DESC, game_id DESC LIMIT %(sittings)s)
        SELECT chips, game_id, night, started_at,
            (SELECT version FROM games WHERE club_id = %(club)s AND id = game_id), payer, payee
        FROM {_LINES} lines WHERE (started_at, game_id, payer, payee) < (%(start)s, %(game)s, %(from)s, %(to)s)
        ORDER BY started_at DESC, game_id DESC, payer DESC, payee DESC LIMIT %(limit)s"""
    cursor = dict(zip(("start", "game", "from", "to"), after or ("infinity", None, None, None), strict=True))
    found = list(scope.execute(db, query, limit=limit, sittings=sittings, **asdict(parties), **cursor))
    people = players.after_merges(db, scope.club, {player for row in found for player in row[-2:]})
    return [
        Debt(payer.id, payer.name, payee.id, payee.name, int(chips), *rest)
        for chips, *rest in found
        for payer, payee in [(people[rest[-2]], people[rest[-1]])]
    ]


def totals(db: Db, scope: Scope, parties: Parties) -> list[DebtTotal]:
    """Adds up the debts for each payer and payee, largest first. Opposite debts stay apart."""
    query = f"""
        WITH sittings AS ({_SITTINGS})
        SELECT owing.person, owing.name, owed.person, owed.name, sum(chips), sum(games)::integer FROM (
            SELECT payer, payee, sum(chips) AS chips, count(*) AS games FROM {_LINES} lines GROUP BY payer, payee
        ) recorded JOIN {PEOPLE} owing ON owing.player_id = payer JOIN {PEOPLE} owed ON owed.player_id = payee
        GROUP BY 1, 2, 3, 4 ORDER BY 5 DESC, 1, 3 LIMIT %(limit)s"""
    found = scope.execute(db, query, limit=None if any(astuple(parties)) else CLUB_TOTALS, **asdict(parties))
    return [DebtTotal(payer, name, to, to_name, int(chips), games) for payer, name, to, to_name, chips, games in found]
