"""Works out which of a file's games are new to the club, and whether its rules allow them. Nothing is stored here."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from service.commands.imports.matching import PlayerMatcher
from service.common.refusal import Refusal
from service.common.values import Id, Json, Value
from service.domain.rules.game import MAX_PLAYERS, ranks
from service.domain.rules.registry import GAMES
from service.domain.timeline.entries import Draft
from service.spreadsheets.contents import Finding, SheetError, SheetGame, finding


class Fingerprint(Value, frozen=True, array_like=True):
    """What the club's log keeps of an imported game. It holds no name, and outlasts renames and corrections."""

    game: str  # a hash of its night, type, names and scores
    partial_hashes: tuple[str, ...]  # hashes of each two of its night, its names and its scores


class PlannedGame(Value, frozen=True):
    game: SheetGame
    fingerprint: Fingerprint
    players: list[Id]
    result: Draft


class Plan:
    def __init__(self, matcher: PlayerMatcher, rules: Mapping[str, Json], tonight: date) -> None:
        self.matcher, self._tonight = matcher, tonight
        self._rules = {name: msgspec.convert(each, GAMES[name].rules_type) for name, each in rules.items()}
        self.games: list[PlannedGame] = []
        self.already_there = 0
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []

    def add(self, games: Sequence[SheetGame], imported: Iterable[Fingerprint], club_game_ids: Collection[Id]) -> None:
        unmatched, new = Counter(imported), []
        for game in games:
            if game.label.lower() in club_game_ids:
                self.already_there += 1
            elif unmatched[fingerprint := _fingerprint(game)]:
                unmatched[fingerprint] -= 1
                self.already_there += 1
            else:
                new.append((game, fingerprint))
        unmatched_hashes = {each for fingerprint in +unmatched for each in fingerprint.partial_hashes}
        for game, fingerprint in new:
            if unmatched_hashes.intersection(fingerprint.partial_hashes):
                self.warnings.append(finding(replace(game.place, column=None), "edited"))
            before = len(self.problems)
            if players := self._match_players(game):
                result = self._judge(game, players)
                if len(self.problems) == before:
                    self.games.append(PlannedGame(game, fingerprint, players, result))

    def _match_players(self, game: SheetGame) -> list[Id] | None:
        before, players, seated = len(self.problems), list[Id](), set[Id]()
        if game.night > self._tonight:
            self.problems.append(finding(game.place, "future", game.night))
        for score in game.scores:
            try:
                players.append(player := self.matcher.find(score))
                if seated & (seats := {player, *self.matcher.members(player)}):
                    raise SheetError("twice", score.name)
                seated |= seats
            except SheetError as error:
                self.problems.append(finding(score.place, error.code, error.value))
        if len(self.problems) == before and not 2 <= len(players) <= MAX_PLAYERS:
            self.problems.append(finding(replace(game.place, column=None), "player_count", len(players)))
        if len({bool(self.matcher.members(player)) for player in players}) > 1:
            self.problems.append(finding(replace(game.place, column=None), "mixed_sides"))
        return players if len(self.problems) == before else None

    def _judge(self, game: SheetGame, players: list[Id]) -> Draft:
        rules, given = GAMES[game.game_type], [each.rank for each in game.scores]
        overrules = any(rank is not None for rank in given) and given != ranks([each.score for each in game.scores])
        scores = [
            {"player": player, "score": each.score} | ({"rank": each.rank} if overrules else {})
            for player, each in zip(players, game.scores, strict=True)
        ]
        result = Draft.of(rules, {"type": "result", "scores": scores})
        try:
            if overrules and not all(given):
                raise Refusal("invalid", "A rank is missing.")
            rules.judge(rules.initial(self._rules[game.game_type], players), result.event)
        except Refusal as refusal:
            self.problems.append(_finding_for(game, refusal.code))
        return result


def _finding_for(game: SheetGame, code: str) -> Finding:
    if code == "impossible_points":
        outlier = max(game.scores, key=lambda each: (each.score < 0, each.score))
        return finding(replace(outlier.place, column=outlier.score_column), code, outlier.score)
    whole_game = replace(game.place, column=None)
    if code == "unbalanced":
        return finding(whole_game, code, sum(each.score for each in game.scores))
    return finding(whole_game, "ranks")


def _fingerprint(game: SheetGame) -> Fingerprint:
    scores = sorted((_folded(each.name), each.score) for each in game.scores)
    parts = [game.night, [name for name, _ in scores]], [game.night, sorted(score for _, score in scores)], scores
    return Fingerprint(_hash([game.night, game.game_type, scores], 20), tuple(_hash(part, 10) for part in parts))


def _hash(content: object, length: int) -> str:
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:length]


@lru_cache(maxsize=8192)
def _folded(name: str) -> str:
    """Folds a name for hashing. Stored hashes rest on this, so unlike the folding for search it never changes."""
    return re.sub(r"[\s\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
