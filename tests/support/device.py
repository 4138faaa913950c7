"""A tablet, phone or screen, worked by touch and by what is written on it."""

import json
import os
import shutil
from functools import cache

from playwright.sync_api import expect

from tests.support.processes import ROOT

HOST = "scorekeeper.test"
STATIC = ROOT / "service/web/static"
PHONE, TABLET, TELEVISION = (360, 640), (1024, 768), (1920, 1080)

TOOLS = ROOT / "service/web/tools"


@cache
def translations(language):
    parts = (json.loads(file.read_text()) for file in STATIC.glob(f"languages/{language}/*.json"))
    return {name: text for part in parts for name, text in part.items()}


def launch_chromium(playwright, address="127.0.0.1"):
    # Under a name, unlike on localhost, plain http is an insecure context: as it is on a bar's wifi.
    arguments = [f"--host-resolver-rules=MAP {HOST} {address}, MAP * ~NOTFOUND", "--no-proxy-server", "--disable-gpu"]
    arguments.append("--ignore-certificate-errors")  # the tests' own, which no service worker would otherwise get past
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        args=arguments,
        env=os.environ | {"FONTCONFIG_FILE": str(ROOT / "tests/web/fonts.conf")},
    )


class Device:
    def __init__(
        self, browser, client, locale="en-GB", size=TABLET, network=None, scheme="http", fragment="", **options
    ):
        self.network, self.taps, self.translations = network, 0, translations(locale[:2])
        self.url = f"{scheme}://{HOST}:{network.port if network else client.url.rpartition(':')[2]}"
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(locale=locale, viewport=viewport, has_touch=True, **options)
        context.add_init_script(path=TOOLS / "tap-driver.js")
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error.stack))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.problems.append(line.text))
        self.page.goto(f"{self.url}/#key={client.key}{fragment}" if client.key else self.url)
        self.page.locator("main:not(.sign-in) h1" if client.key else "main h1").wait_for(state="attached")

    def go(self, path):
        # A dialog that has just closed steps back in the history, which would undo a jump made faster than a hand's.
        for _ in range(100):
            if not self.page.evaluate("history.state?.dialog && !document.querySelector('dialog[open]')"):
                break
            self.page.wait_for_timeout(20)
        self.page.goto(f"{self.url}/#{path}")
        return self

    def reload(self):
        self.page.reload()
        return self

    def scope(self, within=None):
        """The open dialog if there is one, or a group within it."""
        root = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return root.get_by_role("group", name=within, exact=True) if within else root

    def button(self, name, within=None):
        return self.scope(within).get_by_role("button", name=name, exact=True)

    def touch(self, name, within=None, among="button", disabled=False):
        """Taps where the control was first seen, and fails if it has moved from there by the time the tap lands."""
        query = {"name": name, "within": within, "among": among, "disabled": disabled}
        self.page.touchscreen.tap(*self.page.evaluate("aimAt", query))
        instead = self.page.evaluate("tappedInstead()")
        assert instead is None, f"A tap on {name} landed on {instead}"
        self.taps += 1
        return self

    def tap(self, *names, within=None):
        for name in names:
            self.touch(name, within)
        return self

    def tap_link(self, name):
        return self.touch(name, among="a")

    def open_row(self, text):
        return self.touch(f"*{text}", among=".entry-row")

    def tap_disabled(self, name, within=None):
        """Taps a button that is disabled."""
        return self.touch(name, within, disabled=True)

    def fill(self, label, text, within=None):
        self.scope(within).get_by_label(label, exact=True).last.fill(text)
        return self

    def choose(self, label, option, within=None):
        self.scope(within).get_by_role("combobox", name=label, exact=True).last.select_option(label=option)
        return self

    def expand(self, summary, within=None):
        return self.touch(f"*{summary}", within, among="summary")

    def throw(self, dice):
        return self.tap(*dice, within=self.translations["cacho.keypad"])

    def pick(self, faces, pressed=False):
        for face in faces:
            self.touch(face, self.translations["cacho.on_table"], among=f"[aria-pressed={str(pressed).lower()}]")
        return self

    def cards(self, numbers):
        return self.tap(*numbers.split(), within=self.translations["kabu.keypad"])

    def chips(self, amounts):
        return self.tap(*amounts.split(), within=self.translations["term.chips"])

    def shows(self, *texts, **options):
        for text in texts:
            expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True, **options)
        return self

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text, use_inner_text=True)
        return self

    def prints(self, button):
        """Taps a button, waits for the browser to begin printing, and returns the text that is on the paper."""
        self.page.evaluate("""() => {
          window.printing = new Promise((done) => ((onbeforeprint = () => done(true)), setTimeout(done, 15000)));
        }""")
        self.tap(button)
        assert self.page.evaluate("printing"), f"{button} didn't print"
        self.page.emulate_media(media="print")
        text = " ".join(each.inner_text() for each in self.page.locator("body:visible").all())
        self.page.emulate_media(media="screen")
        return " ".join(text.split())

    def saved(self):
        expect(self.page.locator(".sync-status")).to_have_text(self.translations["sync.saved"], timeout=30_000)
        return self

    @property
    def game_path(self):
        self.page.wait_for_url("**/#/games/*")
        return self.page.url.partition("#")[2]
