"""Matches a file's names to the club's players where it can, and otherwise to new ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID, uuid5

from service.common.text import fold
from service.common.values import Id, Json
from service.spreadsheets.contents import Score, SheetError
from service.store.players import Player


class PlayerMatcher:
    def __init__(self, import_id: Id, club: Sequence[Player], scores: Iterable[Score]) -> None:
        self.by_id = {player.id: player for player in club}
        self.new: dict[Id, Json] = {}  # each new player, as a body for POST /players
        self._namespace = UUID(import_id)
        self._by_folded_name: defaultdict[str, list[Player]] = defaultdict(list)
        for player in club:
            if not player.erased:
                self._by_folded_name[fold(player.name)].append(player)
        self._ids: defaultdict[str, set[Id]] = defaultdict(set)  # the ids that the file gives each folded name
        for name, player_id in {(each.name, each.player_id) for each in scores if each.player_id}:
            self._ids[fold(name)].add(player_id)
        self._found: dict[tuple[str, Id | None], Id] = {}

    def find(self, score: Score) -> Id:
        if (written := (score.name, score.player_id)) not in self._found:
            self._found[written] = self._find(*written)
        return self._found[written]

    def name(self, player: Id) -> str:
        return self.by_id[player].name if player in self.by_id else str(self.new[player]["name"])

    def members(self, player: Id) -> list[Id]:
        """Returns a team's members after all merges, or nothing for a person."""
        return [self.by_id[each].counts_as for each in (player in self.by_id and self.by_id[player].members) or ()]

    def _find(self, name: str, player_id: Id | None) -> Id:
        if player_id in self.by_id:
            return self.by_id[player_id].counts_as
        folded = fold(name)
        has_namesake = len(self._ids[folded]) > 1
        same_name = [] if player_id and has_namesake else self._by_folded_name[folded]
        matches = {each.counts_as for each in [each for each in same_name if each.name == name] or same_name}
        if len(matches) > 1 or (has_namesake and not player_id):
            raise SheetError("two_matches", name)
        if matches:
            return matches.pop()
        new_id = player_id or min(self._ids[folded], default=str(uuid5(self._namespace, f"player {folded}")))
        if new_id not in self.by_id:
            self.new.setdefault(new_id, {"name": name, "guest": bool(re.fullmatch(r"guest\d+", folded))})
        return self.by_id[new_id].counts_as if new_id in self.by_id else new_id
