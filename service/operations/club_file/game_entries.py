"""Checks one game's log from a club's file as if a tablet had sent it, and stores it as it was recorded."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache

import msgspec
from msgspec.structs import asdict

from service.common.values import Id, Json, Value
from service.domain.rules import house
from service.domain.rules.game import GameType
from service.domain.rules.registry import GAMES
from service.domain.timeline.effective import Timeline
from service.domain.timeline.entries import LogRow
from service.domain.timeline.events import Setup
from service.domain.timeline.pending import CorrectableGame
from service.operations.club_file.checking import Known, require
from service.operations.club_file.records import GameEntry, Time, Uuid
from service.projections import projector, replay
from service.store import log
from service.store.database import Db
from service.validation.games import NEW_GAME, event
from service.validation.loading import load as validate
from service.validation.schemas import Field, reply

# What the service may have filled in. It adds nothing to a move.
_RESOLVED = {
    "start": {"rules", "table", "started_at", "night", "competition", "entrants"},
    "undo": {"event"},
    "amend": {"with", "replaced"},
    "amend_start": {"rules", "night", "previous"},
}
_NEVER_SENT = {"night", "competition", "entrants", "replaced", "previous"}


class _Stamp(Value, frozen=True):
    id: Uuid
    version: int
    at: Time


def load(db: Db, club: Id, entries: Sequence[GameEntry], known: Known) -> None:
    require([each.version for each in entries] == [*range(1, len(entries) + 1)], "its entries aren't numbered in order")
    require(known.keys.issuperset(each.recorded_by for each in entries), "an unknown key recorded it")
    require(entries[0].sent.get("game_type") in GAMES, "it is of no known game")
    rows = [_checked_row(GAMES[entries[0].sent["game_type"]], each) for each in entries]
    timeline = replay.timeline_of(rows)
    _check_setup(timeline.setup)
    replay.require_legal(timeline)
    game = CorrectableGame(timeline)
    require(known.players >= {*game.snapshot.state.players, *_named_in(timeline, rows)}, "it has an unknown player")
    recorded = [asdict(entry) | {"inner_ids": row.inner_ids} for entry, row in zip(entries, rows, strict=True)]
    log.copy_in(db, club, entries[0].game_id, recorded)
    projector.save_whole(db, club, entries[0].game_id, game)


def _checked_row(game: GameType, entry: GameEntry) -> LogRow:
    require(_RESOLVED.get(entry.type, set()).issuperset(entry.resolved), f"entry {entry.version} has unknown fields")
    fields = entry.sent | {name: value for name, value in entry.resolved.items() if name not in _NEVER_SENT}
    inner: list[Json] = entry.resolved["with"] if entry.type == "amend" else []
    if inner:
        fields["with"] = [{name: value for name, value in move.items() if name != "version"} for move in inner]
    if entry.type == "start":
        validate(NEW_GAME, fields, "start")
    else:
        validate(event(game), fields | {"type": entry.type}, f"entry {entry.version}")
    _check_shown(game, entry)
    times, inner_ids = (entry.at, entry.recorded_at), [move["id"] for move in inner] or None
    return LogRow(entry.id, entry.version, entry.type, entry.sent, entry.resolved, *times, inner_ids)


def _check_shown(game: GameType, entry: GameEntry) -> None:
    """Checks the parts that a replay passes over, but that the API shows."""
    if "rules" in entry.resolved:
        validate(_whole_rules(game), entry.resolved["rules"], "rules")
    if entry.type == "amend_start":
        msgspec.convert(entry.resolved["previous"], Json)
    if entry.type == "amend":
        for move in entry.resolved["with"] + entry.resolved["replaced"]:
            msgspec.convert(move, _Stamp)
            msgspec.convert(move, game.moves[move["type"]])


@cache
def _whole_rules(game: GameType) -> Field:
    return reply(game.rules_type)


def _check_setup(setup: Setup) -> None:
    house.resolve(GAMES[setup.game_type], setup.rules)
    require(abs(setup.started_at.date() - setup.night) <= timedelta(2), "its night is far from its start")


def _named_in(timeline: Timeline, rows: Sequence[LogRow]) -> set[Id]:
    """Returns everyone who was ever given a seat, since an earlier version of the game shows them."""
    first: Setup = timeline.entries[0].event
    entrants = () if first.entrants is msgspec.UNSET else first.entrants
    return {
        *first.players,
        *entrants,
        *(row.sent[name] for row in rows for name in ("player", "to") if row.sent.get(name)),
    }
