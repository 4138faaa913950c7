from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE


def test_a_member_steps_through_a_game_of_cacho_by_touch_and_key_with_no_connection(club, trio, device):
    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto])
    game.play(event("roll", ana, dice=[6, 5, 4, 3, 2]), event("score", ana, box="twos"))
    game.play(event("roll", beto, dice=[6, 6, 6, 1, 2]), event("score", beto, box="sixes"))
    game.play(event("roll", ana, dice=[1, 2, 3, 4, 5]), event("score", ana, box="escalera"))
    phone = device(club.with_role("viewer"), game.path, size=PHONE).shows("Escalera").lacks("Report and replay")
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.go(f"/replay/{game.id}").tap("To the start", "One step on", "One step on").shows(
        "In play", "Ana took Twos +2"
    )
    phone.lacks("Better").lacks("Turning point")
    assert not [url for url in asked if "/review" in url]

    game.play(event("mark", beto, box="ones", points=1), event("finish"))
    phone.go(game.path).tap_link("Report and replay").shows("Step 8 of 8", "after trailing by as much as 16.")
    expect(phone.page.get_by_role("img", name="Ana: 0, -16, 13. Beto: 0, 16, -13")).to_be_visible()
    phone.tap("Turning point").shows("Turn 2 · Ana", "“Take Escalera” was the best choice.").lacks("Link to this game")
    phone.page.context.set_offline(True)
    phone.tap(*["One step back"] * 4).shows("Step 2 of 8", "“Take Twos” cost", "Better: “Take Escalera”.")
    expect(phone.page.locator(".sheet h2 b")).to_have_text(["2", "0"])
    for key, shown in (("ArrowRight", "Beto threw 6-6-6-1-2"), ("End", "Step 8"), ("ArrowRight", "Step 8")):
        phone.page.keyboard.press(key)
        phone.shows(shown)
    expect(phone.page.locator(".sheet h2 b")).to_have_text(["32", "19"])
    phone.page.get_by_role("slider").press("ArrowLeft")
    phone.shows("Step 7 of 8", "Beto wrote 1 in Ones").page.get_by_role("slider").fill("1")
    phone.shows("Ana threw 6-5-4-3-2").page.keyboard.press("Home")
    phone.shows("The game began")


def test_a_sitting_is_replayed_copied_printed_and_linked_and_follows_a_correction(club, trio, device):
    ana, beto, _ = trio
    game = club.sitting(ana, beto, -20)
    game.play(event("mark_round", bets=[{"player": beto, "chips": 50, "net": 50}]), event("finish"))
    manager = device(club, game.path, size=PHONE).tap_link("Report and replay").tap("Turning point")
    manager.shows("Step 2 of 2", "50 × 1", "in round 2, Beto took the lead for good, after trailing by as much as 40.")
    expect(manager.page.get_by_role("list", name="Score")).to_have_text("Ana−30Beto+30")
    manager.tap("Copy for the chat")
    expect(manager.page.locator("textarea")).to_have_value(club.send("get", f"{game.path}/report").text)
    manager.tap("Link to this game").shows("Copy the link").tap("Close")
    assert [(link["shows"], link["subject"]) for link in club.every("/links")] == [("game", game.id)]

    game.play(event("undo"), event("undo"), event("finish"))
    manager.shows("Step 1 of 1", "Ana led from start to finish.")
    assert "Round by round Round Dealer Chips 1 Ana Ana +20 · Beto -20" in manager.prints("Print")
    manager.go("/manage/links").shows("Oicho-Kabu · ", " · Ana, Beto")


def test_a_game_of_totals_has_a_report_and_no_steps(club, trio, device):
    game = club.start("cacho", trio[:2])
    game.play(event("result", scores=[{"player": trio[0], "score": 150}, {"player": trio[1], "score": 160}]))
    phone = device(club, f"/replay/{game.id}", size=PHONE).shows("Winner: Beto", "nothing to step through")
    game.play(event("void", reason="practice"))
    expect(phone.shows("practice", ignore_case=True).page.get_by_role("list", name="Score")).to_have_text(
        "Ana150Beto160"
    )
    game.play(event("undo"))
    phone.shows("Winner: Beto")
    assert "1 Beto 160 2 Ana 150" in phone.prints("Print")
