"""A player's season as a message for the chat, or as a page."""

from datetime import date

from service.common.values import Id
from service.exports.formats import TEMPLATES
from service.exports.localised import LocalisedReport, signed
from service.exports.reports import Report
from service.exports.translations import format_date
from service.queries.summary import GameSummary, Summary, SummaryRating
from service.store.clubs import Club

_CHART_WIDTH, _CHART_HEIGHT = 300, 70


class LocalisedSummary(LocalisedReport):
    """A summary in one language. Unless it `names_others`, a rival and a partner are only their figures."""

    def __init__(self, club: Club, summary: Summary, language: str, *, names_others: bool) -> None:
        super().__init__(club, Report(None, [], (), [], summary.namesakes), language)
        self.summary, self._names_others = summary, names_others
        self.player = self.player_name(summary.player, summary.name)
        self.period = self._period(summary.first, summary.last)
        self.warning = self.words["unreviewed"].format(summary.pending_games) if summary.pending_games else ""

    def figures(self, item: GameSummary) -> list[tuple[str, str, str]]:
        """Returns each figure's label, its value and a note."""
        words = self.words
        found = [(words[name], str(getattr(item, name)), "") for name in ("games", "wins", "longest_streak")]
        if item.game_type == "oicho_kabu":
            found.append((words["net_chips"], signed(item.score), ""))
        if best := item.best_game:
            found.append((words["best_game"], str(best.score), self.text(best.night)))
        if rating := item.rating:
            change = f"{round(rating.rating) - round(rating.before):+}"
            note = f"{change}, {words['provisional'].lower()}" if rating.provisional else change
            found.append((words["rating"], str(round(rating.rating)), note))
        if luck := item.luck:
            per_turn = round(luck.luck_per_turn, 1) or 0
            turns = words["turns_n"].format(luck.turns_reviewed)
            found.append((words["luck_per_turn"], "+" * (per_turn > 0) + self.text(per_turn), turns))
        return found if item.games or item.wins else []

    def company(self, item: GameSummary) -> list[tuple[str, str, str]]:
        """Returns the rival, the partner and the titles, each as a label, a name and a note."""
        found, unnamed = [], "" if self._names_others else "_unnamed"
        if rival := item.rival:
            note = self._note(games=rival.games, ahead=rival.ahead, behind=rival.behind)
            found.append((self.words[f"rival{unnamed}"], self._other(rival.player, rival.name), note))
        if partner := item.partner:
            note = self._note(games=partner.games, wins=partner.wins)
            found.append((self.words[f"partner{unnamed}"], self._other(partner.partner, partner.name), note))
        return found + [
            (self.words["title"], each.name, self.words["in_team"] * bool(each.team)) for each in item.titles
        ]

    def chart(self, rating: SummaryRating) -> tuple[str, int, int]:
        """Returns the points of a rating's line, and the lowest and highest rating on it."""
        values = [rating.before, *(each.rating for each in rating.nights)]
        low, high, step = min(values), max(values), _CHART_WIDTH / len(rating.nights)
        heights = (_CHART_HEIGHT * (high - value) / (high - low or 1) for value in values)
        return " ".join(f"{number * step:.1f},{y:.1f}" for number, y in enumerate(heights)), round(low), round(high)

    def _note(self, **counts: int) -> str:
        return " · ".join(self.figure(name, count) for name, count in counts.items())

    def _other(self, player: Id, name: str) -> str:
        return self.player_name(player, name) if self._names_others else ""

    def _period(self, first: date | None, last: date | None) -> str:
        if first and (first, last) == (date(first.year, 1, 1), date(first.year, 12, 31)):
            return str(first.year)
        ends = (format_date(each, self.language) if each else "…" for each in (first, last))
        return " – ".join(ends) if first or last else self.words["all_time"]


def as_html(page: LocalisedSummary) -> bytes:
    return TEMPLATES.get_template("summary.html").render(page=page, width=_CHART_WIDTH, height=_CHART_HEIGHT).encode()


def as_text(page: LocalisedSummary) -> bytes:
    parts = [f"{page.club.name}\n{page.player} · {page.period}"]
    for item in page.summary.items:
        form = [(page.words["form"], " ".join(str(game.rank) for game in item.form), "")] if item.form else []
        lines = [*page.figures(item), *form, *page.company(item)]
        written = (f"{label}: {value}" + f" ({note})" * bool(note) for label, value, note in lines)
        parts.append("\n".join([page.words[item.game_type], *written]))
    ending = page.warning if page.summary.items else page.words["empty"]
    return "\n\n".join(filter(None, [*parts, ending])).encode() + b"\n"


WRITERS = {"html": as_html, "text": as_text}
