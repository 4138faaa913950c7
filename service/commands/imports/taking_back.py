"""Takes an import back, so that the club is as it would be without it."""

from collections.abc import Sequence
from uuid import UUID, uuid5

from msgspec.structs import replace

from service.commands.games import record, void_all
from service.commands.imports import earlier
from service.commands.imports.earlier import EarlierImport
from service.common.refusal import not_found
from service.common.values import Id, new_id
from service.projections import games, results
from service.store import club_log, imports, players
from service.store.database import Db
from service.store.keys import Actor
from service.validation.games import Batch

_NAMING_ENTRANTS = ("competition_created", "competition_changed", "points_adjusted", "entrant_substituted")


def take_back(db: Db, actor: Actor, import_id: Id) -> int:
    """Voids an import's games, brings back those that it replaced, and hides its unused players.

    Returns how many games it had.
    """
    with db.transaction():
        club_log.lock_imports(db, actor.club)
        every_import = earlier.of_club(db, actor.club)
        if not (own := every_import.get(import_id)):
            raise not_found("import")
        if not own.taken_back:
            history = [*(every_import | {import_id: replace(own, taken_back=True)}).values()]
            ids = own.games
            void_all(db, actor, imports.reporting(db, actor.club, import_id, ids))
            imports.mark_taken_back(db, actor.club, ids)
            _restore_replaced(db, actor, own, history)
            _hide_unused(db, actor.club, {*own.players, *results.seated_in(db, actor.club, ids)}, history)
            club_log.append(db, actor, "import_deleted", {}, subject=import_id)
    return len(own.marks)


def replacing_void(game_id: Id) -> Id:
    """Returns the id of the entry by which this game voids the one that it replaces."""
    return str(uuid5(UUID(game_id), "replaces"))


def _restore_replaced(db: Db, actor: Actor, own: EarlierImport, history: Sequence[EarlierImport]) -> None:
    """Brings back the latest version of each replaced game that is in an import which stands."""
    if not own.replaced:
        return
    replaced = {new: old for each in history for new, old in each.replaced.items()}
    standing = {game for each in history if not each.taken_back for game in each.games}
    for game in own.replaced.keys() - earlier.superseded(history):
        while replaced[game] not in standing and replaced[game] in replaced:
            game = replaced[game]
        old, event = replaced[game], replacing_void(game)
        games.lock(db, actor.club, old)
        if old in standing and games.get(db, actor.club, old).snapshot(db).undoable == event:
            record(db, actor, old, Batch.of({"events": [{"id": new_id(), "type": "undo", "event": event}]}))


def _hide_unused(db: Db, club: Id, seated: set[Id], history: Sequence[EarlierImport]) -> None:
    """Hides those of an import's players whom only imports that were taken back have added or used."""
    people = {member for team in players.get_many(db, club, seated) for member in team.members or ()}
    added = {player for each in history if each.taken_back for player in each.players}
    players.lock_roster(db, club, shared=False)  # so that nobody is seated while they are being hidden
    players.set_hidden(db, club, _unused(db, club, (seated | people) & added), hidden=True)


def _unused(db: Db, club: Id, candidates: set[Id]) -> set[Id]:
    """Returns those who are in no game, merge, competition or team that stands."""
    roster = players.list_all(db, club)
    unused = candidates.difference(results.in_games_that_stand(db, club, candidates))
    unused -= {each for player in roster if player.merged_into for each in (player.id, player.counts_as)}
    mentions = str([each.details for each in club_log.of_types(db, club, _NAMING_ENTRANTS)])
    unused = {player for player in unused if player not in mentions}
    return unused.difference(
        *(team.members for team in roster if team.members and not team.hidden and team.id not in unused)
    )
