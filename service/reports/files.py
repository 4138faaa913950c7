"""Tables as files. Every format carries the same rows, and a name is always text."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

import msgspec
import xlsxwriter
from jinja2 import Environment, PackageLoader

from service.reports.sheets import Report, Sheet
from service.rules.registry import GAMES
from service.store.clubs import Club

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_pages = Environment(loader=PackageLoader("service.reports", "."), autoescape=True, trim_blocks=True)


@dataclass(frozen=True)
class Format:
    media_type: str
    write: Callable[[Club, Report], bytes]
    adds_teams: bool = False  # their table, after the people's


def render(club: Club, extension: str, report: Report) -> tuple[str, bytes]:
    """A file's name, which is safe on any system, and its content. Part of the club's id keeps like names apart."""
    parts = ("-".join(re.findall(r"\w+", part))[:40] for part in (club.name, club.id[:4], *report.label))
    return f"{'-'.join(filter(None, parts))}.{extension}", FORMATS[extension].write(club, report)


def _own(report: Report) -> list[Sheet]:
    return [sheet for sheet in report.sheets if not sheet.is_extra]


def _json(_club: Club, report: Report) -> bytes:
    return msgspec.json.encode(report.value)


def _csv(_club: Club, report: Report) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(report.columns)
    for sheet in _own(report):
        writer.writerows([_never_a_formula(row[column]) for column in report.columns] for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, Excel starts a new cell at one, even inside a name.
    parts = re.split(r'(;[\s"]*)', cell)
    return "".join(f"'{part}" if part.startswith(_FORMULA_STARTS) else part for part in parts)


def _xlsx(_club: Club, report: Report) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        titled = {GAMES[each.game_type].title: each.rows for each in _own(report)}
        for title, rows in (titled or {"Standings": []}).items():
            sheet = book.add_worksheet(title)
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.write_row(0, 0, report.columns, book.add_format({"bold": True}))
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, [row[column] for column in report.columns])
                if tag := report.tag(row):  # in the cell's format, so that its value is still exactly the name
                    shown = book.add_format({"num_format": f'@"{tag}"'})
                    sheet.write_string(number, report.columns.index("name"), row["name"], shown)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def _html(club: Club, report: Report) -> bytes:
    return _pages.get_template("standings.html").render(club=club, report=report, games=GAMES).encode()


FORMATS = {
    "json": Format("application/json", _json),
    "csv": Format("text/csv", _csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "html": Format("text/html", _html, adds_teams=True),
}
