"""The club's records, and who holds them."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Annotated

from service.common.values import About, Id, Name, Value
from service.domain.records import Best, Book, ranking
from service.domain.rules.game import Record
from service.domain.rules.registry import GAMES
from service.projections import records
from service.projections.outcomes import Selection
from service.projections.scope import Scope
from service.store import players
from service.store.database import Db

_RUNNERS_UP = 2
_GAMES_FOR_NEWS = 10  # before that, nearly every game sets a record


class RecordEntry(Value, frozen=True):
    player: Id
    name: Name
    value: int
    game: Annotated[Id, About("The game that first made it so. For a total, a streak or a night, the last that added.")]
    night: date


class RecordHolder(RecordEntry, frozen=True):
    is_news: Annotated[bool, About("That game broke or equalled a record which rests on ten games or more.")]


class ClubRecord(Value, frozen=True):
    game_type: str
    record: Annotated[str, About("Expect new ones.", example="highest_game")]
    by_rules: Annotated[bool, About("It compares scores, so only the games under the `preset` count.")]
    games: Annotated[int, About("How many it rests on.")]
    holders: Annotated[list[RecordHolder], About("All who share it, the earliest first. Empty until someone has it.")]
    runners_up: Annotated[list[RecordEntry], About(f"The next {_RUNNERS_UP} players, with their own best.")]


class Records(Value, frozen=True):
    items: list[ClubRecord]
    years: Annotated[list[int], About("From the first finished game to the last, whatever the range.")]


def of_club(db: Db, scope: Scope, teams: bool) -> Records:
    """Returns the records of people, or of teams. As in the standings over many nights, guests are left out."""
    items = []
    for game_type in scope.game_types:
        book = records.book(db, Selection(scope.club, game_type, teams, scope.first, scope.last), scope.rules or [])
        names = {each.id: each.name for each in players.get_many(db, scope.club, book.players) if not each.guest}
        items += [_record(game_type, name, record, book, names) for name, record in GAMES[game_type].records.items()]
    return Records(items, _years(db, scope))


def _years(db: Db, scope: Scope) -> list[int]:
    finished = "SELECT night FROM outcomes WHERE club_id = %(club)s AND game_type = wanted ORDER BY started_at"
    query = f"SELECT min(({finished} LIMIT 1)), max(({finished} DESC LIMIT 1)) FROM unnest(%(types)s::text[]) wanted"
    [(first, last)] = scope.execute(db, query)
    return list(range(first.year, last.year + 1)) if first else []


def _record(game_type: str, name: str, record: Record, book: Book, names: Mapping[Id, str]) -> ClubRecord:
    ranked = [(player, best) for player, best in ranking(book, name, record) if player in names]
    games = book.comparable_games if record.by_rules else book.games
    shared_by = sum(best.value == ranked[0][1].value for _, best in ranked)

    def fields(player: Id, best: Best) -> tuple[Id, str, int, Id, date]:
        return player, names[player], best.value, best.game, best.night

    holders = [
        RecordHolder(*fields(player, best), _is_news(record, best, (other for _, other in ranked if other is not best)))
        for player, best in ranked[:shared_by]
    ]
    runners_up = [RecordEntry(*fields(*each)) for each in ranked[shared_by:][:_RUNNERS_UP]]
    return ClubRecord(game_type, name, record.by_rules, games, holders, runners_up)


def _is_news(record: Record, best: Best, others: Iterable[Best]) -> bool:
    """It is no news that the leader's total has grown."""
    then = (other.before if other.order > best.order else other.value for other in others)
    return best.order >= _GAMES_FOR_NEWS and (record.kept_by != "total" or best.before <= max(then, default=0))
