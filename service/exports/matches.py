"""A planned tournament's matches for people: seating lists and a bracket to print, or a message."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from service.common.values import Id, Value
from service.domain.competitions.model import Competition
from service.domain.competitions.planned.matches import Side
from service.exports.formats import TEMPLATES
from service.exports.localised import LocalisedReport
from service.exports.reports import Report
from service.queries import planned
from service.queries.planned import ShownMatch
from service.store import players
from service.store.clubs import Club
from service.store.database import Db

_ROUNDS_PER_SHEET = 4  # of a bracket, so that a sheet starts with at most eight matches


class Line(Value, frozen=True):
    name: str
    figure: str = ""
    has_won: bool = False
    labelled: str = ""  # the figure as a message gives it


class Card(Value, frozen=True):
    title: str
    lines: list[Line]


class Round(Value, frozen=True):
    title: str
    cards: list[Card]


class Part(Value, frozen=True):
    """A stage's rounds, or one sheet of its bracket."""

    title: str
    rounds: list[Round]
    is_bracket: bool = False


class Schedule:
    def __init__(
        self, db: Db, club: Club, tournament: Competition, matches: Sequence[ShownMatch], language: str
    ) -> None:
        self.tournament, self.matches = tournament, matches
        self.draws = [planned.draw(tournament, each) for each in tournament.draws]
        self.names = players.names(db, club.id, {player for draw in self.draws for player in draw.seeds})
        report = Report(None, [], (), [], players.namesakes(db, club.id, self.names), title=tournament.config.name)
        self.page = LocalisedReport(club, report, language)
        self.words = self.page.words
        self.is_whole = len(matches) == sum(len(draw.pairings) for draw in tournament.draws)

    def html(self) -> bytes:
        return TEMPLATES.get_template("matches.html").render(page=self.page, parts=[*self._parts(True)]).encode()

    def text(self) -> bytes:
        blocks = [f"{self.page.club.name}\n{self.page.title}"]
        for part in self._parts(False):
            for each in part.rounds:
                heading = " · ".join(filter(None, (part.title, each.title)))
                blocks.append("\n".join([heading, *map(_as_line, each.cards)]))
        return "\n\n".join(blocks if self.matches else [*blocks, self.words["not_drawn"]]).encode() + b"\n"

    def _parts(self, with_brackets: bool) -> Iterator[Part]:
        for number, grouped in groupby(self.matches, lambda match: match.stage):
            stage, matches = self.tournament.stages[number - 1], list(grouped)
            title = stage.name or self.words["stage_n"].format(number) * (len(self.tournament.stages) > 1)
            rounds = [self._round(list(same)) for _, same in groupby(matches, lambda each: (each.round, each.decides))]
            if stage.kind == "knockout" and with_brackets and self.is_whole:
                third = [rounds.pop()] if matches[-1].decides == (3, 4) else []
                yield from (Part(title, sheet, is_bracket=True) for sheet in _sheets(rounds))
                yield from (Part("", [each]) for each in third)
            else:
                yield Part(title, rounds)

    def _round(self, matches: Sequence[ShownMatch]) -> Round:
        first, cards = matches[0], [*map(self._card, matches)]
        if first.round_of:
            usual = self.words.get(f"round_of_{first.round_of}") or self.words["round_of_n"].format(first.round_of)
            return Round(self.words["third_place"] if first.decides == (3, 4) else usual, cards)
        for draw in (each for each in self.draws if each.stage == first.stage and self.is_whole):
            idle = {
                "bye": draw.byes if draw.round == first.round else (),
                "rests": [each.player for each in draw.resting if each.round == first.round],
            }
            cards += [
                Card(self.words[why], [Line(self._name(each)) for each in who]) for why, who in idle.items() if who
            ]
        return Round(self.words["round_n"].format(first.round), cards)

    def _card(self, match: ShownMatch) -> Card:
        has_groups = self.tournament.stages[match.stage - 1].groups > 1
        is_bye = match.status == "walkover" and len(match.players) == 1
        labels = [
            (match.table and not is_bye, self.words["table_n"].format(match.table)),
            (has_groups, self.words["group_n"].format(match.group)),
            (match.status == "walkover", self.words["bye" if is_bye else "walkover"]),
            (any(each.kind == "roll_off" for each in match.rulings), self.words["roll_off"]),
            (match.conflict, self.words["conflict"]),
        ]
        lines = [self._line(match, side) for side in match.sides if side.player or not is_bye]
        return Card(" · ".join(label for is_so, label in labels if is_so), lines)

    def _line(self, match: ShownMatch, side: Side) -> Line:
        if not side.player:
            return Line("…")
        name, has_won = self._name(side.player), side.player == match.winner
        if not match.games_counted:
            return Line(name, has_won=has_won)
        column, figure = ("wins", side.wins) if match.best_of > 1 or match.games_counted > 1 else ("score", side.score)
        return Line(name, str(figure), has_won, self.page.figure(column, figure))

    def _name(self, player: Id) -> str:
        return self.page.name(self.names[player]) + self.page.report.tag({"player": player})


def _sheets(rounds: Sequence[Round]) -> Iterator[list[Round]]:
    """Cuts a bracket into pieces that each fit a sheet of paper. The last piece has the final."""
    if len(rounds) <= _ROUNDS_PER_SHEET:
        yield list(rounds)
        return
    early = rounds[: min(len(rounds) - 3, _ROUNDS_PER_SHEET)]
    pieces = len(early[0].cards) // 8
    for piece in range(pieces):
        shares = [len(each.cards) // pieces for each in early]
        yield [
            Round(each.title, each.cards[piece * share :][:share]) for each, share in zip(early, shares, strict=True)
        ]
    yield from _sheets(rounds[len(early) :])


def _as_line(card: Card) -> str:
    sides = (
        " ".join(filter(None, ("✓" * line.has_won, line.name, line.labelled and f"({line.labelled})")))
        for line in card.lines
    )
    return f"{card.title}: {' – '.join(sides)}"
