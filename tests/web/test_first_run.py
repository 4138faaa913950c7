from playwright.sync_api import expect

from service import commands
from tests.support.client import Client
from tests.support.device import PHONE


def unset_club(server, db):
    return Client(server.url, commands.clubs.create(db, "My club", "UTC", needs_setup=True)[1])


def test_the_link_that_serve_prints_sets_up_the_club_through_reloads_and_beside_a_second_phone(new_service, device):
    club = new_service.club
    device(club.with_role("recorder")).shows("New game")
    second = device(club, size=PHONE).shows("Set up your club").fill("Name", "Too late")
    phone = device(club, size=PHONE, timezone_id="America/La_Paz").tap("Save and go on").shows("Name: This is needed.")
    phone.fill("Name", " El Cubilete ").tap("Español").shows("Configura tu club").tap("Alalay")
    for game in ("Cacho", "Oicho-Kabu"):
        phone.page.get_by_role("checkbox", name=game).tap()
    phone.tap("Guardar y seguir").shows("Juegos del club:").page.get_by_role("checkbox", name="Cacho").tap()
    phone.reload().tap("Guardar y seguir").shows("Paso 2 de 3")
    saved = club.get("/club")
    assert (saved["name"], saved["timezone"], saved["language"]) == ("El Cubilete", "America/La_Paz", "es")
    assert saved["game_types"] == ["cacho"]
    assert saved["rules"]["cacho"] == club.patch("/club", {"rules": {"cacho": {"preset": "alalay"}}})["rules"]["cacho"]
    second.shows("Step 2 of 3").tap_link("Not now").tap_link("Finish").saved()

    phone.tap("Crear hoja de recuperación").shows("Imprimir la hoja").reload().shows("Se creó una hoja")
    phone.tap_link("Seguir").shows("Añade una tableta").tap_link("Importar una hoja de cálculo").shows("El Cubilete")
    phone.go("/manage/settings").choose("Zona horaria", "Asia/Tokyo").tap("English", "Save").shows("Saved.")
    assert club.get("/club")["timezone"] == "Asia/Tokyo"
    device(club).shows("No game is being played")


def test_a_clubs_file_takes_the_place_of_the_settings(club, trio, server, db, device):
    club.cacho({trio[0]: 6, trio[1]: 24}, started_at="2025-06-01T22:00:00Z")
    club.patch("/club", {"game_types": ["cacho"]})
    club.post("/keys/spare", None)
    manager = device(club, "/manage/backup")
    with manager.page.expect_download() as download:
        manager.tap("Download the club's file")

    new = unset_club(server, db)
    phone = device(new, size=PHONE, timezone_id="Asia/Tokyo").fill("Name", "Not this")
    phone.page.locator("input[type=file]").set_input_files({"name": "a.zip", "mimeType": "text/csv", "buffer": b"a,b"})
    expect(phone.page.locator(".error")).to_be_visible()
    phone.page.locator("input[type=file]").set_input_files(download.value.path())
    phone.shows("Step 2 of 3", "The records of “La Cueva” are here", "Make a recovery sheet")
    phone.reload().tap_link("See the latest night's standings").shows("1 June 2025", "Beto").saved()
    assert new.get("/club") | {"id": club.id} == club.get("/club")


def test_the_pages_offer_only_the_clubs_games(club, trio, device):
    tablet = device(club, "/new").tap("Cacho", "Ana", "Beto", "Start").shows("Ana's turn").saved()
    club.patch("/club", {"game_types": ["oicho_kabu"]})
    tablet.go("/manage/settings").shows("House rules · Oicho-Kabu").lacks("House rules · Cacho").lacks("Luck and skill")
    for path in ("/new", "/ratings", "/competitions/new"):
        expect(tablet.go(path).button("Oicho-Kabu")).to_have_attribute("aria-pressed", "true")
        expect(tablet.button("Cacho")).to_have_count(0)
    sheet = {"name": "kabu.csv", "mimeType": "text/csv", "buffer": b"Date,Ana,Beto\n2025-03-14,5,-5"}
    tablet.go("/manage/import").page.locator("input[type=file]").set_input_files(sheet)
    expect(tablet.page.locator("li small", has_text="Oicho-Kabu")).to_have_count(1)
