"""Small made-up sheets, saved in the ways that people save them."""

from datetime import datetime

import pytest

from tests.support.sheets import games, problems, read, workbook

GAMES = [("2025-03-14", {"José Peña": 187, "Wara": 142}), ("2025-03-21", {"Wara": 163, "Íñigo": 58})]
BY_PLAYER = (
    "Date,Player,Score\n2025-03-14,José Peña,187\n2025-03-14,Wara,142\n2025-03-21,Wara,163\n2025-03-21,Íñigo,58\n"
)
BY_COLUMN = "Fecha;José Peña;Wara;Íñigo\n14/03/2025;187;142;\n21/03/2025;;163;58\n"
BY_SEAT = "日付,名前1,得点1,名前2,得点2\n2025年3月14日,José Peña,187,Wara,142\n2025年3月21日,Wara,163,Íñigo,58\n"


@pytest.mark.parametrize("sheet", [BY_PLAYER, BY_COLUMN, BY_SEAT], ids=["by player", "by column", "by seat"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(";", ",").replace(",", "\t").encode("utf-16"),
        lambda text: "Liga de cacho, 2025\n\n" + text.replace("\n", "\n\n"),
        lambda text: text.replace(";", ",").replace(",", " ; "),
        lambda text: text.replace("Date,Player", "DATE,player").replace("Fecha", "FECHA").replace("点1", "点 １"),
        lambda text: text + "TOTAL" + (";1" if ";" in text else ",1") * 2,
        lambda text: text.replace("187", "１８７").replace("142", "142.0").replace("163", "1.63E+02"),
    ],
    ids=["plain", "Excel", "Unicode text", "title", "spaces", "capitals", "totals", "numbers"],
)
def test_every_layout_gives_the_same_games_however_it_was_saved(sheet, saved):
    assert games(saved(sheet)) == GAMES


def test_older_encodings_are_guessed_or_can_be_given():
    assert games(BY_COLUMN.encode("cp1252")) == games(BY_COLUMN.encode("mac_roman"), encoding="mac_roman") == GAMES
    assert games("日付,田中,鈴木\n2025/3/14,1,2".encode("cp932")) == [("2025-03-14", {"田中": 1, "鈴木": 2})]
    assert problems(BY_COLUMN.encode("cp1252"), encoding="utf-8") == [(None, None, "encoding")]


def test_a_workbook_is_read_sheet_by_sheet_and_what_holds_no_games_is_named():
    content = workbook(
        One=[[], [None, "Date", "José Peña", "Wara", "Where"], [None, datetime(2025, 3, 14, 21), 187, 142.0, "Bar 2"]],  # noqa: DTZ001
        Notes=[["Bring dice"]],
        Two=[["Fecha", "Wara", "Íñigo", "Total"], ["21 de marzo de 2025", 163, 58, 221]],
    )
    assert games(content) == GAMES
    assert [(each.sheet, each.value) for each in read(content).warnings] == [
        ("One", "Where"),
        ("Notes", "Notes"),
        ("Two", "Total"),
    ]


@pytest.mark.parametrize(
    "written",
    [
        "2025/3/14",
        "14.03.2025",
        "3/14/2025",
        "20250314",
        "14-Mar-25",
        "March 14th, 2025",
        "vie, 14 mar 2025",
        "2025-03-14 21:30",
        "45730",
        "令和7年3月14日",
        "2025年3月14日(金)",
        "3/14/25 9:30 PM",
    ],
)
def test_a_date_may_be_spelt_in_many_ways(written):
    assert games(f'Date;A;B\n"{written}";1;2')[0][0] == "2025-03-14"


def test_the_whole_column_settles_the_order_of_day_and_month_or_else_it_is_asked():
    def sheet(*dates):
        return "Date,A,B\n" + "".join(f"{each},1,2\n" for each in dates)

    assert games(sheet("03/04/2025", "2025-01-02", "13/04/2025"))[0][0] == "2025-04-03"
    assert games(sheet("03/04/2025", "04/13/2025"))[0][0] == "2025-03-04"
    assert problems(sheet("03/03/2025", "03/04/2025", "05/04/2025")) == [(3, "Date", "date_order")]
    assert games(sheet("03/04/2025"), date_order="mdy")[0][0] == "2025-03-04"
    assert problems(sheet("13/04/2025", "14/04/2025", "04/15/2025")) == [(4, "Date", "other_order")]
    assert problems(sheet("14/03/25")) == [(2, "Date", "date_order")]  # or 2014
    assert games(sheet("14/03/25", "28/03/25"))[0][0] == "2025-03-14"


@pytest.mark.parametrize(
    "sheet",
    [
        "Fecha;Nº Partida;José Peña;Wara\n14/03/2025;1;187;142\n14/03/2025;Total;187;142\nTotal 2025;;187;142",
        "Fecha;Día;Hora;Jornada;N° de juego;José Peña;Wara;Total puntos\n14/03/2025;viernes;21:30;3;1;187;142;329",
        "Fecha;Lugar;Nombre;Apellido;Resultado\n14/03/2025;La Cueva;José;Peña;187\n14/03/2025;La Cueva;Wara;;142",
        "日付,試合No,人数,名前①,得点①,名前②,得点②\n2025/3/14,1,2,José Peña,187,Wara,142\n2025/3/14,小計,,,187,,142",
        "Fecha;J1;P1;J2;P2\nsabado 14 de marzo de 2025;José Peña;187;Wara;142",
    ],
)
def test_the_columns_and_rows_that_clubs_add_are_taken_for_what_they_are(sheet):
    assert games(sheet) == GAMES[:1]


def test_what_may_have_been_meant_otherwise_gets_a_warning():
    def warnings(content):
        return [(each.code, each.value) for each in read(content).warnings]

    assert games("Fecha;A;J;N\n14/03/2025;1;2;3") == [("2025-03-14", {"A": 1, "J": 2, "N": 3})]
    assert games("Fecha;Suma Quispe;Ana\n14/03/2025;1;2") == [("2025-03-14", {"Suma Quispe": 1, "Ana": 2})]
    assert warnings("Date,Tanda,Player,Score\n2025-03-14,1,Ana,1") == [("unused_column", "Tanda")]
    night = [["Date", "Ana", "Beto"], ["2025-03-14", 1, 2]]
    assert warnings(workbook(March=night, Summary=night)) == [("two_sheets", "March")]
    assert problems("Fecha;Jugador;Total;Puntos\n14/03/2025;Ana;187;3") == [(1, "Puntos", "twin_column")]


def test_every_problem_is_named_by_its_row_and_column():
    sheet = "Title\n\nDate,Player,Score\nUnknown,Ana,1\n2025-01-01,Ana,87+77\n2025-01-01,,5\n2025-02-30,Ana,1.5\n"
    assert problems(sheet) == [
        (4, "Date", "not_a_date"),
        (5, "Score", "not_a_number"),
        (6, "Player", "empty"),
        (7, "Date", "not_a_date"),
        (7, "Score", "not_a_number"),
    ]
    assert problems("Date,Player,Score,Points\n") == [(1, "Points", "twin_column")]
    assert problems("Date,Player,Game\n") == [(1, "Player", "missing_column")]
    assert problems("Date,A,B,\n2025-01-01,1,2,3") == [(2, "D", "no_heading")]
    assert len(problems("Date,A,B\n" + "x,1,2\n" * 150)) == 100
    for content, code in (("", "no_headings"), ("Date,A,B", "no_games"), (b"PK\x03\x04 broken", "unreadable")):
        assert problems(content) == [(None, None, code)]
