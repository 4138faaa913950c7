"""Makes small sheets, and reads them."""

import csv
import io
from datetime import date

import openpyxl

from service.spreadsheets.choices import Choices, Clock
from service.spreadsheets.reader import contents_of

CLOCK = Clock(date(2026, 12, 1))


def read(content, clock=CLOCK, **choices):
    if isinstance(choices.get("columns"), str):
        choices["columns"] = tuple(choices["columns"].split(","))
    return contents_of(content.encode() if isinstance(content, str) else content, Choices(**choices), clock)


def games_in(found):
    return [(str(game.night), {each.name: each.score for each in game.scores}) for game in found.games]


def games(content, **choices):
    found = read(content, **choices)
    assert found.problems == []
    return games_in(found)


def problems(content, **choices):
    return [(each.row, each.column, each.code) for each in read(content, **choices).problems]


def warnings(content, **choices):
    return [(each.row, each.column, each.code) for each in read(content, **choices).warnings]


def text(rows, delimiter=","):
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(rows)
    return file.getvalue().encode()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
