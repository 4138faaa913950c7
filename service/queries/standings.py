"""Who did best, on one night or over many."""

import hashlib
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from typing import Annotated

import msgspec
from msgspec import field
from msgspec.structs import replace

from service.common.nights import NightName
from service.common.values import About, Id, Name, Value
from service.domain.rules.game import ranks
from service.domain.rules.registry import GAMES
from service.projections.scope import GAMES_IN_SCOPE, PEOPLE, RESULTS_IN_SCOPE, Scope
from service.store import players
from service.store.clubs import Club
from service.store.database import Db


class Standing(Value, frozen=True):
    game_type: str
    rank: int
    player: Id
    name: Name
    games: int
    wins: int
    last_places: int
    score: int


class _Standings(Value, frozen=True):
    items: Annotated[list[Standing], About("By game type, rank and name.")]
    open_games: Annotated[int, About("Games that are still being played.")]
    revision: Annotated[str, About("Changes exactly when the items do.")]
    namesakes: Annotated[list[Id], About("Those listed who share their name with another of the club's players.")]


class NightStandings(_Standings, frozen=True):
    night: date

    @property
    def period(self) -> dict[str, date]:
        return {"night": self.night}


class RangeStandings(_Standings, frozen=True):
    first: date = field(name="from")
    last: date = field(name="to")

    @property
    def period(self) -> dict[str, date]:
        return {"from": self.first, "to": self.last}


Standings = NightStandings | RangeStandings


def of_night(
    db: Db, club: Club, night: date | NightName, game_type: str | None = None, teams: bool = False
) -> NightStandings:
    day = night if isinstance(night, date) else _named_night(db, club, night, game_type)
    return NightStandings(*_table(db, Scope(club.id, day, day, game_type), teams, guests=True), day)


def of_range(db: Db, club: Club, scope: Scope, teams: bool = False) -> RangeStandings:
    """Returns the standings over a range. An open end stretches to the club's first night, or to its newest."""
    earliest, latest = _span(db, scope)
    last = scope.last or max(filter(None, (latest, scope.first, _tonight(club))))
    return RangeStandings(*_table(db, scope, teams, guests=False), scope.first or earliest or last, last)


def latest_scored(db: Db, club: Club, game_type: str | None = None) -> date | NightName:
    """Returns the newest night with a result, a person's or a team's. Until there is one, that is `latest`."""
    query = f"SELECT max(night) FROM {RESULTS_IN_SCOPE} results WHERE score IS NOT NULL"
    [(night,)] = Scope(club.id, last=_tonight(club), game_type=game_type).execute(db, query)
    return night or "latest"


def _tonight(club: Club) -> date:
    return club.night_of(datetime.now(UTC))


def _named_night(db: Db, club: Club, name: NightName, game_type: str | None) -> date:
    if name == "latest":
        return _span(db, Scope(club.id, last=_tonight(club), game_type=game_type))[1] or _tonight(club)
    return _tonight(club) - timedelta(days=name == "last")


def _span(db: Db, scope: Scope) -> tuple[date | None, date | None]:
    query = f"SELECT min(night), max(night) FROM {GAMES_IN_SCOPE} games WHERE status <> 'void'"
    return scope.rows(db, lambda earliest, latest: (earliest, latest), query)[0]


def _table(db: Db, scope: Scope, teams: bool, *, guests: bool) -> tuple[list[Standing], int, str, list[Id]]:
    query = f"""
        SELECT game_type, 0, person, name,
            sum(games)::bigint, sum(wins)::bigint, sum(last_places)::bigint, sum(score)::bigint
        FROM (
            SELECT game_type, player_id, count(*) FILTER (WHERE NOT forfeit) AS games,
                count(*) FILTER (WHERE won) AS wins, count(*) FILTER (WHERE came_last) AS last_places,
                sum(score) AS score
            FROM {RESULTS_IN_SCOPE} results WHERE score IS NOT NULL GROUP BY game_type, player_id
        ) totals JOIN {PEOPLE} people USING (player_id)
        WHERE is_team = %(teams)s AND (%(guests)s OR NOT guest)
        GROUP BY game_type, person, name, sort_key ORDER BY game_type, sort_key, person"""
    unranked = scope.rows(db, Standing, query, teams=teams, guests=guests)
    items = [row for _, group in groupby(unranked, lambda row: row.game_type) for row in _ranked(list(group))]
    query = f"SELECT count(*) FROM {GAMES_IN_SCOPE} games WHERE status = 'playing'"
    revision = hashlib.sha256(msgspec.json.encode(items)).hexdigest()[:16]
    return (
        items,
        scope.rows(db, int, query)[0],
        revision,
        players.namesakes(db, scope.club, [row.player for row in items]),
    )


def _ranked(table: list[Standing]) -> list[Standing]:
    places = ranks([GAMES[row.game_type].standings_key(row.wins, row.score) for row in table])
    ranked = [replace(row, rank=rank) for row, rank in zip(table, places, strict=True)]
    return sorted(ranked, key=lambda row: row.rank)
