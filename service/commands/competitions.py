"""Changes competitions. Each change is one transaction, and one entry in the club's log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import asdict

from service.commands.games import void_all
from service.commands.players import require_entrants
from service.common import limits
from service.common.nights import require_in_order
from service.common.refusal import Refusal, invalid, not_found
from service.common.values import Id, Json, new_id
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Competition, Config
from service.domain.competitions.planned import judge, plan, standings, steps
from service.domain.competitions.planned.course import Course
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.projections import competition_results, games, match_games
from service.store import club_log, clubs, competitions, notes, players, seals
from service.store.database import Db
from service.store.keys import Actor
from service.validation.competitions import ONLY_FOR, rules_of


def create(db: Db, actor: Actor, competition_id: Id, sent: Json) -> bool:
    """Creates a competition. Returns False for a retry."""
    with locked(db, actor.club):
        if club_log.is_retry(db, actor.club, competition_id, "competition_created", competition_id, sent):
            return False
        requested = {"rules": {}} | sent if sent["format"] == "tournament" else sent
        resolved = _resolve(db, actor.club, Config(sent["name"], sent["game_type"], sent["format"]), requested)
        club_log.append(db, actor, "competition_created", sent, resolved, competition_id, competition_id)
    return True


def change(db: Db, actor: Actor, competition_id: Id, changes: Json) -> None:
    with locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        require_open(competition)
        if "stages" in changes and competition.config.format == "tournament":
            require_planned(competition)
        resolved = _resolve(db, actor.club, competition.config, changes)
        if "stages" in resolved:
            judge.new_plan(competition, msgspec.convert(resolved["stages"], tuple[plan.Stage, ...]))
        if "entrants" in resolved:
            resolved["entrants"] = [*map(competition.entrant, resolved["entrants"])]
            judge.new_entrants(competition, resolved["entrants"])
        before = msgspec.json.decode(msgspec.json.encode(competition.config))
        if changed := {name: value for name, value in (changes | resolved).items() if value != before[name]}:
            # A list without someone whom a merge withdrew must not move the time at which they left.
            known = {"left_at": competition.left_at} if "entrants" in changed and competition.draws else {}
            club_log.append(db, actor, "competition_changed", changed, known, competition_id)
        if "entrants" in changed and competition.draws:
            void_all(db, actor, judge.abandoned(locked_course(db, actor.club, competition), changed["entrants"]))


def remove(db: Db, actor: Actor, competition_id: Id) -> None:
    with locked(db, actor.club):
        if not competitions.get(db, actor.club, competition_id, even_removed=True).is_removed:
            club_log.append(db, actor, "competition_deleted", {}, subject=competition_id)


def adjust(db: Db, actor: Actor, competition_id: Id, adjustment_id: Id, sent: Json, reason: str) -> bool:
    """Gives or takes points. Returns False for a retry."""
    with locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        if is_retry(db, actor.club, adjustment_id, "points_adjusted", competition_id, sent, reason):
            return False
        require_open(competition)
        [player] = require_entrants(db, actor.club, [sent["player"]], teams=competition.config.teams)
        entrant = competition.entrant(player.id)
        if competition.config.format == "league":
            is_in = not players.get(db, actor.club, player.counts_as).guest
        else:
            is_in = entrant in competition.entrants_in(competition.stage)
        if not is_in:
            raise Refusal("not_entered", "That player isn't in this table's present stage.", players=[player.id])
        resolved: Json = {"stage": competition.stage} | ({"player": entrant} if competition.stages else {})
        club_log.append(db, actor, "points_adjusted", sent, resolved, competition_id, adjustment_id)
        notes.add_reason(db, actor.club, adjustment_id, player.id, reason)
    return True


def take_back_adjustment(db: Db, actor: Actor, competition_id: Id, adjustment_id: Id) -> None:
    with locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        entry = own_entry(db, actor.club, competition_id, adjustment_id, "points_adjusted", "adjustment")
        if any(each.id == adjustment_id for each in competition.adjustments):
            require_not_closed(competition)
            resolved = {"player": entry.sent["player"], "points": entry.sent["points"]}
            club_log.append(db, actor, "adjustment_taken_back", {"adjustment": adjustment_id}, resolved, competition_id)


def close(db: Db, actor: Actor, competition_id: Id, prefer: Sequence[Id] = ()) -> None:
    with locked(db, actor.club):
        competition = competitions.get(db, actor.club, competition_id)
        if prefer:
            require_planned(competition)
        if competition.closed_table is not None:
            return
        if competition.stages:
            course = locked_course(db, actor.club, competition)
            closing = steps.closing(course, tuple(map(competition.entrant, prefer)))
            resolved = asdict(closing) | {"table": standings.overall(course, closing.roll_off)}
        else:
            results = locked_games(db, actor.club, competition).results
            resolved = {"table": competition_results.table_rows(db, actor.club, competition, results)}
        club_log.append(db, actor, "competition_closed", {}, resolved, competition_id)


def reopen(db: Db, actor: Actor, competition_id: Id) -> None:
    with locked(db, actor.club):
        if competitions.get(db, actor.club, competition_id).closed_table is not None:
            club_log.append(db, actor, "competition_reopened", {}, subject=competition_id)


@contextmanager
def locked(db: Db, club: Id) -> Iterator[None]:
    with db.transaction():
        players.lock_roster(db, club, shared=True)
        club_log.lock(db, club)
        seals.check_club(db, club)
        yield


def locked_games(db: Db, club: Id, competition: Competition) -> competition_results.Games:
    """Reads a competition's games, and refuses if one of a tournament's is still being played.

    A tournament's games stay locked until the commit. A league's are read at one moment.
    """
    games.lock_for_share(db, club, competition.games)
    found = competition_results.games_of(db, club, competition)
    if found.in_play and competition.config.format == "tournament":
        raise Refusal("round_unfinished", "A game of this tournament is still being played.", game=found.in_play[0])
    return found


def locked_course(db: Db, club: Id, tournament: Competition) -> Course:
    """Returns a planned tournament's course, which no game can then change until the commit."""
    games.lock_for_share(db, club, match_games.ids(db, club, tournament.id))
    return match_games.course_of(db, club, tournament)


def require_not_closed(competition: Competition) -> None:
    if competition.closed_table is not None:
        raise Refusal("competition_closed", "This competition is closed. Reopen it to change it.")


def require_open(competition: Competition) -> None:
    require_not_closed(competition)
    if len(competition.rounds) + len(competition.adjustments) >= limits.STEPS_PER_COMPETITION:
        detail = f"A competition holds {limits.STEPS_PER_COMPETITION:,} rounds and adjustments. Close it."
        raise Refusal("competition_full", detail)


def require_planned(competition: Competition) -> None:
    if not competition.stages:
        raise Refusal("not_planned", "That is only for a tournament that was made with stages.")


def is_retry(db: Db, club: Id, entry_id: Id, kind: str, competition_id: Id, sent: Json, reason: str) -> bool:
    """Returns whether this entry is already stored, with this reason. Erasure leaves no reason to compare with."""
    stored = club_log.find(db, club, entry_id)
    same = sent if not stored or stored.reason in (reason, None) else {}
    return club_log.is_retry(db, club, entry_id, kind, competition_id, same)


def own_entry(db: Db, club: Id, competition_id: Id, entry_id: Id, kind: str, what: str) -> ClubEvent:
    entry = club_log.find(db, club, entry_id)
    if not entry or (entry.type, entry.subject) != (kind, competition_id):
        raise not_found(what)
    return entry


def split_id(sent: Json) -> tuple[Id, Json]:
    """Returns the id that the client chose or a new one, and the rest of what it sent."""
    return sent.get("id") or new_id(), {name: value for name, value in sent.items() if name != "id"}


def _resolve(db: Db, club: Id, before: Config, changes: Json) -> Json:
    """Checks the config as the changes would leave it.

    Returns the rules in full, the stages with their defaults, and the entrants after all merges.
    """
    for name in changes:
        if ONLY_FOR.get(name, before.format) != before.format:
            raise invalid(name, f"Is only for a {ONLY_FOR[name]}.")
    after = msgspec.convert(msgspec.to_builtins(before) | changes | {"rules": None}, Config)
    require_in_order(after.first, after.last)
    if after.stages and after.plan:
        raise Refusal("planned", "A tournament with stages takes no `plan`, which is for one that is drawn by hand.")
    resolved: Json = {}
    if "stages" in changes:
        resolved["stages"] = [*map(msgspec.to_builtins, plan.completed(after.stages or ()))]
    if "entrants" in changes:
        survivors = {each.id: each.counts_as for each in require_entrants(db, club, after.entrants, teams=after.teams)}
        resolved["entrants"] = [survivors[each] for each in after.entrants]
    if "rules" in changes:
        game, base = GAMES[after.game_type], before.rules or clubs.get(db, club).rules[after.game_type]
        resolved["rules"] = house.resolve(game, rules_of(game, changes["rules"]), base)
    return resolved
