"""A player's statistics, alone and against one opponent."""

from itertools import groupby
from typing import Annotated

import msgspec
from msgspec.structs import replace

from service.common.values import About, Id, Json, Name, Value
from service.domain.rules import house
from service.domain.rules.game import returned_by
from service.domain.rules.registry import GAMES
from service.projections import results
from service.queries.scope import Scope
from service.queries.skill import Skill, of_player
from service.store.clubs import Club
from service.store.database import Db


class Stats(Value, frozen=True):
    game_type: str
    games: Annotated[int, About("Those that count, as in the standings.")]
    wins: int
    last_places: int
    score: int
    current_streak: Annotated[int, About("Wins in a row, up to the last finished game in the range.")]
    longest_streak: int
    details: Value
    skill: Annotated[Skill | None, About("Null without any reviewed turn.")]


class HeadToHead(Value, frozen=True):
    game_type: str
    games: Annotated[int, About("Finished games that both played in.")]
    ahead: Annotated[int, About("The player ranked above the opponent, whoever won the game.")]
    tied: int
    behind: int
    won: Annotated[int, About("The player ranked first, alone or not.")]
    opponent_won: int


class Met(Value, frozen=True):
    id: Id
    name: Name
    games: Annotated[int, About("Finished games that both played in.")]


class _Counted(Value, frozen=True):
    game_type: str
    finished: bool
    won: bool
    came_last: bool
    score: int
    figures: Json


def comparable_with(club: Club, preset: str) -> list[str]:
    """The digests of that preset's scoring rules, or with `club` of the club's own, in each game that has it."""
    known = [game for game in GAMES.values() if preset == "club" or preset in game.presets]
    rules = {
        game: club.rules[game.name] if preset == "club" else house.resolve(game, {"preset": preset}) for game in known
    }
    fresh = {game: game.initial(msgspec.convert(rules[game], game.rules_type), ["anyone"]) for game in known}
    return [results.digest(game.scoring_rules(state)) or "" for game, state in fresh.items()]


def stats(db: Db, scope: Scope, person: Id) -> list[Stats]:
    query = """
        SELECT game_type, status = 'finished', won, came_last, score, figures FROM results
        WHERE club_id = %(club)s AND night BETWEEN %(first)s AND %(last)s AND game_type = ANY(%(types)s)
            AND player_id IN (SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %(person)s)
            AND score IS NOT NULL AND (%(rules)s::text[] IS NULL OR rules = ANY(%(rules)s))
        ORDER BY started_at, entered_at, game_id"""
    counted = scope.rows(db, _Counted, query, person=person)
    return [
        _sum_up(
            name,
            [game for game in counted if game.game_type == name],
            of_player(db, replace(scope, game_type=name), person),
        )
        for name in scope.game_types
    ]


def versus(db: Db, scope: Scope, person: Id, opponent: Id) -> list[HeadToHead]:
    query = """
        SELECT mine.game_type, count(*),
            count(*) FILTER (WHERE mine.rank < theirs.rank),
            count(*) FILTER (WHERE mine.rank = theirs.rank),
            count(*) FILTER (WHERE mine.rank > theirs.rank),
            count(*) FILTER (WHERE mine.won), count(*) FILTER (WHERE theirs.won)
        FROM results mine JOIN results theirs USING (club_id, game_id)
        WHERE club_id = %(club)s AND mine.night BETWEEN %(first)s AND %(last)s
            AND mine.player_id IN (SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %(person)s)
            AND theirs.player_id IN (SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %(opponent)s)
            AND mine.status = 'finished' AND mine.rank IS NOT NULL
            AND (%(rules)s::text[] IS NULL OR mine.rules = ANY(%(rules)s))
        GROUP BY mine.game_type"""
    met = scope.rows(db, HeadToHead, query, person=person, opponent=opponent)
    by_type = {each.game_type: each for each in met}
    return [by_type.get(name, HeadToHead(name, 0, 0, 0, 0, 0, 0)) for name in scope.game_types]


def opponents(db: Db, scope: Scope, person: Id) -> list[Met]:
    query = """
        SELECT survivor.id, survivor.name, count(*) FROM results mine JOIN results theirs USING (club_id, game_id)
            JOIN players recorded ON (recorded.club_id, recorded.id) = (mine.club_id, theirs.player_id)
            JOIN players survivor ON (survivor.club_id, survivor.id) = (mine.club_id, recorded.counts_as)
        WHERE mine.club_id = %(club)s AND mine.night BETWEEN %(first)s AND %(last)s AND mine.game_type = ANY(%(types)s)
            AND mine.player_id IN (SELECT id FROM players WHERE club_id = %(club)s AND counts_as = %(person)s)
            AND mine.status = 'finished' AND mine.rank IS NOT NULL AND survivor.id <> %(person)s
        GROUP BY survivor.club_id, survivor.id ORDER BY count(*) DESC, survivor.sort_key, survivor.id"""
    return scope.rows(db, Met, query, person=person)


def _sum_up(game_type: str, counted: list[_Counted], skill: Skill | None) -> Stats:
    game = GAMES[game_type]
    streaks = [sum(run) for _, run in groupby(each.won for each in counted if each.finished)] or [0]
    return Stats(
        game_type=game_type,
        games=len(counted),
        wins=sum(each.won for each in counted),
        last_places=sum(each.came_last for each in counted),
        score=sum(each.score for each in counted),
        current_streak=streaks[-1],
        longest_streak=max(streaks),
        details=game.stats([msgspec.convert(each.figures, returned_by(game.figures)) for each in counted]),
        skill=skill,
    )
