"""Correcting is as easy as crossing out, and shows what it will change first."""

import pytest

from tests.support.client import event
from tests.support.device import PHONE

FIELDS = ("field_1", "field_2", "field_3", "field_4")
SAVE = ("See what changes", "Save the correction")


def chips(game):
    return [each["chips"] for each in game.read()["state"]["balances"]]


def before_and_after(device):
    device.page.locator(".before-after").first.wait_for()
    return device.page.locator(".before-after dd").all_inner_texts()


@pytest.fixture
def game(club, trio):
    """Ana has 18 in sixes and 10 in fives; Beto has 12 in sixes."""
    ana, beto, _ = trio
    game = club.start("cacho", [ana, beto])
    game.play(event("roll", ana, dice=[6, 6, 6, 1, 2]), event("score", ana, box="sixes"))
    game.play(event("mark", beto, box="sixes", points=12), event("mark", ana, box="fives", points=10))
    return game


@pytest.fixture
def sitting(club, trio):
    """Beto wins 10 on field 1, whose 4 and 6 stood. Field 4 stays face down. Then Carla wins 5 in a written round."""
    game = club.start("oicho_kabu", trio, rules={"preset": "osaka", "tie": "push", "special_hands": []})
    firsts = [
        event("deal", hand=hand, card=card) for hand, card in zip((*FIELDS, "dealer"), (4, 2, 3, 5, 1), strict=True)
    ]
    game.play(event("open_round", dealer=trio[0]), *firsts, event("bet", trio[1], hand="field_1", chips=10))
    for hand, card in zip((*FIELDS, "dealer"), (5, None, None, None, 6), strict=True):
        game.play(event("deal", hand=hand, card=card), event("stand", hand=hand))
    game.play(event("mark_round", bets=[{"player": trio[2], "chips": 5, "net": 5}]))
    return game


def test_a_dialogs_buttons_stay_put_while_its_content_arrives(club, game, on_wifi):
    phone = on_wifi(club, game.path, size=PHONE).shows("Sixes")
    phone.network.round_trip = 1.0
    before = phone.tap("Timeline").button("With corrections").bounding_box()
    assert phone.shows("Tap one to correct it.").button("With corrections").bounding_box() == before


def test_a_filled_box_leads_to_its_turn_and_a_later_turn_that_no_longer_fits_is_offered_too(club, game, device):
    phone = device(club, game.path, size=PHONE).tap("Sixes 18").fill("Throw 1", "55512").choose("Box", "Fives 15")
    phone.tap("See what changes").shows("That box is already filled", "“Turn 2 · Ana” no longer fits")
    phone.choose("Box", "Twos").choose("Points", "10").tap("See what changes").shows("28 → 25")
    assert before_and_after(phone) == ["6-6-6-1-2 · Sixes 18", "5-5-5-1-2 · Fives 15", "Fives 10", "Twos 10"]
    phone.tap("Save the correction").saved().tap("Timeline").shows("Fives 15", "Twos 10", "Turn 1 · Beto")
    phone.tap("With corrections").shows("Corrected: Turn 1 · Ana", "Ana threw 6-6-6-1-2")
    assert game.totals() == [25, 12]


def test_a_throw_becomes_a_dormida_in_one_save(club, game, device):
    tablet = device(club, game.path).tap("Timeline").open_row("6-6-6-1-2").fill("Throw 1", "66666")
    tablet.tap("See what changes").shows("what came after is struck out (2)", "— → Ana").tap(
        "Save the correction"
    ).saved()
    assert (game.read()["state"]["ended_by"], len(game.every("moves"))) == ("dormida", 1)


def test_a_forgotten_throw_is_added_and_a_turn_is_struck_out(club, game, device):
    tablet = (
        device(club, game.path).tap("Sixes 18", "Add a throw").fill("Held after throw 1", "666").fill("Throw 2", "67")
    )
    tablet.tap("See what changes").shows("Throw 2: Type up to five dice").fill("Throw 2", "64").tap(*SAVE).saved()
    tablet.tap("Sixes 12", "Strike it out").shows("12 → 0").tap("Save the correction").saved()
    assert game.totals() == [34, 0]


def test_moving_a_bet_to_a_face_down_field_asks_for_that_card(club, sitting, device):
    phone = (
        device(club, sitting.path, size=PHONE).tap("Every round").shows("Beto +10", "Dealer −10").open_row("Round 1")
    )
    phone.choose("Field", "Field 4", "Beto").tap("See what changes").shows("Field 4 › Second card: This is needed.")
    phone.choose("Second card", "1", "Field 4").tap("See what changes").shows("+10 → −10").tap(
        "Save the correction"
    ).saved()
    assert (chips(sitting), len(sitting.every("settlements"))) == ([5, -10, 5], 2)


def test_a_round_takes_a_forgotten_bet_a_forgotten_backer_and_an_escape(club, sitting, device):
    tablet = device(club, sitting.path).tap("Timeline").open_row("Round 1")
    tablet.fill("Chips", "3", "Carla").choose("Field", "Field 1", "Carla")
    tablet.expand("A backer who wasn't seated").fill("Find or add a player", "Dora").tap("Add Dora")
    tablet.fill("Chips", "40", "Dora").choose("Field", "Field 1", "Dora").tap("See what changes")
    tablet.shows("The bets add up to 53, which is over the limit of 50.").fill("Chips", "2", "Dora").tap(*SAVE).saved()
    assert chips(sitting) == [-20, 10, 8, 2]

    tablet.open_row("Round 1").choose("Second card", "6", "Field 1").choose("Then", "Escaped", "Field 1").tap(
        *SAVE
    ).saved()
    assert chips(sitting) == [-5, 0, 5, 0]


def test_the_last_round_leads_to_its_form_and_is_struck_out_in_one_save(club, sitting, device):
    tablet = device(club, sitting.path).tap("Round 2 is settled", "Strike it out", "Save the correction")
    tablet.tap("Round 1 is settled", "Strike it out", "Save the correction").shows("No round has been played").saved()
    assert sitting.every("moves") == []
    tablet.tap("Undo").shows("Took back: the correction of Round 1", "Round 1 is settled").cards("1 2").tap(
        "Other…", "Misdeal"
    )
    tablet.shows("The round was called off: Misdeal").lacks("Round 1")


def test_new_rules_and_a_void_say_what_follows_first(club, sitting, device):
    tablet = (
        device(club, sitting.path).tap("More", "Correct the night, table or rules").fill("Limit a round (dōmae)", "9")
    )
    tablet.tap("See what changes").shows("That is over the limit").tap("Back").fill("Limit a round (dōmae)", "50")
    tablet.expand("Adjust each rule").choose("Add", "Wakefuda (4-9)").choose("Add", "Toichi (10-1)")
    tablet.tap("See what changes").shows("already played are scored again", "No score changes").tap("Close")
    tablet.tap("More", "Practice").shows("counts in no standings", "In play → Not counted")
    assert sitting.read() == sitting.latest
    tablet.tap("Don't count this game").shows("This game doesn't count: Practice").saved()
    assert sitting.read()["status"] == "void"


def test_players_are_exchanged_replaced_and_reordered(club, game, trio, device):
    tablet = device(club, game.path).tap("More").tap("Ana", within="Correct or exchange a player").tap("Beto")
    tablet.shows("Ana and Beto change places", "28 → 12").tap("Save the correction").shows("Ana's turn")
    tablet.tap("More").tap("Ana", within="Correct or exchange a player").tap("Carla", "Save the correction").saved()
    assert [(each["player"], each["total"]) for each in game.read()["state"]["sheets"]] == [
        (trio[1], 28),
        (trio[2], 12),
    ]

    tablet.go(club.start("cacho", trio).path).tap("More", "Change the order of seats", "Move Beto earlier", *SAVE)
    tablet.shows("Beto's turn").saved()


def test_a_corrected_round_reads_as_before_and_after(club, sitting, device):
    phone = device(club, sitting.path, size=PHONE).tap("Timeline").open_row("Round 1")
    old, new = before_and_after(phone.choose("Second card", "1", "Field 1").tap("See what changes"))
    assert all(("4-5" in old, "Beto +10" in old, "4-1" in new, "Beto −10" in new))
    phone.tap("Save the correction").saved().tap("With corrections").shows("Corrected: Round 1")
    assert before_and_after(phone) == ["Field 1 was dealt: 5", "Field 1 was dealt: 1"]


def test_a_game_shows_its_night_and_is_moved_to_another(club, game, device):
    phone = device(club, game.path, size=PHONE).shows("Tonight").tap("More", "Correct the night, table or rules")
    phone.fill("Night", "2025-06-01").tap("See what changes").shows("→ 1 Jun 2025").tap("Save the correction").saved()
    phone.shows("1 Jun 2025").lacks("Tonight")
    assert game.read()["night"] == "2025-06-01"
