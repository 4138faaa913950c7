"""What a game's page assumes is in sight, and a slip of the finger stores nothing."""

import pytest

from tests.support.client import event
from tests.support.device import PHONE, TABLET


def is_in_sight(device, selector):
    """Whether each is wholly on the screen, and under nothing else."""
    return device.page.evaluate(
        """(selector) => [...document.querySelectorAll(selector)].map((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const ends = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
          return ends.every((found) => element.contains(found));
        })""",
        selector,
    )


def test_undo_takes_back_a_whole_throw_and_keeps_the_hold(club, trio, device):
    game = club.start("cacho", trio)
    phone = device(club, game.path, size=PHONE).throw("22335").tap("Undo").shows("Took back: Ana threw 2-2-3-3-5")
    phone.throw("22336").pick("2").throw("115").tap("Undo").throw("222").saved()
    assert [move["dice"] for move in game.every("moves")] == [[2, 2, 3, 3, 6], [2, 2], [2, 2, 2]]
    phone.tap("Undo", "Undo").shows("Took back: Ana threw 2-2-3-3-6").tap("Redo", "Redo", "Grande 50").saved()
    assert game.totals() == [50, 0, 0]
    phone.shows("★50").lacks("$")


def test_skip_and_dormida_ask_first(club, trio, device):
    game = club.start("cacho", trio)
    phone = device(club, game.path, size=PHONE).tap("Dormida").shows("Did Ana throw a dormida?").tap("Close")
    phone.tap("Away: skip").shows("Skip Ana this time?").tap("Close").saved()
    assert game.every("moves") == []
    phone.tap("Away: skip")
    game.play(event("skip", trio[0]))
    phone.shows("another device recorded").tap_disabled("Yes, skip").tap("Close", "Dormida", "Yes, a dormida").saved()
    phone.shows("Winner: Beto", "A dormida is pure luck").lacks("Luck or skill?")
    assert [move["type"] for move in game.every("moves")] == ["skip", "dormida"]


def test_a_copied_sheet_stays_with_the_lit_name_on_every_tablet(club, trio, device):
    phone = device(club, "/new", size=PHONE).tap("Ana", "Beto", "Copy a sheet").fill("Night", "2025-06-01")
    phone.shows("Cacho · House rules · Copy a sheet · 1 Jun 2025").tap("Start", "Ones", "3", "Twos", "4").saved()
    other = device(club, phone.game_path).shows("Ana's turn", "1 Jun 2025")
    phone.tap("Beto", "Ones", "1").saved()
    other.shows("Beto's turn").tap("Twos", "2").saved()
    assert [sheet["total"] for sheet in club.get(phone.game_path)["state"]["sheets"]] == [7, 3]

    phone.shows("Twos 2").tap("More", "Finish the game now", "Finish the game now", "Rematch")
    phone.shows("New game", "Copy a sheet · 1 Jun 2025").tap("Play now").shows("House rules · Tonight").tap("Start")
    rematch = club.get(phone.saved().game_path)
    assert (rematch["rules"]["turns"], rematch["night"]) == ("in_order", club.get("/nights/tonight/standings")["night"])


def test_only_totals_starts_no_game_until_they_are_saved(club, trio, device):
    phone = device(club, "/new", size=PHONE).tap("Ana", "Beto", "Only totals").fill("Night", "2025-06-01")
    phone.tap("Start").fill("Score", "150", "Ana").tap("Close").saved()
    assert club.every("/games") == []
    phone.tap("Start").fill("Score", "150", "Ana").fill("Score", "150", "Beto").tap("Save").saved()
    phone.shows("Written as totals", "A tie for first: Ana, Beto").lacks("Finished early")
    phone.tap("Rematch", "Start").fill("Score", "90", "Ana").fill("Score", "120", "Beto").tap("Save").saved()
    phone.shows("Winner: Beto")
    assert [(game["night"], game["status"]) for game in club.every("/games")] == [("2025-06-01", "finished")] * 2


def test_start_is_in_sight_on_a_phone(club, device):
    club.players(*(f"Player {number}" for number in range(30)))
    phone = device(club, "/new", size=PHONE).shows("Player 1")
    assert is_in_sight(phone, ".start-bar button") == [True]


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
@pytest.mark.parametrize("game_type", ["cacho", "oicho_kabu"])
def test_ten_totals_are_in_sight_and_no_notice_covers_them(club, device, game_type, size):
    names = ["María Peña", "Álvaro", "Ximena", "José Luis", "田中 花子", "O'Neil", "Wara", "Kenji", "Beto", "Carla"]
    tablet = device(club, club.start(game_type, club.players(*names)).path, size=size).shows("Carla")
    tablet.tap_disabled("Undo").shows("There is nothing to undo.")
    assert is_in_sight(tablet, ".totals li") == [True] * 10
    tip, totals = (tablet.page.locator(each).bounding_box() for each in (".tip", ".totals"))
    assert tip["y"] + tip["height"] <= totals["y"] + 1 or tip["x"] + tip["width"] <= totals["x"]
