import json
import re

import pytest
import requests
import segno
from playwright.sync_api import expect

from service.api.serving.problems import STATUSES
from tests.support.client import Client
from tests.support.exports import csv_rows
from tests.support.processes import ROOT, Server, environment

STATIC = ROOT / "service/web/static"


def words(language):
    return json.loads((STATIC / f"languages/{language}.js").read_text().removeprefix("export default")[:-2])


def test_a_manager_pairs_a_screen_and_disconnects_it(club, device):
    manager = device(club, "/manage/devices").tap("Wall screen").fill("Name", "TV").tap("Show its code")
    link = manager.page.locator("code").inner_text()
    drawn = segno.make_qr(link, encoding="utf-8").svg_data_uri(light="white", omitsize=True)
    expect(manager.page.get_by_role("img", name="QR code")).to_have_attribute("src", drawn)
    screen = device(Client(club.url, link.partition("#key=")[2])).shows("The night is young")
    assert screen.page.url.endswith("/#/board")
    manager.tap("Close", "Disconnect: TV", "Disconnect")
    screen.shows("paste a key").fill("Key", f" {club.key.upper()} ").tap("Sign in").shows("La Cueva")


def test_a_manager_tidies_the_players_exports_and_sets_the_rules(club, trio, device):
    [twin] = club.players("ana")
    club.sitting(trio[1], twin, 5)
    manager = device(club, "/manage/roster")
    manager.tap("Edit: Beto", "Merge with a duplicate", "ana").shows("played in the same game").tap("Close")
    manager.tap("Edit: ana", "Merge with a duplicate", "Ana").shows("counts as Ana")
    manager.tap("Edit: Beto").fill("Name", "Roberto").tap("Rename").shows("Roberto")
    manager.tap("Edit: Carla", "Erase the name", "Erase for good").lacks("Carla")

    manager.go("/manage").shows("Unfinished games in this period: 1")
    with manager.page.expect_download() as download:
        manager.tap("CSV")
    assert [row["name"] for row in csv_rows(download.value.path().read_bytes())] == ["Ana", "Roberto"]

    manager.go("/manage/settings").fill("Time zone", "Mars").tap("Osaka", "Save").shows("Check this: Time zone")
    manager.fill("Time zone", "Asia/Tokyo").fill("The night ends at", "04:30").page.get_by_text(
        "Adjust each rule"
    ).last.click()
    manager.page.get_by_role("combobox", name="Add").select_option("Pin-basami")
    manager.tap("Make Kuppin stronger", "Save").shows("Saved.")
    saved = club.get("/club")
    assert (saved["timezone"], saved["night_ends_at"]) == ("Asia/Tokyo", "04:30")
    assert [hand["name"] for hand in saved["rules"]["oicho_kabu"]["special_hands"]] == [
        "kuppin",
        "arashi",
        "shippin",
        "pin_basami",
    ]


def test_a_players_page_in_japanese(club, trio, device):
    for points in (6, 18, 12):
        club.cacho({trio[0]: points, trio[1]: 6})
    phone = device(club, "/players", locale="ja-JP", size=(390, 844)).tap("Ana").shows("履歴", "対戦成績")
    expect(phone.page.get_by_role("img", name="得点: 6、18、12")).to_be_visible()
    assert phone.page.evaluate("[document.documentElement.lang, document.documentElement.scrollWidth]") == ["ja", 390]


def test_a_busy_night_fits_on_a_television(club, device):
    players = club.players(*(f"María de los Ángeles {number}" for number in range(10)))
    club.cacho(dict.fromkeys(players, 6))
    for seat in range(0, 10, 2):
        club.sitting(*players[seat : seat + 2], 5)
    for seated in (players, players[:5]):
        club.start("oicho_kabu", seated, table="By the window")
    board = device(club.with_role("viewer"), size=(1920, 1080)).shows("By the window")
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
    page.goto(page.url.partition("#")[0] + "docs")
    page.get_by_text("Record moves and corrections").click()
    expect(page.locator(".opblock.is-open")).to_contain_text("expected_version")


def test_the_page_has_a_strict_policy(server):
    policy = requests.get(server.url).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("language", ["es", "ja"])
def test_every_language_says_everything(language):
    def slots(texts):
        return {name: set(re.findall(r"\{\w+\}", text)) for name, text in texts.items()}

    assert slots(words(language)) == slots(words("en"))


def test_every_phrase_option_and_refusal_has_words(club):
    scripts = "".join(file.read_text() for file in STATIC.rglob("*.js") if "vendor" not in file.parts)
    sources = [file for file in (ROOT / "service").rglob("*.py") if not {"cli", "postgres", "store"} & set(file.parts)]
    codes = {*re.findall(r'Refusal\(\s*"(\w+)"', "".join(file.read_text() for file in sources)), *STATUSES}
    needed = {
        *re.findall(r'\bt\("([\w.]+)"', scripts),
        *(f"refused.{code}" for code in codes - {"method_not_allowed", "unsupported_media_type"}),
        *(f"term.{each['name']}" for game in club.every("/rules") for each in game["options"] + game["presets"]),
    }
    assert needed - set(words("en")) == set()


def test_the_longest_names_fit_a_small_phone(club, device):
    players = club.players("W" * 80, "M" * 80)
    played = [club.cacho(dict.fromkeys(players, 6), table="T" * 80), club.sitting(*players, 5, table="T" * 80)]
    phone = device(club, locale="es", size=(360, 740))
    for place in (
        "/",
        "/new",
        "/board",
        "/manage",
        "/manage/roster",
        f"/player/{players[0]}",
        *(g.path for g in played),
    ):
        phone.go(place).shows("M" * 80)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360, place
