"""A player's statistics, alone and against one opponent."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import Annotated

import msgspec
from msgspec.structs import replace

from service.common.values import About, Id, Json, Name, Value
from service.domain.rules import house
from service.domain.rules.game import return_type
from service.domain.rules.registry import GAMES
from service.projections import results
from service.projections.scope import PEOPLE, RESULTS_IN_SCOPE, Scope, ids_of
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


class Meeting(Value, frozen=True):
    game: Id
    night: date


class HeadToHead(Value, frozen=True):
    game_type: str
    games: Annotated[int, About("Finished games that both played in.")]
    ahead: Annotated[int, About("The player ranked above the opponent, whoever won the game.")]
    tied: int
    behind: int
    won: Annotated[int, About("The player ranked first, alone or not.")]
    opponent_won: int
    last_ahead: Annotated[Meeting | None, About("The latest game in which the player ranked above the opponent.")]
    last_behind: Meeting | None


class Met(Value, frozen=True):
    id: Id
    name: Name
    games: Annotated[int, About("Finished games that both played in.")]


class _Counted(Value, frozen=True):
    game_type: str
    finished: bool
    forfeit: bool
    won: bool
    came_last: bool
    score: int
    figures: Json


def comparable_with(club: Club, preset: str) -> list[str]:
    """Returns the digests of a preset's scoring rules in each game that has it. `club` means the club's own rules."""
    known = [game for game in GAMES.values() if preset == "club" or preset in game.presets]
    rules = {
        game: club.rules[game.name] if preset == "club" else house.resolve(game, {"preset": preset}) for game in known
    }
    fresh = {game: game.initial(msgspec.convert(rules[game], game.rules_type), ["anyone"]) for game in known}
    return [results.digest(game.scoring_rules(state)) or "" for game, state in fresh.items()]


def stats(db: Db, scope: Scope, person: Id) -> list[Stats]:
    query = f"""
        SELECT game_type, status = 'finished', forfeit, won, came_last, score, figures FROM {RESULTS_IN_SCOPE} results
        WHERE player_id = ANY({ids_of("person")}) AND score IS NOT NULL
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
    newest_first = """array_agg(json_build_object('game', game_id, 'night', mine.night)
        ORDER BY mine.started_at DESC, mine.entered_at DESC, game_id DESC)"""
    query = f"""
        SELECT game_type, count(*),
            count(*) FILTER (WHERE mine.rank < theirs.rank),
            count(*) FILTER (WHERE mine.rank = theirs.rank),
            count(*) FILTER (WHERE mine.rank > theirs.rank),
            count(*) FILTER (WHERE mine.won), count(*) FILTER (WHERE theirs.won),
            ({newest_first} FILTER (WHERE mine.rank < theirs.rank))[1],
            ({newest_first} FILTER (WHERE mine.rank > theirs.rank))[1]
        FROM {RESULTS_IN_SCOPE} mine JOIN {RESULTS_IN_SCOPE} theirs USING (game_id, game_type)
        WHERE mine.player_id = ANY({ids_of("person")}) AND theirs.player_id = ANY({ids_of("opponent")})
            AND mine.status = 'finished' AND mine.rank IS NOT NULL
        GROUP BY game_type"""
    found = scope.execute(db, query, person=person, opponent=opponent)
    met = [msgspec.convert(dict(zip(HeadToHead.__struct_fields__, row, strict=True)), HeadToHead) for row in found]
    by_type = {each.game_type: each for each in met}
    return [by_type.get(name, HeadToHead(name, 0, 0, 0, 0, 0, 0, None, None)) for name in scope.game_types]


def opponents(db: Db, scope: Scope, person: Id) -> list[Met]:
    query = f"""
        SELECT person, name, count(*) FROM (
            SELECT unnest(ARRAY(SELECT player_id FROM results WHERE club_id = %(club)s AND game_id = mine.game_id))
            FROM {RESULTS_IN_SCOPE} mine
            WHERE player_id = ANY({ids_of("person")}) AND status = 'finished' AND rank IS NOT NULL
        ) seated (player_id) JOIN {PEOPLE} people USING (player_id)
        WHERE person <> %(person)s
        GROUP BY person, name, sort_key ORDER BY count(*) DESC, sort_key, person"""
    return scope.rows(db, Met, query, person=person)


def streaks(won: Iterable[bool]) -> list[int]:
    """Returns the length of each run of wins in these games, with a 0 for each run of other results."""
    return [sum(run) for _, run in groupby(won)] or [0]


def _sum_up(game_type: str, counted: list[_Counted], skill: Skill | None) -> Stats:
    game = GAMES[game_type]
    played = [each for each in counted if not each.forfeit]
    runs = streaks(each.won for each in counted if each.finished)
    return Stats(
        game_type=game_type,
        games=len(played),
        wins=sum(each.won for each in counted),
        last_places=sum(each.came_last for each in counted),
        score=sum(each.score for each in counted),
        current_streak=runs[-1],
        longest_streak=max(runs),
        details=game.stats([msgspec.convert(each.figures, return_type(game.figures)) for each in played]),
        skill=skill,
    )
