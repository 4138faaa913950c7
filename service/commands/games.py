"""The write path: the only way that a game begins or changes.

A writer reads the game, judges its events, and stores them on condition that the game is still as it read it.
So an ordinary move takes two round trips and no lock. The loser of a race starts over, this time under the game's
lock so that it can't lose again. It then sees the winner's events, and so recognises a retry or a stale version.
"""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import date, datetime, timedelta
from typing import Any

from msgspec.structs import replace

from service.commands.players import require_seatable, seat, show_hidden
from service.common import limits
from service.common.refusal import Refusal, at_field, invalid
from service.common.values import Id, Json, Value, new_id
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import effective_timeline
from service.domain.timeline.entries import Draft, LogRow
from service.domain.timeline.events import Amend, AmendStart
from service.domain.timeline.pending import CorrectableGame, PendingAppend
from service.domain.timeline.snapshot import Snapshot
from service.projections import games
from service.projections.projector import ProjectionUpdate
from service.store import clubs, log, notes, players, seals
from service.store.database import Db, scalar
from service.store.keys import Actor
from service.validation.games import Batch, NewGame


class Recorded(Value, frozen=True):
    id: Id
    snapshot: Snapshot[Any]
    stored: bool  # False for a retry or a dry run
    names: dict[Id, str] | None = None  # the players' names, if they were read with the game


def start(db: Db, actor: Actor, new: NewGame, *, dry_run: bool = False, **drawn: object) -> Recorded:
    """Starts a game. `drawn` is what a tournament adds to its set-up."""
    game_id = new.id or new_id()
    if not games.find(db, actor.club, game_id):
        now, club = scalar(db, "SELECT clock_timestamp()"), clubs.get(db, actor.club)
        rules = house.resolve(GAMES[new.game_type], new.rules, club.rules[new.game_type])
        row = _start_row(new, rules, _night(club, new.started_at or now, now), now, **drawn)
        pending = CorrectableGame(effective_timeline([row.entry(GAMES[new.game_type])]))
        with db.transaction(force_rollback=dry_run):
            seat(db, actor.club, new.players)
            if log.append(db, actor, game_id, [row], games.project(pending.snapshot)):
                ProjectionUpdate.of(pending).save(db, actor.club, game_id)
                return Recorded(game_id, pending.snapshot, stored=not dry_run)
    if not (first := next(log.read(db, actor.club, game_id, through=1), None)):
        raise seals.damaged("entry 1 is missing")
    if first.sent != new.sent:
        raise Refusal("id_reused", "That id already belongs to another game.")
    return Recorded(game_id, games.get(db, actor.club, game_id).snapshot(db), stored=False)


def record(db: Db, actor: Actor, game_id: Id, batch: Batch, *, dry_run: bool = False) -> Recorded:
    """Stores a batch whole or not at all."""
    if recorded := _attempt(db, actor, game_id, batch, dry_run):
        return recorded
    with db.transaction():
        games.lock(db, actor.club, game_id)
        recorded = _attempt(db, actor, game_id, batch, dry_run)
    assert recorded
    return recorded


def append_finished_game(db: Db, actor: Actor, new: NewGame, result: Draft, night: date) -> None:
    """Stores a whole game in one append, in the caller's transaction.

    The caller has resolved its rules and checked its seats.
    """
    assert new.id
    assert new.started_at
    now = scalar(db, "SELECT clock_timestamp()")
    first = _start_row(new, new.rules, night, now)
    pending = CorrectableGame(effective_timeline([first.entry(GAMES[new.game_type])]))
    pending.play(replace(result, at=new.started_at), now)
    if not log.append(db, actor, new.id, [first, *pending.rows], games.project(pending.snapshot)):
        raise Refusal("id_reused", "A game that this id would store is already there.")
    ProjectionUpdate.of(pending).save(db, actor.club, new.id)


def void_all(db: Db, actor: Actor, game_ids: Iterable[Id]) -> None:
    """Voids those of these games that aren't void yet, in the caller's transaction."""
    for game_id in game_ids:
        void(db, actor, game_id, new_id())


def void(db: Db, actor: Actor, game_id: Id, event_id: Id) -> None:
    games.lock(db, actor.club, game_id)
    if not games.get(db, actor.club, game_id).snapshot(db).void:
        record(db, actor, game_id, Batch.of({"events": [{"id": event_id, "type": "void", "reason": "mistake"}]}))


def _attempt(db: Db, actor: Actor, game_id: Id, batch: Batch, dry_run: bool) -> Recorded | None:
    """Tries once to store a batch. Returns None if another writer got in first."""
    game = games.get_for_writing(db, actor, game_id, batch.ids)
    if game.damage:
        raise seals.damaged(game.damage)
    before = game.snapshot(db)
    drafts = batch.drafts(before.game)
    retried = _count_retried(drafts, game.stored_events or {})
    _require_same_notes(db, actor, game_id, drafts[:retried])
    if retried == len(drafts):
        return Recorded(game_id, before, stored=False, names=game.names)
    if any(draft.event.is_play for draft in drafts[retried:]):
        _require_manager_if_quiet(actor, before, game.now)
    _require_version(before, batch.expected_version, retried)

    has_corrections = not all(draft.is_move for draft in drafts[retried:])
    pending = game.replay(db) if has_corrections or not game.is_current else PendingAppend(before)
    for index, draft in enumerate(drafts[retried:], retried):
        with at_field(f"events.{index}", index=index):
            _judge_and_add(db, actor, pending, draft, game.now)
    after = pending.snapshot
    if dry_run:
        return Recorded(game_id, after, stored=False, names=game.names)

    games.require_known_projector(game.projector)
    update = ProjectionUpdate.of(pending, before)
    with db.transaction() if update else nullcontext():
        if _seats_someone_new(before, after):
            games.lock(db, actor.club, game_id)  # before the roster, as taking an import back does
            seat(db, actor.club, after.state.players)  # checked again, so the roster stays locked until the commit
        if not log.append(db, actor, game_id, pending.rows, games.project(after), game.projector):
            return None
        if before.void and not after.void:
            show_hidden(db, actor.club, players.get_many(db, actor.club, after.state.players))
        update.save(db, actor.club, game_id)
        notes.add(db, actor.club, game_id, pending.notes)
    return Recorded(game_id, after, stored=True, names=game.names)


def _judge_and_add(db: Db, actor: Actor, pending: PendingAppend, draft: Draft, now: datetime) -> None:
    before = pending.snapshot
    if draft.is_move:
        pending.play(draft, now)
    else:
        assert isinstance(pending, CorrectableGame)
        started_at = isinstance(draft.event, AmendStart) and draft.event.started_at
        pending.correct(draft, now, _night(clubs.get(db, actor.club), started_at, now) if started_at else None)
    _require_seatable(db, actor, before, pending.snapshot)


def _start_row(new: NewGame, rules: Json, night: date, now: datetime, **drawn: object) -> LogRow:
    started_at = new.started_at or now
    resolved: Json = {"rules": rules, "table": new.table, "started_at": started_at, "night": night} | drawn
    return LogRow(new_id(), 1, "start", new.sent, resolved, started_at, now)


def _count_retried(drafts: Sequence[Draft], stored_events: Json) -> int:
    """Counts the leading events that are already stored. Refuses any other use of a stored id."""
    retried, seen = 0, set[Id]()
    for index, draft in enumerate(drafts):
        is_retry = stored_events.get(draft.id or "") == {"type": draft.type, "sent": draft.sent}
        if is_retry and index > retried:
            raise Refusal("id_reused", "This event is already stored, but follows one that isn't.", index=index)
        inner = draft.event.moves if isinstance(draft.event, Amend) else ()
        for claimed in filter(None, (each.id for each in (draft, *inner))):
            if claimed in seen or (claimed in stored_events and not is_retry):
                raise Refusal("id_reused", f"The id {claimed} already belongs to another event.", index=index)
            seen.add(claimed)
        retried += is_retry
    return retried


def _require_same_notes(db: Db, actor: Actor, game_id: Id, retried: Sequence[Draft]) -> None:
    stored = {} if all(draft.is_move for draft in retried) else notes.of_game(db, actor.club, game_id)
    for index, draft in enumerate(retried):
        if stored.get(draft.id or "", "") not in (draft.note or "", None):  # erasure leaves nothing to compare with
            raise Refusal("id_reused", f"The id {draft.id} already belongs to another event.", index=index)


def _require_manager_if_quiet(actor: Actor, game: Snapshot[Any], now: datetime) -> None:
    if now - game.recorded_at >= limits.QUIET_GAME and not actor.may("manager"):
        raise Refusal("manager_required", "This game has been quiet for 24 hours: only a manager can change it.")


def _require_version(game: Snapshot[Any], expected: int | None, retried: int) -> None:
    if expected is not None and expected + retried != game.version:
        raise Refusal(
            "version_conflict", "The game has changed in the meantime. Look at it again.", version=game.version
        )


def _require_seatable(db: Db, actor: Actor, before: Snapshot[Any], after: Snapshot[Any]) -> None:
    if len(after.state.players) > max(len(before.state.players), limits.PLAYERS_PER_GAME):
        raise Refusal("table_full", f"At most {limits.PLAYERS_PER_GAME} can ever sit in one game. Start another.")
    if _seats_someone_new(before, after):
        if before.setup.entrants:
            outsiders = sorted(set(after.state.players) - set(before.state.players))
            raise Refusal("not_entered", "Only a match's own sides can play in its game.", players=outsiders)
        require_seatable(db, actor.club, after.state.players)


def _seats_someone_new(before: Snapshot[Any], after: Snapshot[Any]) -> bool:
    return not set(before.state.players).issuperset(after.state.players)


def _night(club: clubs.Club, started_at: datetime, now: datetime) -> date:
    if started_at - now > timedelta(days=1):
        raise invalid("started_at", "Is more than a day ahead. Check the tablet's clock.")
    return club.night_of(started_at)
