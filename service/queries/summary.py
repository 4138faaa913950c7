"""A player's season, or any range of nights, in a few figures."""

from collections import defaultdict
from datetime import date
from typing import Annotated

import msgspec
from msgspec import field
from msgspec.structs import replace

from service.common.values import About, Id, Name, Value
from service.domain.competitions.ratings import Skill
from service.projections.outcomes import Seat
from service.projections.scope import RESULTS_IN_SCOPE, Scope, ids_of, seats_of
from service.queries import ratings, skill, stats
from service.queries.partners import Partner, partners
from service.queries.skill import PerTurn
from service.queries.titles import Title, titles
from service.store import players
from service.store.clubs import Club
from service.store.database import Db
from service.store.players import Player

_FORM_GAMES = 10
_RATING_NIGHTS = 40
_REVIEWS_PER_REQUEST = 20
_PLACINGS = msgspec.json.Decoder(list[Seat])


class SummaryGame(Value, frozen=True):
    game: Id
    night: date
    score: int
    rank: int
    won: bool


class RatingPoint(Value, frozen=True):
    night: date
    rating: float


class SummaryRating(Value, frozen=True):
    rating: Annotated[float, About("After their last night in the range.")]
    before: Annotated[float, About("Before their first night in it.")]
    games: Annotated[int, About("All that it rests on, also from before the range.")]
    provisional: bool
    nights: Annotated[list[RatingPoint], About("At most 40, evenly spread and ending with the last. Oldest first.")]


class Rival(Value, frozen=True):
    player: Id
    name: Name
    games: Annotated[int, About("Finished games that both played in.")]
    ahead: Annotated[int, About("The player ranked above the rival.")]
    behind: int


class GameSummary(Value, frozen=True):
    game_type: str
    games: Annotated[int, About("Those that count, as in the standings.")]
    wins: int
    score: Annotated[int, About("The sum of their scores: in Oicho-Kabu, the chips won or lost.")]
    longest_streak: int
    best_game: Annotated[SummaryGame | None, About("The earliest of the highest. In Cacho, of full sheets only.")]
    form: Annotated[list[SummaryGame], About("The last ten finished games, oldest first.")]
    rating: Annotated[SummaryRating | None, About("Null without a rated game in the range.")]
    luck: Annotated[PerTurn | None, About("Null without any reviewed turn.")]
    rival: Annotated[Rival | None, About("Whom they met most often, guests aside.")]
    partner: Annotated[Partner | None, About("With whom they won most, guests aside.")]
    titles: list[Title]


class Summary(Value, frozen=True):
    player: Id
    name: Name
    first: date | None = field(name="from")
    last: date | None = field(name="to")
    items: Annotated[list[GameSummary], About("One for each game type in which there is anything to tell.")]
    years: Annotated[list[int], About("From their first game to their last, whatever the range.")]
    pending_games: skill.Pending
    namesakes: Annotated[list[Id], About("Those named who share their name with another of the club's players.")]


class _Result(SummaryGame, frozen=True):
    game_type: str
    is_finished: bool
    is_forfeit: bool
    is_whole: bool  # false for a sheet that wasn't filled
    placings: str | None  # everyone's, as JSON, once it is finished

    def shown(self) -> SummaryGame:
        return SummaryGame(self.game, self.night, self.score, self.rank, self.won)


def summary(db: Db, club: Club, scope: Scope, person: Player) -> Summary:
    pending = skill.analyse_backlog(db, scope, person.id, at_most=_REVIEWS_PER_REQUEST)
    won = titles(db, club, scope, person.id)
    results = _results(db, scope, person.id)
    parts = (_of_game_type(db, replace(scope, game_type=name), person, results, won) for name in scope.game_types)
    items = [each for each in parts if each.games or each.wins or each.partner or each.titles]
    named = [each.rival.player for each in items if each.rival]
    named += [each.partner.partner for each in items if each.partner]
    namesakes = players.namesakes(db, club.id, [person.id, *named])
    return Summary(
        person.id, person.name, scope.first, scope.last, items, _years(db, club.id, person.id), pending, namesakes
    )


def _of_game_type(db: Db, scope: Scope, person: Player, all_results: list[_Result], won: list[Title]) -> GameSummary:
    [game_type] = scope.game_types
    results = [each for each in all_results if each.game_type == game_type]
    played = [each for each in results if not each.is_forfeit]
    finished = [each for each in played if each.is_finished]
    best = max((each for each in finished if each.is_whole), key=lambda each: each.score, default=None)
    return GameSummary(
        game_type=game_type,
        games=len(played),
        wins=sum(each.won for each in results),
        score=sum(each.score for each in results),
        longest_streak=max(stats.streaks(each.won for each in results if each.is_finished)),
        best_game=best.shown() if best else None,
        form=[each.shown() for each in finished[-_FORM_GAMES:]],
        rating=_rating(db, scope, person.id) if finished and not person.members else None,
        luck=_luck(db, scope, person.id),
        rival=_rival(db, scope.club, person.id, results),
        partner=next(iter(partners(db, scope, person.id)), None),
        titles=[each for each in won if each.game_type == game_type],
    )


def _results(db: Db, scope: Scope, person: Id) -> list[_Result]:
    query = f"""
        SELECT game_id, night, score, rank, won, game_type, status = 'finished', forfeit,
            figures -> 'full_sheet' IS DISTINCT FROM 'false',
            (SELECT placings::text FROM outcomes WHERE club_id = %(club)s AND game_id = results.game_id)
        FROM {RESULTS_IN_SCOPE} results WHERE player_id = ANY(%(ids)s::uuid[]) AND score IS NOT NULL
        ORDER BY started_at, entered_at, game_id"""
    return scope.rows(db, _Result, query, ids=scope.ids(db, ids_of, person))


def _luck(db: Db, scope: Scope, person: Id) -> PerTurn | None:
    found = skill.of_player(db, scope, person)
    return found and PerTurn(found.turns_reviewed, found.luck_per_turn, found.lost_per_turn)


def _rating(db: Db, scope: Scope, person: Id) -> SummaryRating | None:
    first, last = scope.first or date.min, scope.last or date.max
    # A change of time zone can mix two nights, and then the one that began first may have ended last.
    nights = sorted(ratings.of_player(db, scope.club, person, *scope.game_types), key=lambda each: each.games)
    if not (within := [each for each in nights if first <= each.night <= last]):
        return None
    before = next((each.rating for each in reversed(nights) if each.night < first), Skill().rating)
    shown = min(len(within), _RATING_NIGHTS)
    spread = (within[number * len(within) // shown - 1] for number in range(1, shown + 1))
    now = within[-1]
    return SummaryRating(
        now.rating, before, now.games, now.provisional, [RatingPoint(each.night, each.rating) for each in spread]
    )


def _rival(db: Db, club: Id, person: Id, results: list[_Result]) -> Rival | None:
    survivors, leads = players.survivors(db, club), defaultdict[Id, list[int]](list)
    for game in results:
        for player, _, rank, _, _ in _PLACINGS.decode(game.placings or "[]"):
            leads[survivors.get(player, player)].append(rank - game.rank)
    members = (each for each in players.get_many(db, club, leads.keys() - {person}) if not each.guest)
    if not (rival := max(members, key=lambda each: len(leads[each.id]), default=None)):
        return None
    met = leads[rival.id]
    return Rival(rival.id, rival.name, len(met), sum(lead > 0 for lead in met), sum(lead < 0 for lead in met))


def _years(db: Db, club: Id, person: Id) -> list[int]:
    counted = "SELECT night FROM results WHERE club_id = %(club)s AND player_id = seated AND score IS NOT NULL"
    query = f"""
        SELECT min(({counted} ORDER BY started_at LIMIT 1)), max(({counted} ORDER BY started_at DESC LIMIT 1))
        FROM unnest({seats_of("person")}) seated"""
    [(first, last)] = Scope(club).execute(db, query, person=person)
    return list(range(first.year, last.year + 1)) if first else []
