"""Competitions as they stand. Each is folded from the club's log when it is read, and so follows every correction."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import asdict

from service.common.pacing import paced
from service.common.refusal import not_found
from service.common.values import About, Id, Name, Value, remap_ids
from service.domain.competitions import cuts, table
from service.domain.competitions.model import ClubEvent, Competition, Placing, TableRow, from_events
from service.domain.competitions.table import Results
from service.projections.games import replaying
from service.queries.scope import Scope
from service.store import club_log, players
from service.store.database import Db


class CompetitionStanding(TableRow, frozen=True):
    name: Name


class CompetitionStandings(Value, frozen=True):
    items: list[CompetitionStanding]
    closed: bool
    differs: Annotated[bool, About("The games as they now stand would give another closed table, or another cut.")]
    open_games: Annotated[int, About("Its games that are still being played.")]
    namesakes: list[Id]


class Games(Value, frozen=True):
    results: Results
    statuses: dict[Id, str]

    @property
    def in_play(self) -> list[Id]:
        return [game for game, status in self.statuses.items() if status == "playing"]


def get(db: Db, club: Id, competition_id: Id) -> Competition:
    if found := get_many(db, club, [competition_id]):
        return found[0]
    raise not_found("competition")


def get_many(db: Db, club: Id, ids: Sequence[Id]) -> list[Competition]:
    """With everyone under the id that they count as after all merges."""
    logs, survivors = defaultdict[Id | None, list[ClubEvent]](list), players.survivors(db, club)
    for entry in paced(club_log.for_subjects(db, club, ids)):
        details = remap_ids(entry.details, survivors) if survivors else entry.details
        logs[entry.subject].append(ClubEvent(entry.id, entry.type, details, entry.recorded_at))
    with replaying():
        return [
            from_events(logs[each])
            for each in paced(ids)
            if each in logs and logs[each][0].type == "competition_created"
        ]


def games_of(db: Db, club: Id, competition: Competition) -> Games:
    """In one query, and so of one moment."""
    config = competition.config
    query = """
        SELECT game_id, status, counts_as, score, rank, won
        FROM results JOIN players ON (players.club_id, id) = (results.club_id, player_id)
        WHERE results.club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
            AND (members IS NOT NULL) = %(teams)s AND (%(league)s OR game_id = ANY(%(own)s::uuid[]))"""
    scope = Scope(club, config.first, config.last, config.game_type)
    results, statuses = defaultdict[Id, list[Placing]](list), {}
    found = scope.each(db, query, teams=config.teams, league=config.format == "league", own=competition.games)
    for game, status, *seat in paced(found):
        statuses[game] = status
        if status == "finished" and seat[1] is not None:
            results[game].append(Placing(*seat))
    return Games(dict(results), statuses)


def lines(db: Db, club: Id, competition: Competition, results: Results) -> list[TableRow]:
    """As the games now stand."""
    if competition.config.format == "tournament":
        return table.of_tournament(competition, results)
    taking_part = {seat.player for seats in paced(results.values()) for seat in seats}
    everyone = players.get_many(db, club, taking_part | {each.player for each in competition.adjustments})
    return table.of_league(competition, results, [player.id for player in everyone if not player.guest])


def standings(db: Db, club: Id, competition: Competition) -> CompetitionStandings:
    games, closed_table = games_of(db, club, competition), competition.closed_table
    live = lines(db, club, competition, games.results)
    differs = cuts.would_differ(competition, games.results) or (
        closed_table is not None and set(closed_table) != set(live)
    )
    shown = live if closed_table is None else closed_table
    names = players.names(db, club, [line.player for line in shown])
    items = [CompetitionStanding(**asdict(line), name=names[line.player]) for line in shown]
    open_games = len(games.in_play) if closed_table is None else 0
    return CompetitionStandings(
        items, closed_table is not None, differs, open_games, players.namesakes(db, club, names)
    )
