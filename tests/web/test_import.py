"""A manager imports the club's own sheets, on a phone."""

import io

import openpyxl
from playwright.sync_api import expect

from tests.support.device import PHONE


def choose(device, name, content):
    buffer = content.encode() if isinstance(content, str) else content
    device.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": buffer})
    return device.shows(name).lacks("Loading…")


def settled(device):
    expect(device.page.locator(".reading")).to_have_attribute("aria-busy", "false")
    return device


def roles(device):
    return (
        settled(device)
        .page.locator(".roles select")
        .evaluate_all("all => all.map(each => each.selectedOptions[0].text)")
    )


def season(club):
    return sorted((row["name"], row["games"], row["score"]) for row in club.get("/standings")["items"])


def test_german_headings_take_one_tap_and_are_remembered(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "März.csv", "Datum;Spieler;Punkte\n14.03.2025;Ana;187\n14.03.2025;<b>Beto</b>;142\n")
    assert roles(phone) == ["Date", "Names", "Scores"]
    phone.tap("The columns are right as shown").shows("New games: 1", "Games: 1 · Wins: 1 · Total: 187")
    settled(phone).tap("Store these games").shows("Games stored: 1", "März.csv", "14 Mar 2025 · Games: 1")

    choose(phone.reload(), "April.csv", "Datum;Spieler;Punkte\n18.04.2025;Ana;100\n18.04.2025;<b>Beto</b>;120\n")
    phone.shows("the choices that you made", "New games: 1", "In the club as Ana").tap("Store these games")
    phone.shows("18 Apr 2025 · Games: 1")
    assert season(club) == [("<b>Beto</b>", 2, 262), ("Ana", 2, 287)]


def test_a_file_with_no_headings_and_no_year(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "liga.csv", "14 Mar,Ana,Beto,187,142\n21 Mar,Beto,Ana,90,100\n").lacks("Year of the first date")
    phone.tap("The columns are right as shown").shows("has no year")
    phone.page.get_by_label("Year of the first date").press_sequentially("2025", delay=150)
    settled(phone.shows("21 Mar 2025")).tap("Store these games").shows("Games stored: 2")
    assert season(club) == [("Ana", 2, 287), ("Beto", 2, 232)]


def test_each_column_that_may_be_a_player_must_be_answered_for(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "liga.csv", "Fecha;Ana;Beto;Ronda;Mesa\n14/03/2025;187;142;150;99\n21/03/2025;96;201;120;170\n")
    phone.shows("To put right: 2").tap("One player").shows("To put right: 1", "New games: 2")
    settled(phone).tap_disabled("Store these games").shows("First say what the marked columns hold.")
    assert roles(phone.choose("Column E", "One player").lacks("To put right")) == ["Date", *["One player"] * 4]
    phone.shows("Total: 269").tap("Store these games").shows("Games stored: 2")
    assert [name for name, *_ in season(club)] == ["Ana", "Beto", "Mesa", "Ronda"]


def test_a_bad_row_is_marked_and_passed_over_and_another_file_keeps_the_choices(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "liga.csv", "Fecha;Ana;Beto\n03/04/2025;87+77;120\n10/04/2025;1;2\n")
    expect(phone.page.locator(".sheet-grid .wrong")).to_have_text(["03/04/2025", "87+77"])
    settled(phone.choose("Order of dates", "Day, month, year").shows("To put right: 1")).tap("Pass over row 2")
    settled(phone.shows("New games: 1")).tap("Read row 2 again").shows("87+77 is not a whole number")
    choose(phone, "bien.csv", "Fecha;Ana;Beto\n03/04/2025;164;120\n10/04/2025;1;2\n").shows(
        "New games: 2", "3 Apr 2025"
    )


def test_twins_are_joined_with_a_tap_and_a_name_is_given_to_a_member(club, device):
    club.players("José Quispe", "Ana Peña")
    phone = device(club, "/manage/import", size=PHONE)
    rows = ["14/03/2025;Beto;100", "14/03/2025;Pepe;90", "21/03/2025;Betto;80", "21/03/2025;Ana;70"]
    choose(phone, "liga.csv", "\n".join(["Fecha;Jugador;Puntos", *rows]))
    settled(phone.tap("Same as Beto", within="Betto").shows("Counted as Beto")).tap("Same as Ana Peña", within="Ana")
    settled(phone.shows("In the club as Ana Peña")).tap("Change", within="Pepe").tap("José Quispe")
    settled(phone.shows("Who would be new (1): Beto")).tap("Store these games").shows("Games stored: 2")
    assert season(club) == [("Ana Peña", 1, 70), ("Beto", 2, 180), ("José Quispe", 1, 90)]


def test_an_edited_row_needs_an_answer_and_taking_back_leaves_the_pages_as_they_were(club, device):
    [ana] = club.players("Ana")
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "uno.csv", "Date,Ana,Beto\n2025-03-14,187,142\n").tap("Store these games").shows("Games stored: 1")
    choose(phone, "dos.csv", "Date,Ana,Beto\n2025-03-14,178,142\n").shows("New games: 0. Already there: 0. Edited: 1.")
    settled(phone.tap_disabled("Store these games").tap("Replace the old games")).tap("Store these games")
    phone.shows("Games stored: 1")
    expect(phone.page.locator("ul.imports li")).to_have_count(2)
    assert season(club) == [("Ana", 1, 178), ("Beto", 1, 142)]
    phone.tap("Take it back").tap("Take it back").lacks("dos.csv")
    assert season(club) == [("Ana", 1, 187), ("Beto", 1, 142)]
    phone.tap("Take it back").tap("Take it back").lacks("Earlier imports")
    phone.go("/manage/roster").shows("Ana").lacks("Beto").go(f"/player/{ana}").shows("Nothing here yet")
    phone.go("/nights/2025-03-14").lacks("Loading…").lacks("Beto")


def test_a_workbooks_sheet_and_row_of_headings_can_be_chosen(club, device):
    book = openpyxl.Workbook()
    for title, rows in {"Notas": [["Traer dados"]], "Fichas": [["Liga"], ["Ana", "Beto"], [1.5, -1.5]]}.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    phone = choose(device(club, "/manage/import", size=PHONE), "liga.xlsx", file.getvalue())
    settled(phone.choose("Sheet", "Fichas")).choose("Row of headings", "Row 2").shows("No column has the dates")
    phone.fill("Night of these games", "2025-03-14").choose("Game", "Oicho-Kabu")
    phone.choose("Chips with decimals", "Multiply by 10").shows("Ana +15, Beto −15")
    settled(phone).tap("Store these games").shows("Games stored: 1")
    assert season(club) == [("Ana", 1, 15), ("Beto", 1, -15)]


def test_progress_says_how_far_a_long_import_has_come(club, device):
    rows = (f"{2000 + number // 100}-03-14,{number % 199},{number % 101}" for number in range(2500))
    phone = choose(device(club, "/manage/import", size=PHONE), "todo.csv", "\n".join(["Date,Ana,Beto", *rows]))
    phone.tap("Store these games").shows(" of 2,500", timeout=60_000).shows("Games stored: 2,500", timeout=120_000)


def test_a_row_that_was_passed_over_is_read_in_a_file_of_another_name(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    march = "Date,Ana,Beto\n2025-03-14,87+77,120\n2025-03-21,1,2\n"
    choose(phone, "marzo.csv", march).tap("Pass over row 2").shows("New games: 1")
    choose(phone, "marzo.csv", march + "2025-03-28,3,4\n").shows("New games: 2", "Read row 2 again")
    choose(phone, "abril.csv", "Date,Ana,Beto\n2025-04-11,5,6\n2025-04-18,7,8\n").shows("New games: 2")


def test_remembered_choices_that_drop_a_player_are_on_show(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "marzo.csv", "Date,Ana,Beto,Caro\n2025-03-14,1,2,3\n").choose("Column D", "Ignore")
    settled(phone.lacks("Total: 3")).expand("Rules")
    settled(phone.choose("A 0 under a name is", "Didn't play")).tap("Store these games").shows("Games stored: 1")
    choose(phone, "abril.csv", "Date,Ana,Beto,Caro\n2025-04-11,4,5,6\n").shows("Ignored columns: Caro")
    expect(phone.page.get_by_label("A 0 under a name is")).to_be_visible()


def test_nothing_can_be_changed_while_it_is_stored_and_a_lost_wifi_moves_nothing(club, on_wifi):
    phone = on_wifi(club, "/manage/import", size=PHONE)
    settled(choose(phone, "liga.csv", "Date,Ana,Beto,Caro\n2025-03-14,1,2,3\n"))
    column = phone.page.get_by_label("Column B")
    place = "select => select.getBoundingClientRect().top + scrollY"
    before = column.evaluate(place)
    phone.network.set("cut")
    phone.choose("Column B", "Ignore").shows("Check the wifi")
    assert column.evaluate(place) == before
    phone.network.set(None)
    settled(phone).network.set("hang")
    phone.tap("Store these games")
    expect(column).to_be_disabled()
    expect(phone.page.locator("input[type=file]")).to_be_disabled()
    phone.network.set("cut")
    expect(column).to_be_enabled()
    phone.network.set(None)
    phone.saved().tap("Store these games").shows("Games stored: 1")
    assert season(club) == [("Beto", 1, 2), ("Caro", 1, 3)]


def test_the_file_waits_while_another_page_is_looked_at_and_is_read_afresh(club, device):
    phone = device(club, "/manage/import", size=PHONE)
    choose(phone, "liga.csv", "Date,Ana,Beto\n2025-03-14,1,2\n").go("/manage/roster").lacks("liga.csv")
    club.players("Ana")
    phone.go("/manage/import").shows("liga.csv", "Who would be new (1): Beto")
