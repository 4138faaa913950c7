import re
from datetime import UTC, datetime, timedelta

import pytest
import requests
import segno
from playwright.sync_api import expect

from service.api.problems import STATUSES
from service.spreadsheets.contents import SENTENCES
from tests.support.client import Client, event
from tests.support.device import PHONE, STATIC, TELEVISION, translations
from tests.support.exports import csv_rows
from tests.support.processes import ROOT, Server, environment


def test_a_manager_pairs_a_screen_and_disconnects_it(club, device):
    manager = device(club, "/manage/devices").tap("Wall screen").fill("Name", "TV").tap("Show a QR code")
    link = manager.page.locator("code").inner_text()
    drawn = segno.make_qr(link, encoding="utf-8").svg_data_uri(light="white", omitsize=True)
    expect(manager.page.get_by_role("img", name="QR code")).to_have_attribute("src", drawn)
    screen = device(Client(club.url, link.partition("#key=")[2])).shows("The night is young")
    assert screen.page.url.endswith("/#/board")
    manager.tap("Close", "Rename: TV").fill("Name", "Wall").tap("Save", "Disconnect: Wall", "Disconnect")
    screen.shows("The manager has disconnected this device").fill("Key", "sk_0").tap("Sign in").shows("doesn't work")
    screen.fill("Key", f" {club.key.upper()} ").tap("Sign in").shows("La Cueva")


def test_a_club_that_was_made_in_utc_is_offered_the_managers_zone(new_club, device):
    club = new_club(timezone="UTC")
    device(club, timezone_id="America/La_Paz").tap("Use America/La_Paz").lacks("is on UTC")
    assert club.get("/club")["timezone"] == "America/La_Paz"


def test_a_full_disk_is_told_at_the_table_and_its_entries_go_when_there_is_room(own_service, device):
    club, db = own_service.club, own_service.db
    game = club.start("cacho", club.players("Ana", "Beto"))
    db.execute("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
    db.execute("CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()")
    tablet = device(club, game.path).tap("Away: skip", "Yes, skip").shows("computer is full", "1 waiting")
    db.execute("DROP FUNCTION no_room CASCADE")
    tablet.saved().lacks("computer is full")
    assert game.read()["version"] == 2


def test_a_pairing_link_is_checked_and_then_asked_about_before_it_replaces_a_managers_key(club, device):
    manager, tablet = device(club), club.with_role("recorder", "Table 3")
    manager.go("key=sk_0123").shows("That key or link doesn't work").tap("Stay as I am").shows("Manage")
    manager.go(f"key={tablet.key}").shows("would make it “Table 3” (Tablet)").tap("Stay as I am").shows("Manage")
    manager.go("/manage/devices").tap("Sign out: Manager").shows("the club's only manager").tap("Close")
    manager.go(f"key={tablet.key}").tap("Use the link").shows("No game is being played").lacks("Manage")
    assert "key" not in manager.page.url


def test_a_members_phone_opens_on_their_own_page(club, trio, device):
    link = device(club, "/manage/devices").tap("Members' phones", "Show a QR code").page.locator("code").inner_text()
    key, _, rest = link.partition("#key=")[2].partition("&")
    phone = device(Client(club.url, key), fragment=f"&{rest}", size=PHONE).shows("Which one is you?").tap("Beto")
    phone.shows("History").page.goto(phone.url)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Beto")
    assert Client(club.url, key).get("/me")["role"] == "viewer"


def test_a_browser_that_cannot_read_the_page_gets_a_sentence(club, device):
    phone = device(club, locale="es")
    phone.page.route("**/app.js", lambda route: route.fulfill(body="a ?!? b", content_type="text/javascript"))
    phone.reload().shows("quizá este navegador sea demasiado viejo").problems.clear()


def test_a_manager_tidies_the_players_and_exports(club, trio, device):
    [twin] = club.players("Anita")
    club.sitting(trio[1], twin, 5)
    manager = device(club, "/manage/roster")
    manager.tap("Edit: Beto", "Merge with a duplicate", "Anita", "Merge them").shows("played in the same game")
    manager.tap("Close", "Edit: Anita", "Merge with a duplicate", "Ana", "Merge them").shows("counts as Ana")
    manager.tap("Edit: Beto").fill("Name", "Roberto").tap("Rename").shows("Roberto")
    manager.tap("Edit: Carla", "Erase the name", "Erase for good").lacks("Carla")
    manager.fill("Find a player", "Zed").shows("Nobody is called “Zed”")

    manager.go("/manage").shows("Unfinished games in this period: 1")
    with manager.page.expect_download() as download:
        manager.tap("CSV")
    assert [row["name"] for row in csv_rows(download.value.path().read_bytes())] == ["Ana", "Roberto"]

    manager.go("/manage/roster").tap("Edit: Anita", "Erase the name").shows("Its games still count for Ana")
    manager.tap("Erase for good", "Edit: (erased)", "Take the merge back").lacks("counts as")
    device(club, locale="ja").shows("（消去済み）").lacks("(erased)")


def test_settings_say_what_is_wrong_and_never_take_back_another_pages(club, device):
    first, second = (device(club, "/manage/settings").shows("Standard") for _ in range(2))
    second.page.add_init_script("delete Intl.supportedValuesOf")  # as in an older browser, which has no list
    second.reload().fill("Time zone", "Mars").tap("Save").shows("Time zone: It must be a time zone such as")
    first.expand("Adjust each rule", "Cacho").fill("Points for full", "").expand("Adjust each rule", "Cacho")
    first.tap("Save").shows("Points for full: This is needed.").lacks("Saved.")
    first.fill("Points for full", "1001").tap("Save").shows("Points for full: It must be from 1 to 1000.")
    first.fill("Points for full", "33").tap("Save").shows("Saved.")
    second.fill("Time zone", "Asia/Tokyo").fill("The night ends at", "04:30").tap("Osaka", "Save").shows("Saved.")
    saved = club.get("/club")
    assert (saved["timezone"], saved["night_ends_at"]) == ("Asia/Tokyo", "04:30")
    assert (saved["rules"]["cacho"]["full_points"], saved["rules"]["oicho_kabu"]["player_draw"]) == (33, "free")


def test_the_rules_form_shows_each_hand_with_its_cards_and_its_own_options(club, device):
    manager = device(club, "/manage/settings").fill("Limit a round (dōmae)", "80").tap("Osaka")
    manager.expand("Adjust each rule", "Oicho-Kabu").shows("Kuppin 9-1").lacks("11 and up")
    manager.choose("Deck", "Playing cards, 52").choose("11 and up count as", "Zero")
    for hand in ("Wakefuda (4-9)", "Zoro (1-1, 2-2, …)", "Gogo (5-5)", "Sanpachi (3★-8★)"):
        manager.choose("Add", hand)
    manager.shows("Gogo can never come up: Zoro is above it").tap("Make Gogo stronger").lacks("never come up")
    manager.tap("Save").shows("Sanpachi: It needs a hanafuda deck.").tap("Remove Sanpachi").expand("Wakefuda")
    checks = manager.scope("Wakefuda").get_by_role("checkbox")
    assert [each.is_checked() for each in checks.all()] == [True, True, False, False, False]
    manager.scope("Wakefuda").get_by_label("Arashi").check()
    manager.tap("Save").shows("Saved.")
    rules = club.get("/club")["rules"]["oicho_kabu"]
    assert (rules["limit"], rules["special_hands"][3]["beats"]) == (80, ["kuppin", "shippin", "arashi"])


def test_the_picker_never_guesses_and_namesakes_are_told_apart(club, device):
    _, beto = club.players("Luisa", "Beto")
    tablet = device(club, "/new").shows("Luisa")

    def enter(name):
        tablet.fill("Find or add a player", name).page.keyboard.press("Enter")
        return tablet

    enter("Luis").shows("Tap the right name").lacks("1. Luisa").tap("Add Luis").shows("1. Luis")
    enter("beto").shows("2. Beto")
    enter("Beto").shows("That player is already here").tap("Add another Beto").saved()
    assert len(club.every("/players")) == 3
    tablet.tap("Yes, this Beto is someone else", "Start").shows(f"Beto #{beto[:4]}").saved()
    assert len({name for name in tablet.page.locator(".totals bdi").all_inner_texts() if "Beto #" in name}) == 2


def test_a_players_page_leads_with_history_follows_play_and_keeps_its_place(club, trio, device):
    [early] = club.players("Early")
    club.cacho({trio[0]: 30, early: 6}, started_at="2025-01-01T22:00:00Z")
    for points in (6, 18, 12) * 10:
        club.cacho({trio[0]: points, trio[1]: 6})
    phone = device(club, "/players", size=PHONE).tap("Ana").shows("Show more")
    expect(phone.page.locator(".history li").first).to_be_in_viewport()
    club.sitting(trio[2], trio[0], 44)
    phone.shows("+44").tap("Show more").shows("Early").touch("*Early", among=".history a").shows("Winner: Ana")
    phone.tap("Timeline").shows("As it stands").page.go_back()
    phone.lacks("As it stands").shows("Winner: Ana").page.go_back()
    expect(phone.page.locator(".history li").last).to_be_in_viewport()

    phone.tap("Head to head").shows("Ahead").page.route("**/versus/**", lambda route: route.abort())
    phone.choose("Against", "Early").shows("No connection").lacks("Ahead").page.unroute_all()
    phone.shows("Ahead").tap("Statistics")
    expect(phone.page.get_by_role("img", name="Score: 18, 12, 6")).to_be_visible()


def test_a_failed_read_never_leaves_one_nights_table_under_anothers_name(club, trio, device):
    club.sitting(trio[0], trio[1], 5)
    manager = device(club, "/manage").tap("Tonight").shows("Wins")
    manager.page.route("**/nights/last/**", lambda route: route.abort())
    manager.tap("Last night").shows("No connection").lacks("Wins")


def test_any_nights_games_can_be_browsed_in_the_clubs_time(club, trio, device):
    evening = {"started_at": "2025-06-01T22:15:00-04:00"}
    club.cacho({trio[0]: 6, trio[1]: 12}, **evening)
    club.start("cacho", trio, **evening).play(
        event("skip", trio[0], at=evening["started_at"]), event("void", reason="practice")
    )
    phone = (
        device(club, timezone_id="Asia/Tokyo")
        .shows("Winner")
        .tap_link("Other nights")
        .shows("1 June 2025", "Winner: Beto")
    )
    phone.tap_link("The night after").shows("No games were played").tap_link("The night before")
    phone.tap_link("*Not counted").tap("Timeline").shows("22:15")


def test_a_busy_night_fits_on_a_television_with_games_from_before_the_cut_off(club, device):
    players = club.players(*(f"María de los Ángeles Quispe Mamani {number}" for number in range(10)))
    club.cacho(dict.fromkeys(players, 6))
    club.cacho(dict.fromkeys(club.players("Ana", "Beto"), 6))
    for seat in range(0, 10, 2):
        club.sitting(*players[seat : seat + 2], 5).play(event("finish"))
    club.patch("/club", {"timezone": "UTC", "night_ends_at": f"{datetime.now(UTC) - timedelta(minutes=1):%H:%M}"})
    club.start(
        "oicho_kabu", players, table="By the window", started_at=(datetime.now(UTC) - timedelta(hours=1)).isoformat()
    )
    club.start("cacho", players, table="Forgotten", started_at="2025-06-01T22:00:00Z")
    board = device(club.with_role("viewer"), size=TELEVISION).shows("By the window", "Page 1 of 2").lacks("Forgotten")
    assert board.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1920, 1080]


def test_the_board_recovers_by_itself_after_a_restart(new_database, tmp_path, device):
    env = environment(DATABASE_URL=new_database())
    with Server(env, tmp_path / "log", workers=1) as first:
        club = Client(first.url, first.key)
        board = device(club.with_role("viewer")).shows("The night is young")
    board.shows("Reconnecting")
    with Server(env, tmp_path / "log", workers=1, port=first.port):
        club.sitting(*club.players("Ana", "Beto"), 12)
        board.shows("+12").lacks("Reconnecting")


def test_the_api_docs_need_no_internet(club, device):
    page = device(club).page
    page.set_default_timeout(90_000)  # Swagger UI works hard on a document of this size
    page.goto(page.url.partition("#")[0] + "docs")
    page.get_by_text("Record moves and corrections").click()
    expect(page.locator(".opblock.is-open")).to_contain_text("expected_version", timeout=90_000)


def test_the_page_has_a_strict_policy(server):
    policy = requests.get(server.url).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("language", ["es", "ja"])
def test_every_language_says_everything(language):
    def slots(texts):
        return {name: set(re.findall(r"\{\w+\}", text)) for name, text in texts.items()}

    assert slots(translations(language)) == slots(translations("en"))


def test_every_phrase_option_and_refusal_has_a_translation(club):
    scripts = "".join(file.read_text() for file in STATIC.rglob("*.js") if "vendor" not in file.parts)
    sources = [
        file
        for file in (ROOT / "service").rglob("*.py")
        if not {"cli", "postgres", "archive", "store", "atomic.py"} & set(file.parts)
    ]
    codes = {*re.findall(r'Refusal\(\s*"(\w+)"', "".join(file.read_text() for file in sources)), *STATUSES}
    needed = {
        *re.findall(r'\bt\("([\w.]+)"', scripts),
        *(f"refused.{code}" for code in codes - {"method_not_allowed", "unsupported_media_type"}),
        *(f"sheet.{code}" for code in SENTENCES),
        *(f"term.{each['name']}" for game in club.every("/rules") for each in game["options"] + game["presets"]),
    }
    assert needed - set(translations("en")) == set()


@pytest.mark.parametrize("locale", ["en", "es", "ja"])
def test_an_invalid_field_is_explained_in_the_readers_language(club, trio, device, locale):
    start = {"game_type": "oicho_kabu", "players": trio}
    faulty = {
        "whole_number": club.post("/games", start | {"rules": {"limit": 1.5}}, 422),
        "between": club.post("/games", start | {"rules": {"limit": 0}}, 422),
        "hanafuda": club.post("/games", start | {"rules": {"special_hands": [{"name": "sanpachi"}]}}, 422),
        "too_few": club.post("/games", start | {"players": trio[:1]}, 422),
        "too_many": club.post("/games", start | {"players": trio * 4}, 422),
        "twice": club.post("/games", start | {"players": trio * 2}, 422),
        "ahead": club.post("/games", start | {"started_at": "2999-01-01T00:00:00Z"}, 422),
        "too_long": club.post("/players", {"name": "x" * 81}, 422),
        "needed": club.post("/players", {"name": " "}, 422),
        "characters": club.post("/players", {"name": "a\x01"}, 422),
        "time_zone": club.patch("/club", {"timezone": "Mars"}, 422),
        "time_of_day": club.patch("/club", {"night_ends_at": "late"}, 422),
        "date": club.get("/standings", 422, to="2025-02-30"),
        "after_to": club.get("/standings", 422, from_="2025-02-02", to="2025-02-01"),
        "at_least": club.get("/games/" + club.start(**start).id, 422, version=0),
    }
    explain = """async (problems) => {
      const app = document.querySelector("[type=module]").src;
      const { errorMessage } = await import(new URL("lib/error-messages.js", app));
      return problems.map(errorMessage);
    }"""
    for name, said in zip(faulty, device(club, locale=locale).page.evaluate(explain, [*faulty.values()]), strict=True):
        assert re.search(re.sub(r"\\{\w+\\}", r"\\d+", re.escape(translations(locale)[f"invalid.{name}"])), said), name
