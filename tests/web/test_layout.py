"""Every page, at every size and in every language, with long names. Set SCREENSHOTS to a folder to see them."""

import os
from random import Random

import msgspec
import pytest

from service import commands
from service.domain import simulation
from service.domain.rules.registry import GAMES
from tests.support.client import Client, event
from tests.support.device import PHONE, TABLET, TELEVISION, TOOLS
from tests.support.planned import Tournament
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


ROUTES = """async () => {
  const app = document.querySelector("[type=module]").src;
  const { PAGES } = await import(new URL("pages/index.js", app));
  const { SECTIONS } = await import(new URL("pages/manage/index.js", app));
  return [...Object.keys(PAGES).map((name) => `/${name}`), ...SECTIONS.map(([name]) => `/manage/${name}`)];
}"""
WATCH_CONTROLS = """() => {
  const firstSeen = new WeakMap();
  window.moved = new Set();
  (function watch() {
    for (const control of document.querySelectorAll("a, button, input, select, summary")) {
      if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("header")) continue;
      const { x, y } = control.getBoundingClientRect();
      if (!firstSeen.has(control)) firstSeen.set(control, { x, y });
      const first = firstSeen.get(control);
      if (Math.hypot(x - first.x, y - first.y) > 2) moved.add(`${location.hash}: ${control.outerHTML.slice(0, 100)}`);
    }
    requestAnimationFrame(watch);
  })();
}"""


class LayoutAudit:
    def __init__(self, device, language):
        self.device, self.language, self.problems = device, language, []
        self.routes_left = set(device.page.evaluate(ROUTES))
        for tool in (TOOLS / "layout-audit.js", TOOLS.parent / "node_modules/axe-core/axe.min.js"):
            device.page.evaluate(f"() => {{ {tool.read_text()} }}")

    def __call__(self, name, again=lambda: None):
        """Audits the page at each size. `again` brings up an error after each resize."""
        page = self.device.page
        self.device.lacks(self.device.translations["loading"])
        route = page.url.partition("#")[2].split("/")
        self.routes_left -= {"/".join(route[:2]), "/".join(route[:3])}
        for width, height in SIZES[::-1]:
            page.set_viewport_size({"width": width, "height": height})
            again()
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            found = page.evaluate("layoutProblems()") + page.evaluate(AXE)
            self.problems += [f"{name} at {width}: {problem}" for problem in found]
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{width}-{self.language}-{name}.png")


def played(club, game_type, players, moves=None, **setup):
    game = club.start(game_type, players, **setup)
    state = Log(game_type, players, **game["rules"]).snapshot.state
    events = msgspec.to_builtins(list(simulation.moves(GAMES[game_type], state, Random(4)))[:moves])
    game.play(*events, expected_version=1)
    return game


def league_of(club, penalised):
    terms = {"name": NAMES[2], "game_type": "cacho", "format": "league"}
    path = f"/competitions/{club.post('/competitions', terms)['id']}"
    club.post(f"{path}/adjustments", {"player": penalised, "points": -1.5, "reason": NAMES[0]})
    return path


def audit_a_regulars_pages(club, tablet, audit, players):
    pairs = [club.post("/players", {"members": players[first : first + 2]})["id"] for first in (0, 2)]
    played(club, "cacho", pairs)
    for name in NAMES[2:4]:
        terms = {"name": name, "game_type": "cacho", "format": "league", "teams": True}
        club.post(f"/competitions/{club.post('/competitions', terms)['id']}/close", {}, 200)
    winner = players[2] if club.get(f"/players/{pairs[1]}/stats")["items"][0]["wins"] else players[0]
    tablet.go(f"/season/{winner}").page.locator(".mentions details").wait_for()
    audit("season")
    tablet.touch(f"*{tablet.translations['season.partner']}", among="a").page.locator(".history").wait_for()
    audit("pair")
    tablet.go(f"/player/{winner}")
    for tab in ("partners", "debts"):
        tablet.tap(tablet.translations[f"player.{tab}"])
        audit(tab)
    tablet.go("/manage/debts").shows(tablet.translations["debts.largest"])
    audit("club-debts")
    tablet.touch("*", among=".owed a").shows(tablet.translations["debts.in_all"])
    audit("owed")
    tablet.touch("*", among=".owed button").fill(tablet.translations["term.chips"], "0")
    audit("pay-debt", lambda: tablet.tap(tablet.translations["debts.record"]))
    tablet.tap(tablet.translations["close"])


def test_the_browser_draws_with_the_fonts_that_the_tests_bring(club, device):
    club.patch("/club", {"name": "Cueva さくら"})
    page = device(club).page
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")

    def fonts(selector):
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        return {font["familyName"] for font in devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]}

    assert (fonts("nav a"), fonts(".brand bdi")) == ({"DejaVu Sans"}, {"DejaVu Serif", "Noto Sans CJK JP"})


def test_a_tap_on_a_control_that_moves_away_fails_the_test(club, device):
    tablet = device(club, "/new").shows("Start")
    tablet.page.evaluate("addEventListener('touchstart', () => document.querySelector('h1').style.height = '300px')")
    with pytest.raises(AssertionError, match="A tap on Oicho-Kabu landed on"):
        tablet.tap("Oicho-Kabu")


def test_no_control_moves_while_a_page_loads(club, trio, on_wifi):
    opened = club.start("cacho", trio)
    finished = played(club, "cacho", trio)
    league = league_of(club, trio[0])
    cup = club.post("/competitions", {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": trio})
    club.post(f"/competitions/{cup['id']}/rounds", {})
    phone = on_wifi(club, opened.path, size=PHONE).shows("Ana's turn")
    with_ids = {"/games": finished.path, "/replay": f"/replay/{finished.id}", "/player": f"/player/{trio[0]}"}
    with_ids |= {"/season": f"/season/{trio[0]}", "/pair": f"/pair/{trio[0]}/{trio[1]}"}
    with_ids |= {"/debts": f"/debts/{trio[0]}/{trio[1]}"}
    routes = [with_ids.get(route, route) for route in phone.page.evaluate(ROUTES)]
    phone.network.round_trip = 0.2
    phone.page.evaluate(WATCH_CONTROLS)
    for route in (*routes, league, f"/competitions/{cup['id']}"):
        phone.go(route).page.locator("main h1").wait_for(state="attached")
        phone.lacks("Loading…").page.wait_for_timeout(800)  # for what loads with no sign of it
    assert phone.page.evaluate("[...moved]") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_clips_text_hides_an_error_or_fails_axe(club, device, language):
    players = club.players(*NAMES)
    club.patch("/club", {"name": "La Cueva de los Jugadores de Cacho y Oicho-Kabu"})
    finished = played(club, "cacho", players[:4], table="Junto a la ventana")
    cacho = played(club, "cacho", players[2:], 200, rules={"preset": "alalay"})
    sitting = played(club, "oicho_kabu", players[:10], 70, rules={"deck": "hanafuda", "limit": 5000}, table="3")
    ended = played(club, "oicho_kabu", players[8:])
    league = league_of(club, players[2])
    for shows, subject in (("night", None), ("player", players[2]), ("competition", league.rpartition("/")[2])):
        club.post("/links", {"shows": shows, "subject": subject})
    club.post("/links", {"shows": "game", "subject": finished.id})
    tablet = device(club, locale=language)
    audit = LayoutAudit(tablet, language)

    def tap(*phrases):
        return tablet.tap(*(tablet.translations.get(phrase, phrase) for phrase in phrases))

    paths = {
        "records": "/records",
        "home": "/",
        "board": "/board",
        "players": "/players",
        "member": "/players/me",
        "night": "/nights",
        "ratings": "/ratings",
        "members-luck": "/luck",
        "competitions": "/competitions",
        "new-league": "/competitions/new",
        "league": league,
        "edit-league": f"{league}/edit",
        "board-league": league.replace("competitions", "board"),
        "finished": finished.path,
        "ended": ended.path,
        **{name: f"/manage/{name}" for name in ("results", "luck", "roster", "links", "log", "devices")},
    }
    for name, path in paths.items():
        tablet.go(path).page.locator("main h1").wait_for(state="attached")
        audit(name)
    tap("devices.show_code").page.locator(".qr img").wait_for()
    audit("code")
    tap("close").go("/manage/backup")
    audit("backup")
    for name, game in (("replay", finished), ("replay-rounds", ended)):
        tablet.go(f"/replay/{game.id}")
        tap("replay.turning_point").lacks(tablet.translations["replay.reviewing"])
        audit(name)
    tablet.go("/welcome/recovery")
    audit("first-run-loaded")
    tablet.go("/manage/roster").touch(f"{tablet.translations['roster.edit']}: {NAMES[0]}")
    audit("edit-player")
    tap("close").go(league).expand(tablet.translations["cup.more"])
    tap("cup.adjust")
    audit("adjust", lambda: tap("save"))
    tap("close", "share.competition").page.locator(".qr img").wait_for()
    audit("share")
    tap("close").go(f"/player/{players[2]}")
    for tab in ("history", "statistics", "rating", "versus"):
        tap(f"player.{tab}")
        audit(tab)
    audit_a_regulars_pages(club, tablet, audit, players)

    tablet.go("/manage/import").page.locator("input[type=file]").set_input_files(
        {
            "name": "liga.csv",
            "mimeType": "text/csv",
            "buffer": f"Date,{NAMES[2]},{NAMES[0]}x\n2025-03-14,1,2\nTBD".encode(),
        }
    )
    tablet.shows(tablet.translations["import.store"])
    audit("import")
    audit("import-names", tablet.page.locator(".who").scroll_into_view_if_needed)
    sheet = f"Fecha;Ronda;{NAMES[2]};Beto\n03/04;150;87+77;120\n10/04;99;1,5;2".encode()
    tablet.page.locator("input[type=file]").set_input_files(
        {"name": "mal.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    tablet.shows("mal.csv").choose(
        tablet.translations["import.column"].format(letter="B"), tablet.translations["term.role.person"]
    )
    tablet.shows("87+77", tablet.translations["import.year"])
    audit("import-problems", tablet.page.locator("h3.error").scroll_into_view_if_needed)
    tablet.go("/competitions/new").tap(tablet.translations["term.qualifying"], tablet.translations["cup.everyone"])
    audit("new-cup", lambda: tap("save"))
    for kind in ("qualifying", "knockout"):
        terms = {"name": NAMES[6], "game_type": "cacho", "format": "tournament", "entrants": players[:7]}
        cup = f"/competitions/{club.post('/competitions', terms | {'plan': {'kind': kind}})['id']}"
        tablet.go(cup).tap(tablet.translations["cup.draw"].format(number=1)).page.locator("dialog .seating").wait_for()
        if kind == "knockout":
            audit("draw")
        tap("draw.start").page.locator("main .table-card").first.wait_for()
        audit(kind)
        tablet.go("/board").page.locator(".board .bracket" if kind == "knockout" else ".board .seating").wait_for()
        audit(f"board-{kind}")

    tablet.go("/manage/settings").expand(tablet.translations["rules.each"], tablet.translations["term.oicho_kabu"])
    tablet.expand(tablet.translations["term.kuppin"]).fill(
        tablet.translations["term.pays"], "", tablet.translations["term.kuppin"]
    )
    audit("settings", lambda: tap("save"))
    tablet.go("/new").tap(*NAMES[:4])
    audit("new")
    tap("term.oicho_kabu", "new.totals", "new.start").page.locator("dialog[open]").wait_for()
    audit("totals", lambda: tap("save"))
    tap("close").go("/new")
    tap("new.teams", "team.new", *NAMES[:2], "team.seat", "team.new", *NAMES[2:4])
    audit("pairs")
    tap("team.seat", "term.cacho", "new.sheet", "new.start").page.locator(".pad").wait_for()
    audit("paper")
    tap("cacho.dormida").page.locator("dialog[open]").wait_for()
    audit("dormida")

    tap("close").go(cacho.path).page.locator(".pad").wait_for()
    audit("cacho")
    tap("timeline")
    audit("turns")
    tablet.open_row("-").fill(tablet.translations["cacho.field.roll"].format(number=1), "11")
    audit("turn", lambda: tap("preview.check").page.locator(".error").wait_for())
    tap("close", "close", "menu")
    audit("menu")
    tap("menu.finish")
    audit("preview")

    tap("close").go(sitting.path).page.locator(".pad").wait_for()
    audit("dealing")
    tap("timeline").open_row(tablet.translations["kabu.round"].format(number=1))
    audit("round")
    tap("close", "close", "kabu.other", "term.misdeal").cards("1 2 3 4")
    tap("term.field_2").chips("100")
    audit("betting")
    tap("kabu.other", "kabu.write_round").fill(tablet.translations["term.chips"], "9999")
    audit("written", lambda: tap("save"))
    tap("close").saved()
    tablet.page.context.set_offline(True)
    tablet.chips("200 100")
    sitting.play(
        event("redeal", reason="misdeal"),
        event("mark_round", dealer=players[0], bets=[{"player": players[2], "chips": 5000, "net": 500_000}]),
    )
    tablet.page.context.set_offline(False)
    tablet.shows(tablet.translations["refused.version_conflict"], "500")
    audit("refused")
    tap("outbox.look")
    audit("outbox")
    tap("close").go(f"key={club.with_role('viewer').key}").shows(tablet.translations["pairing.switch"])
    audit("pairing")
    tap("pairing.keep")
    club.delete(f"/keys/{club.get('/me')['id']}")
    tablet.shows(tablet.translations["sign_in.disconnected"]).lacks("····")
    audit("sign-in")
    assert not audit.routes_left, "These pages were not audited."
    assert not audit.problems, "\n".join(audit.problems)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_step_of_the_first_run_clips_text_or_fails_axe(server, db, device, language):
    club = Client(server.url, commands.clubs.create(db, "My club", needs_setup=True)[1])
    for name in (NAMES[2], NAMES[3]):
        club.with_role("recorder", name).get("/me")
    club.post("/keys", {"name": NAMES[0], "role": "viewer", "for_members": True})
    phone = device(club, locale=language, timezone_id="America/Argentina/La_Rioja")
    audit, words = LayoutAudit(phone, language), phone.translations
    audit("first-run")
    audit("first-run-error", lambda: phone.tap(words["first_run.save"]))
    phone.fill(words["term.name"], NAMES[2]).tap(words["first_run.save"], words["recovery.make"])
    phone.page.locator(".recovery-sheet img").wait_for()
    audit("first-run-recovery")
    audit("first-run-sheet", phone.page.locator(".recovery-sheet dl").scroll_into_view_if_needed)
    phone.tap_link(words["first_run.next"]).shows(NAMES[3]).fill(words["devices.code"], "wwww wwww")
    audit("first-run-devices", lambda: phone.tap(words["devices.approve"]).shows(words["refused.unknown_code"]))
    phone.go("/manage/devices/recovered").shows(NAMES[3])
    audit("recovered")
    audit("device-list", phone.page.locator(".device-list li").last.scroll_into_view_if_needed)
    assert "\n".join(audit.problems) == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_of_a_planned_tournament_clips_text_or_fails_axe(club, device, language):
    names = [*dict.fromkeys(NAMES), *(f"Jugador {number}" for number in range(13))]
    stages = {"kind": "groups", "groups": 5, "advance": 4}, {"kind": "knockout", "best_of": 3, "third_place": True}
    cup = Tournament(club, names, *stages, name=NAMES[6], rank_by=["points", "head_to_head", "average_score"])
    tablet = device(club, locale=language)
    audit, words = LayoutAudit(tablet, language), tablet.translations

    def look(name, path=None, shown="main h1"):
        (tablet.go(path) if path else tablet).page.locator(shown).first.wait_for(state="attached")
        audit(f"planned-{name}")

    def play(until):
        while not until(match := cup.matches(status="ready")[0]):
            cup.play(**{name: 200 - names.index(name) for name in cup.sides(match)})

    tablet.go("/competitions/new").tap(words["term.championship"], words["cup.everyone"])
    tablet.page.locator(".outline[aria-busy=false]").scroll_into_view_if_needed()
    audit("planned-form", tablet.page.locator(".outline").scroll_into_view_if_needed)
    look("plan", cup.path, ".outline-lines")
    tablet.tap(words["cup.draw_groups"])
    look("draw", shown="dialog .seating")
    tablet.tap(words["draw.keep"]).page.locator(".called").wait_for()
    play(until=lambda match: match["round"] == 2)
    look("groups", shown=".called")
    audit("planned-tables", tablet.page.locator(".groups table").first.scroll_into_view_if_needed)
    look("home", "/", ".called")
    look("member", f"/player/{cup.ids[NAMES[2]]}", ".next-match")
    look("board-groups", f"/board/{cup.id}", ".board caption")
    while cup.read("/next")["step"] == "play":
        cup.play(**{name: 200 - names.index(name) for name in cup.sides(cup.matches(status="ready")[0])})
    cup.draw()
    look("board-32", shown=".board .bracket")
    play(until=lambda match: match["round_of"] == 4)
    look("board-8", shown=".board .third-place")
    tablet.go(cup.path).page.locator("main:not(.board) .bracket").wait_for()
    audit("planned-bracket", tablet.page.locator(".bracket").scroll_into_view_if_needed)
    tablet.touch("*", among=".called .table-card")
    look("match", shown="dialog")
    tablet.tap(words["ruling.walkover"], words["save"])
    audit("planned-ruling", tablet.page.locator("dialog .error").scroll_into_view_if_needed)
    assert "\n".join(audit.problems) == ""
