import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import DESKTOP, Device, launch
from tests.browser.second_club import SecondClub

expect.set_options(timeout=45_000)


@pytest.fixture(scope="package")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    return launch(driver)


@pytest.fixture
def device(browser):
    """Opens a page in a browser context of its own: `device(PHONE)`. A console error fails the test."""
    devices = []

    def open_page(size=DESKTOP, **options):
        devices.append(Device(browser, size, **options))
        return devices[-1].page

    yield open_page
    for each in devices:
        each.page.context.close()
    assert [error for each in devices for error in each.errors] == []


@pytest.fixture
def server(server, request):
    """The first club, or under `in_both_clubs` each in turn."""
    return SecondClub(server) if getattr(request, "param", 1) == 2 else server


@pytest.fixture
def page(server, device):
    """The owner's browser, on the front page."""
    page = device()
    page.goto(server.owner_link)
    return page
