"""Matches a file's names to the club's players where it can, and otherwise to new ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from uuid import UUID, uuid5

from service.commands.players import team_name
from service.common.refusal import Refusal, invalid
from service.common.text import fold
from service.common.values import Id, Json
from service.spreadsheets.contents import Member, Score, SheetError
from service.store.players import Player


class PlayerMatcher:
    def __init__(
        self, import_id: Id, club: Sequence[Player], scores: Iterable[Score], names: Mapping[str, str]
    ) -> None:
        """`names` leads from a name in the file to a player's id, or to another name."""
        self.by_id = {player.id: player for player in club}
        self.new: dict[Id, Json] = {}  # each new player, as a body for POST /players; a team comes after its members
        self._namespace = UUID(import_id)
        self._said = {fold(name): target for name, target in names.items()}
        self._by_folded_name = defaultdict[str, list[Player]](list)
        for player in club:
            if not player.erased:
                self._by_folded_name[fold(player.name)].append(player)
        self._teams = {frozenset(self.members(each.id)): each.counts_as for each in club if each.members}
        self._ids = defaultdict[str, set[Id]](set)  # the ids that the file gives each folded name
        for person in {each for score in scores for each in (_person(score), *score.members) if each.id}:
            self._ids[fold(person.name)].add(person.id or "")
        self._found: dict[tuple[Member, tuple[Member, ...]], Id] = {}

    def find(self, score: Score) -> Id:
        if (written := (_person(score), score.members)) not in self._found:
            self._found[written] = self._find_team(*written) if score.members else self._find(written[0])
        return self._found[written]

    def same_as(self, name: str) -> str:
        """Follows `names` from a name to its end, which is a name or a player's id."""
        seen = {fold(name)}
        while (target := self._said.get(fold(name))) and fold(target) != fold(name):
            if fold(name := target) in seen:
                raise invalid("names", "Must not lead round in a circle.")
            seen.add(fold(name))
        return target or name

    def name(self, player: Id) -> str:
        if player in self.by_id:
            return self.by_id[player].name
        return str(self.new[player].get("name") or team_name([*map(self.name, self.members(player))]))

    def members(self, player: Id) -> list[Id]:
        """Returns a team's members after all merges, or nothing for a person."""
        if player not in self.by_id:
            return list(self.new[player].get("members", ()))
        return [self.by_id[each].counts_as for each in self.by_id[player].members or ()]

    def _find(self, person: Member) -> Id:
        name, player_id = self.same_as(person.name), person.id
        if name != person.name:
            player_id = id_in(name)
            if player_id and player_id not in self.by_id:
                raise Refusal("unknown_player", f"This club has no player {player_id}, whom `names` names.")
        if player_id in self.by_id:
            return self.by_id[player_id].counts_as
        folded = fold(name)
        has_namesake = len(self._ids[folded]) > 1
        same_name = [] if player_id and has_namesake else self._by_folded_name[folded]
        same_name = [each for each in same_name if not each.hidden] or same_name
        matches = {each.counts_as for each in [each for each in same_name if each.name == name] or same_name}
        if len(matches) > 1 or (has_namesake and not player_id):
            raise SheetError("two_matches", name)
        if matches:
            return matches.pop()
        new_id = player_id or min(self._ids[folded], default=str(uuid5(self._namespace, f"player {folded}")))
        if new_id in self.by_id:
            return self.by_id[new_id].counts_as
        is_guest = bool(re.fullmatch(r"guest\d+", folded)) if person.guest is None else person.guest
        self.new.setdefault(new_id, {"name": name, "guest": is_guest})
        return new_id

    def _find_team(self, team: Member, members: Sequence[Member]) -> Id:
        if team.id in self.by_id:
            return self.by_id[team.id].counts_as
        people = [*map(self._find, members)]
        if len(set(people)) < len(people) or any(map(self.members, people)):
            raise SheetError("not_members", team.name)
        if frozenset(people) in self._teams and not team.id:
            return self._teams[frozenset(people)]
        if (known := self._teams.get(frozenset(people))) in self.by_id:
            return known
        new_id = team.id or str(uuid5(self._namespace, f"team {sorted(people)}"))
        has_own_name = team.name != team_name([each.name for each in members])
        self.new.setdefault(
            new_id, {"members": people, "guest": bool(team.guest), **({"name": team.name} if has_own_name else {})}
        )
        self._teams[frozenset(people)] = new_id
        return new_id


def _person(score: Score) -> Member:
    return Member(score.name, score.player_id, score.guest)


def id_in(text: str) -> Id | None:
    return text.lower() if re.fullmatch(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", text) else None
