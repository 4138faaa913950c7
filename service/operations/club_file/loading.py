"""Loads a club's file, all or nothing."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from operator import attrgetter
from typing import Annotated

from msgspec.structs import asdict

from service.common.refusal import Refusal
from service.common.values import About, Id, Json, Value
from service.domain.rules import house
from service.domain.rules.registry import GAMES
from service.operations.club_file import club_entries, game_entries
from service.operations.club_file.checking import Known, checking, require
from service.operations.club_file.container import ClubFile
from service.operations.club_file.records import ClubEntry, GameEntry, Key, Note, Player, Reason, Settings
from service.store import club_log, clubs, keys, notes, players
from service.store.database import Db
from service.validation.clubs import CLUB_CHANGES
from service.validation.loading import load as validate

Progress = Callable[[Iterable[GameEntry]], Iterable[GameEntry]]


class LoadedFile(Value, frozen=True):
    """How much a club's file held."""

    players: Annotated[int, About("With teams, guests, and the merged and erased.")]
    games: int


def load(db: Db, club: Id, file: ClubFile, progress: Progress = iter) -> LoadedFile:
    with db.transaction():
        db.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'")  # a long game is slow at a low priority
        club_log.lock_imports(db, club)
        players.lock_roster(db, club, shared=False)
        club_log.lock(db, club)
        if players.list_all(db, club):
            raise Refusal("club_not_empty", "This club already has players. A file can only be loaded into a new one.")
        with checking("The settings"):
            _load_settings(db, club, *file.read(Settings))
        with checking("The keys"):
            recorders = {key.id: asdict(key) for key in file.read(Key)}
            keys.copy_in(db, club, [*recorders.values()])
        with checking("The players"):
            known = Known(set(recorders), _load_players(db, club, [*file.read(Player)]), set())
        for game_id, entries in groupby(progress(file.read(GameEntry)), attrgetter("game_id")):
            with checking(f"Game {game_id}"):
                game_entries.load(db, club, [*entries], known)
            known.games.add(game_id)
        with checking("The notes"):
            notes.copy_in(db, club, [*map(asdict, file.read(Note))], [*map(asdict, file.read(Reason))])
        with checking("The club's log"):
            club_entries.load(db, club, file.read(ClubEntry), known)
        clubs.reset_live_views(db, club)
    return LoadedFile(len(known.players), len(known.games))


def _load_settings(db: Db, club: Id, settings: Settings) -> None:
    game_types = [*GAMES] if settings.game_types is None else settings.game_types
    valid: Json = validate(CLUB_CHANGES, asdict(settings) | {"game_types": game_types})
    rules = {name: house.resolve(game, valid["rules"].get(name, {})) for name, game in GAMES.items()}
    clubs.update(db, club, valid | {"rules": rules})


def _load_players(db: Db, club: Id, roster: list[Player]) -> set[Id]:
    by_id = {player.id: player for player in roster}
    people = {player.id for player in roster if not player.members}
    for player in roster:
        require(people.issuperset(player.members or ()), f"team {player.id} has a member who is no person of the club")
    players.copy_in(db, club, [asdict(player) | {"counts_as": _survivor(player, by_id)} for player in roster])
    return set(by_id)


def _survivor(player: Player, by_id: Mapping[Id, Player]) -> Id:
    passed = set()
    while into := player.merged_into:
        passed.add(player.id)
        require(into in by_id and into not in passed, f"the merge of {player.id} leads nowhere")
        require(bool(player.members) == bool(by_id[into].members), "a team is merged with a person")
        player = by_id[into]
    return player.id
