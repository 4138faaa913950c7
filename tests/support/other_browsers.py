"""WebKit and Firefox, worked through Selenium. Neither takes touch there, so a tap is a click of the mouse."""

import os
import re
import shutil
import signal
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import requests
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.device import TABLET, TOOLS, Device, translations
from tests.support.processes import ROOT, eventually, free_port, send

# Left alone, Firefox calls its maker's servers. With no DNS, whatever this list misses has nowhere to go.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # nor DNS over HTTPS
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "telemetry.fog.test.localhost_port": -1,  # drops every report
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "intl.accept_languages": "en-GB",
}

WATCH_FOR_PROBLEMS = """
  const problems = (window.problems = []);
  addEventListener("error", (event) => problems.push(`Uncaught ${event.message} at ${event.filename}:${event.lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(`Unhandled ${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => problems.push(`A breach of ${event.violatedDirective}`));
"""


class OtherDevice(Device):
    """Has a `Device`'s taps, but not its `page`, which is Playwright's."""

    def __init__(self, driver):
        self.driver, self.taps, self.translations = driver, 0, translations("en")

    def pair(self, client):
        """WebKit's driver can't run a script ahead of the page's own, so the watch begins on the sign-in page."""
        self.driver.get(client.url)
        self.run(WATCH_FOR_PROBLEMS + (TOOLS / "tap-driver.js").read_text())
        eventually(lambda: self._text("main.sign-in"))
        self.go(f"key={client.key}")
        eventually(lambda: self._text("main:not(.sign-in) h1"))
        return self

    def take_problems(self):
        return self.run("return window.problems.splice(0)")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def go(self, path):
        self.run("location.hash = arguments[0]", path)
        return self

    def touch(self, name, within=None, among="button", disabled=False):
        query = {"name": name, "within": within, "among": among, "disabled": disabled}
        self.click_at(*self.run("return window.aimAt(arguments[0])", query))
        instead = self.run("return window.tappedInstead()")
        assert instead is None, f"A tap on {name} landed on {instead}"
        self.taps += 1
        return self

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def shows(self, *texts):
        with suppress(AssertionError):
            eventually(lambda: all(text in self._text("body") for text in texts))
        for text in texts:
            assert text in self._text("body")
        return self

    def saved(self):
        eventually(lambda: self._text(".sync-status") == self.translations["sync.saved"])
        return self

    def _text(self, selector):
        return " ".join(self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector).split())

    @property
    def game_path(self):
        return eventually(lambda: re.search(r"/games/.+", self.driver.current_url))[0]


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    with _display(folder) as display:
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        settings |= {"GIO_USE_PROXY_RESOLVER": "dummy", "GIO_USE_NETWORK_MONITOR": "base", "GIO_USE_VFS": "local"}
        with _driven(["dbus-run-session", "--", "WebKitWebDriver"], options, folder, settings) as device:
            yield device


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    geckodriver = shutil.which("geckodriver") or ROOT / ".geckodriver/bin/geckodriver"
    settings = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with _driven([geckodriver, "--websocket-port=0"], options, folder, settings) as device:
        yield device


@contextmanager
def _driven(command, options, folder, settings):
    """Starts the driver itself, so that Selenium Manager never runs. The browser inherits no proxy and no profile."""
    port, log = free_port(), folder / "browser.log"
    url = f"http://127.0.0.1:{port}"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8", **settings}
    env["FONTCONFIG_FILE"] = str(ROOT / "tests/web/fonts.conf")
    with ExitStack() as stack:
        output = stack.enter_context(log.open("a"))
        stack.enter_context(_running([*command, "--host=127.0.0.1", f"--port={port}"], output, env=env))
        http = stack.enter_context(requests.Session())
        http.trust_env = False
        eventually(lambda: http.get(f"{url}/status", timeout=30).ok)
        direct = ClientConfig(url, proxy=Proxy({"proxyType": "DIRECT"}), timeout=120)
        driver = stack.enter_context(webdriver.Remote(RemoteConnection(client_config=direct), options=options))
        driver.set_window_size(*TABLET)
        yield OtherDevice(driver)


@contextmanager
def _display(folder):
    """Xvfb picks its own number, since two `xvfb-run`s that start together may pick the same one."""
    log = folder / "display"
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    with log.open("w") as output, _running(command, output):
        yield ":" + eventually(lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE))[1]


@contextmanager
def _running(command, output, **options):
    with psutil.Popen(command, stdout=output, stderr=output, **options) as process:
        try:
            yield
        finally:
            send(signal.SIGTERM, [*process.children(recursive=True), process])
