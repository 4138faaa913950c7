"""Draws and takes back the rounds of a tournament that is drawn by hand."""

import msgspec
from msgspec.structs import asdict

from service.commands.competitions import locked, locked_games, own_entry, require_open
from service.commands.games import start, void_all
from service.common.refusal import Refusal
from service.common.values import Id, Json, remap_ids
from service.domain.competitions import draws
from service.domain.competitions.model import Competition, Round
from service.domain.timeline.events import Fixture
from service.store import club_log, competitions
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import NewGame


def draw(db: Db, actor: Actor, competition_id: Id, round_id: Id, sent: Json) -> bool:
    """Draws the next round and starts a game for each table, all or none. Returns False for a retry."""
    with locked(db, actor.club):
        tournament = _drawn_by_hand(db, actor.club, competition_id)
        if club_log.is_retry(db, actor.club, round_id, "round_drawn", competition_id, sent):
            return False
        require_open(tournament)
        if tournament.config.format != "tournament":
            raise Refusal("not_a_tournament", "A league has no rounds: it counts every game on its nights.")
        requested = msgspec.convert(remap_ids(sent, tournament.survivors), draws.DrawRequest)
        drawn = draws.next_round(tournament, locked_games(db, actor.club, tournament).results, round_id, requested)
        _start_games(db, actor, tournament, drawn)
        club_log.append(db, actor, "round_drawn", sent, asdict(drawn), competition_id, round_id)
    return True


def take_back(db: Db, actor: Actor, competition_id: Id, round_id: Id) -> None:
    with locked(db, actor.club):
        tournament = _drawn_by_hand(db, actor.club, competition_id)
        own_entry(db, actor.club, competition_id, round_id, "round_drawn", "round")
        if round_id not in (each.id for each in tournament.rounds):
            return
        require_open(tournament)
        latest = tournament.rounds[-1]
        if latest.id != round_id:
            raise Refusal("not_latest", "Only the latest round can be taken back.")
        void_all(db, actor, [table.game for table in latest.tables])
        club_log.append(db, actor, "round_taken_back", {"round": round_id}, {"number": latest.number}, competition_id)


def _drawn_by_hand(db: Db, club: Id, competition_id: Id) -> Competition:
    tournament = competitions.get(db, club, competition_id)
    if tournament.stages:
        raise Refusal("planned", "This tournament follows its stages, so it is drawn through /draws.")
    return tournament


def _start_games(db: Db, actor: Actor, tournament: Competition, drawn: Round) -> None:
    config = tournament.config
    for number, table in enumerate(drawn.tables, 1):
        setup = {"game_type": config.game_type, "players": table.players, "rules": config.rules, "table": str(number)}
        new = NewGame.of({"id": table.game, **setup})
        if not start(db, actor, new, competition=Fixture(tournament.id, drawn.number)).stored:
            raise Refusal("id_reused", "A game that this id would start is already there.")
