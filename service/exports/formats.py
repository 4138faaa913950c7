"""Writes reports as files. Every format carries the same rows, and a name is always text."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined

from service.exports import workbooks
from service.exports.localised import LocalisedReport
from service.exports.reports import Report
from service.store.clubs import Club

SEPARATORS = {"comma": ",", "semicolon": ";"}

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
TEMPLATES = Environment(
    loader=PackageLoader("service.exports", "."), autoescape=True, trim_blocks=True, undefined=StrictUndefined
)


@dataclass(frozen=True)
class Style:
    language: str | None = None  # without one, a workbook is for programs
    separator: str = ","


@dataclass(frozen=True)
class Format:
    media_type: str
    extension: str
    write: Callable[[Club, Report, Style], bytes]


def render(club: Club, format_name: str, report: Report, style: Style) -> tuple[str, bytes]:
    """Returns a file's name and its content."""
    return file_name(club, format_name, report.label), FORMATS[format_name].write(club, report, style)


def file_name(club: Club, format_name: str, label: Sequence[str]) -> str:
    """Makes a file's name. Part of the club's id keeps clubs of like names apart."""
    return f"{file_stem([club.name, club.id[:4], *label])}.{FORMATS[format_name].extension}"


def file_stem(parts: Sequence[str]) -> str:
    """Joins these into a name that is safe on any system."""
    return "-".join(filter(None, ("-".join(re.findall(r"\w+", part))[:40] for part in parts)))


def is_for_people(format_name: str, style: Style) -> bool:
    """Returns whether a file is meant for people. Such a file has the teams' table too, after the people's."""
    return format_name in ("html", "text") or (format_name == "xlsx" and style.language is not None)


def _json(_club: Club, report: Report, _style: Style) -> bytes:
    return msgspec.json.encode(report.value)


def _csv(_club: Club, report: Report, style: Style) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=style.separator)
    writer.writerow(report.columns)
    for section in report.own_sections:
        writer.writerows([_csv_cell(row[column], style.separator) for column in report.columns] for row in section.rows)
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(cell: object, separator: str) -> object:
    """Escapes a cell so that it is never a formula.

    With semicolons, a fraction gets the decimal comma of the regions that use them.
    """
    if isinstance(cell, float) and separator == ";":
        return str(cell).replace(".", ",")
    if not isinstance(cell, str):
        return cell
    # Excel starts a new cell at its own region's separator, even inside a name.
    parts = re.split(rf'([;{"," * (separator == ";")}][\s"]*)', cell)
    return "".join(f"'{part}" if part.startswith(_FORMULA_STARTS) else part for part in parts)


def _xlsx(club: Club, report: Report, style: Style) -> bytes:
    return (
        workbooks.for_people(LocalisedReport(club, report, style.language))
        if style.language
        else workbooks.for_programs(report)
    )


def _html(club: Club, report: Report, style: Style) -> bytes:
    return (
        TEMPLATES.get_template("printed.html")
        .render(page=LocalisedReport(club, report, style.language or "en"))
        .encode()
    )


def _text(club: Club, report: Report, style: Style) -> bytes:
    """Writes a message for a chat group, whose font can't align columns: a rank, a name and the deciding figures."""
    page = LocalisedReport(club, report, style.language or "en")
    parts = [f"{club.name}\n{page.title}"]
    for section in report.sections:
        brief = msgspec.structs.replace(section, shown=("rank", "name", *section.brief))
        lines = (_line(page, section.brief, row) for row in page.cells(brief))
        parts.append("\n".join([page.caption(section), *lines]))
    return (
        "\n\n".join(filter(None, [*parts, "" if report.sections else page.words["empty"], page.warning])).encode()
        + b"\n"
    )


def _line(page: LocalisedReport, columns: Sequence[str], row: Sequence[object]) -> str:
    rank, name, *cells = row
    figures = (page.figure(column, cell) for column, cell in zip(columns, cells, strict=True) if cell != "")
    return f"{f'{rank}.' if rank else '–'} {name}: {' · '.join(figures)}"


FORMATS = {
    "json": Format("application/json", "json", _json),
    "csv": Format("text/csv", "csv", _csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx", _xlsx),
    "html": Format("text/html", "html", _html),
    "text": Format("text/plain", "txt", _text),
}
