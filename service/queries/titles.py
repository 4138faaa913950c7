"""The leagues and tournaments that a player has won."""

from datetime import date
from typing import Annotated

from service.common.values import About, Id, Name, Value
from service.domain.competitions import steps
from service.domain.competitions.model import Competition
from service.projections import match_games
from service.projections.scope import Scope, seats_of
from service.store import competitions
from service.store.clubs import Club
from service.store.database import Db, scalar


class Title(Value, frozen=True):
    competition: Id
    name: Name
    game_type: str
    night: Annotated[date, About("Of a tournament's last game; or when a league ended or, if earlier, was closed.")]
    team: Annotated[Id | None, About("If they won it as a member of one.")]


def titles(db: Db, club: Club, scope: Scope, person: Id) -> list[Title]:
    """Lists the closed competitions whose champion is this person or a team of theirs, oldest first."""
    seats = scope.ids(db, seats_of, person)
    won = []
    for each in competitions.get_many(db, club.id, competitions.perhaps_won_by(db, club.id, seats)):
        config = each.config
        champion = None if each.is_removed or each.closed_table is None else steps.of_closed(each).champion
        if champion and champion in seats and config.game_type in scope.game_types:
            team = each.person(champion) if each.person(champion) != person else None
            won.append(Title(each.id, config.name, config.game_type, _night(db, club, each), team))
    within = (title for title in won if (scope.first or date.min) <= title.night <= (scope.last or date.max))
    return sorted(within, key=lambda title: (title.night, title.name))


def _night(db: Db, club: Club, closed: Competition) -> date:
    closed_on = club.night_of(closed.changed_at)
    if closed.config.format == "league":
        return min(closed_on, closed.config.last or closed_on)
    games = match_games.ids(db, club.id, closed.id) if closed.stages else closed.games
    query = "SELECT max(night) FROM games WHERE club_id = %s AND id = ANY(%s::uuid[]) AND status = 'finished'"
    return scalar(db, query, (club.id, games)) or closed_on
