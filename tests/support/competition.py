"""A competition on paper: letters for players, and no database."""

from datetime import UTC, datetime
from uuid import UUID

import msgspec

from service.domain.club_event import ClubEvent
from service.domain.competitions import cuts, draws, table
from service.domain.competitions.model import Placing
from service.domain.competitions.replay import Roster, from_events
from service.domain.rules.game import ranks


class Paper:
    def __init__(self, entrants=None, seed=0, **terms):
        self.log, self.results, self.seed = [], {}, seed
        kind = {"format": "tournament", "entrants": list(entrants)} if entrants else {"format": "league"}
        self.enter("competition_created", name="Cup", game_type="cacho", **kind, **terms)

    @property
    def now(self):
        return from_events(self.log, Roster())

    def enter(self, kind, **details):
        sent = msgspec.to_builtins(details)
        self.log.append(ClubEvent(self._next_id(), len(self.log) + 1, kind, None, sent, {}, datetime.now(UTC), None))

    def play(self, game=None, **scores):
        places = ranks(list(scores.values()))
        seats = [Placing(*seat, rank, rank == 1) for seat, rank in zip(scores.items(), places, strict=True)]
        self.results[game or f"game {len(self.results)}"] = seats

    def draw(self, strength=None, **asked):
        """Returns each table as a word. With `strength`, the round is played too."""
        drawn = draws.next_round(self.now, self.results, self._next_id(), msgspec.convert(asked, draws.DrawRequest))
        self.enter("round_drawn", **msgspec.to_builtins(drawn))
        for each in drawn.tables if strength else ():
            self.play(each.game, **{player: strength(player) for player in each.players})
        return ["".join(each.players) for each in drawn.tables] + [f"({bye})" for bye in drawn.byes]

    def table(self, *columns):
        if self.now.config.format == "league":
            players = sorted({seat.player for seats in self.results.values() for seat in seats})
            lines = table.of_league(self.now, self.results, players)
        else:
            lines = table.of_tournament(self.now, self.results)
        return [(line.player, *(getattr(line, column) for column in columns)) for line in lines]

    @property
    def differs(self):
        return bool(cuts.changes(self.now, self.results))

    def _next_id(self):
        return str(UUID(int=1000 * self.seed + len(self.log)))
