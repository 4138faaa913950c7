"""Which columns are people, and which are not."""

import pytest

from tests.support.sheets import games, problems, read, warnings, workbook

SCORES = [(187, 142, 150), (96, 201, 133), (163, 158, 210)]
GAMES = [("2025-03-14", dict(zip(("Ana", "Beto", "Wara"), row, strict=True))) for row in SCORES]


def beside(heading, cells):
    rows = (f"2025-03-14,{a},{b},{c},{cell}\n" for (a, b, c), cell in zip(SCORES, cells, strict=True))
    return f"Date,Ana,Beto,Wara,{heading}\n" + "".join(rows)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Difference", (37, 68, 47)),
        ("Pozo", (30, 20, 20)),
        ("Kitty", (30, 20, 20)),
        ("Winner Score", (187, 201, 210)),
        ("Together", (479, 430, 531)),
        ("Max", (187, 201, 210)),
        ("Worst", (142, 96, 158)),
        ("Lead", (37, 68, 47)),
        ("Ana total", (187, 283, 446)),
    ],
)
def test_a_column_that_was_worked_out_is_no_person_and_gets_a_warning(heading, cells):
    assert games(beside(heading, cells)) == GAMES
    assert warnings(beside(heading, cells)) == [(1, heading, "unused_column")]


@pytest.mark.parametrize("heading", ["score_a", "Ronda", "Mesa", "Pozo"])
def test_a_column_that_may_be_a_players_scores_is_asked_about(heading):
    sheet = beside(heading, (171, 120, 199))
    assert problems(sheet) == [(1, heading, "columns_unclear")]
    assert games(sheet, columns="date,person,person,person,person")[0][1][heading] == 171
    assert games(sheet, columns="date,person,person,person,ignore") == GAMES


@pytest.mark.parametrize("heading", ["Ronda", "Mesa"])
def test_small_numbers_under_ronda_or_mesa_number_the_games_or_tables(heading):
    assert games(beside(heading, (1, 2, 3))) == GAMES


@pytest.mark.parametrize("name", ["Max", "Kitty", "J B", "Player A"])
def test_a_name_that_is_also_a_heading_is_a_person_where_it_has_scores(name):
    assert games(beside(name, (171, 120, 299)))[2][1][name] == 299


def test_ronda_is_not_dropped_for_playing_seldom_or_late():
    chips = "Date,Ana,Beto,Ronda\n" + "2025-03-14,5,-5,\n2025-03-21,-8,8,\n" * 5 + "2025-03-28,-1,-2,3"
    late = "Date,Ana,Beto,Ronda\n" + "2025-03-14,150,120,\n" * 600 + "2025-03-28,150,120,133"
    assert problems(chips) == problems(late) == [(1, "Ronda", "columns_unclear")]


def test_subtotals_do_not_make_a_worked_out_column_a_person():
    assert problems(beside("Best", (187, 201, 210)) + ",446,501,493,") == [(1, "Best", "columns_unclear")]


def test_the_same_headings_have_the_same_roles_all_through_a_file():
    headings, *rows = (line.split(",") for line in beside("Best", (187, 201, 210)).splitlines())
    assert games("\n".join(",".join(line) for row in rows for line in (headings, row))) == GAMES
    assert games(workbook(One=[headings, *rows[:2]], Two=[headings, rows[2]])) == GAMES


def test_rows_that_sum_to_zero_show_no_worked_out_column():
    assert games("Date,Ana,Beto,Wara\n2025-03-14,5,5,-10\n2025-03-21,3,3,-6") == [
        ("2025-03-14", {"Ana": 5, "Beto": 5, "Wara": -10}),
        ("2025-03-21", {"Ana": 3, "Beto": 3, "Wara": -6}),
    ]


def test_seats_may_be_lettered():
    sheet = "date,score_b,player_a,player_b,score_a\n2025-03-14,142,Ana,Beto,187"
    assert games(sheet) == [("2025-03-14", {"Ana": 187, "Beto": 142})]


def test_a_running_total_beside_the_scores_is_not_used():
    sheet = "Date,Player,Total,Score\n2025-03-14,Ana,5,5\n2025-03-14,Beto,7,7\n2025-03-21,Ana,8,3\n2025-03-21,Beto,8,1"
    assert games(sheet)[1] == ("2025-03-21", {"Ana": 3, "Beto": 1})


def test_a_clubs_own_numbers_are_no_ids_but_keep_namesakes_apart():
    sheet = "Fecha;Player ID;Jugador;Puntaje total\n14/03/2025;7;Ana;187\n14/03/2025;12;Beto;142\n"
    assert games(sheet) == [("2025-03-14", {"Ana": 187, "Beto": 142})]
    assert [each.player_id for each in read(sheet).games[0].scores] == [None, None]
    assert problems(sheet + "21/03/2025;8;Ana;90") == [(4, "Player ID", "namesakes")]


def test_a_team_has_members_and_a_guest_is_marked():
    sheet = "Date,Player,Score,Members,Guest\n2025-03-14,Reds,187,Ana & Beto,\n2025-03-14,Wara,142,,yes\n"
    team, guest = read(sheet).games[0].scores
    assert ([each.name for each in team.members], guest.guest) == (["Ana", "Beto"], True)
    assert problems(sheet.replace(" & Beto", "")) == [(2, "Members", "not_members")]


def test_standings_above_the_games_or_on_another_sheet_are_not_games():
    standings, played = [["Player", "Points"], ["Ana", 5], ["Beto", 3]], [["Date", "Ana", "Beto"], ["2025-03-14", 5, 3]]
    for book in (workbook(Table=standings, Games=played), workbook(Both=standings + played)):
        assert games(book) == [("2025-03-14", {"Ana": 5, "Beto": 3})]


def test_small_scores_that_fit_a_formula_by_chance_are_scores():
    sheet = "Date,Ana,Beto,Wara\n2025-03-14,3,2,1\n2025-03-14,1,3,2\n2025-03-15,2,1,3\n2025-03-15,3,1,2"
    assert [len(scores) for _, scores in games(sheet)] == [3] * 4


def test_a_check_that_chips_balance_is_no_person():
    assert games("Date,Ana,Beto,Check\n2025-03-14,5,-5,0") == [("2025-03-14", {"Ana": 5, "Beto": -5})]


def test_ronda_and_mesa_are_asked_about_where_they_are_the_only_players():
    assert problems("Date,Ronda,Mesa\n2025-03-14,150,120") == [
        (1, name, "columns_unclear") for name in ("Ronda", "Mesa")
    ]


def test_a_workbooks_number_is_no_list_of_members():
    book = workbook(One=[["2025-03-14", "Reds", 187, 2]])
    assert problems(book, header_row=0, columns="date,player,score,members") == [(1, "D", "not_members")]
