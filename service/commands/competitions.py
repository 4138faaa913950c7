"""Changes competitions. Each change is one transaction, and one entry in the club's log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import asdict

from service.commands.games import start, void_all
from service.commands.players import require_entrants
from service.common import limits
from service.common.nights import require_in_order
from service.common.refusal import Refusal, invalid, not_found
from service.common.values import Id, Json, new_id, remap_ids
from service.domain.competitions import draws
from service.domain.competitions.model import Competition, Config, Round
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.domain.timeline.events import Fixture
from service.projections import competition_results, games
from service.store import club_log, clubs, competitions, notes, players, seals
from service.store.database import Db
from service.store.keys import Actor
from service.validation.competitions import ONLY_FOR, rules_of
from service.validation.games import NewGame


def create(db: Db, actor: Actor, competition_id: Id, sent: Json) -> bool:
    """Creates a competition. Returns False for a retry."""
    with _locked(db, actor.club):
        if club_log.is_retry(db, actor.club, competition_id, "competition_created", competition_id, sent):
            return False
        requested = {"rules": {}} | sent if sent["format"] == "tournament" else sent
        resolved = _resolve(db, actor.club, Config(sent["name"], sent["game_type"], sent["format"]), requested)
        club_log.append(db, actor, "competition_created", sent, resolved, competition_id, competition_id)
    return True


def change(db: Db, actor: Actor, competition_id: Id, changes: Json) -> None:
    with _locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        _require_open(competition)
        resolved = _resolve(db, actor.club, competition.config, changes)
        newcomers = sorted(set(resolved.get("entrants", ())) - set(competition.entrants_in(1)))
        if newcomers and competition.stage > 1:
            raise Refusal("entries_closed", "Nobody can enter once the first stage is over.", players=newcomers)
        before = msgspec.json.decode(msgspec.json.encode(competition.config))
        if changed := {name: value for name, value in (changes | resolved).items() if value != before[name]}:
            club_log.append(db, actor, "competition_changed", changed, subject=competition_id)


def adjust(db: Db, actor: Actor, competition_id: Id, adjustment_id: Id, sent: Json, reason: str) -> bool:
    """Gives or takes points. Returns False for a retry."""
    with _locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        if stored := club_log.find(db, actor.club, adjustment_id):
            # Erasure leaves no reason to compare with.
            same = sent if stored.reason in (reason, None) else {}
            return not club_log.is_retry(db, actor.club, adjustment_id, "points_adjusted", competition_id, same)
        _require_open(competition)
        [player] = require_entrants(db, actor.club, [sent["player"]], teams=competition.config.teams)
        if competition.config.format == "league":
            is_in = not players.get(db, actor.club, player.counts_as).guest
        else:
            is_in = player.counts_as in competition.entrants_in(competition.stage)
        if not is_in:
            raise Refusal("not_entered", "That player isn't in this table's present stage.", players=[player.id])
        club_log.append(db, actor, "points_adjusted", sent, {"stage": competition.stage}, competition_id, adjustment_id)
        notes.add_reason(db, actor.club, adjustment_id, player.id, reason)
    return True


def draw(db: Db, actor: Actor, competition_id: Id, round_id: Id, sent: Json) -> bool:
    """Draws the next round and starts a game for each table, all or none. Returns False for a retry."""
    with _locked(db, actor.club):
        tournament = competitions.get(db, actor.club, competition_id)
        if club_log.is_retry(db, actor.club, round_id, "round_drawn", competition_id, sent):
            return False
        _require_open(tournament)
        if tournament.config.format != "tournament":
            raise Refusal("not_a_tournament", "A league has no rounds: it counts every game on its nights.")
        requested = msgspec.convert(remap_ids(sent, players.survivors(db, actor.club)), draws.DrawRequest)
        drawn = draws.next_round(
            tournament, _lock_and_read_games(db, actor.club, tournament).results, round_id, requested
        )
        _start_games(db, actor, tournament, drawn)
        club_log.append(db, actor, "round_drawn", sent, asdict(drawn), competition_id, round_id)
    return True


def take_back(db: Db, actor: Actor, competition_id: Id, round_id: Id) -> None:
    with _locked(db, actor.club):
        entry = club_log.find(db, actor.club, round_id)
        if not entry or (entry.type, entry.subject) != ("round_drawn", competition_id):
            raise not_found("round")
        tournament = competitions.get(db, actor.club, competition_id)
        if round_id not in (each.id for each in tournament.rounds):
            return
        _require_open(tournament)
        latest = tournament.rounds[-1]
        if latest.id != round_id:
            raise Refusal("not_latest", "Only the latest round can be taken back.")
        void_all(db, actor, [table.game for table in latest.tables])
        club_log.append(db, actor, "round_taken_back", {"round": round_id}, {"number": latest.number}, competition_id)


def close(db: Db, actor: Actor, competition_id: Id) -> None:
    with _locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        if competition.closed_table is None:
            table = competition_results.table_rows(
                db, actor.club, competition, _lock_and_read_games(db, actor.club, competition).results
            )
            club_log.append(db, actor, "competition_closed", {}, {"table": table}, competition_id)


def reopen(db: Db, actor: Actor, competition_id: Id) -> None:
    with _locked(db, actor.club):
        if competitions.get(db, actor.club, competition_id).closed_table is not None:
            club_log.append(db, actor, "competition_reopened", {}, subject=competition_id)


@contextmanager
def _locked(db: Db, club: Id) -> Iterator[None]:
    with db.transaction():
        players.lock_roster(db, club, shared=True)
        club_log.lock(db, club)
        seals.check_club(db, club)
        yield


def _require_open(competition: Competition) -> None:
    if competition.closed_table is not None:
        raise Refusal("competition_closed", "This competition is closed. Reopen it to change it.")
    if len(competition.rounds) + len(competition.adjustments) >= limits.STEPS_PER_COMPETITION:
        detail = f"A competition holds {limits.STEPS_PER_COMPETITION:,} rounds and adjustments. Close it."
        raise Refusal("competition_full", detail)


def _lock_and_read_games(db: Db, club: Id, competition: Competition) -> competition_results.Games:
    """Reads a competition's games, and refuses if one of a tournament's is still being played.

    A tournament's games stay locked until the commit. A league's are read at one moment.
    """
    games.lock_for_share(db, club, competition.games)
    found = competition_results.games_of(db, club, competition)
    if found.in_play and competition.config.format == "tournament":
        raise Refusal("round_unfinished", "A game of this tournament is still being played.", game=found.in_play[0])
    return found


def _resolve(db: Db, club: Id, before: Config, changes: Json) -> Json:
    """Checks the config as the changes would leave it. Returns the rules in full, and the entrants after all merges."""
    for name in changes:
        if ONLY_FOR.get(name, before.format) != before.format:
            raise invalid(name, f"Is only for a {ONLY_FOR[name]}.")
    after = msgspec.convert(msgspec.to_builtins(before) | changes | {"rules": None}, Config)
    require_in_order(after.first, after.last)
    resolved: Json = {}
    if "entrants" in changes:
        resolved["entrants"] = _entrants(db, club, after.entrants, teams=after.teams)
    if "rules" in changes:
        game, base = GAMES[after.game_type], before.rules or clubs.get(db, club).rules[after.game_type]
        resolved["rules"] = house.resolve(game, rules_of(game, changes["rules"]), base)
    return resolved


def _entrants(db: Db, club: Id, ids: Sequence[Id], *, teams: bool) -> list[Id]:
    survivors = {player.id: player.counts_as for player in require_entrants(db, club, ids, teams=teams)}
    return [survivors[each] for each in ids]


def _start_games(db: Db, actor: Actor, tournament: Competition, drawn: Round) -> None:
    config = tournament.config
    for number, table in enumerate(drawn.tables, 1):
        setup = {"game_type": config.game_type, "players": table.players, "rules": config.rules, "table": str(number)}
        new = NewGame.of({"id": table.game, **setup})
        if not start(db, actor, new, fixture=Fixture(tournament.id, drawn.number)).stored:
            raise Refusal("id_reused", "A game that this id would start is already there.")


def split_id(sent: Json) -> tuple[Id, Json]:
    """Returns the id that the client chose or a new one, and the rest of what it sent."""
    return sent.get("id") or new_id(), {name: value for name, value in sent.items() if name != "id"}
