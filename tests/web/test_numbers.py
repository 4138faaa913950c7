"""Numbers typed key by key. `Device.fill` sets a whole text at once, and so can't see a field that rewrites itself."""

import pytest
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE

BOTH = pytest.mark.parametrize("locale", ["en-GB", "es-BO"])
ALL = pytest.mark.parametrize("locale", ["en-GB", "es-BO", "ja-JP"])
POINTS = {
    "3.5": 3.5,
    "-0.5": -0.5,
    "3,5": 3.5,
    "−0,5": -0.5,
    ".5": 0.5,
    "+2": 2,
    "３．５": 3.5,
    "ー１。２５": -1.25,
    " - 1, 05 ": -1.05,
    "1 000": 1000,
    "10.": 10,
}


def say(device, name, **slots):
    return device.translations[name].format(**slots)


def tap(device, *names):
    return device.tap(*(say(device, name) for name in names))


def field(device, label, within=None):
    return device.scope(within).get_by_label(label, exact=True).last


def retype(box, text):
    box.press("Control+a")
    box.press("Backspace")
    for count, key in enumerate(text, 1):
        box.press_sequentially(key, delay=15)
        expect(box).to_have_value(text[:count])


def assert_refused(device, label, text, reason, within=None, submit="save", **slots):
    retype(field(device, label, within), text)
    name = f"{within} › {label}" if within else label
    error = say(device, "invalid.in", field=name, reason=say(device, f"invalid.{reason}", **slots))
    expect(tap(device, submit).scope().locator("form [role=alert] .error")).to_have_text(error)
    expect(field(device, label, within)).to_have_value(text)


def first_place(device):
    box = device.page.get_by_label(say(device, "cup.place", place=1), exact=True)
    device.page.locator("details:not([open])", has=box).locator("summary").tap()
    return box


def save_league(device, club, name):
    tap(device.fill(say(device, "term.name"), name), "save")
    expect(device.page.locator("main h1")).to_contain_text(name)
    return club.get(device.page.url.partition("#")[2])


@BOTH
def test_points_for_a_place_are_stored_as_they_were_meant(club, device, locale):
    phone = device(club, locale=locale, size=PHONE)
    for count, (text, meant) in enumerate(POINTS.items()):
        retype(first_place(phone.go("/competitions/new")), text)
        assert save_league(phone, club, f"Liga {count}")["points"][0] == meant, text


@pytest.mark.parametrize(("locale", "shown"), [("en-GB", "−12.75"), ("es-BO", "−12,75")])
def test_points_are_edited_in_the_middle_and_come_back_with_the_languages_mark(club, device, locale, shown):
    phone = device(club, "/competitions/new", locale=locale, size=PHONE)
    retype(box := first_place(phone), "1,09")
    left, back = "ArrowLeft", "Backspace"
    for key in (back, back, back, ".", "5", left, "7", left, left, ",", back, "2", "Home", "-"):
        box.press(key, delay=15)
    expect(box).to_have_value("-12.75")
    expect(first_place(phone.reload())).to_have_value(shown)
    assert save_league(phone, club, "Liga")["points"][0] == -12.75


def test_discarding_takes_back_what_was_typed(club, device):
    phone = device(club, "/competitions/new", size=PHONE)
    retype(box := first_place(phone), "3,5")
    phone.tap("Discard")
    expect(box).to_have_value("3")


@ALL
def test_points_are_given_and_taken_or_refused_with_the_reason(club, trio, device, locale):
    club.cacho(dict(zip(trio, (18, 12, 6), strict=True)))
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    path = f"/competitions/{league['id']}"
    phone = device(club, path, locale=locale, size=PHONE)
    phone.expand(say(phone, "cup.more"))
    points = say(phone, "term.league.points")

    def begin():
        tap(phone, "cup.adjust").choose(say(phone, "term.player"), "Ana").fill(say(phone, "term.reason"), "Late")

    def give(text):
        retype(field(phone, points), text)
        expect(tap(phone, "save").page.locator("dialog[open]")).to_have_count(0)

    begin()
    expect(field(phone, points)).to_have_attribute("inputmode", "text")
    example = "3,5" if locale == "es-BO" else "3.5"
    for text in ("1e3", "-", "3 5", "1.000,5"):
        assert_refused(phone, points, text, "number", example=example)
    assert_refused(phone, points, "1,000", "decimals")
    assert_refused(phone, points, "1000001", "between", low="−1000000", high=1000000)
    assert_refused(phone, points, " ", "needed")
    give("-0.5")
    begin()
    give("3,5")
    assert sorted(each["points"] for each in club.every(f"{path}/adjustments")) == [-0.5, 3.5]


@ALL
def test_a_house_rule_takes_only_a_whole_number(club, device, locale):
    before = club.get("/club")["rules"]
    manager = device(club, "/manage/settings", locale=locale)
    limit, full = say(manager, "term.limit"), say(manager, "term.full_points")
    manager.expand(say(manager, "rules.each"), say(manager, "term.cacho"))
    for text in ("3,5", "1.000", "1,000", "3.5", "12a"):
        assert_refused(manager, full, text, "digits")
    assert_refused(manager, full, "-3", "between", low=1, high=1000)
    assert club.get("/club")["rules"] == before

    expect(field(manager, full)).to_have_attribute("inputmode", "numeric")
    retype(field(manager, full), "３３")
    retype(field(manager, limit), " +1 000")
    tap(manager, "save").shows(say(manager, "settings.saved"))
    rules = club.get("/club")["rules"]
    assert (rules["cacho"]["full_points"], rules["oicho_kabu"]["limit"]) == (33, 1000)


def test_a_preset_replaces_what_was_typed(club, device):
    manager = device(club, "/manage/settings").expand("Adjust each rule", "Cacho")
    for text in ("+44", "3,5", "", "+44"):
        retype(box := field(manager, "Points for full"), text)
        manager.tap("Standard", within="Cacho")
        expect(box).to_have_value("30")
    retype(field(manager, "Points for poker"), "41")
    manager.tap("Save").shows("Saved.")
    rules = club.get("/club")["rules"]["cacho"]
    assert (rules["full_points"], rules["poker_points"]) == (30, 41)


@BOTH
def test_totals_may_be_negative(club, trio, device, locale):
    game = club.start("oicho_kabu", trio[:2])
    phone = tap(device(club, game.path, locale=locale, size=PHONE), "menu", "totals")
    score = say(phone, "term.score")
    expect(field(phone, score, "Ana")).to_have_attribute("inputmode", "text")
    retype(field(phone, score, "Beto"), "+１０５")
    assert_refused(phone, score, "-10,5", "digits", "Ana")
    retype(field(phone, score, "Ana"), "−105")
    tap(phone, "save").saved()
    assert club.table() == [("Beto", 105), ("Ana", -105)]


@BOTH
def test_chips_in_a_written_round_a_payment_and_a_bet(club, trio, device, locale):
    game = club.start("oicho_kabu", trio)
    game.play(event("mark_round", bets=[{"player": trio[1], "chips": 20, "net": 20}]))
    phone = device(club, game.path, locale=locale, size=PHONE)
    chips = say(phone, "term.chips")

    # The field is optional, so what can't be read must not pass for "no bet".
    assert_refused(tap(phone, "kabu.write_round"), chips, "1.000", "digits", "Carla")
    retype(field(phone, chips, "Carla"), "１０")
    tap(phone.choose(say(phone, "term.net"), say(phone, "kabu.won"), "Carla"), "save").saved()
    assert [each["chips"] for each in game.read()["state"]["balances"]] == [-30, 20, 10]

    tap(phone, "kabu.pay_other").choose(say(phone, "kabu.payer"), "Ana").choose(say(phone, "kabu.payee"), "Beto")
    assert_refused(phone, chips, "1,5", "digits")
    retype(field(phone, chips), "15 ")
    tap(phone, "save").saved()
    assert [move["chips"] for move in game.every("moves") if move["type"] == "pay"] == [15]

    tap(phone.cards("1 2 3 4"), "term.field_1", "kabu.other_amount")
    assert_refused(phone, chips, "0,5", "digits", submit="kabu.bet")
    assert_refused(phone, chips, "0", "between", submit="kabu.bet", low=1, high=50)
    retype(field(phone, chips), "07")
    tap(phone, "kabu.bet").saved()
    assert [bet["chips"] for bet in game.read()["state"]["round"]["bets"]] == [7]


def test_a_field_with_no_form_says_at_once_what_is_wrong(club, device):
    manager = device(club, "/manage/luck")
    retype(box := field(manager, "Fewest turns to be ranked"), "2,5")
    manager.shows("Fewest turns to be ranked: It must be a whole number")
    retype(box, "0")
    manager.shows("Fewest turns to be ranked: It must be at least 1.")
    with manager.page.expect_request("**/skill?*min_turns=25*"):
        retype(box, "２５")
    manager.lacks("It must be")
