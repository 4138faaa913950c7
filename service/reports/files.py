"""Standings as files. Every format carries the same rows, and a name is always text."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

import msgspec
import xlsxwriter
from jinja2 import Environment, PackageLoader
from msgspec.structs import astuple

from service.reports.standings import Standing, Standings
from service.rules.registry import GAMES
from service.store.clubs import Club

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_pages = Environment(loader=PackageLoader("service.reports", "."), autoescape=True, trim_blocks=True)


@dataclass(frozen=True)
class Format:
    media_type: str
    write: Callable[[Club, Sequence[Standings]], bytes]
    adds_teams: bool = False  # their table, after the people's


def render(club: Club, extension: str, tables: Sequence[Standings], *, teams: bool = False) -> tuple[str, bytes]:
    """A file's name and content."""
    return _file_name(club, tables[0], f"{'-teams' * teams}.{extension}"), FORMATS[extension].write(club, tables)


def _file_name(club: Club, standings: Standings, ending: str) -> str:
    """Safe on any system. Part of the club's id keeps apart two clubs whose names are alike."""
    words = "-".join(re.findall(r"\w+", club.name))[:40]
    return "-".join(filter(None, (words, club.id[:4], *map(str, standings.period.values())))) + ending


def _header(standings: Standings) -> list[str]:
    return [*standings.period, *Standing.__struct_fields__]


def _cells(standings: Standings, row: Standing) -> list[date | str | int]:
    return [*standings.period.values(), *astuple(row)]


def _by_game(standings: Standings) -> dict[str, list[Standing]]:
    tables = {game.title: [row for row in standings.items if row.game_type == name] for name, game in GAMES.items()}
    return {title: rows for title, rows in tables.items() if rows}


def _json(_club: Club, tables: Sequence[Standings]) -> bytes:
    return msgspec.json.encode(tables[0])


def _csv(_club: Club, tables: Sequence[Standings]) -> bytes:
    standings, text = tables[0], io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_header(standings))
    writer.writerows(map(_never_a_formula, _cells(standings, row)) for row in standings.items)
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(cell: date | str | int) -> date | str | int:
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, Excel starts a new cell at one, even inside a name.
    parts = re.split(r'(;[\s"]*)', cell)
    return "".join(f"'{part}" if part.startswith(_FORMULA_STARTS) else part for part in parts)


def _xlsx(_club: Club, tables: Sequence[Standings]) -> bytes:
    standings, file = tables[0], io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        for title, rows in (_by_game(standings) or {"Standings": []}).items():
            sheet = book.add_worksheet(title)
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.write_row(0, 0, _header(standings), book.add_format({"bold": True}))
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, _cells(standings, row))
                if tag := standings.tag(row):  # in the cell's format, so that its value is still exactly the name
                    shown = book.add_format({"num_format": f'@"{tag}"'})
                    sheet.write_string(number, _header(standings).index("name"), row.name, shown)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def _html(club: Club, tables: Sequence[Standings]) -> bytes:
    page = _pages.get_template("standings.html")
    titled = [
        (title + side, table, rows)
        for side, table in zip(("", ": teams"), tables, strict=False)
        for title, rows in _by_game(table).items()
    ]
    return page.render(club=club, standings=tables[0], tables=titled).encode()


FORMATS = {
    "json": Format("application/json", _json),
    "csv": Format("text/csv", _csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "html": Format("text/html", _html, adds_teams=True),
}
