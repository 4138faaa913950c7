"""Takes an import back, so that the club is as it would be without it."""

from collections.abc import Mapping
from uuid import UUID, uuid5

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
            ids = own.games
            void_all(db, actor, imports.reporting(db, actor.club, import_id, ids))
            imports.mark_taken_back(db, actor.club, ids)
            _restore_replaced(db, actor, own, every_import)
            players.lock_roster(db, actor.club, shared=False)  # so that nobody is seated while they are being hidden
            added = {
                player for each in every_import.values() if each.taken_back or each is own for player in each.players
            }
            players.set_hidden(db, actor.club, _unused(db, actor.club, added), hidden=True)
            club_log.append(db, actor, "import_deleted", {}, subject=import_id)
    return len(own.marks)


def replacing_void(game_id: Id) -> Id:
    """Returns the id of the entry by which this game voids the one that it replaces."""
    return str(uuid5(UUID(game_id), "replaces"))


def _restore_replaced(db: Db, actor: Actor, own: EarlierImport, every_import: Mapping[Id, EarlierImport]) -> None:
    """Brings back the latest version of each replaced game that is in an import which stands."""
    if not own.replaced:
        return
    replaced = {new: old for each in every_import.values() for new, old in each.replaced.items()}
    standing = {
        game for each in every_import.values() if not each.taken_back and each is not own for game in each.games
    }
    superseded = set()
    for game in standing.intersection(replaced):
        while game in replaced:
            superseded.add(game := replaced[game])
    for game in own.replaced.keys() - superseded:
        while replaced[game] not in standing and replaced[game] in replaced:
            game = replaced[game]
        old, event = replaced[game], replacing_void(game)
        games.lock(db, actor.club, old)
        if old in standing and games.get(db, actor.club, old).snapshot(db).undoable == event:
            record(db, actor, old, Batch.of({"events": [{"id": new_id(), "type": "undo", "event": event}]}))


def _unused(db: Db, club: Id, candidates: set[Id]) -> set[Id]:
    """Returns those who are in no game, merge, competition or team that stands."""
    roster = players.list_all(db, club)
    unused = candidates.difference(results.in_games_that_stand(db, club, candidates))
    unused -= {each for player in roster if player.merged_into for each in (player.id, player.counts_as)}
    mentions = str([each.details for each in club_log.of_types(db, club, _NAMING_ENTRANTS)])
    unused = {player for player in unused if player not in mentions}
    return unused.difference(*(team.members for team in roster if team.members and team.id not in unused))
