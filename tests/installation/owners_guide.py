"""The owner's guide, step by step in a browser. scripts/rehearse-install runs it."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.installation.hosts import Computer, make_network
from tests.support.client import Client
from tests.support.device import PHONE, TELEVISION, Device, launch_chromium
from tests.support.processes import eventually

CACHE = Path(os.environ["REHEARSAL_DIR"])
ADDRESS = "10.23.0.10"
STICK = "/media/scorekeeper"

expect.set_options(timeout=60_000)


@pytest.fixture
def device():
    make_network()
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, ADDRESS)
        yield lambda key=None, **options: Device(browser, Client(f"http://{ADDRESS}:80", key), **options)


def install(computer):
    return re.search(r"#key=(sk_\w+)", computer.run("echo | sudo scripts/install"))[1]


def pair(manager, screen, kind):
    expect(code := screen.page.locator(".short-code")).to_have_text(re.compile("[A-Z]{4} [A-Z]{4}"))
    manager.fill("Code on its screen", code.inner_text()).tap(kind, "Pair").shows(f"“{kind}” is paired")


def test_from_a_bare_system_to_a_game_on_the_wall_and_back_from_a_dead_disk(device, tmp_path):
    with Computer.fresh(CACHE) as computer:
        phone = device(install(computer), size=PHONE, timezone_id="America/La_Paz")
        phone.fill("Name", "La Cueva").tap("Save and go on", "Make a recovery sheet").shows("Print the sheet")
        phone.tap_link("Go on")
        tablet, television = device(), device(size=TELEVISION)
        pair(phone, tablet, "Tablet")
        pair(phone, television, "Wall screen")
        tablet.tap_link("New game")
        for name in ("Ana", "Beto"):
            tablet.fill("Find or add a player", name).tap(f"Add {name}")
        tablet.tap("Start").throw("66621").tap("Sixes 18").saved()
        television.shows("Ana", "18")
        tablet.tap("More", "Finish the game now", "Finish the game now").shows("Rematch").saved()

        phone.go("/manage/backup").shows("The only backups are on the same disk")
        computer.run(f"sudo mount -t tmpfs -o uid=$(id -u _scorekeeper) stick {STICK}")
        phone.shows("Last backup on the USB stick").lacks("The only backups")
        stick = Path(f"/proc/{computer.init}/root{STICK}/scorekeeper")
        [file] = eventually(lambda: [*stick.glob("*.club.zip")])
        (tmp_path / file.name).write_bytes(file.read_bytes())
        computer.run(f"sudo umount --lazy {STICK}")
        phone.shows("The backup disk or USB stick is missing")

    with Computer.fresh(CACHE) as computer:
        phone = device(install(computer), size=PHONE)
        phone.page.locator("input[type=file]").set_input_files(tmp_path / file.name)
        phone.tap_link("See the latest night's standings").shows("La Cueva", "Ana", "18")
        pair(phone.go("/manage/devices"), television, "Wall screen")
        television.shows("La Cueva", "Ana", "18")
