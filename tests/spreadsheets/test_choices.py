"""What can be said outright, what is asked for, and what is shown of the file."""

from datetime import date

import pytest

from tests.support.sheets import games, problems, read, workbook

GAME = [("2025-03-14", {"Ana": 187, "Beto": 142})]
MARCH = [["Date", "Ana", "Beto"], ["2025-03-14", 187, 142]]


def shown(content, **choices):
    return [
        (sheet.name, sheet.header_row, sheet.used, ",".join(column.role for column in sheet.columns))
        for sheet in read(content, **choices).sheets
    ]


def test_a_file_with_no_headings_is_shown_with_a_guess_and_read_once_that_is_said():
    sheet, roles = "2025-03-14,Ana,Beto,187,142", "date,player,player,score,score"
    assert problems(sheet) == [(None, None, "no_headings")]
    assert (shown(sheet), read(sheet).sheets[0].rows) == ([(None, 0, True, roles)], [sheet.split(",")])
    assert games(sheet, header_row=0, columns=roles) == GAME


def test_german_headings_are_shown_with_a_guess_and_read_once_that_is_said():
    sheet = "Liga\nDatum;Spieler;Punkte\n14.03.2025;Ana;187\n14.03.2025;Beto;142"
    assert (problems(sheet), shown(sheet)) == ([(None, None, "no_headings")], [(None, 2, True, "date,player,score")])
    assert [each.heading for each in read(sheet).sheets[0].columns] == ["Datum", "Spieler", "Punkte"]
    assert games(sheet, columns="date,player,score") == GAME


def test_a_refusal_shows_every_sheet_and_one_can_be_chosen():
    book = workbook(March=MARCH, Notes=[["Bring dice"]], April=[MARCH[0], ["soon", 1, 2]])
    assert [(each.sheet, each.code) for each in read(book).problems] == [("April", "not_a_date")]
    assert [(name, used) for name, _, used, _ in shown(book)] == [("March", True), ("Notes", False), ("April", True)]
    assert games(book, sheet="march") == GAME
    assert (problems(book, sheet="May"), len(shown(book, sheet="May"))) == ([(None, None, "no_sheet")], 3)


def test_roles_that_were_said_are_not_forced_on_a_sheet_that_is_laid_out_otherwise():
    book = workbook(March=MARCH, April=[["Ana", "Beto", "Date"], [1, 2, "2025-04-04"]])
    assert problems(book, columns="date,person,person") == [(1, None, "sheets_differ")]


def test_the_row_of_headings_can_be_said():
    assert (
        games(
            "Date,Bar,Season\n2025-01-01,1,2\nDatum,Ana,Beto\n2025-03-14,187,142",
            header_row=3,
            columns="date,person,person",
        )
        == GAME
    )


def test_every_role_can_be_said():
    sheet = "2025-03-14,20:00,7,Bar,kabu,Ana,5,1,x\n2025-03-14,20:00,7,Bar,kabu,Beto,-5,2,y"
    (game,) = read(sheet, header_row=0, columns="date,time,game,table,game_type,player,score,rank,ignore").games
    assert (game.night, game.label, game.table, game.game_type) == (date(2025, 3, 14), "7", "Bar", "oicho_kabu")
    assert [(each.name, each.score, each.rank) for each in game.scores] == [("Ana", 5, 1), ("Beto", -5, 2)]


def test_the_game_type_is_the_one_said_where_the_file_has_none():
    assert read(workbook(March=MARCH), game_type="oicho_kabu").games[0].game_type == "oicho_kabu"


def test_chips_with_decimals_need_a_scale_that_makes_them_whole():
    sheet = "Date;Ana;Beto\n2025-03-14;1,25;-1.25"
    assert problems(sheet) == problems(sheet, scale=10) == [(2, "Ana", "not_a_number"), (2, "Beto", "not_a_number")]
    assert games(sheet, scale=100) == [("2025-03-14", {"Ana": 125, "Beto": -125})]
    assert problems("Date;Ana;Beto\n2025-03-14;1,250;0", scale=100) == [(2, "Ana", "thousands_or_decimals")]


def test_a_zero_is_a_score_unless_it_is_said_to_mean_absent():
    sheet = "Date,Ana,Beto,Wara\n2025-03-14,187,142,0"
    assert (games(sheet)[0][1]["Wara"], games(sheet, zero="absent")) == (0, GAME)


def test_a_row_with_a_problem_can_be_skipped():
    assert games("Date,Ana,Beto\n2025-03-14,lost,1\n,187,142", skip_rows=(2,)) == GAME


@pytest.mark.parametrize(
    ("row", "asks"),
    [
        ("14/03/2025,1,2", ()),
        ("04/03/2025,1,2", ("date_order",)),
        ("14 Mar,1,2", ("year",)),
        ("4/3,1,2", ("year", "date_order")),
        ("2025-03-14,1.5,-1.5", ("scale",)),
        (",1,2", ("night",)),
    ],
)
def test_only_what_is_needed_is_asked_for_and_it_stays_so_once_answered(row, asks):
    answers = {"date_order": "dmy", "year": 2025, "scale": 10, "night": date(2025, 3, 14)}
    sheet = "Date,Ana,Beto\n" + row
    answered = read(sheet, **{name: answers[name] for name in asks})
    assert (read(sheet).asks, answered.asks, answered.problems) == (asks, asks, [])
