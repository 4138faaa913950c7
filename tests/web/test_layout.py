"""Every page, at every size and in every language, with long names. Set SCREENSHOTS to a folder to see them."""

import os
from itertools import count
from random import Random

import msgspec
import pytest

from service import simulation
from service.rules.registry import GAMES
from tests.support.client import event
from tests.support.device import PHONE, TABLET, TELEVISION, TOOLS
from tests.support.timeline import Log

SIZES = (PHONE, TABLET, TELEVISION)
LANGUAGES = ("en", "es", "ja")
NAMES = (
    *(
        "Juan Carlos Quispe Mamani de la Cruz",
        "Juan Carlos Quispe Mamani del Villar",
        "W" * 80,
        "勅使河原 三郎左衛門",
        "Beto",
    ),
    *("Beto", "María de los Ángeles Choquehuanca", "Ana", "さくら", "O'Neil", "Ximena", "Wara"),
)
AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""


class Inspector:
    def __init__(self, device, language):
        self.device, self.language, self.problems = device, language, []
        self._turns = count(LANGUAGES.index(language))
        for tool in (TOOLS / "layout-audit.js", TOOLS.parent / "node_modules/axe-core/axe.min.js"):
            device.page.evaluate(f"() => {{ {tool.read_text()} }}")

    def __call__(self, name, again=lambda: None):
        """Axe is slow, so the three languages share the three sizes among them. `again` brings up an error."""
        page, audited = self.device.page, SIZES[next(self._turns) % len(SIZES)]
        self.device.lacks(self.device.translations["loading"])
        for width, height in SIZES[::-1]:
            page.set_viewport_size({"width": width, "height": height})
            again()
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            found = page.evaluate("layoutProblems()") + (page.evaluate(AXE) if (width, height) == audited else [])
            self.problems += [f"{name} at {width}: {problem}" for problem in found]
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{width}-{self.language}-{name}.png")


def played(club, game_type, players, moves=None, **setup):
    game = club.start(game_type, players, **setup)
    state = Log(game_type, players, **game["rules"]).snapshot.state
    events = msgspec.to_builtins(list(simulation.moves(GAMES[game_type], state, Random(4)))[:moves])
    game.play(*events, expected_version=1)
    return game


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_clips_text_hides_an_error_or_fails_axe(club, device, language):
    players = club.players(*NAMES)
    club.patch("/club", {"name": "La Cueva de los Jugadores de Cacho y Oicho-Kabu"})
    finished = played(club, "cacho", players[:4], table="Junto a la ventana")
    cacho = played(club, "cacho", players[2:], 200, rules={"preset": "alalay"})
    sitting = played(club, "oicho_kabu", players[:10], 70, rules={"deck": "hanafuda", "limit": 5000}, table="3")
    ended = played(club, "oicho_kabu", players[8:])
    tablet = device(club, locale=language)
    look = Inspector(tablet, language)

    def tap(*phrases):
        return tablet.tap(*(tablet.translations.get(phrase, phrase) for phrase in phrases))

    places = {
        "home": "/",
        "board": "/board",
        "players": "/players",
        "night": "/nights",
        "finished": finished.path,
        "ended": ended.path,
        **{name: f"/manage/{name}" for name in ("results", "luck", "roster", "devices")},
    }
    for name, path in places.items():
        tablet.go(path).page.locator("main h1").wait_for(state="attached")
        look(name)
    tap("devices.show_code").page.locator(".qr img").wait_for()
    look("code")
    tap("close").go(f"/player/{players[2]}")
    for tab in ("history", "statistics", "rating", "versus"):
        tap(f"player.{tab}")
        look(tab)

    tablet.go("/manage/import").page.locator("input[type=file]").set_input_files(
        {
            "name": "liga.csv",
            "mimeType": "text/csv",
            "buffer": f"Date,{NAMES[2]},{NAMES[0]}x\n2025-03-14,1,2\nTBD".encode(),
        }
    )
    tablet.shows(tablet.translations["import.store"])
    look("import")
    tablet.go("/competitions/new").tap(tablet.translations["term.qualifying"], tablet.translations["cup.everyone"])
    look("new-cup", lambda: tap("save"))
    for kind in ("qualifying", "knockout"):
        terms = {"name": NAMES[6], "game_type": "cacho", "format": "tournament", "entrants": players[:7]}
        cup = f"/competitions/{club.post('/competitions', terms | {'plan': {'kind': kind}})['id']}"
        tablet.go(cup).tap(tablet.translations["cup.draw"].format(number=1)).page.locator("dialog .seating").wait_for()
        if kind == "knockout":
            look("draw")
        tap("draw.start").page.locator("main .seating").first.wait_for()
        look(kind)
        tablet.go("/board").page.locator(".board .bracket" if kind == "knockout" else ".board .seating").wait_for()
        look(f"board-{kind}")

    tablet.go("/manage/settings").expand(tablet.translations["rules.each"], tablet.translations["term.oicho_kabu"])
    tablet.expand(tablet.translations["term.kuppin"]).fill(tablet.translations["term.pays"], "", tablet.translations["term.kuppin"])
    look("settings", lambda: tap("save"))
    tablet.go("/new").tap(*NAMES[:4])
    look("new")
    tap("term.oicho_kabu", "new.totals", "new.start").page.locator("dialog[open]").wait_for()
    look("totals", lambda: tap("save"))
    tap("close").go("/new")
    tap("new.teams", "team.new", *NAMES[:2], "team.seat", "team.new", *NAMES[2:4])
    look("pairs")
    tap("team.seat", "term.cacho", "new.sheet", "new.start").page.locator(".pad").wait_for()
    look("paper")

    tablet.go(cacho.path).page.locator(".pad").wait_for()
    look("cacho")
    tap("timeline")
    look("turns")
    tablet.open_row("-").fill(tablet.translations["cacho.field.roll"].format(number=1), "11")
    look("turn", lambda: tap("preview.check").page.locator(".error").wait_for())
    tap("close", "close", "menu")
    look("menu")
    tap("menu.finish")
    look("preview")

    tap("close").go(sitting.path).page.locator(".pad").wait_for()
    look("dealing")
    tap("timeline").open_row(tablet.translations["kabu.round"].format(number=1))
    look("round")
    tap("close", "close", "kabu.other", "term.misdeal").cards("1 2 3 4")
    tap("term.field_2").chips("100")
    look("betting")
    tap("kabu.other", "kabu.write_round").fill(tablet.translations["term.chips"], "9999")
    look("written", lambda: tap("save"))
    tap("close").saved()
    tablet.page.context.set_offline(True)
    tablet.chips("200 100")
    sitting.play(
        event("redeal", reason="misdeal"),
        event("mark_round", dealer=players[0], bets=[{"player": players[2], "chips": 5000, "net": 500_000}]),
    )
    tablet.page.context.set_offline(False)
    tablet.shows(tablet.translations["refused.version_conflict"], "500")
    look("refused")
    tap("outbox.look")
    look("kept")
    tap("close").go(f"key={club.with_role('viewer').key}").shows(tablet.translations["pairing.switch"])
    look("pairing")
    tap("pairing.keep")
    club.delete(f"/keys/{club.get('/me')['id']}")
    tablet.shows(tablet.translations["sign_in.disconnected"])
    look("sign-in")
    assert not look.problems, "\n".join(look.problems)
