"""A report as people read it, in one language: what the printed page, the message and the workbook have in common."""

import re
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from service.common.values import Id, Json
from service.exports.reports import Report, Section
from service.exports.translations import TRANSLATIONS, format_date
from service.store.clubs import Club
from service.store.players import ERASED_NAME


class LocalisedReport:
    def __init__(self, club: Club, report: Report, language: str) -> None:
        self.club, self.report, self.language, self.words = club, report, language, TRANSLATIONS[language]
        period = " – ".join(format_date(each, language) for each in report.period)
        self.title = " · ".join(filter(None, (self.name(report.title or "") or self.words[report.kind], period)))
        self.warning = self.words["open"].format(report.open_games) if report.open_games else ""
        now = datetime.now(UTC).astimezone(ZoneInfo(club.timezone))
        self.made = self.words["made"].format(f"{format_date(now, language)} {now:%H:%M}")

    def name(self, stored: str) -> str:
        """Translates the names that the service makes up in English."""
        guest = self.words["guest"].format(r"\1")
        return re.sub(r"(?:^|(?<=& ))Guest (\d+)(?=$| [&#])", guest, stored).replace(ERASED_NAME, self.words["erased"])

    def player_name(self, player: Id, stored: str) -> str:
        """Returns a player's name, with a tag if another player shares it."""
        return self.name(stored) + self.report.tag({"player": player})

    def caption(self, section: Section) -> str:
        return " · ".join(self.words[each] for each in section.title)

    def headings(self, section: Section) -> list[str]:
        return [self.words[column] for column in section.shown]

    def cells(self, section: Section) -> list[list[object]]:
        """Returns a section's cells, with a tag after each name that another player shares."""
        tagged = ({**row, "name": row["name"] + self.report.tag(row)} for row in section.rows)
        return [[self.cell(row, column) for column in section.shown] for row in tagged]

    def text(self, cell: object) -> str:
        if isinstance(cell, float) and self.language == "es":
            return str(cell).replace(".", ",")
        return format_date(cell, self.language) if isinstance(cell, date) else str(cell)

    def figure(self, column: str, cell: object) -> str:
        """Returns a figure for a message. Its label comes first, so that no word has to agree with the number."""
        return f"{self.words.get(f'{column}_figure', self.words[column]).lower()} {self.text(cell)}"

    def cell(self, row: Json, column: str) -> object:
        """Returns one translated cell. Numbers and dates stay as they are."""
        value = row[column]
        if column == "name":
            return self.name(value)
        if column == "game_type":
            return self.words[value]
        return self.words["yes"] if value is True else "" if value is None or value is False else value


def signed(chips: int) -> str:
    return f"{chips:+}" if chips else "0"
