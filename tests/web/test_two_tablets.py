"""People who lose the wifi pick up the other tablet, and enter the same thing again."""

import pytest
from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE


@pytest.fixture
def offline(club, on_wifi):
    """Opens a game on a phone, which then loses its connection."""

    def open_game(game):
        phone = on_wifi(club.with_role("recorder", "Table 1"), game.path, size=PHONE).shows("Beto").saved()
        phone.network.set("cut")
        return phone

    return open_game


def reconnect(phone):
    phone.network.set(None)
    phone.tap("Look").page.locator(".outcomes").wait_for()
    return phone


def outcomes(phone):
    return [row.split() for row in phone.page.locator(".outcomes tr").all_inner_texts()]


def choices(phone):
    return phone.page.locator(".refused-writes .pinned button:not([aria-disabled])").all_inner_texts()


def types(game):
    return [move["type"] for move in game.every("moves")]


def written(player, net):
    return event("mark_round", bets=[{"player": player, "chips": abs(net), "net": net}])


def test_a_throw_that_both_entered_counts_once(club, trio, offline, device):
    game = club.start("cacho", trio[:2])
    phone = offline(game).throw("55566")
    device(club, game.path).throw("66555").saved()
    assert choices(reconnect(phone).shows("has already entered all of this")) == ["Keep theirs"]
    phone.tap("Keep theirs", "Close", "Full 35").saved()
    assert (types(game), game.totals()) == (["roll", "score"], [35, 0])


def test_only_what_the_other_tablet_lacks_is_added(club, trio, offline):
    game = club.start("cacho", trio[:2])
    phone = offline(game).throw("55566").tap("Full 35")
    game.play(event("roll", trio[0], dice=[5, 5, 5, 6, 6]))
    assert outcomes(reconnect(phone)) == [["Theirs", "Both"], ["Ana", "0", "35"], ["Beto", "0", "0"]]
    phone.tap("Add mine after", "Close").saved()
    assert (types(game), game.totals()) == (["roll", "score"], [35, 0])


def test_a_written_round_and_a_payment_that_both_entered_count_once(club, trio, offline):
    ana, beto, carla = trio
    game = club.start("oicho_kabu", trio)
    phone = offline(game).tap("Write a round without cards").fill("Chips", "5", "Beto")
    phone.choose("Won or lost", "Won", "Beto").tap("Save").touch("*Ana pays Beto")
    game.play(written(carla, 3), written(beto, 5) | {"dealer": ana}, event("pay", to=beto, chips=5, **{"from": ana}))
    assert choices(reconnect(phone)) == ["Keep theirs"]
    phone.tap("Keep theirs", "Close").saved()
    assert types(game) == ["mark_round", "mark_round", "pay"]


@pytest.mark.parametrize(
    ("taps", "totals"),
    [(("Keep theirs", "Discard for good (2)"), [30, 0]), (("Use mine instead",), [15, 12])],
    ids=["theirs", "mine"],
)
def test_two_versions_stand_side_by_side_and_either_can_be_chosen(club, trio, offline, taps, totals):
    game = club.start("cacho", trio[:2])
    phone = offline(game).throw("55566").tap("Fives 15", "Sixes", "12")
    game.play(event("roll", trio[0], dice=[5, 5, 5, 6, 6]), event("mark", trio[0], box="full", points=30))
    assert outcomes(reconnect(phone)) == [["Theirs", "Mine"], ["Ana", "30", "15"], ["Beto", "0", "12"]]
    theirs, mine = (phone.scope().get_by_role("region", name=name) for name in ("Theirs", "Mine"))
    expect(theirs).to_contain_text("Ana wrote 30 in Full")
    expect(mine).to_contain_text("Ana took Fives")
    assert theirs.bounding_box()["y"] == mine.bounding_box()["y"]
    phone.shows("Mine can't be added after theirs. “Ana took Fives” no longer fits.").tap(*taps, "Close").saved()
    assert game.totals() == totals
    assert (game.every("events")[-1]["type"] == "amend") == (totals == [15, 12])


def test_entries_of_which_only_the_first_still_fit_are_never_half_sent(club, trio, offline):
    game = club.start("cacho", trio[:2], rules={"turns": "free"})
    phone = offline(game).tap("Ones", "3", "Sixes", "18")
    game.play(event("mark", trio[0], box="sixes", points=12))
    reconnect(phone).shows("“Ana wrote 18 in Sixes” no longer fits. That box is already filled.")
    phone.tap_disabled("Add mine after")
    assert game.read()["version"] == 2
    phone.tap("Discard: Ana wrote 18 in Sixes", "Discard for good (1)", "Add mine after", "Close").saved()
    assert game.totals() == [15, 0]


def test_mine_can_replace_a_correction(club, trio, offline):
    game = club.start("cacho", trio[:2])
    phone = offline(game).tap("Sixes", "18")
    game.play(event("mark", trio[0], box="ones", points=2), event("amend_start", table="9"))
    reconnect(phone).tap("Use mine instead", "Close", "Twos", "4").saved()
    assert (game.totals(), game.read()["table"]) == ([18, 4], None)


def test_undo_says_whose_entry_it_would_take(club, trio, device):
    game = club.start("cacho", trio[:2])
    phone = device(club, game.path, size=PHONE).tap("Sixes", "18").saved()
    other = club.with_role("recorder", "By the window")
    other.post(f"{game.path}/events", {"events": [event("mark", trio[1], box="ones", points=3)]})
    phone.shows("Beto 3").tap("Undo").shows("made on “By the window”: Beto wrote 3 in Ones").tap("Cancel").saved()
    assert game.totals() == [18, 3]
    phone.tap("Undo")
    other.post(f"{game.path}/events", {"events": [event("mark", trio[0], box="ones", points=1)]})
    phone.shows("Ana 19").tap_disabled("Take it back").tap("Cancel", "Undo", "Take it back", "Undo", "Take it back")
    phone.tap("Undo").shows("Took back: Ana wrote 18 in Sixes").saved()
    assert game.totals() == [0, 0]


def test_a_change_made_here_is_never_blamed_on_another_device(club, trio, device):
    game = club.start("cacho", trio)
    phone = device(club, game.path, size=PHONE).throw("12").tap("More").tap("Ana", within="Someone is leaving")
    phone.shows("Beto's turn", "The turn has changed").lacks("Another device")
    phone.tap("Use them now").throw("3").saved()
    game.play(event("skip", trio[1]))
    phone.shows("Another device moved on")


def test_a_tap_after_an_undo_that_needed_the_service_is_no_conflict(club, trio, on_wifi):
    game = club.start("cacho", trio[:2])
    phone = on_wifi(club, game.path, size=PHONE).throw("66123").pick("6").throw("612").saved()
    forget_the_past = (
        "(name) => localStorage.setItem(name, JSON.stringify({...JSON.parse(localStorage[name]), past: []}))"
    )
    phone.page.evaluate(forget_the_past, f"game {game.id}")
    phone.page.route("**/games/*?version=*", lambda request: request.abort())
    phone.reload().shows("Sixes").network.round_trip = 1.0
    phone.tap("Undo").shows("Took back: Ana threw 6-1-2").tap("Sixes 12").saved()
    assert game.totals() == [12, 0]
