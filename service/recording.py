"""The write path: the only way that a game begins or changes.

A writer reads the game, judges its events, and stores them on condition that the game is still as it read it.
So an ordinary move takes two round trips and no lock. The loser of a race starts over, this time under the game's
lock so that it can't lose again. It then sees the winner's events, and so recognises a retry or a stale version.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any

from service import limits
from service.projections import games
from service.projections.projector import Outcomes
from service.refusal import Refusal, invalid, within
from service.roster import require_seatable
from service.rules import house
from service.rules.corrections import CORRECTIONS
from service.rules.game import GameType
from service.rules.registry import GAMES
from service.rules.timeline import Entry, Snapshot, Timeline
from service.store import clubs, log
from service.store.database import Db, scalar
from service.store.keys import Actor
from service.values import Id, Json, Value, new_id


class Batch(Value, frozen=True):
    """What an event may look like depends on its game, so they are validated once that has been read."""

    ids: Sequence[Id]
    events_for: Callable[[GameType], Sequence[Json]]
    expected_version: int | None = None


class Recorded(Value, frozen=True):
    id: Id
    snapshot: Snapshot[Any]
    stored: bool  # False for a retry or a dry run
    names: dict[Id, str] | None = None  # those that were read along the way


def start(db: Db, actor: Actor, asked: Json, *, dry_run: bool = False) -> Recorded:
    game_id, sent = asked.get("id") or new_id(), _own_fields(asked)
    if not games.find(db, actor.club, game_id):
        entry = _start_entry(db, actor, sent)
        snapshot = Timeline.replay([entry]).snapshot()
        with db.transaction(force_rollback=dry_run):
            require_seatable(db, actor.club, sent["players"])
            if log.append(db, actor, game_id, [entry], games.claim_new(actor.club, game_id, snapshot)):
                Outcomes.of(snapshot, settled=()).save(db, actor.club, game_id)
                return Recorded(game_id, snapshot, stored=not dry_run)
    if next(log.read(db, actor.club, game_id, through=1)).sent != sent:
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


def _attempt(db: Db, actor: Actor, game_id: Id, batch: Batch, dry_run: bool) -> Recorded | None:
    """None if another writer got in first."""
    row = games.get(db, actor.club, game_id, batch.ids)
    before = row.snapshot(db)
    events = batch.events_for(before.game)
    skipped = _count_retried(events, row.taken or {})
    if skipped == len(events):
        return Recorded(game_id, before, stored=False, names=row.names)
    _require_writable(actor, before, row.now, batch.expected_version, skipped)

    replayed = not row.is_current or any(event["type"] in CORRECTIONS for event in events[skipped:])
    timeline = games.replay(db, actor.club, game_id, row.version) if replayed else Timeline(before)
    entries = _admit(db, actor, timeline, events, skipped, row.now)
    after = timeline.snapshot()
    if dry_run:
        return Recorded(game_id, after, stored=False, names=row.names)

    outcomes = Outcomes.of(after, timeline.course.settlements(), since=None if replayed else before)
    with db.transaction() if outcomes else nullcontext():
        if not set(before.players).issuperset(after.players):
            require_seatable(db, actor.club, after.players)  # again, now that its lock will last until the commit
        if not log.append(db, actor, game_id, entries, games.claim(row, after)):
            return None
        outcomes.save(db, actor.club, game_id)
    return Recorded(game_id, after, stored=True, names=row.names)


def _start_entry(db: Db, actor: Actor, sent: Json) -> Entry:
    now, club = scalar(db, "SELECT clock_timestamp()"), clubs.get(db, actor.club)
    game = GAMES[sent["game_type"]]
    started_at = _time(sent, "started_at", now)
    resolved = {
        "rules": house.resolve(game, sent.get("rules", {}), club.rules[game.name]),
        "table": sent.get("table"),
        "started_at": started_at,
        "night": _night(club, started_at, now),
    }
    return Entry(new_id(), 1, "start", sent, resolved, started_at, now)


def _count_retried(events: Sequence[Json], taken: Json) -> int:
    """How many of the leading events are already stored. Refuses any other use of a taken id."""
    skipped, seen = 0, set[Id]()
    for index, event in enumerate(events):
        is_copy = taken.get(event.get("id", "")) == {"type": event["type"], "sent": _own_fields(event)}
        if is_copy and index > skipped:
            raise Refusal("id_reused", "This event is already stored, but follows one that isn't.", index=index)
        for each in _ids(event):
            if each in seen or (each in taken and not is_copy):
                raise Refusal("id_reused", f"The id {each} already belongs to another event.", index=index)
            seen.add(each)
        skipped += is_copy
    return skipped


def _require_writable(actor: Actor, game: Snapshot[Any], now: datetime, expected: int | None, skipped: int) -> None:
    if now - game.recorded_at >= limits.QUIET_GAME and not actor.may("manager"):
        raise Refusal("manager_required", "This game has been quiet for 24 hours: only a manager can change it.")
    if expected is not None and expected + skipped != game.version:
        raise Refusal(
            "version_conflict", "The game has changed in the meantime. Look at it again.", version=game.version
        )


def _admit(
    db: Db, actor: Actor, timeline: Timeline, events: Sequence[Json], skipped: int, now: datetime
) -> list[Entry]:
    entries = []
    seated = set(timeline.course.state().players)
    for index, event in enumerate(events[skipped:], skipped):
        with within(f"events.{index}", index=index):
            _require_room(timeline, event)
            sent, resolved = _own_fields(event), {}
            if "started_at" in sent:
                resolved["night"] = _night(clubs.get(db, actor.club), _time(sent, "started_at", now), now)
            event_id, at = event.get("id") or new_id(), _time(sent, "at", now)
            entries.append(
                timeline.admit(Entry(event_id, timeline.version + 1, event["type"], sent, resolved, at, now))
            )
            players = timeline.course.state().players
            if not seated.issuperset(players):
                require_seatable(db, actor.club, players)
            seated = set(players)
    return entries


def _require_room(timeline: Timeline, event: Json) -> None:
    size = max(timeline.version, len(timeline.course.moves)) + max(1, len(event.get("with", ())))
    if size > limits.EVENTS_PER_GAME and event["type"] not in limits.EVENTS_PAST_THE_LIMIT:
        raise Refusal("game_full", f"A game holds {limits.EVENTS_PER_GAME:,} events. Finish it and start another.")
    if timeline.course.moves_applied > limits.MOVES_REPLAYED_PER_REQUEST:
        raise Refusal("too_many_corrections", "That is too much to correct at once. Send fewer events together.")


def _night(club: clubs.Club, started_at: datetime, now: datetime) -> str:
    if started_at - now > timedelta(days=1):
        raise invalid("started_at", "Is more than a day ahead. Check the tablet's clock.")
    return club.night_of(started_at).isoformat()


def _time(fields: Json, name: str, otherwise: datetime) -> datetime:
    return datetime.fromisoformat(fields[name]) if name in fields else otherwise


def _own_fields(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if name not in ("id", "type")}


def _ids(event: Json) -> list[Id]:
    return [each["id"] for each in (event, *event.get("with", ())) if "id" in each]
