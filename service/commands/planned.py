"""Runs a planned tournament: its draws, its matches' games, its rulings and its substitutes."""

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, replace

from service.commands import games
from service.commands.competitions import (
    is_retry,
    locked,
    locked_course,
    own_entry,
    require_not_closed,
    require_planned,
)
from service.commands.players import require_entrants
from service.common.refusal import Refusal, invalid, not_found
from service.common.values import Id, Json, remap_ids
from service.domain.competitions.model import Competition
from service.domain.competitions.planned import draws, judge
from service.domain.timeline.events import Fixture
from service.projections import games as stored_games
from service.projections import match_games
from service.store import club_log, competitions, notes, players
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import NewGame


def draw(db: Db, actor: Actor, competition_id: Id, draw_id: Id, sent: Json) -> bool:
    """Makes the next draw. Returns False for a retry."""
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        if club_log.is_retry(db, actor.club, draw_id, "draw_made", competition_id, sent):
            return False
        require_not_closed(tournament)
        request = msgspec.convert(_as_entered(tournament, sent), draws.DrawRequest)
        made = draws.next_draw(locked_course(db, actor.club, tournament), draw_id, request)
        club_log.append(db, actor, "draw_made", sent, asdict(made), competition_id, draw_id)
    return True


def take_back_draw(db: Db, actor: Actor, competition_id: Id, draw_id: Id) -> None:
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        own_entry(db, actor.club, competition_id, draw_id, "draw_made", "draw")
        if draw_id not in (each.id for each in tournament.draws):
            return
        require_not_closed(tournament)
        if (latest := tournament.draws[-1]).id != draw_id:
            raise Refusal("not_latest", "Only the latest draw can be taken back.")
        matches = {pairing.id for pairing in latest.pairings}
        started = match_games.course_of(db, actor.club, tournament).games
        games.void_all(db, actor, [game.id for game in started if game.match in matches])
        resolved = {"stage": latest.stage, "round": latest.round}
        club_log.append(db, actor, "draw_taken_back", {"draw": draw_id}, resolved, competition_id)


def start_game(db: Db, actor: Actor, new: NewGame, *, dry_run: bool = False) -> games.Recorded:
    """Starts a match's next game. The club's log is locked, so no other start, draw or ruling can come between."""
    assert new.match
    with db.transaction():
        players.lock_roster(db, actor.club, shared=True)
        club_log.lock(db, actor.club)
        if new.id and stored_games.find(db, actor.club, new.id):
            return games.start(db, actor, new)
        tournament = competitions.get(db, actor.club, competitions.with_match(db, actor.club, new.match))
        require_not_closed(tournament)
        if new.game_type != tournament.config.game_type:
            raise invalid("game_type", f"Must be {tournament.config.game_type}, as the tournament's is.")
        course = match_games.course_of(db, actor.club, tournament)
        if not (match := next((each for each in course.matches if each.id == new.match), None)):
            raise Refusal("match_not_ready", "The draw that made this match has been taken back.")
        fixture = Fixture(tournament.id, match.round, match.id, match.round_of or UNSET, match.decides or UNSET)
        entrants = judge.new_game(course, match, new.players)
        fixed = replace(new, rules=tournament.config.rules or {}, table=match.table)
        return games.start(db, actor, fixed, dry_run=dry_run, competition=fixture, entrants=entrants)


def move_match(db: Db, actor: Actor, competition_id: Id, match_id: Id, table: str) -> None:
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        if match_games.course_of(db, actor.club, tournament).match(match_id).table != table:
            require_not_closed(tournament)
            club_log.append(db, actor, "match_moved", {"match": match_id, "table": table}, subject=competition_id)


def rule(db: Db, actor: Actor, competition_id: Id, ruling_id: Id, sent: Json, note: str) -> bool:
    """Rules on a match. Returns False for a retry."""
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        if is_retry(db, actor.club, ruling_id, "ruling_made", competition_id, sent, note):
            return False
        require_not_closed(tournament)
        course = locked_course(db, actor.club, tournament)
        match = course.match(sent["match"])
        ruling, voided = judge.ruling(course, match, ruling_id, sent["kind"], sent.get("winner"))
        games.void_all(db, actor, voided)
        resolved = {name: getattr(ruling, name) for name in ("players", "winner", "should_be", "game")}
        club_log.append(db, actor, "ruling_made", sent, resolved | {"voided": voided}, competition_id, ruling_id)
        notes.add_reason(db, actor.club, ruling_id, match.players[0], note)
    return True


def take_back_ruling(db: Db, actor: Actor, competition_id: Id, match_id: Id, ruling_id: Id) -> None:
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        entry = own_entry(db, actor.club, competition_id, ruling_id, "ruling_made", "ruling")
        if entry.sent["match"] != match_id:
            raise not_found("ruling")
        if any(each.id == ruling_id for each in tournament.rulings):
            require_not_closed(tournament)
            resolved = {"match": match_id, "kind": entry.sent["kind"]}
            club_log.append(db, actor, "ruling_taken_back", {"ruling": ruling_id}, resolved, competition_id)


def substitute(db: Db, actor: Actor, competition_id: Id, substitution_id: Id, sent: Json) -> bool:
    """Gives an entrant's place to someone else. Returns False for a retry."""
    with locked(db, actor.club):
        tournament = _planned(db, actor.club, competition_id)
        if club_log.is_retry(db, actor.club, substitution_id, "entrant_substituted", competition_id, sent):
            return False
        require_not_closed(tournament)
        out = judge.substitution(locked_course(db, actor.club, tournament), sent["out"], sent["in"])
        others = [each for each in tournament.config.entrants if each != out]
        require_entrants(db, actor.club, [*others, sent["in"]], teams=tournament.config.teams)
        if (into := tournament.person(sent["in"])) in players.erased(db, actor.club):
            raise Refusal("player_erased", "Someone who has been erased can't be a substitute.")
        resolved = {"out": out, "in": into}
        club_log.append(db, actor, "entrant_substituted", sent, resolved, competition_id, substitution_id)
    return True


def _planned(db: Db, club: Id, competition_id: Id) -> Competition:
    tournament = competitions.get(db, club, competition_id)
    require_planned(tournament)
    return tournament


def _as_entered(tournament: Competition, sent: Json) -> object:
    """Puts each merged player under the id that they were entered with."""
    merged = {*tournament.survivors, *tournament.survivors.values()}
    return remap_ids(sent, {player: tournament.entrant(player) for player in merged})
