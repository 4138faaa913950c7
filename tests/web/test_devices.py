import re

import segno
from playwright.sync_api import expect

from service.common import limits
from tests.support.client import Client
from tests.support.device import PHONE, TELEVISION


def code_on(screen, besides=None):
    shown = screen.page.locator(".short-code")
    expect(shown).to_have_text(re.compile(rf"^(?!{besides})[A-Z]{{4}} [A-Z]{{4}}$"))
    return shown.inner_text()


def row(manager, name):
    return manager.page.locator(".device-list li", has=manager.page.get_by_text(name, exact=True))


def test_a_television_is_paired_without_a_touch_through_a_lapsed_code_and_a_dropped_wifi(club, db, device, on_wifi):
    screen = on_wifi(Client(club.url, None), size=TELEVISION)
    screen.network.round_trip = 0.2
    lapsed = code_on(screen)
    assert code_on(screen.reload()) == lapsed
    db.execute("UPDATE pairings SET expires_at = now() WHERE code = %s", (lapsed.replace(" ", ""),))
    code = code_on(screen, besides=lapsed)
    screen.network.set("cut")
    screen.shows("No connection", code)

    manager = device(club, "/manage/devices", size=PHONE).tap("Pair").shows("Code on its screen: This is needed.")
    manager.fill("Code on its screen", lapsed).tap("Wall screen", "Pair").shows("No device is showing that code")
    manager.fill("Code on its screen", code.lower()).fill("Name", "<b>TV</b>").tap("Pair").shows("is paired")
    expect(row(manager, "<b>TV</b>")).to_contain_text("No use recorded")
    screen.network.set(None)
    screen.shows("The night is young")
    assert (screen.page.url.partition("#")[2], screen.taps) == ("/board", 0)
    expect(row(manager, "<b>TV</b>")).to_contain_text("Last used")

    manager.tap("Disconnect: <b>TV</b>", "Disconnect")
    manager.fill("Code on its screen", code_on(screen, besides=code)).tap("Tablet", "Pair")
    screen.shows("New game")


def test_a_members_phone_is_paired_by_its_code_and_is_listed_as_one(club, trio, device):
    club.with_role("viewer", "Socios")
    phone = device(Client(club.url, None), size=PHONE)
    manager = device(club, "/manage/devices").fill("Code on its screen", code_on(phone)).fill("Name", "Beto's")
    manager.tap("Manager", "Pair").shows("can't be paired by a typed code").tap("Members' phones", "Pair")
    phone.shows("Which one is you?")
    manager.tap("Rename: Socios").scope().get_by_label("Members' phones").tap()
    manager.tap("Save")
    for name in ("Beto's", "Socios"):
        expect(row(manager, name)).to_contain_text("Members' phones")


def test_too_many_wrong_codes_are_explained(club, device):
    for _ in range(limits.WRONG_CODES):
        club.post("/pairings/approve", {"code": "B", "role": "viewer", "name": "TV"}, 422)
    device(club, "/manage/devices").fill("Code on its screen", "B").tap("Pair").shows("Too many wrong codes")


def printed_key(manager):
    manager.page.locator("main .recovery-sheet img").wait_for()
    paper = manager.prints("Print the sheet")
    assert all(text in paper for text in ("La Cueva", manager.url, "If the manager's phone is lost")), paper
    assert "Print the sheet" not in paper
    return re.search(r"sk_( \w{4}){10}", paper)[0]


def test_the_recovery_sheet_is_the_way_back_from_a_lost_phone(club, device):
    lost = device(club, "/manage", size=PHONE).shows("The club has no spare key").tap_link("Make a recovery sheet")
    key = printed_key(lost.tap("Make a recovery sheet")).replace(" ", "")
    link = f"{lost.url}/#key={key}&for=recovery"
    drawn = segno.make_qr(link, encoding="utf-8").svg_data_uri(light="white", omitsize=True)
    expect(lost.page.locator("main .recovery-sheet img")).to_have_attribute("src", drawn)
    lost.page.goto(link)  # trying the sheet on the phone that made it doesn't use it up
    lost.tap("Stay as I am").go("/manage/devices").reload().shows("Recovery sheet").lacks("has no spare key")

    new = device(Client(club.url, key), fragment="&for=recovery", size=PHONE).shows("You are back in", "no spare key")
    new.tap("Disconnect: Manager", "Disconnect")
    lost.shows("has disconnected this device")
    typed = printed_key(new.tap_link("Make a recovery sheet").tap("Make a recovery sheet"))
    lost.fill("Key", typed).tap("Sign in").shows("Manage")


def test_a_lost_reply_and_a_second_sheet_leave_one_spare_key(club, device):
    manager = device(club, "/manage/backup")
    manager.page.route("**/v1/keys/spare", lambda route: (club.post("/keys/spare", None), route.abort()), times=1)
    manager.tap("Make a recovery sheet").shows("If you don't have it on paper")
    key = printed_key(manager.tap("Make a new sheet", "Replace the old sheet")).replace(" ", "")
    working = [each["id"] for each in club.every("/keys") if not each["revoked_at"]]
    assert working == [club.get("/me")["id"], Client(club.url, key).get("/me")["id"]]
    manager.go("/manage/devices").tap("Disconnect: Spare key", "Disconnect").shows("The club has no spare key")
