import psutil
import pytest
import requests
from playwright.sync_api import expect

from tests.support.device import PHONE, TABLET
from tests.support.other_browsers import webkit
from tests.support.planned import Tournament
from tests.support.processes import eventually

MARKUP = "</style><b>Beto</b>"


def test_the_board_and_manage_keep_the_last_results_until_the_new_night_has_one(club, device):
    ana, beto, carla, dora = club.players("Ana", "Beto", "Carla", "Dora")
    club.cacho({ana: 18, beto: 6}, started_at="2026-03-14T23:00:00Z")
    club.start("cacho", [carla, dora], table="By the window")
    screens = [device(club.with_role("viewer")), device(club, "/manage/results", size=PHONE)]
    for each in screens:
        each.shows("14 March 2026", "Ana 1 1 18", "By the window")
    club.sitting(carla, dora, 5)
    for each in screens:
        each.shows("Dora 1 0 +5").lacks("14 March 2026")


def test_every_table_prints_alone_with_its_styles_and_names_as_text(club, device):
    cup = Tournament(club, ["A", MARKUP], {"kind": "knockout"})
    cup.draw()
    cup.play(**{"A": 30, MARKUP: 12})
    for path, button, title, ruled in [
        ("/manage/results", "Print", "Standings", "td"),
        ("/ratings", "Print", "Ratings", "td"),
        (cup.path, "Print", "Copa Cacho Rank", "td"),
        (cup.path, "Seating and bracket to print", "Copa Made", ".card"),
    ]:
        phone = device(club, path, size=PHONE)  # a headless browser never closes its print dialog
        paper = phone.prints(button)
        assert paper.startswith(f"La Cueva {title}")
        assert (MARKUP in paper, paper.count("La Cueva"), "Excel" in paper) == (True, 1, False)
        expect(phone.page.locator(".printout")).to_be_hidden()
        phone.page.emulate_media(media="print")
        expect(phone.page.locator(f".printout {ruled}").first).to_have_css("border-bottom-width", "1px")
        phone.page.emulate_media(media="screen")
        expect(phone.go("/players").page.locator(".printout")).to_have_count(0)


def test_webkit_opens_its_print_dialog_although_the_live_feed_is_still_loading(club, tmp_path):
    def has_dialog():
        return any("libprintbackend" in each.path for each in window.memory_maps())  # which GTK loads for it

    with webkit(tmp_path) as tablet:
        tablet.pair(club).go("/manage/results").shows("Print").saved()
        [window] = (each for each in psutil.Process().children(recursive=True) if each.name() == "MiniBrowser")
        assert not has_dialog()
        # The dialog blocks the driver, so the click comes after the driver's call, and the browser is ended by force.
        tablet.run("""
          const button = [...document.querySelectorAll("button")].find((each) => each.textContent === "Print");
          setTimeout(() => button.click(), 500);
        """)
        eventually(has_dialog)
        window.kill()


def test_printing_begins_within_the_tap_and_follows_the_table(club, trio, device):
    club.cacho({trio[0]: 18, trio[1]: 6})
    club.patch("/club", {"language": "es"})
    phone = device(club, size=PHONE)
    for change in (lambda: phone.go("/manage/results"), lambda: club.cacho({trio[0]: 12, trio[1]: 6})):
        with phone.page.expect_request_finished(lambda request: "format=html" in request.url):
            change()
    phone.page.wait_for_timeout(300)
    phone.page.evaluate("""
      addEventListener("click", () => (window.isTapping = true), true);
      addEventListener("click", () => (window.isTapping = false));
      addEventListener("beforeprint", () => (window.printedInTap = isTapping));
    """)
    assert "Puntaje 1 Ana 2 2 0 30" in phone.prints("Print")
    assert phone.page.evaluate("printedInTap")


def test_a_page_that_cannot_be_fetched_is_reported_and_prints_once_it_can(club, trio, device):
    club.cacho({trio[0]: 18, trio[1]: 6})
    phone = device(club, size=PHONE)
    phone.page.route("**/*format=html*", lambda route: route.abort())
    phone.go("/manage/results").tap("Print").shows("No connection")
    expect(phone.page.locator(".printout")).to_have_count(0)
    phone.page.unroute("**/*format=html*")
    assert "Ana" in phone.prints("Print")


@pytest.mark.parametrize("locale", ["en-GB", "es-BO", "ja"])
@pytest.mark.parametrize("size", [PHONE, PHONE[::-1], TABLET], ids=str)
def test_stopping_a_link_asks_first_away_from_the_finger(club, device, locale, size):
    club.patch("/club", {"language": locale[:2]})
    url = club.post("/links", {"shows": "night"})["url"]
    manager = device(club, "/manage/results", size=size, locale=locale)
    words = manager.translations
    stop = manager.tap(words["share.night"]).button(words["share.revoke"])
    expect(manager.scope().get_by_role("img")).to_be_visible()
    stop.scroll_into_view_if_needed()
    tapped = stop.bounding_box()
    manager.tap(words["share.revoke"]).shows(words["share.revoke_how"])
    confirming = stop.bounding_box()
    assert confirming["y"] + confirming["height"] < tapped["y"]

    manager.tap(words["cancel"]).shows(words["share.how"])
    assert requests.get(url).status_code == 200
    manager.tap(words["share.revoke"]).shows(words["share.revoke_how"]).tap(words["share.revoke"])
    expect(manager.page.locator("dialog")).to_have_count(0)
    assert manager.go("/").page.goto(f"{manager.url}/shared/{url.rpartition('/')[2]}").status == 404
    expect(manager.page.locator("section")).to_have_attribute("lang", locale[:2])
