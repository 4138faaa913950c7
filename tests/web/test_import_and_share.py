from datetime import date

import requests

from tests.support.client import Client
from tests.support.device import PHONE
from tests.support.processes import Server, environment, eventually


def choose(device, name, text):
    device.page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )
    return device


def pasted(device):
    device.page.evaluate("document.body.append(Object.assign(document.createElement('textarea'), { id: 'chat' }))")
    device.page.locator("#chat").press("Control+V")
    return device.page.locator("#chat").input_value()


def test_a_manager_imports_a_season_sees_it_in_a_league_copies_a_night_and_finds_the_files(
    new_database, tmp_path, device
):
    env = environment(DATABASE_URL=new_database(), SCOREKEEPER_ARCHIVE_DIR=tmp_path / "archive")
    with Server(env, tmp_path / "log", workers=1) as server:
        club = Client(server.url, server.key)
        last = date.fromisoformat(club.get("/nights/last/standings")["night"])
        phone = device(club, "/manage/import", size=PHONE)
        choose(phone, "liga.csv", "Fecha;Ana;<b>Beto</b>\n03/04/2025;87+77;120\n")
        phone.shows("Row 2 · Ana: 87+77 is not a whole number.", "could be more than one date")
        choose(phone, "liga.csv", f"Fecha;Ana;<b>Beto</b>\n03/04/2025;164;120\n{last};90;150\n{last};91;151\n")
        phone.shows("Order of dates").lacks("87+77").choose("Order of dates", "Day, month, year").shows(
            "New games: 3", "(2): Ana, <b>Beto</b>", "3 Apr 2025"
        )
        phone.tap("Store these games").shows("Games stored: 3").tap_link("New league or cup")
        phone.fill("Name", "Liga").tap("Save").shows("<b>Beto</b> 3 2 421 8")

        link = phone.tap("Link to this table").page.locator("dialog code").inner_text()
        shared = f"{server.url}/shared/{link.rpartition('/')[2]}"
        assert "Liga" in requests.get(shared).text
        phone.tap("Close").go("/manage/links").tap("Look: Liga", "Stop it for good").tap("Stop it for good").shows(
            "Nothing here yet"
        )
        assert requests.get(shared).status_code == 404

        phone.go("/manage/results").shows("301").tap("Copy for the chat").shows("Copied")
        assert "1. <b>Beto</b>: wins 2 · score 301\n2. Ana: wins 0 · score 181" in pasted(phone)

        eventually(lambda: len(list(tmp_path.glob("archive/[!.]*"))) == 8 and club.get("/upkeep")["last_backup"], 60)
        phone.go("/").reload().shows("Last backup:", "archive")
        phone.go("/manage/import").tap("Take it back").tap("Take it back").lacks("Earlier imports")
        assert club.table("last") == []
