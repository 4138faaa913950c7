"""Adds a file's club log to the entries that are already there, and checks it by reading all that rests on it."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import asdict

from service.commands.imports import earlier
from service.common import limits
from service.common.values import Id, Json
from service.operations.club_file.checking import Known, require
from service.operations.club_file.records import ClubEntry
from service.queries import club_log as shown_log
from service.queries import competitions as shown_competitions
from service.store import club_log, competitions, imports
from service.store.database import Db
from service.validation.competitions import COMPETITION_CHANGES, NEW_COMPETITION
from service.validation.loading import load as validate

_SCHEMAS = {"competition_created": NEW_COMPETITION, "competition_changed": COMPETITION_CHANGES}


def load(db: Db, club: Id, entries: Iterable[ClubEntry], known: Known) -> None:
    new_versions = {0: 0}
    for number, entry in enumerate(entries, 1):
        require(entry.version == number, "its entries aren't numbered in order")
        require(entry.type in shown_log.TYPES, f"entry {number} is of no known type")
        require(entry.recorded_by in known.keys, f"an unknown key recorded entry {number}")
        if schema := _SCHEMAS.get(entry.type):
            config = {name: value for name, value in (entry.sent | entry.resolved).items() if name != "left_at"}
            validate(schema, config, f"entry {number}")
        resolved = _renumbered(entry.resolved, new_versions)
        new_versions[number] = club_log.copy_in(db, club, asdict(entry) | {"resolved": resolved})
    shown = shown_log.list_page(db, club, 0, limits.LAST_VERSION)
    msgspec.convert(msgspec.to_builtins(shown), list[shown_log.ClubEntry])
    _load_imports(db, club, known)
    _check_competitions(db, club, known)


def _renumbered(resolved: Json, new_versions: Mapping[int, int]) -> Json:
    """Keeps `left_at` pointing at the same entries. It is the one place where an entry holds another's version."""
    match resolved.get("left_at"):
        case list(versions):
            return resolved | {"left_at": [new_versions[each] for each in versions]}
        case dict(by_player):
            return resolved | {"left_at": {player: new_versions[each] for player, each in by_player.items()}}
    return resolved


def _load_imports(db: Db, club: Id, known: Known) -> None:
    for each in earlier.of_club(db, club).values():
        games = each.games
        require(known.games >= {*games, *each.replaced, *each.replaced.values()}, f"import {each.id} lacks a game")
        require(known.players.issuperset(each.players), f"import {each.id} lacks a player")
        imports.add(db, club, each.id, games)
        imports.mark_taken_back(db, club, games if each.taken_back else [])
    imports.newest(db, club, None, limits.LAST_VERSION)


def _check_competitions(db: Db, club: Id, known: Known) -> None:
    for each in competitions.get_many(db, club, competitions.newest(db, club, None, limits.LAST_VERSION)):
        require(known.games.issuperset(each.games), f"competition {each.id} lacks a game")
        require(known.players.issuperset(each.everyone), f"competition {each.id} has an unknown player")
        shown_competitions.show(db, club, each)
        shown_competitions.standings(db, club, each)
