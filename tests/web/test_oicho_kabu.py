"""A sitting of Oicho-Kabu by touch: the page shows what it guesses, and stores only what was meant."""

import pytest
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE, TOOLS

NAMES = ["Ana", "Beto", "Carla", "Dai", "Eva", "Fernanda", "Gonzalo", "Hiroshi", "Inés", "Juan Carlos"]
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".play-area *, .pad *, .columns *")]
  .filter((each) => each.checkVisibility() && each.textContent.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
AS_RELEASED = """() => {
  const added = ["next_dealers", "proposed_dealer", "deal_passes"];
  const names = Object.keys(localStorage).filter((name) => localStorage.getItem(name).includes("next_dealers"));
  for (const name of names)
    localStorage[name] = JSON.stringify(JSON.parse(localStorage[name]), (k, v) => (added.includes(k) ? undefined : v));
  return names.length;
}"""


def written(dealer, nets):
    bets = [{"player": player, "chips": 5, "net": net} for player, net in nets.items()]
    return event("mark_round", dealer=dealer, bets=bets)


def assert_lit(device, group, *names):
    expect(device.scope(group).locator("[aria-pressed=true]")).to_have_text(list(names))


def tap_quickly(device, button, times):
    """Taps where the button is now, whatever comes up there, with less than a double tap's time between."""
    device.page.wait_for_timeout(450)
    box = button.bounding_box()
    script = """async ([x, y, times]) => {
      for (let tap = 0; tap < times; tap++) {
        const click = new MouseEvent("click", { bubbles: true, clientX: x, clientY: y });
        document.elementFromPoint(x, y).dispatchEvent(click);
        await new Promise((resume) => setTimeout(resume, 60));
      }
    }"""
    device.page.evaluate(script, [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times])
    return device


def test_how_the_deal_passes_is_asked_once_and_kept_with_the_sitting(club, device):
    ana, beto, carla, _ = club.players(*NAMES[:4])
    game = club.start("oicho_kabu", [ana, beto, carla])
    game.play(written(ana, {beto: 5}))
    phone, other = device(club, game.path, size=PHONE).shows("How does the deal pass?"), device(club, game.path)
    keypad = phone.scope("Tap the card").bounding_box()
    assert_lit(phone.tap("Goes round").saved(), "Dealer", "Beto")
    assert phone.scope("Tap the card").bounding_box() == keypad
    assert_lit(other, "Dealer", "Beto")

    phone.cards("4").tap("Other…", "Misdeal", "More", "Seat a player", "Dai", "More", "New limit or rules")
    phone.tap("Osaka").fill("Limit a round (dōmae)", "80").tap("Save").touch("*Ana pays Beto").saved()
    for each in (phone, other.shows("has paid 5")):
        assert_lit(each, "Dealer", "Beto")
    phone.tap("Write a round without cards").fill("Chips", "5", "Ana").choose("Won or lost", "Won", "Ana").tap("Save")
    assert_lit(phone.lacks("How does the deal pass?"), "Dealer", "Carla")
    assert_lit(phone.tap("The deal goes round", "Stays"), "Dealer", "Beto")
    phone.tap("The deal stays", "Goes round", "More", "Finish the game now", "Finish the game now", "Rematch")
    assert club.get(phone.shows("Who deals?").saved().game_path)["rules"]["deal_passes"] == "in_turn"


def test_one_change_of_dealer_is_no_rotation(club, trio, device):
    phone = device(club, club.sitting(trio[0], trio[1], 5).path, size=PHONE).tap("Beto", within="Dealer")
    phone.cards("5 2 3 7").tap("Field 1").chips("5").tap("Bets are in", "Stand").cards("3 3").tap("Stand").cards("4")
    assert_lit(phone.shows("Round 2 is settled"), "Dealer", "Beto")


def test_the_next_bet_never_falls_on_someone_who_is_sitting_out(club, device):
    ana, beto, carla, _, eva = players = club.players(*NAMES[:5])
    game = club.start("oicho_kabu", players)
    game.play(written(ana, {carla: 5, eva: 5}))
    phone = device(club, game.path, size=PHONE).cards("1 2 3 4").shows("Carla: tap a field").tap("Field 1").chips("5")
    phone.shows("More chips, or a field for Eva").saved()
    assert_lit(device(club, game.path).shows("Eva: tap a field"), "Player", "Eva")
    phone.tap("Field 2").shows("Eva: tap the chips").chips("10").tap("Field 3").shows("Whose bet?")
    assert_lit(phone.tap_disabled("5", "Chips").shows("Tap the name of whoever"), "Player")
    phone.tap("Beto", within="Player").chips("2").saved()
    assert [bet["player"] for bet in game.read()["state"]["round"]["bets"]] == [carla, eva, beto]


def test_a_paid_debt_leaves_the_others_as_they_are_and_where_they_are(club, device):
    *backers, eva = players = club.players(*NAMES[:5])
    game = club.start("oicho_kabu", players)
    game.play(written(eva, dict(zip(backers, (-10, 5, -15, 10), strict=True))), event("finish"))
    phone = device(club, game.path, size=PHONE).shows("A tie for first: Dai, Eva")
    lines = phone.page.locator(".debt")
    lines.last.scroll_into_view_if_needed()
    places = [line.bounding_box() for line in lines.all()]
    tap_quickly(phone, lines.first, 2).shows("Carla has paid 10").saved()
    assert [line.bounding_box() for line in lines.all()] == places
    phone.tap_disabled("Carla pays Dai 10").tap("Part of: Ana pays Eva").shows("Owed: 10").fill("Chips", "7").tap(
        "Save"
    )
    expect(lines).to_have_text(["Carla pays Dai 10", "Ana pays Eva 3", "Carla pays Beto 5"])

    phone.tap("Another payment…").choose("Who paid", "Ana").choose("To whom", "Ana").fill("Chips", "3").tap("Save")
    phone.shows("two different people").choose("To whom", "Beto").shows("worked out afresh").tap("Save").saved()
    expect(lines).to_have_text(["Carla pays Eva 3", "Carla pays Beto 2"])
    assert [move["chips"] for move in game.every("moves") if move["type"] == "pay"] == [10, 7, 3]


def test_a_sitting_cached_by_the_released_page_plays_offline(club, trio, device):
    game = club.sitting(trio[0], trio[1], 5)
    phone = device(club, game.path, size=PHONE).shows("Who deals?").saved()
    phone.page.route("**/v1/**", lambda route: route.abort())
    phone.page.wait_for_timeout(500)
    assert phone.page.evaluate(AS_RELEASED)
    assert_lit(phone.reload().shows("The deal stays"), "Dealer", "Ana")
    phone.touch("*Ana pays Beto").cards("5 2 3 7").tap("Field 1").chips("5").tap("Bets are in", "Stand")
    phone.cards("3 3").tap("Stand").cards("4").shows("Round 2 is settled").tap("The deal stays", "Goes round")
    assert_lit(phone, "Dealer", "Beto")
    phone.page.unroute("**/v1/**")
    phone.reload().saved()
    assert game.read()["next"][0]["proposed_dealer"] == trio[1]


def test_quick_stands_all_count_and_a_double_tap_never_crosses_into_the_next_step(club, device):
    game = club.start("oicho_kabu", club.players(*NAMES[:4]))
    phone = device(club, game.path, size=PHONE).tap("Draw for first").cards("1 2 3")
    tap_quickly(phone, phone.button("9"), 2).shows("Who deals?").cards("5 6 4")
    tap_quickly(phone, phone.button("2"), 2).shows("Beto: tap a field")
    for field in "123":
        phone.tap(f"Field {field}").chips("5")
    tap_quickly(phone, phone.button("Bets are in"), 2).shows("Field 1: a third card?")
    tap_quickly(phone, phone.button("Stand"), 4).shows("Dealer: turn up the card").cards("3 3").tap("Stand")
    tap_quickly(phone.cards("4 2"), phone.button("1"), 2).shows("Round 1 is settled").saved()
    assert game.read()["state"]["round"] is None


def test_a_showdown_and_its_line_in_the_timeline_give_stakes_multiples_and_ties(club, trio, device):
    game = club.start("oicho_kabu", trio, rules={"preset": "osaka"})
    phone = device(club, game.path, size=PHONE)

    def play_round():
        phone.cards("4 2 3 7").tap("Field 1").chips("10").tap("Field 2").chips("5").tap("Bets are in", "Stand", "Stand")
        phone.cards("3 3").tap("Stand").cards("1 4")

    play_round()
    expect(phone.scope("Field 1")).to_contain_text("Beto +20 (10 × 2)")
    for bet in phone.page.locator(".hand li").all():
        expect(bet).to_be_in_viewport(ratio=0.99)
    expect(phone.scope("Field 2")).to_contain_text("TieCarla 0 (5 back)")
    phone.saved()
    game.play(event("change_rules", rules={"tie": "dealer", "limit": 60}))
    phone.page.wait_for_timeout(1000)
    play_round()
    expect(phone.scope("Field 2")).to_contain_text("Tie: the dealer winsCarla −5 (5 × 1)")
    phone.cards("9").tap("Other…", "Misdeal").saved().tap("Timeline").shows("Round 3 · The round was called off")
    phone.shows("Dealer Ana: 3-3 (6) · Field 1: 4-1 (Shippin), Beto +20 (10 × 2) · Field 2: 2-4 (6), Tie, Carla 0")


def test_a_refused_correction_names_the_hand(club, trio, device):
    phone = device(club, club.start("oicho_kabu", trio).path, size=PHONE).cards("5 2 3 7").tap("Field 2").chips("5")
    phone.tap("Bets are in", "Stand").cards("3 3").tap("Stand").cards("4").saved().tap("Round 1 is settled")
    phone.choose("Second card", "1", "Field 2").tap("See what changes").shows("Field 2: That hand must take a third")


def test_a_local_hand_is_explained_where_it_is_switched_on(club, device):
    phone = device(club, "/new", size=PHONE).tap("Oicho-Kabu").expand("Adjust each rule")
    phone.choose("Add", "Wakefuda (4-9)").shows("Exactly 4-9, in any order. It beats Kuppin, Shippin.")
    phone.choose("Add", "Nobori (1-2-3, 2-3-4, …)").shows("Three numbers running up")


@pytest.mark.parametrize("size", [PHONE, (1024, 768)])
def test_ten_players_fit(club, device, size):
    game = club.start("oicho_kabu", club.players(*NAMES), rules={"limit": 100})
    phone = device(club, game.path, size=size).tap("Write a round without cards")
    phone.page.evaluate((TOOLS / "layout-audit.js").read_text())
    expect(phone.button("Save")).to_be_in_viewport(ratio=0.99)
    phone.tap("Close").cards("5 6 4 2")

    def assert_fits(may_scroll=False):
        assert phone.page.evaluate("layoutProblems()") == []
        assert phone.page.evaluate(SMALLEST_TEXT) >= 12
        for bet in phone.page.locator(".hand li").all():
            if may_scroll:
                bet.evaluate("bet => bet.scrollIntoView({ block: 'center' })")
            expect(bet).to_be_in_viewport(ratio=0.99)

    for seat in range(9):
        phone.tap(f"Field {seat % 4 + 1}").chips("1")
    assert_fits()
    phone.tap("Bets are in", *["Stand"] * 4).cards("3 3").tap("Stand").cards("1 2 1 2").shows("Round 1 is settled")
    assert_fits(may_scroll=size == PHONE)
