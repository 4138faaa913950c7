"""Follows a tournament from match to match. Nothing of this is stored, so it always agrees with the games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from uuid import UUID, uuid5

from service.common.refusal import not_found
from service.common.values import Id, Value, remap_ids
from service.domain.competitions.model import Competition
from service.domain.competitions.planned.matches import DECIDED, Arrival, Conflict, Match, MatchGame, Outcome, decide
from service.domain.competitions.planned.records import Draw, Feed, Pairing, Ruling


class Course(Value, frozen=True):
    tournament: Competition
    matches: list[Match]  # each after those that feed it
    games: Sequence[MatchGame]  # all that were ever started, oldest first
    in_play: Mapping[Id, Id]  # the game that each entrant is in

    def match(self, match_id: Id) -> Match:
        if found := next((each for each in self.matches if each.id == match_id), None):
            return found
        raise not_found("match")

    def matches_of(self, stage: int) -> list[Match]:
        return [each for each in self.matches if each.stage == stage]


def follow(tournament: Competition, games: Sequence[MatchGame]) -> Course:
    """Returns the course that these games give. They must be in the order in which they were started."""
    if tournament.substitutions:
        games = remap_ids(games, tournament.successors)
    records, matches = _Records(tournament, games), list[Match]()
    for draw, following in zip(tournament.draws, [*tournament.draws[1:], None], strict=False):
        # Someone who is entered again doesn't change the matches that a later draw took to be over.
        gone = dict(zip(following.passed_over, following.left_at, strict=True)) if following else {}
        matches += _Drawn(tournament, draw, records, tournament.left_at | gone).matches()
    return Course(tournament, matches, games, records.in_play)


class _Records:
    """The games and the rulings that stand, by match."""

    def __init__(self, tournament: Competition, games: Sequence[MatchGame]) -> None:
        drawn = {pairing.id for draw in tournament.draws for pairing in draw.pairings}
        self.games, self.rulings = defaultdict[Id, list[MatchGame]](list), defaultdict[Id, list[Ruling]](list)
        self.started, self.in_play = defaultdict[Id, int](int), dict[Id, Id]()
        for game in games:
            self.started[game.match] += 1
            if game.status != "void" and game.id not in tournament.struck_games and game.match in drawn:
                self.games[game.match].append(game)
                self.in_play |= dict.fromkeys(game.entrants if game.status == "playing" else (), game.id)
        for ruling in tournament.rulings:
            self.rulings[ruling.match] = [] if ruling.kind == "replay" else [*self.rulings[ruling.match], ruling]

    def seated(self, match: Id) -> tuple[Id, ...]:
        """Returns the players whom a ruling or a game ties to this match, if any."""
        ruled = [ruling.players for ruling in self.rulings[match] if ruling.kind != "roll_off"]
        return ruled[-1] if ruled else self.games[match][-1].entrants if self.games[match] else ()


class _Drawn:
    """Works through one draw's matches in order, sending each winner and loser on to the next."""

    def __init__(self, tournament: Competition, draw: Draw, records: _Records, left_at: Mapping[Id, int]) -> None:
        self.tournament, self.draw, self.records, self.left_at = tournament, draw, records, left_at
        self.stage = tournament.stages[draw.stage - 1]
        self.is_knockout = self.stage.kind == "knockout"
        self.sent_on: dict[Feed, Arrival] = {}
        self.finalists: Sequence[Id | None] = ()
        in_order = (player for pairing in draw.pairings for player in pairing.players)
        self.position = {player: place for place, player in enumerate(in_order)}

    def matches(self) -> Iterator[Match]:
        return map(self._match, self.draw.pairings)

    def _match(self, pairing: Pairing) -> Match:
        due, seated = self._due(pairing), self.records.seated(pairing.id)
        order = pairing.players.index if pairing.players else self.position.__getitem__
        arrivals = [self._arrival(player) for player in sorted(seated, key=order)] or due
        games = [game for game in self.records.games[pairing.id] if set(game.entrants) == set(seated)]
        outcome = Outcome("waiting", {}, [])
        if len(known := [each for each in arrivals if each]) == len(arrivals):
            rulings, best_of = self.records.rulings[pairing.id], self.stage.best_of or 1
            outcome = decide(known, games, rulings, best_of=best_of, may_tie=not self.is_knockout)
        conflict = self._conflict(pairing, due, seated)
        is_held = bool(conflict) or not all(due)
        status = "waiting" if is_held and outcome.status == "ready" else outcome.status
        players = [each.player if each else None for each in arrivals]
        if self.is_knockout and status in DECIDED and not is_held:
            self._send_on(pairing.id, known, outcome)
        if (decides := self._decides(pairing)) == (1, 2) and not conflict:
            self.finalists = players
        own = [game.id for game in games if game.status == "playing"]
        elsewhere = [
            self.records.in_play[each] for each in players if status == "ready" and each in self.records.in_play
        ]
        started = str(self.records.started[pairing.id] + 1)
        return Match(
            id=pairing.id,
            stage=self.draw.stage,
            round=pairing.round,
            round_of=2 << (self.draw.pairings[-1].round - pairing.round) if self.is_knockout else None,
            group=pairing.group,
            table=self.tournament.moved.get(pairing.id, pairing.table),
            best_of=self.stage.best_of or 1,
            sides=tuple(map(outcome.side, players, pairing.feeds or [None] * len(players))),
            status=status,
            games=tuple(game.id for game in games),
            games_counted=len(outcome.counted),
            winner=outcome.winner,
            next_game=None if status in DECIDED else str(uuid5(UUID(pairing.id), started)),
            game_in_play=next(iter(own + elsewhere), None),
            decides=decides,
            conflict=conflict,
            may_rule=("keep", "replay") if conflict else () if is_held else self._may_rule(outcome),
        )

    def _arrival(self, player: Id) -> Arrival:
        return Arrival(player, self.left_at.get(player, inf))

    def _due(self, pairing: Pairing) -> list[Arrival | None]:
        """Returns who should be in a match, with None for a side that isn't known yet."""
        if pairing.feeds:
            return [self._fed_by(feed) for feed in pairing.feeds]
        drawn = [self._arrival(player) for player in pairing.players]
        staying = [each for each in drawn if each.left_at == inf]
        return [*staying] if len(staying) > 1 else [*drawn] if len(drawn) > 1 else [*drawn, Arrival(None, -1)]

    def _fed_by(self, feed: Feed) -> Arrival | None:
        arrival = self.sent_on.get(feed)
        if feed.takes == "loser" and arrival and arrival.player and arrival.player in self.finalists:
            return self.sent_on[Feed(feed.match, "winner")]  # a ruling kept the loser in the final, in their place
        return arrival

    def _conflict(self, pairing: Pairing, due: Sequence[Arrival | None], seated: Sequence[Id]) -> Conflict | None:
        if not (pairing.feeds and seated and all(due)):
            return None
        should_be = [each.player if each else None for each in due]
        kept = [set(ruling.should_be) for ruling in self.records.rulings[pairing.id] if ruling.kind == "keep"]
        if set(filter(None, should_be)) in (set(seated), *kept[-1:]):
            return None
        ruled_on = set(seated).union(*kept[-1:])
        changed = min(
            zip(should_be, pairing.feeds, strict=True), key=lambda fed: (fed[0] in seated, fed[0] in ruled_on)
        )
        return Conflict(tuple(filter(None, should_be)), changed[1].match)

    def _send_on(self, match: Id, arrivals: Sequence[Arrival], outcome: Outcome) -> None:
        nobody = Arrival(None, outcome.vacant_since)
        winner, loser = sorted(arrivals, key=lambda each: each.player != outcome.winner)
        self.sent_on[Feed(match, "winner")] = winner if outcome.winner else nobody
        self.sent_on[Feed(match, "loser")] = loser if outcome.winner else nobody

    def _decides(self, pairing: Pairing) -> tuple[int, int] | None:
        if not self.is_knockout or pairing.round < self.draw.pairings[-1].round:
            return None
        return (3, 4) if any(feed.takes == "loser" for feed in pairing.feeds) else (1, 2)

    def _may_rule(self, outcome: Outcome) -> tuple[str, ...]:
        if outcome.status in DECIDED:
            return ()
        return ("walkover", "roll_off") if self.is_knockout and outcome.is_after_tie else ("walkover",)
