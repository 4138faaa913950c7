"""Whole games in WebKit and Firefox, and WebKit's rule for keeping the screen on."""

from contextlib import suppress

import pytest

from tests.support.device import TABLET
from tests.support.other_browsers import firefox, webkit
from tests.support.processes import eventually

# It changes the prototype, since WebKit may collect `navigator.wakeLock` with whatever was set on it.
WATCH_WAKE_LOCKS = """
  window.locks = [];
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = (kind) => {
    const asked = request.call(navigator.wakeLock, kind);
    asked.then(
      (lock) => ((window.latestLock = lock), locks.push(() => (lock.released ? "released" : "held"))),
      () => locks.push(() => "refused"),
    );
    return asked;
  };
"""


@pytest.fixture(params=[webkit, firefox], ids=["webkit", "firefox"])
def tablet(request, tmp_path):
    with request.param(tmp_path) as tablet:
        yield tablet
        assert tablet.take_problems() == []


def stored(club, path):
    game = club.get(path)
    return game["status"], {each["player"]: (each["rank"], each["score"]) for each in game["results"]}


def test_a_whole_game_of_cacho(club, tablet):
    ana, jose = club.players("Ana", "José")
    tablet.pair(club.with_role("recorder")).tap_link("New game").tap("Ana", "José", "Start")
    path = tablet.game_path

    tablet.throw("23555").pick("5").throw("51").tap("Fives 20")
    tablet.throw("22333").tap("Full 35")
    tablet.throw("66123").pick("6").throw("612").throw("64").tap("Sixes 24")
    tablet.throw("23466").tap("Hold 234").throw("56").pick("5").throw("1").tap("Escalera 25")
    tablet.throw("44441").tap("Poker 45")
    tablet.throw("11123").pick("1").throw("11").tap("Grande 50")
    tablet.throw("11246").tap("Ones 2").throw("11146").tap("Ones 3")
    tablet.throw("22246").tap("Twos 6").throw("22146").tap("Twos 4")
    tablet.throw("33146").tap("Threes 6").throw("33346").tap("Threes 9")
    tablet.throw("44416").tap("Fours 12").throw("44126").tap("Fours 8")
    tablet.throw("23456").tap("Escalera 30").throw("55126").tap("Fives 10")
    tablet.tap("Full", "30").tap("Sixes", "18")
    tablet.throw("12246").tap("Grande 0").throw("12246").tap("Poker 0")

    tablet.shows("Winner: Ana").saved()
    assert stored(club, path) == ("finished", {ana: (1, 175), jose: (2, 162)})
    assert club.get(path)["state"]["ended_by"] == "full_sheets"


def test_a_whole_sitting_of_oicho_kabu(club, tablet):
    ana, beto, carla, dai = club.players("Ana", "Beto", "Carla", "Dai")
    tablet.pair(club.with_role("recorder")).tap_link("New game")
    tablet.tap("Oicho-Kabu", "Ana", "Beto", "Carla", "Dai", "Start")
    path = tablet.game_path

    for number in (1, 2):
        tablet.cards("5 2 3 7").tap("Field 1").chips("10").tap("Field 2").chips("20").tap("Field 4").chips("5")
        tablet.tap("Bets are in", "Stand").cards("4").tap("Stand").cards("3 3").tap("Stand").cards("4 2 8")
        tablet.shows(f"Round {number} is settled")
    tablet.tap("More", "Finish the game now", "Finish the game now")

    tablet.shows("Winner: Carla").saved()
    assert stored(club, path) == ("finished", {carla: (1, 40), beto: (2, 20), dai: (3, -10), ana: (4, -50)})
    assert [each["dealer"] for each in club.every(f"{path}/settlements")] == [ana, ana]


def test_a_script_error_would_fail_these_tests(club, tablet):
    # Firefox tells a page nothing of errors in the driver's own code, so these arise in the page's.
    tablet.pair(club).run("""
      window.setTimeout(window.JSON.parse, 0, "{");
      document.body.setAttribute("style", "color: red");
      window.WakeLock.prototype.request = null;
    """)
    tablet.go("/board").shows("Tonight")
    problems = []
    with suppress(AssertionError):
        eventually(lambda: problems.extend(tablet.take_problems()) or len(problems) >= 3)
    for kind in ("Uncaught", "Unhandled", "A breach of style-src"):
        assert kind in str(problems)


@pytest.mark.parametrize("tablet", [webkit], ids=["webkit"], indirect=True)
@pytest.mark.parametrize("page", ["game", "board"])
def test_webkit_keeps_the_screen_on_from_the_first_tap(club, trio, tablet, page):
    game = club.start("cacho", trio)
    tablet.pair(club).run(WATCH_WAKE_LOCKS)

    def locks():
        return tuple(tablet.run("return locks.map((state) => state())"))

    def locks_become(*expected):
        with suppress(AssertionError):
            eventually(lambda: locks() == expected)
        assert locks() == expected

    tablet.go(game.path if page == "game" else "/board").shows("Ana")
    locks_become("refused")
    for _ in range(2):
        tablet.click_at(1, 1)  # on no control
        locks_become("refused", "held")

    tablet.driver.minimize_window()
    locks_become("refused", "released")
    tablet.driver.set_window_size(*TABLET)
    locks_become("refused", "released", "held")

    # Some versions of iOS want another tap after the page was hidden, and any browser may take a lock back.
    tablet.run("return latestLock.release()")
    tablet.click_at(1, 1)
    locks_become("refused", "released", "released", "held")

    tablet.go("/players").tap_link("Tables").shows("New game")
    locks_become("refused", "released", "released", "released")
