"""Who the club's players are: renaming, merging and erasing them, and who may share a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

from service.projections import results
from service.refusal import Refusal
from service.store import clubs, players
from service.store.database import Db
from service.store.players import Player
from service.values import Id


def require_seatable(db: Db, club: Id, ids: Sequence[Id]) -> None:
    players.lock_roster(db, club, shared=True)
    found = players.among(db, club, ids)
    if unknown := set(ids) - {player.id for player in found}:
        raise Refusal("unknown_player", f"This club has no player {min(unknown)}. Add the player first.")
    for one, other in combinations(found, 2):
        if one.counts_as == other.counts_as:
            advice = "Use the one who is already in the game, or have the manager take the merge back."
            raise Refusal("same_person", f"{one.name} and {other.name} are merged, so they can't both play. {advice}")


def rename(db: Db, club: Id, player_id: Id, name: str) -> Player:
    with _changing(db, club, player_id) as player:
        _require_named(player)
        players.rename(db, club, player_id, name)
    return players.get(db, club, player_id)


def merge(db: Db, club: Id, player_id: Id, into: Id) -> Player:
    with _changing(db, club, player_id) as player:
        survivor = players.get(db, club, into)
        if player.merged_into == into:
            return player
        _require_named(player)
        _require_named(survivor)
        if player.merged_into:
            raise Refusal("already_merged", "This player is already merged into another. Take that back first.")
        if survivor.counts_as == player_id:
            raise Refusal("same_person", "These two already count as one person.")
        sides = [players.with_merged(db, club, each) for each in (player_id, survivor.counts_as)]
        if game := results.shared_game(db, club, *sides):
            raise Refusal("shared_game", "These two played in the same game, so they are two people.", game=game)
        players.set_merge(db, club, player_id, survivor)
    return players.get(db, club, player_id)


def unmerge(db: Db, club: Id, player_id: Id) -> Player:
    with _changing(db, club, player_id):
        players.set_merge(db, club, player_id, None)
    return players.get(db, club, player_id)


def erase(db: Db, club: Id, player_id: Id) -> Player:
    with _changing(db, club, player_id):
        players.erase(db, club, players.with_merged(db, club, player_id))
    return players.get(db, club, player_id)


@contextmanager
def _changing(db: Db, club: Id, player_id: Id) -> Iterator[Player]:
    with db.transaction():
        players.lock_roster(db, club, shared=False)
        yield players.get(db, club, player_id)
        clubs.reset_live_views(db, club)


def _require_named(player: Player) -> None:
    if player.erased:
        raise Refusal("player_erased", "That player has been erased.")
