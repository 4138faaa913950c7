"""A player's season, or any range of nights, in a few figures."""

from datetime import date
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from service.common.values import About, Id, Name, Value
from service.domain.competitions.ratings import Skill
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


def summary(db: Db, club: Club, scope: Scope, person: Player) -> Summary:
    pending = skill.analyse_backlog(db, scope, person.id, at_most=_REVIEWS_PER_REQUEST)
    won = titles(db, club, scope, person.id)
    parts = (
        _of_game_type(db, replace(scope, game_type=name), person, [each for each in won if each.game_type == name])
        for name in scope.game_types
    )
    items = [each for each in parts if each.games or each.wins or each.partner or each.titles]
    named = [each.rival.player for each in items if each.rival] + [
        each.partner.partner for each in items if each.partner
    ]
    namesakes = players.namesakes(db, club.id, [person.id, *named])
    return Summary(
        person.id, person.name, scope.first, scope.last, items, _years(db, club.id, person.id), pending, namesakes
    )


def _of_game_type(db: Db, scope: Scope, person: Player, won: list[Title]) -> GameSummary:
    [game_type] = scope.game_types
    own = f"FROM {RESULTS_IN_SCOPE} results WHERE player_id = ANY({ids_of('person')}) AND score IS NOT NULL"
    query = f"""
        SELECT count(*) FILTER (WHERE NOT forfeit), coalesce(sum(score), 0),
            coalesce(array_agg(won ORDER BY started_at, entered_at, game_id) FILTER (WHERE status = 'finished'), '{{}}')
        {own}"""
    [(games, score, outcomes)] = scope.execute(db, query, person=person.id)
    played = f"SELECT game_id, night, score, rank, won {own} AND status = 'finished' AND NOT forfeit"
    best = f"""{played} AND figures -> 'full_sheet' IS DISTINCT FROM 'false'
        ORDER BY score DESC, started_at, entered_at, game_id LIMIT 1"""
    latest = f"{played} ORDER BY started_at DESC, entered_at DESC, game_id DESC LIMIT {_FORM_GAMES}"
    luck = skill.of_player(db, scope, person.id)
    return GameSummary(
        game_type=game_type,
        games=games,
        wins=sum(outcomes),
        score=int(score),
        longest_streak=max(stats.streaks(outcomes)),
        best_game=next(iter(scope.rows(db, SummaryGame, best, person=person.id)), None),
        form=scope.rows(db, SummaryGame, latest, person=person.id)[::-1],
        rating=_rating(db, scope, person.id) if games and not person.members else None,
        luck=luck and PerTurn(luck.turns_reviewed, luck.luck_per_turn, luck.lost_per_turn),
        rival=_rival(db, scope, person.id),
        partner=next(iter(partners(db, scope, person.id)), None),
        titles=won,
    )


def _rating(db: Db, scope: Scope, person: Id) -> SummaryRating | None:
    first, last = scope.first or date.min, scope.last or date.max
    nights = ratings.of_player(db, scope.club, person, *scope.game_types)
    if not (within := [each for each in nights if first <= each.night <= last]):
        return None
    before = next((each.rating for each in reversed(nights) if each.night < first), Skill().rating)
    shown = min(len(within), _RATING_NIGHTS)
    spread = (within[number * len(within) // shown - 1] for number in range(1, shown + 1))
    now = within[-1]
    return SummaryRating(
        now.rating, before, now.games, now.provisional, [RatingPoint(each.night, each.rating) for each in spread]
    )


def _rival(db: Db, scope: Scope, person: Id) -> Rival | None:
    met = stats.opponents(db, scope, person)
    guests = {each.id for each in players.get_many(db, scope.club, [each.id for each in met]) if each.guest}
    if not (rival := next((each for each in met if each.id not in guests), None)):
        return None
    [record] = stats.versus(db, scope, person, rival.id)
    return Rival(rival.id, rival.name, record.games, record.ahead, record.behind)


def _years(db: Db, club: Id, person: Id) -> list[int]:
    query = f"""
        SELECT min(night), max(night) FROM results
        WHERE club_id = %(club)s AND player_id = ANY({seats_of("person")}) AND score IS NOT NULL"""
    [(first, last)] = Scope(club).execute(db, query, person=person)
    return list(range(first.year, last.year + 1)) if first else []
