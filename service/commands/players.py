"""Adds, changes, merges and erases the club's players, and checks who may share a game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from service.common import limits
from service.common.refusal import Refusal, invalid
from service.common.values import Id, Json, new_id
from service.projections import results
from service.store import club_log, clubs, notes, players
from service.store.database import Db
from service.store.keys import Actor
from service.store.players import Player


def require_seatable(db: Db, club: Id, ids: Sequence[Id]) -> list[Player]:
    players.lock_roster(db, club, shared=True)
    found = players.get_many(db, club, ids)
    if unknown := set(ids) - {player.id for player in found}:
        raise Refusal("unknown_player", f"This club has no player {min(unknown)}. Add the player first.")
    if len({player.members is None for player in found}) > 1:
        raise Refusal("mixed_sides", "A game is between teams or between people, not both.")
    seats: dict[Id, Player] = {}
    for other in found:
        for person in _people(db, club, other):
            one = seats.setdefault(person, other)
            if one is not other and one.counts_as == other.counts_as:
                advice = "Use the one who is already in the game, or have the manager take the merge back."
                raise Refusal(
                    "same_person", f"{one.name} and {other.name} are merged, so they can't both play. {advice}"
                )
            if one is not other:
                raise Refusal("same_person", f"{one.name} and {other.name} have a member in common.")
    return found


def seat(db: Db, club: Id, ids: Sequence[Id]) -> None:
    """Checks who is about to be seated, in the caller's transaction, and shows those of them who were hidden."""
    show_hidden(db, club, require_seatable(db, club, ids))


def show_hidden(db: Db, club: Id, used: Iterable[Player]) -> None:
    ids = [each for player in used if player.hidden for each in (player.id, *(player.members or ()))]
    players.set_hidden(db, club, ids, hidden=False)


def require_entrants(db: Db, club: Id, ids: Sequence[Id], *, teams: bool) -> list[Player]:
    found = require_seatable(db, club, ids)
    show_hidden(db, club, found)
    if any(bool(player.members) != teams for player in found):
        raise Refusal("mixed_sides", f"This competition is for {'teams' if teams else 'people, not teams'}.")
    return found


def add(db: Db, club: Id, sent: Json) -> tuple[Player, bool]:
    """Adds a player. Returns the player, and whether they are new."""
    if not (sent.get("name") or sent.get("guest") or sent.get("members")):
        raise invalid("name", "Missing data for required field.")
    player_id = sent.get("id") or new_id()
    with db.transaction():
        players.lock_additions(db, club)
        if (is_retry := players.was_sent_as(db, club, player_id, sent)) is False:
            raise Refusal("id_reused", "That id already belongs to another player.")
        if not is_retry and "members" in sent:
            _add_team(db, club, player_id, sent)
        elif not is_retry:
            players.create(db, club, player_id, sent)
    return players.get(db, club, player_id), not is_retry


def change(db: Db, club: Id, player_id: Id, changes: Json) -> Player:
    if not changes:
        raise invalid("name", "Missing data: give a name, guest or retired.")
    with _changing(db, club, player_id) as player:
        _require_not_erased(player)
        players.change(db, club, player_id, changes)
    return players.get(db, club, player_id)


def merge(db: Db, actor: Actor, player_id: Id, into: Id) -> Player:
    club = actor.club
    with _changing(db, club, player_id) as player:
        survivor = players.get(db, club, into)
        if player.merged_into == into:
            return player
        _require_not_erased(player)
        _require_not_erased(survivor)
        if player.merged_into:
            raise Refusal("already_merged", "This player is already merged into another. Take that back first.")
        if survivor.counts_as == player_id:
            raise Refusal("same_person", "These two already count as one person.")
        if (player.members is None) != (survivor.members is None):
            raise Refusal("mixed_sides", "A team and a person can't be merged.")
        if player.members and _people(db, club, player) != _people(db, club, survivor):
            raise Refusal("different_members", "Only teams of the same people can be merged.")
        these, those = (
            _with_teams(db, club, players.with_merged(db, club, each)) for each in (player_id, survivor.counts_as)
        )
        if game := results.shared_game(db, club, these, those):
            raise Refusal("shared_game", "These two played in the same game, so they are two people.", game=game)
        if set(these) & set(those):
            raise Refusal("shared_game", "These two are in one team, so they are two people.")
        players.set_merge(db, club, player_id, survivor)
        show_hidden(db, club, [survivor])
        if not player.guest:  # as a guest's, their games would leave the season, the leagues and the ratings
            players.make_member_by_merge(db, club, survivor)
        club_log.append(db, actor, "player_merged", {"player": player_id, "into": into})
    return players.get(db, club, player_id)


def unmerge(db: Db, actor: Actor, player_id: Id) -> Player:
    with _changing(db, actor.club, player_id) as player:
        if player.merged_into:
            players.set_merge(db, actor.club, player_id, None)
            players.restore_guests(db, actor.club)
            club_log.append(db, actor, "player_unmerged", {"player": player_id, "into": player.merged_into})
    return players.get(db, actor.club, player_id)


def erase(db: Db, actor: Actor, player_id: Id) -> Player:
    with _changing(db, actor.club, player_id) as player:
        ids = players.with_merged(db, actor.club, player_id)
        players.erase(db, actor.club, ids)
        notes.blank(db, actor.club, _with_teams(db, actor.club, ids))
        if not player.erased:
            club_log.append(db, actor, "player_erased", {"player": player_id})
    return players.get(db, actor.club, player_id)


@contextmanager
def _changing(db: Db, club: Id, player_id: Id) -> Iterator[Player]:
    with db.transaction():
        players.lock_roster(db, club, shared=False)
        yield players.get(db, club, player_id)
        name_teams(db, club)
        clubs.reset_live_views(db, club)


def _add_team(db: Db, club: Id, team_id: Id, sent: Json) -> None:
    if any(member.members for member in require_seatable(db, club, sent["members"])):
        raise Refusal("mixed_sides", "A team's members are people, not teams.")
    players.set_hidden(db, club, sent["members"], hidden=False)
    players.create(db, club, team_id, sent)
    name_teams(db, club)


def _people(db: Db, club: Id, player: Player) -> set[Id]:
    return {person.counts_as for person in (players.get_many(db, club, player.members) if player.members else [player])}


def _with_teams(db: Db, club: Id, ids: list[Id]) -> list[Id]:
    """Returns the ids under which these players take part in games: their own, and their teams'."""
    return [*ids, *players.teams_of(db, club, ids)]


def name_teams(db: Db, club: Id) -> None:
    teams = players.named_by_members(db, club)
    names = players.names(db, club, {member for team in teams for member in team.members or ()})
    for team in teams:
        if (name := team_name([names[member] for member in team.members or ()])) != team.name:
            players.set_name(db, club, team.id, name)


def team_name(names: list[str]) -> str:
    """Joins members' names into a team's. The longest are shortened first, so that every member still shows."""
    while len(joined := " & ".join(names)) > limits.NAME_LENGTH:
        longest = names.index(max(names, key=len))
        names[longest] = names[longest][:-2].rstrip() + "…"
    return joined


def _require_not_erased(player: Player) -> None:
    if player.erased:
        raise Refusal("player_erased", "That player has been erased.")
