"""A member's season, rivals and partners, and paying debts."""

import requests
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE


def result(club, night, scores):
    return club.result(scores, started_at=f"{night}T23:00:00Z")


def payments(game):
    return [(move["from"], move["to"], move["chips"]) for move in game.every("moves") if move["type"] == "pay"]


def test_a_season_is_one_screen_that_leads_to_the_rival_and_the_pair(club, trio, device):
    (ana, beto, carla), [dora] = trio, club.players("Dora")
    result(club, "2023-03-01", {ana: 250, beto: 100})
    last_win = result(club, "2024-03-01", {ana: 180, beto: 100})
    for day in range(10, 20):
        result(club, f"2024-04-{day}", {ana: 90, beto: 100})
    thrown = club.start("cacho", [ana, carla], started_at="2024-05-01T23:00:00Z")
    thrown.play(event("roll", ana, dice=[2, 3, 5, 5, 5]), event("score", ana, box="fives"), event("finish"))
    pair, others = (club.post("/players", {"members": each})["id"] for each in ([ana, carla], [beto, dora]))
    result(club, "2024-05-02", {pair: 200, others: 100})
    terms = {"name": "Otoño", "game_type": "cacho", "format": "league", "from": "2024-03-01", "to": "2024-03-31"}
    club.post(f"/competitions/{club.post('/competitions', terms)['id']}/close", {}, 200)

    phone = device(club.with_role("viewer"), "/players/me", size=PHONE).tap("Ana").tap_link("My season")
    phone.shows("180", "Luck per turn", "ahead 1 · behind 10", "Best partner Carla", "Title Otoño").lacks("Link")
    expect(phone.button("Copy for the chat")).to_be_in_viewport(ratio=1)
    expect(phone.button("Copy for the chat")).to_be_enabled()
    assert "Ana · 2024\n\nCacho\nGames: 12\n" in phone.page.locator("textarea").input_value()
    phone.tap("Copy for the chat").shows(phone.translations["copy.done"])
    phone.choose("Period", "Otoño").shows("ahead 1 · behind 0").choose("Period", "All time").shows("250")

    phone.touch("*Rival", among=".mentions a").shows("Last ahead\n1 Mar 2024", "Last behind\n19 Apr 2024")
    phone.shows("Behind · 90 : 100", "Ahead · 250 : 100")
    expect(phone.page.locator(".history li")).to_have_count(12)
    assert phone.touch("*Last ahead", among="a").game_path == last_win.path
    phone.go(f"/player/{ana}").tap("Partners").touch("*games 1 · wins 1", among="a").shows("Their games together")
    expect(phone.page.locator(".history li")).to_have_count(1)
    phone.tap_link("Ana & Carla").shows("Statistics").lacks("Partners")

    manager = device(club, f"/season/{ana}", size=PHONE)
    for period in ("2023", "2024", "2023"):
        manager.choose("Period", period).shows("250" if period == "2023" else "180").tap("Link", "Close")
    older, newer = (requests.get(link["url"], timeout=30).text for link in club.every("/links"))
    assert ("<b>250</b>" in older, "<b>250</b>" in newer) == (True, False)
    manager.go("/manage/links").shows("Ana · 2023 · Cacho", "Ana · 2024 · Cacho").lacks("stopped working")
    club.delete(f"/players/{ana}")
    manager.shows("It stopped working when the name was erased.")


def pay_button(tablet):
    return tablet.touch("*Pay", among=".owed button")


def test_a_debt_is_paid_once_despite_a_merge_a_double_tap_and_a_lost_reply(club, trio, device, on_wifi):
    (ana, beto, _), [anita] = trio, club.players("Anita")
    game = club.sitting(anita, beto, 30)
    club.post(f"/players/{anita}/merge", {"into": ana}, 200)
    phone = device(club.with_role("viewer"), f"/player/{ana}", size=PHONE).tap("Debts")
    phone.shows("To pay\n30", "To collect\n0", "Ana pays Beto").lacks("Pay…")
    tablet = on_wifi(club.with_role("recorder"), f"/player/{beto}").tap("Debts")
    pay_button(tablet).shows("Owed: 30.").fill("Chips", "31").tap("Record the payment")
    expect(tablet.page.locator("dialog .error")).to_contain_text("30")
    tablet.network.set("lose replies")
    tablet.fill("Chips", "１０").page.wait_for_timeout(500)  # or it would go on from the tap before
    tablet.button("Record the payment").dblclick()
    expect(phone.page.locator(".owed b")).to_have_text(["20", "20"])
    tablet.network.set(None)
    expect(tablet.saved().page.locator(".owed b")).to_have_text(["20", "20"])
    assert payments(game) == [(anita, beto, 10)]

    pay_button(tablet).shows("Owed: 20.").network.set("cut")
    tablet.tap("Record the payment").shows("A payment is waiting to be sent.")
    pay_button(tablet).shows("Nothing more is owed").tap_disabled("Record the payment").tap("Close")
    tablet.network.set(None)
    tablet.saved().shows("All square.")
    assert payments(game) == [(anita, beto, 10), (anita, beto, 20)]


def test_a_debt_that_another_device_paid_first_is_not_paid_again_or_dropped_unseen(club, trio, on_wifi):
    ana, beto, carla = trio
    game, other = club.sitting(ana, beto, 30), club.sitting(carla, beto, 7)
    manager = on_wifi(club, "/manage/debts").shows("Ana pays Beto", "Carla pays Beto")
    pay_button(manager).shows("Owed: 7.")
    other.play(event("pay", **{"from": carla, "to": beto, "chips": 7}))
    manager.shows("Meanwhile, another device recorded: Carla paid Beto 7").tap_disabled("Record the payment")
    manager.tap("Close").choose("Whose debts", "Ana").shows("In all")

    pay_button(manager).shows("Owed: 30.").network.set("cut")
    manager.tap("Record the payment").shows("1 waiting")
    game.play(event("pay", **{"from": ana, "to": beto, "chips": 30}))
    manager.network.set(None)
    manager.shows("1 not saved").reload().tap("Look").shows("The other device has already entered all of this.")
    manager.tap("Keep theirs", "Close").saved().shows("All square.")
    assert (payments(game), payments(other)) == ([(ana, beto, 30)], [(carla, beto, 7)])


def test_two_peoples_payments_on_two_devices_both_stay(club, trio, on_wifi):
    ana, beto, carla = trio
    game = club.start("oicho_kabu", trio)
    game.play(event("mark_round", bets=[{"player": each, "chips": 5, "net": -5} for each in (beto, carla)]))
    tablet = on_wifi(club, f"/player/{beto}").tap("Debts")
    pay_button(tablet).shows("Owed: 5.").network.set("cut")
    tablet.tap("Record the payment").shows("Beto paid Ana 5")
    game.play(event("pay", **{"from": carla, "to": ana, "chips": 5}))
    tablet.network.set(None)
    tablet.shows("Not saved")
    expect(tablet.page.locator(".tip")).to_have_count(0, timeout=1000)
    tablet.tap("Look").shows("Add yours to keep both.").lacks("Use mine instead")
    tablet.tap("Add mine after", "Close").saved().shows("All square.")
    assert payments(game) == [(carla, ana, 5), (beto, ana, 5)]


def test_dates_that_were_chosen_stay_in_sight_and_hide_no_debt(club, trio, device):
    club.sitting(trio[0], trio[1], 30, started_at="2025-03-14T23:00:00Z")
    phone = device(club, f"/player/{trio[0]}", size=PHONE).expand("Choose dates").fill("From", "2025-06-01")
    phone.expand("1 Jun 2025").shows("1 Jun 2025 – …", "Nothing here yet").tap("Debts").shows("To pay\n30").lacks(
        "2025 – …"
    )


def test_a_total_opens_the_sittings_that_make_it_up_and_each_is_paid_there(club, trio, device):
    ana, beto, carla = trio
    sittings = [club.sitting(ana, beto, 30), club.sitting(carla, beto, 35), club.sitting(ana, beto, 12)]
    manager = device(club, "/manage/debts", size=PHONE).shows("The largest")
    expect(manager.page.locator(".owed b")).to_have_text(["42", "35", "12", "35", "30"])
    manager.touch("*games: 2", among=".owed a").shows("In all").lacks("Carla")
    for owed, left in (("12", ["30", "30"]), ("30", [])):
        pay_button(manager).shows(f"Owed: {owed}.").tap("Record the payment")
        expect(manager.saved().page.locator(".owed b")).to_have_text(left)
    assert [*map(payments, sittings)] == [[(ana, beto, 30)], [], [(ana, beto, 12)]]
