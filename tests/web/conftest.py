import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.device import Device, launch_chromium
from tests.support.network import Network

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def device(browser):
    """Opens a device that is paired with a client's key. Any script error or breach of policy fails the test."""
    devices = []

    def pair(client, path=None, **options):
        devices.append(Device(browser, client, **options))
        return devices[-1].go(path) if path else devices[-1]

    yield pair
    for each in devices:
        each.page.context.close()
        if each.network:
            each.network.close()
    assert [problem for each in devices for problem in each.problems] == []


@pytest.fixture
def on_wifi(device, server):
    """A device behind a network of its own, which a test can make slow or faulty."""

    def pair(client, path=None, tls=None, **options):
        network = Network(int(server.port), tls=tls)
        return device(client, path, network=network, scheme="https" if tls else "http", **options)

    return pair
