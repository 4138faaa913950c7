"""Writes a report as an Excel workbook."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

import xlsxwriter

from service.exports.localised import LocalisedReport
from service.exports.reports import Report
from service.exports.translations import TRANSLATIONS


def for_programs(report: Report) -> bytes:
    with _workbook(file := io.BytesIO()) as book:
        titled = {TRANSLATIONS["en"][each.title[0]]: each.rows for each in report.own_sections}
        for title, rows in (titled or {TRANSLATIONS["en"][report.kind]: []}).items():
            sheet = _sheet(book, title, report.columns, ([row[each] for each in report.columns] for row in rows))
            for number, row in enumerate(rows, 1):
                if tag := report.tag(row):  # in the cell's format, so that its value is still exactly the name
                    shown = book.add_format({"num_format": f'@"{tag}"'})
                    sheet.write_string(number, report.columns.index("name"), row["name"], shown)
    return file.getvalue()


def for_people(page: LocalisedReport) -> bytes:
    """Writes a translated workbook.

    The headings stay in the first row, so that it sorts and filters, and the title goes below the table.
    """
    with _workbook(file := io.BytesIO()) as book:
        tables = [(page.caption(each), page.headings(each), page.cells(each)) for each in page.report.sections]
        for title, headings, cells in tables or [(page.words[page.report.kind], [page.words["empty"]], [])]:
            notes = filter(None, (page.club.name, page.title, page.warning, page.made))
            _sheet(book, title, headings, cells).write_column(len(cells) + 2, 0, notes)
    return file.getvalue()


def _workbook(file: io.BytesIO) -> Any:
    return xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"})


def _sheet(book: Any, title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Any:
    sheet = book.add_worksheet(title)
    sheet.add_write_handler(str, type(sheet).write_string)
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    for number, row in enumerate(rows, 1):
        sheet.write_row(number, 0, row)
    sheet.freeze_panes(1, 0)
    sheet.autofit()
    return sheet
