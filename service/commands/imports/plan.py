"""Works out which of a file's games are new to the club, and whether its rules allow them. Nothing is stored here."""

from collections.abc import Mapping, Sequence
from datetime import date

import msgspec
from msgspec.structs import replace

from service.commands.imports.duplicates import Content, Row, Stored
from service.commands.imports.fingerprints import Fingerprint, fingerprint_of
from service.commands.imports.matching import PlayerMatcher
from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Id, Json, Value
from service.domain.rules.game import MAX_PLAYERS, ranks
from service.domain.rules.registry import GAMES
from service.domain.timeline.entries import Draft
from service.spreadsheets.choices import Edited
from service.spreadsheets.contents import Finding, Place, SheetError, SheetGame, finding


class PlannedGame(Value, frozen=True):
    game: SheetGame
    fingerprint: Fingerprint
    players: list[Id]
    result: Draft
    replaces: Id | None


class Plan:
    def __init__(self, matcher: PlayerMatcher, rules: Mapping[str, Json], tonight: date) -> None:
        self.matcher, self.rules, self._tonight = matcher, rules, tonight
        self._rules = {name: msgspec.convert(each, GAMES[name].rules_type) for name, each in rules.items()}
        self.games: list[PlannedGame] = []
        self.already_there = self.edited = 0
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []

    @property
    def everyone(self) -> set[Id]:
        """Returns who is in the new games, with the members of their teams."""
        seated = {player for each in self.games for player in each.players}
        return seated.union(*map(self.matcher.members, seated))

    @property
    def new_players(self) -> list[Id]:
        everyone = self.everyone
        return [player for player in self.matcher.new if player in everyone]

    def rows_of(self, games: Sequence[SheetGame]) -> list[Row]:
        return [Row(game, fingerprint_of(game), self._content(game)) for game in games]

    def add(self, rows: Sequence[Row], stored: Stored, edited: Edited | None) -> None:
        new = stored.without_known(rows)
        self.already_there = len(rows) - len(new)
        if not edited and (misread := stored.misread_import(new)):
            self.problems.append(finding(Place(), "earlier_import", misread))
        edits = stored.edits(new, len(rows))
        self.edited = len(edits)
        for row in new:
            if row in edits:
                self.warnings.append(finding(_whole_row(row.game), "edited"))
            if row in edits and edited == "skip":
                continue
            before = len(self.problems)
            if players := self._match_players(row.game):
                result, replaces = self._judge(row.game, players), edits.get(row) if edited == "replace" else None
                if len(self.problems) == before:
                    self.games.append(PlannedGame(row.game, row.fingerprint, players, result, replaces))

    def _content(self, game: SheetGame) -> Content | None:
        try:
            return Content(
                game.night, game.game_type, frozenset((self.matcher.find(each), each.score) for each in game.scores)
            )
        except SheetError:
            return None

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
        # People may have come and gone in a game that was recorded live, which its players' ids show.
        most = limits.PLAYERS_PER_GAME if all(each.player_id for each in game.scores) else MAX_PLAYERS
        if len(self.problems) == before and not 2 <= len(players) <= most:
            self.problems.append(finding(_whole_row(game), "player_count", len(players)))
        if len({bool(self.matcher.members(player)) for player in players}) > 1:
            self.problems.append(finding(_whole_row(game), "mixed_sides"))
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
        return finding(outlier.score_place, code, outlier.score)
    whole_game = _whole_row(game)
    if code == "unbalanced":
        return finding(whole_game, code, sum(each.score for each in game.scores))
    return finding(whole_game, "ranks")


def _whole_row(game: SheetGame) -> Place:
    return replace(game.place, column=None, column_number=None)
