import csv
import html
import io
import re

import openpyxl


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def assert_exports_agree(club, path):
    standings = club.get(path)
    period = {name: standings[name] for name in ("night", "from", "to") if name in standings}
    expected = [period | row for row in standings["items"]]
    files = {name: club.send("get", path, params={"format": name}).content for name in ("csv", "xlsx", "html")}

    unguarded = [row | {"name": row["name"].removeprefix("'")} for row in csv_rows(files["csv"])]
    assert unguarded == [{name: str(value) for name, value in row.items()} for row in expected]

    sheets = [list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(files["xlsx"]))]
    cells = [dict(zip(header, row, strict=True)) for header, *rows in sheets for row in rows]
    assert [row | {name: str(row[name].date()) for name in period} for row in cells] == expected

    printed = re.findall(r"<td>(?:<bdi>)?([^<]*)", files["html"].decode())
    columns = ("rank", "name", "games", "wins", "last_places", "score")
    assert list(map(html.unescape, printed)) == [str(row[column]) for row in expected for column in columns]
