"""The pages around the games leave nothing out, lose nothing and change nothing without saying so."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE, TABLET, TELEVISION

TEN = ("Ana", "Beto", "Carla", "Dora", "Efraín", "Fabiola", "Gonzalo", "Hugo", "Inés", "Juan Carlos")
SCREENS = ((960, 540), TABLET, (1280, 720), TELEVISION, (1080, 1920))
NAMES_IN_SIGHT = """(names) => names.filter((name) => {
  const { bottom, right, height } = name.getBoundingClientRect();
  return bottom <= innerHeight && right <= innerWidth && height < 2 * parseFloat(getComputedStyle(name).fontSize);
}).map((name) => name.textContent)"""


def figure(device, game, name):
    panel = device.page.get_by_role("region", name=game, exact=True)
    return panel.locator("dl > div", has=device.page.get_by_text(name, exact=True)).locator("dd")


def photograph(device, name):
    if folder := os.environ.get("SCREENSHOTS"):
        device.page.screenshot(path=f"{folder}/{name}.png")


def test_a_players_page_counts_the_games_from_before_a_change_of_rules(club, trio, device):
    ana, beto, _ = trio
    for _ in range(2):
        club.cacho({ana: 30, beto: 6})
    club.sitting(beto, ana, 5).play(event("finish"))
    club.patch("/club", {"rules": {"cacho": {"full_points": 33}, "oicho_kabu": {"limit": 80}}})
    club.cacho({ana: 12, beto: 6})
    phone = device(club, "/players", size=PHONE).tap("Ana")
    expect(phone.page.locator(".history li")).to_have_count(4)
    phone.tap("Head to head")
    expect(phone.page.locator("dl > div", has_text="Ahead").locator("dd")).to_have_text(["3", "1"])

    phone.tap("Statistics").shows("Every game, under any rules", "these figures rest on: 1 of 3")
    for game, name, value in (("Cacho", "Games", 3), ("Cacho", "Wins", 3), ("Oicho-Kabu", "Wins", 1)):
        expect(figure(phone, game, name)).to_have_text(str(value))
    expect(figure(phone, "Oicho-Kabu", "Net as backer")).to_have_text("5")
    sixes = phone.translations["term.sixes"]
    expect(figure(phone, "Cacho", sixes)).to_have_text("12")
    photograph(phone, "statistics")
    for rules, games, average in (("Standard", 2, "30"), ("Any rules, mixed together", 3, "24")):
        phone.choose("Games under these rules", rules).shows(f"rest on: {games} of 3")
        expect(figure(phone, "Cacho", sixes)).to_have_text(average)
        expect(figure(phone, "Cacho", "Wins")).to_have_text("3")
    phone.choose("Games under these rules", "Osaka").shows("rest on: 0 of 3")


def test_unsaved_settings_are_said_to_be_so_and_outlast_leaving(club, device):
    phone = device(club, "/manage/settings", size=PHONE).saved().fill("Name", "La Otra").lacks("All saved")
    expect(phone.button("Save")).to_be_in_viewport(ratio=1)
    photograph(phone, "settings")
    phone.fill("Name", "La Cueva").saved().fill("Limit a round (dōmae)", "80")
    phone.tap_link("Tables").shows("No game is being played").lacks("All saved").reload().tap_link("Not saved yet")
    expect(phone.page.get_by_label("Limit a round (dōmae)")).to_have_value("80")
    phone.page.route("**/v1/club", lambda route: route.abort())
    phone.tap("Save").shows("No connection", "Not saved yet").lacks("All saved").page.unroute_all()
    phone.tap("Save").shows("Saved.").saved().fill("Name", "Oops").lacks("Saved.").tap("Discard").saved()
    saved = club.get("/club")
    assert (saved["name"], saved["rules"]["oicho_kabu"]["limit"]) == ("La Cueva", 80)


def test_a_setting_that_is_changed_while_others_are_being_saved_stays_unsaved(club, device):
    manager, held = device(club, "/manage/settings").saved().fill("Name", "La Otra"), []
    manager.page.route("**/v1/club", lambda route: held.append(route), times=1)
    manager.tap("Save").fill("The night ends at", "04:30")
    held[0].continue_()
    manager.shows("La Otra", "Not saved yet").lacks("Saved.").tap("Save").saved()
    assert club.get("/club")["night_ends_at"] == "04:30"


def test_a_link_asks_before_it_changes_what_any_device_is(club, new_club, device):
    members = club.with_role("viewer", "Socios").key
    tablet = device(club.with_role("recorder", "Table 3"), size=PHONE).shows("New game")
    tablet.go(f"key={members}&for=members").shows("This device is “Table 3” (Tablet)", "“Socios” (Members' phones)")
    photograph(tablet, "pairing")
    tablet.shows("It could no longer record games").tap("Stay as I am").shows("New game").reload().shows("New game")
    tablet.go(f"key={new_club().with_role('recorder').key}").shows("for another club").lacks("no longer")
    tablet.tap("Stay as I am").go(f"key={members}&for=members").tap("Use the link").shows("Which one is you?")
    tablet.go(f"key={members}&for=members").shows("Which one is you?")


def test_a_wall_screen_reopens_on_the_board(club, device):
    screen, tablet = (device(club.with_role(role)) for role in ("viewer", "recorder"))
    for each, text in ((screen, "The night is young"), (tablet, "New game")):
        each.page.goto(each.url)
        each.shows(text)
    screen.tap_link("La Cueva").shows("No game is being played")


def test_a_merge_of_a_member_and_a_guest_says_what_it_will_do(club, trio, device):
    club.post("/players", {"guest": True})
    club.cacho({trio[0]: 18, trio[1]: 6})

    def season():
        return [row["name"] for row in club.get("/standings")["items"]]

    phone = device(club, "/manage/roster", size=PHONE)
    phone.tap("Edit: Ana", "Merge with a duplicate").fill("Find a player", "guest").tap("Guest 1")
    phone.shows("All of Guest 1's games will count for Ana").tap("Guest 1")
    phone.shows("All of Ana's games will count for Guest 1", "Guest 1 is a guest, and will become a member")
    photograph(phone, "merge")
    phone.tap("Merge them").shows("counts as Guest 1")
    assert season() == ["Guest 1", "Beto"]
    phone.tap("Edit: Ana", "Take the merge back").lacks("counts as").shows("guest")
    assert season() == ["Ana", "Beto"]


def test_a_phone_picks_a_section_of_manage_from_one_list(club, device):
    phone = device(club, "/manage", size=PHONE, locale="es").choose("Sección", "Ajustes").shows("Zona horaria")
    assert phone.page.locator("main > nav").bounding_box()["height"] < 80
    device(club, "/manage").tap_link("Settings").shows("Time zone")


def test_pairs_names_keep_to_one_line_on_the_board(club, device):
    people = club.players("María Fernanda", "Juan Carlos", "Álvaro", "Ximena", "Guadalupe", "Sebastián", "Ana", "Beto")
    pairs = [club.post("/players", {"members": people[at : at + 2]})["id"] for at in range(0, 8, 2)]
    for sides in (pairs, people[:4]):
        club.cacho(dict.fromkeys(sides, 6))
        club.sitting(*sides[:2], 5)
    club.start("cacho", pairs)
    board = device(club.with_role("viewer")).shows("Ana & Beto")
    names = board.page.locator(".board :is(tbody, li) bdi")
    for width, height in SCREENS[1:]:
        board.page.set_viewport_size({"width": width, "height": height})
        board.reload().shows("Ana & Beto")
        photograph(board, f"pairs-{width}")
        assert names.evaluate_all(NAMES_IN_SIGHT) == names.all_inner_texts(), width


def test_ten_players_are_all_in_sight(club, device):
    players = club.players(*TEN)
    club.cacho(dict.fromkeys(players, 6))
    club.start("cacho", players)
    board = device(club.with_role("viewer"))
    for width, height in SCREENS:
        board.page.set_viewport_size({"width": width, "height": height})
        board.reload().shows("Juan Carlos")
        photograph(board, f"ten-{width}")
        assert sorted(board.page.locator(":is(tbody, li) bdi").evaluate_all(NAMES_IN_SIGHT)) == sorted(TEN * 2), width
    phone = device(club, size=PHONE).shows("Recently finished")
    for shown in phone.page.locator(".game-card, .standings").all():
        shown.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
        assert set(shown.locator("bdi").evaluate_all(NAMES_IN_SIGHT)) >= set(TEN)
    phone.tap_link("New game").tap(*TEN).shows("10. Juan Carlos")


def test_a_small_screen_takes_more_pages_rather_than_cut_a_crowded_night_off(club, device):
    players = club.players(*(f"{name} Quispe Mamani" for name in TEN))
    club.cacho(dict.fromkeys(players, 6))
    for _ in range(4):
        club.start("cacho", players)
    board = device(club.with_role("viewer"), size=SCREENS[0]).shows("Page 1 of")
    photograph(board, "crowded")
    assert board.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [*SCREENS[0]]


@pytest.mark.parametrize(
    ("locale", "guest", "manager"), [("es", "Invitado 1", "Encargado"), ("ja", "ゲスト1", "管理者")]
)
def test_names_that_the_service_makes_up_are_read_and_found_in_the_readers_language(
    club, trio, device, locale, guest, manager
):
    first, second = (club.post("/players", {"guest": True})["id"] for _ in range(2))
    club.post("/players", {"members": [trio[0], first]})
    club.post(f"/players/{second}/merge", {"into": trio[1]}, 200)
    phone = device(club, "/manage/log", size=PHONE, locale=locale)
    words, before = phone.translations, club.every("/players", all=True)
    phone.shows(guest.replace("1", "2"), manager).lacks("Guest").lacks("Manager")
    phone.go("/manage/devices").tap(f"{words['roster.rename']}: {manager}", words["save"]).lacks("Manager")
    phone.go("/manage/roster").shows(f"Ana & {guest}").lacks("Guest")
    phone.fill(words["players.find"], guest).lacks("Carla").tap(f"{words['roster.edit']}: {guest}")
    expect(phone.scope().get_by_label(words["term.name"], exact=True)).to_have_value(guest)
    phone.tap(words["roster.rename"]).lacks(words["roster.erase"]).go("/new")

    phone.page.route("**/v1/players?q=*", lambda route: route.abort())
    phone.fill(words["players.find_or_add"], guest).page.keyboard.press("Enter")
    phone.shows(f"1. {guest}").fill(words["players.find_or_add"], guest)
    phone.tap_disabled(words["players.add_another"].format(name=guest)).shows(words["players.guest_name"])
    phone.fill(words["players.find_or_add"], guest.replace("1", "7")).page.keyboard.press("Enter")
    phone.saved()
    assert (club.every("/players", all=True), club.get("/me")["name"]) == (before, "Manager")


def test_an_unsaved_competition_outlasts_leaving(club, device):
    phone = device(club, "/competitions/new", size=PHONE).saved().fill("Name", "Liga").lacks("All saved")
    phone.tap_link("Tables").shows("No game is being played").tap_link("Not saved yet").tap("Save").saved()
    assert [each["name"] for each in club.every("/competitions")] == ["Liga"]
