"""One game for people: its sheets or its ledger, and its turning point, to print or as a message."""

from collections.abc import Iterator

from service.common.values import Id, Value
from service.domain.analysis.oicho_kabu.replay import Step
from service.domain.rules.cacho.scorecard import Scorecard
from service.domain.rules.cacho.scoring import Box, Filled
from service.domain.rules.oicho_kabu.sitting import Sitting
from service.exports.formats import TEMPLATES
from service.exports.localised import LocalisedReport, signed
from service.exports.reports import Report
from service.projections import games, results
from service.queries import replays
from service.store import imports, players
from service.store.clubs import Club
from service.store.database import Db

_LEDGER_ROUNDS = 200  # the latest, so that a very long sitting still fits a few sheets of paper
_PAPER: tuple[Box, ...] = (  # row by row
    *("ones", "escalera", "fours"),
    *("twos", "full", "fives"),
    *("threes", "poker", "sixes"),
    *("grande", "grande_2"),
)


class Line(Value, frozen=True):
    player: Id
    rank: int | None
    name: str
    score: str


class Round(Value, frozen=True):
    number: int
    dealer: str
    nets: list[tuple[str, str]]  # each name, with what they won or lost
    is_turning_point: bool


class GameReport:
    def __init__(self, db: Db, club: Club, game_id: Id, language: str) -> None:
        row = games.get(db, club.id, game_id)
        self.snapshot = snapshot = row.snapshot(db)
        self.replay = replays.of_game(db, row)
        self.view = snapshot.game.view(snapshot.state)
        self.score_heading = "chips" if isinstance(self.view, Sitting) else "score"
        self.is_imported = imports.of_game(db, club.id, game_id) is not None
        self.people = players.after_merges(db, club.id, snapshot.state.players)
        namesakes = players.namesakes(db, club.id, [each.id for each in self.people.values()])
        report = Report(None, [], (), [], namesakes, kind=row.game_type, period=[snapshot.setup.night])
        self.page = LocalisedReport(club, report, language)
        self.words = self.page.words
        if table := snapshot.setup.table:
            self.page.title += f" · {self.words['table_n'].format(table)}"
        if snapshot.status != "finished":
            self.page.warning = self.words[f"void_{snapshot.void}" if snapshot.void else "unfinished"]

    def html(self) -> bytes:
        return TEMPLATES.get_template("game.html").render(page=self.page, game=self).encode()

    def text(self) -> bytes:
        lines = []
        for line in self.lines():
            figure = self.page.figure(self.score_heading, line.score)
            lines.append(f"{f'{line.rank}.' if line.rank else '–'} {line.name}: {figure}")
            if written := [f"{box} {points}" for box, points in self.sheet(line.player) if points]:
                lines.append(" · ".join(written))
        debts = self.debts()
        blocks = [
            [self.page.club.name, self.page.title, *filter(None, [self.page.warning])],
            list(self.story()),
            lines,
            debts and [self.words["settle_up"], *debts],
        ]
        return "\n\n".join("\n".join(block) for block in blocks if block).encode() + b"\n"

    def story(self) -> Iterator[str]:
        """Yields a sentence each for who won, how the game ended, and where it turned."""
        game, state, words = self.snapshot.game, self.snapshot.state, self.words
        seats = results.project(self.snapshot)
        if self.snapshot.status == "finished":
            winners = [self._name(each.player_id) for each in seats if each.won]
            yield words[("no_winner", "winner", "tie")[min(len(winners), 2)]].format(words["comma"].join(winners))
        if game.totals(state):
            yield words["forfeited" if seats[0].forfeit else "only_totals"]
        elif isinstance(self.view, Sitting):
            yield words["rounds_n"].format(len(self.replay.steps))
        elif state.ended_by not in (None, "full_sheets") and not self.snapshot.void:
            yield words[f"ended_{state.ended_by}"]
        if point := self.replay.turning_point:
            when = words["in_round" if isinstance(self.view, Sitting) else "in_turn"].format(point.after)
            phrase = "led_throughout" if point.led_throughout else "came_back" if point.behind else "took_lead"
            yield words[phrase].format(name=self._name(point.player), when=when, behind=point.behind)

    def lines(self) -> list[Line]:
        """Returns everyone's score: best first, or in their seats' order if nobody has a rank."""
        game, state = self.snapshot.game, self.snapshot.state
        ranks = {} if self.snapshot.void else {each.player: each.rank for each in game.results(state)}
        if isinstance(self.view, Sitting):
            scores, left = {each.player: signed(each.chips) for each in self.view.balances}, ()
        else:
            scores, left = {player: str(state.total(player)) for player in state.players}, state.left
        note = f" ({self.words['left']})"
        return [
            Line(player, ranks.get(player), self._name(player) + note * (player in left), scores[player])
            for player in ranks or state.players
        ]

    def sheet(self, player: Id, *, as_on_paper: bool = False) -> list[tuple[str, str]]:
        """Returns each box of a player's sheet, with what is written in it. A game with only totals has none."""
        if not isinstance(self.view, Scorecard) or self.snapshot.state.totals:
            return []
        [boxes] = (each.boxes for each in self.view.sheets if each.player == player)
        order = sorted(boxes, key=_PAPER.index) if as_on_paper else boxes
        return [(self.words[box], self._written(boxes[box])) for box in order]

    def ledger(self) -> list[Round]:
        """Returns a sitting's latest rounds, and the one in which it turned."""
        if not isinstance(self.view, Sitting):
            return []
        steps, point = self.replay.steps, self.replay.turning_point
        shown = {*range(len(steps))[-_LEDGER_ROUNDS:], *([point.step] if point else [])}
        return [self._round(steps[index], bool(point and point.step == index)) for index in sorted(shown)]

    def debts(self) -> list[str]:
        """Returns what is still owed. Nothing is, from a void sitting or an imported one."""
        if not isinstance(self.view, Sitting) or self.snapshot.void or self.is_imported:
            return []
        pays = self.words["pays"].format
        return [pays(self._name(each.payer), self._name(each.to), each.chips) for each in self.view.settle_up]

    def _round(self, step: Step, is_turning_point: bool) -> Round:
        settled = step.settlement
        nets = {settled.dealer: -sum(bet.net for bet in settled.bets)}
        for bet in settled.bets:
            nets[bet.player] = nets.get(bet.player, 0) + bet.net
        named = [(self._name(player), signed(net)) for player, net in nets.items()]
        return Round(settled.number, self._name(settled.dealer), named, is_turning_point)

    def _written(self, filled: Filled | None) -> str:
        return str(filled.points) + f" ({self.words['de_mano']})" * filled.de_mano if filled else ""

    def _name(self, player: Id) -> str:
        person = self.people[player]
        return self.page.player_name(person.id, person.name)
