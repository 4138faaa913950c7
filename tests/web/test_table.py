"""Recording by touch: how few taps it takes, and how hard it is to get wrong."""

import pytest
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE

BOXES = ["Ones", "Twos", "Threes", "Fours", "Escalera", "Poker", "Grande", "Sixes", "Full", "Fives"]
CENTRES = """buttons => buttons.map((button) => button.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))"""


def kinds(game):
    return [move["type"] for move in game.every("moves")]


def assert_all_in_sight(phone):
    for button in phone.page.locator(".screen button").all():
        expect(button).to_be_in_viewport(ratio=0.99)


def test_a_whole_game_of_cacho_by_tapping_while_the_board_follows(club, device):
    club.players("Álvaro")
    board, tablet = device(club.with_role("viewer")), device(club.with_role("recorder"), "/new")
    assert tablet.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    tablet.fill("Find or add a player", "<b>Ana</b>").tap("Add <b>Ana</b>").shows("1. <b>Ana</b>")
    tablet.fill("Find or add a player", "alvaro").tap("Álvaro", "Start")
    path = tablet.game_path

    tablet.throw("23555").pick("5").throw("51").tap("Fives 20")
    tablet.throw("22333").tap("Full 35").shows("◎")
    expect(board.page.locator(".in-play li")).to_have_text(["<b>Ana</b>20", "Álvaro35"])
    for anas, alvaros in zip(BOXES[:9], [*BOXES[:8], "Fives"], strict=True):
        tablet.tap(anas, "0", alvaros, "0")
    tablet.shows("Winner: Álvaro", "The chuflay goes to <b>Ana</b>")
    expect(board.page.locator(".standings tbody th")).to_have_text(["Álvaro", "<b>Ana</b>"])
    assert club.get(path)["state"]["ended_by"] == "full_sheets"

    tablet.tap("Rematch").shows("<b>Ana</b>'s turn").throw("66666").shows("¡Dormida!").tap("Undo").lacks("¡Dormida!")
    assert tablet.game_path != path


def test_a_three_throw_turn_takes_the_dice_thrown_and_three_taps_at_most(club, trio, device):
    game = club.start("cacho", trio)
    phone = device(club, game.path, size=PHONE)
    turns = {
        10: lambda: phone.throw("66123").pick("6").throw("612").throw("64").tap("Sixes 24"),
        9: lambda: phone.throw("22451").pick("2").throw("554").pick("5").throw("5").tap("Full 30"),
        8: lambda: phone.throw("23466").tap("Hold 234").throw("56").pick("5").throw("1").tap("Escalera 25"),
    }
    for thrown, play in turns.items():
        before = phone.taps
        play()
        assert phone.taps - before <= thrown + 3
    phone.saved()
    assert game.totals() == [24, 30, 25]


def test_a_round_with_three_bets_takes_twenty_taps(club, device):
    game = club.start("oicho_kabu", club.players("Ana", "Beto", "Carla", "Dai"))
    phone = device(club, game.path, size=PHONE)

    def play_round():
        phone.cards("5 2 3 7").tap("Field 1").chips("10").tap("Field 2").chips("20").tap("Field 4").chips("5")
        phone.tap("Bets are in", "Stand").cards("4").tap("Stand").cards("3 3").tap("Stand").cards("4 2 8")

    play_round()
    assert phone.shows("Round 1 is settled", "9 kabu", "Ana pays").saved().taps == 20
    assert [each["chips"] for each in game.read()["state"]["balances"]] == [-25, 10, 20, -5]

    phone.tap("Goes round")
    for _ in range(2):
        play_round()
    assert phone.saved().taps == 3 * 20 + 1
    assert [each["dealer"] for each in game.every("settlements")] == [each["id"] for each in game["players"][:3]]


def test_buttons_stay_where_they_are_and_in_sight_on_a_small_phone(club, device):
    players = club.players("María de los Ángeles Quispe Mamani de la Cruz Choquehuanca", "Bo", "Cy")
    phone = device(club, club.start("cacho", players, rules={"preset": "alalay"}).path, size=PHONE)
    buttons = phone.shows("turn").page.locator(".faces button, .table-dice .bare, .screen .box")
    centres = buttons.evaluate_all(CENTRES)
    for step in (lambda: phone.throw("123"), lambda: phone.throw("56"), lambda: phone.tap("Flip dice…")):
        step()
        phone.page.wait_for_timeout(150)
        assert buttons.evaluate_all(CENTRES) == centres
        assert_all_in_sight(phone)

    phone.go(club.start("oicho_kabu", players, rules={"deck": "hanafuda_48"}).path).shows("Who deals?")
    buttons = phone.page.locator(".keypad button")
    centres = buttons.evaluate_all(CENTRES)
    assert phone.cards("1 2 3").page.locator(".keypad button").evaluate_all(CENTRES) == centres
    assert_all_in_sight(phone.cards("4").tap("Field 1").chips("5"))
    phone.tap("Bets are in").cards("2").page.wait_for_timeout(150)
    assert buttons.evaluate_all(CENTRES) == centres
    assert_all_in_sight(phone)


def test_a_box_never_scores_over_a_half_entered_throw(club, trio, device):
    game = club.start("cacho", trio)
    tablet = device(club, game.path).throw("66123").pick("6").throw("61").tap_disabled("Sixes").shows("half entered")
    tablet.throw("2").tap("Sixes 18").throw("1").tap_disabled("Ones").tap_disabled("Away: skip").saved()
    assert kinds(game) == ["roll", "hold", "roll", "score"]


def test_undo_takes_back_one_tap_says_which_and_can_be_redone(club, trio, device):
    game = club.start("cacho", trio)
    tablet = device(club, game.path).throw("66612").tap("Sixes 18").throw("123")
    tablet.tap("Undo").shows("Took back: a 3", "Beto's turn").tap("Undo", "Undo").shows("Took back: a 1")
    tablet.tap("Undo").shows("Took back: Ana took Sixes", "Ana's turn").tap("Redo", "Redo").shows("Put back: a 1")
    tablet.throw("2346").tap("Undo").throw("12345").tap_disabled("Redo").tap("Escalera 30").saved()
    assert game.totals() == [18, 30, 0]
    assert kinds(game) == ["roll", "score", "roll", "score"]


def test_a_double_tap_acts_once_but_quick_cards_and_undos_all_count(club, trio, device):
    game, sitting = club.start("cacho", trio), club.start("oicho_kabu", trio)
    tablet = device(club, game.path)
    as_on_ios = """async (button, gap) => {
      const { x, y } = button.getBoundingClientRect();
      for (const _ of [1, 2]) {
        const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: x + 9, clientY: y + 9 });
        document.elementFromPoint(x + 9, y + 9).dispatchEvent(tap);
        await new Promise((resume) => setTimeout(resume, gap));
      }
    }"""
    tablet.throw("66612").button("Sixes 18").evaluate(as_on_ios, 100)
    tablet.shows("Beto's turn").lacks("Beto · Sixes").saved()
    assert kinds(game) == ["roll", "score"]

    tablet.go(sitting.path).button("7").evaluate(as_on_ios, 300)
    tablet.cards("3").saved()
    assert [move["card"] for move in sitting.every("moves")[1:]] == [7, 7, 3]
    tablet.button("Undo").click(click_count=3)
    tablet.shows("Who deals?").saved()
    assert kinds(sitting) == []


def test_flips_and_house_rules_by_keyboard_and_tap(club, trio, device):
    tablet = device(club, "/new").tap("Ana", "Beto", "Alalay").expand("Adjust each rule")
    tablet.fill("Points for full", "33").tap("Start").shows("Ana's turn").page.keyboard.type("22335", delay=30)
    tablet.tap_disabled("Twos").shows("A flip must come first").tap("Flip dice…").tap_disabled("Flip (1 / 2)")
    tablet.pick("5").tap_disabled("Twos").shows("Finish the flip").tap("Flip (1 / 2)").button("Full 33").press("Enter")
    tablet.shows("Beto's turn")


def test_the_lot_a_latecomer_and_a_written_round(club, trio, device):
    game = club.start("oicho_kabu", trio[:2])
    tablet = device(club, game.path, size=PHONE).tap("Draw for first").cards("9 2")
    expect(tablet.button("Beto", "Dealer")).to_have_attribute("aria-pressed", "true")
    tablet.tap("More", "Seat a player", "Carla", "Write a round without cards")
    tablet.fill("Chips", "20", "Carla").choose("Won or lost", "Lost", "Carla").tap("Save").shows("Carla pays Beto")
    tablet.tap("More", "Finish the game now").shows("No more rounds", "— → Beto").tap("Finish the game now")
    tablet.shows("Winner: Beto").saved()
    assert [each["chips"] for each in game.read()["state"]["balances"]] == [0, 20, -20]


@pytest.mark.parametrize(
    ("limit", "chips"),
    [(3, "1 2 …"), (50, "1 2 5 10 20 …"), (100, "1 2 5 10 20 50 …"), (1000, "1 20 50 100 200 500 …")],
)
def test_chips_suit_the_limit_and_add_up(club, trio, device, limit, chips):
    game = club.start("oicho_kabu", trio, rules={"limit": limit})
    smallest = chips.split()[0]
    tablet = (
        device(club, game.path).cards("1 2 3 4").tap_disabled(smallest, "Chips").shows("Tap a field on the cushion")
    )
    expect(tablet.scope("Chips").get_by_role("button")).to_have_text(chips.split())
    tablet.tap("Field 2").chips(f"{smallest} {smallest}").tap("Another amount").fill("Chips", "1").tap("Bet").saved()
    assert game.read()["state"]["round"]["bets"] == [
        {"player": trio[1], "hand": "field_2", "chips": 2 * int(smallest) + 1}
    ]


def test_only_what_decides_chips_is_asked_unless_the_table_wants_more(club, trio, device):
    game = club.start("oicho_kabu", trio, rules={"shiroku_escape": "both"})
    tablet = device(club, game.path).cards("2 7 3 4").tap("Field 2").chips("5").tap("Field 4").chips("5")
    tablet.tap("Bets are in").shows("Field 2: a third card?").lacks("Escape")
    tablet.tap("Stand").shows("Field 4: a third card?", "Escape").tap("Undo", "Undo")

    tablet.tap("Other…")
    for preference in tablet.scope().get_by_role("checkbox").all():
        preference.check()
    tablet.tap("Close", "Bets are in").shows("Field 1: second card").cards("1").tap("Stand")
    tablet.cards("1").shows("8 oicho", "Field 3: second card")  # a stand that is the only choice costs no tap
    tablet.reload().tap("Undo").shows("Field 2: second card")


def test_what_is_being_entered_stays_when_another_tablet_records(club, device):
    players = club.players("Ana", "Beto", "Carla", "Dai")
    sitting, game = club.start("oicho_kabu", players), club.start("cacho", players)
    one, other = device(club, sitting.path).cards("1 2 3 4"), device(club, sitting.path)
    other.tap("Dai")
    one.tap("Field 1").chips("5")
    other.shows("Beto 5").tap("Field 2").chips("20").saved()
    assert sitting.read()["state"]["round"]["bets"][1] == {"player": players[3], "hand": "field_2", "chips": 20}

    other.tap("Other…", "Write a round without cards").fill("Chips", "7", "Carla")
    one.shows("Dai 20").chips("1")
    other.shows("Meanwhile, another device recorded: Beto bet 1 on Field 1")
    expect(other.scope("Carla").get_by_label("Chips")).to_have_value("7")

    one.go(game.path).throw("665")
    game.play(event("amend_start", table="9"), event("leave", players[3]))
    one.shows("Table 9").throw("54").shows("Hold, then throw 2").throw("11").saved()
    game.play(event("score", players[0], box="sixes"))
    one.shows("Another device moved on").throw("234").saved()
    assert kinds(game) == ["leave", "roll", "score"]
    one.tap("Use them now").tap("Ones 2").saved()
    assert game.totals() == [12, 2, 0, 0]


def test_two_tablets_start_one_rematch(club, trio, device):
    game = club.sitting(trio[0], trio[1], 5)
    game.play(event("join", trio[2]), event("leave", trio[1]), event("finish"))
    tablets = [device(club, game.path).tap("Rematch").shows("Who deals?").saved() for _ in range(2)]
    [rematch] = club.every("/games", status="playing")
    assert {tablet.game_path for tablet in tablets} == {f"/games/{rematch['id']}"}
    assert rematch["state"]["seated"] == [trio[0], trio[2]]

    club.post(f"/games/{rematch['id']}/events", {"events": [event("leave", trio[2]), event("finish")]})
    late = device(club, game.path).shows("Rematch")
    late.page.context.set_offline(True)
    late.tap("Rematch").cards("4").page.context.set_offline(False)
    late.saved().shows("Field 2: first card")
    assert [each["version"] for each in club.every("/games", status="playing")] == [3]
