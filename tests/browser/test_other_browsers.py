"""A game, its review, a match and the pocket, in Firefox and WebKit, on a host with only loopback."""

import io
import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from mantis import Game
from mantis.results import Ledger
from tests.browser.harness import PHONE, keep_screenshot
from tests.browser.hosts import new_host, on_host, program
from tests.browser.playing import READY_OR_OVER
from tests.browser.pocket import FileServer
from tests.browser.test_layout import MISFITS, NAMES
from tests.games import plant, token
from tests.results.helpers import story
from tests.server import Server

pytestmark = pytest.mark.slow


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        # Its window cannot be made as narrow as a phone.
        viewport = {"width": PHONE[0], "height": PHONE[1]}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
        yield Person(driver, "firefox", driver.get_screenshot_as_png)


@contextmanager
def webkit():
    executable = program("WebKitWebDriver")
    # Its window is no narrower than this.
    width, height = 450, 720
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"

        def photograph():
            """The driver's own screenshot of a table may never return."""
            picture = io.BytesIO()
            ImageGrab.grab(xdisplay=display).save(picture, "png")
            return picture.getvalue()

        try:
            environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(executable, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(width, height)
                yield Person(driver, "webkit", photograph)
        finally:
            screen.terminate()


class Person:
    def __init__(self, driver, browser_name, photograph):
        self.driver, self.browser_name, self.photograph = driver, browser_name, photograph
        self.until = WebDriverWait(driver, 60, 0.1, [StaleElementReferenceException]).until

    def see(self, selector, text=""):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed() and text in each.text), None)

        return self.until(shown, f"never saw {selector} {text}")

    def look(self, name):
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        keep_screenshot(f"{self.browser_name}-{name}", self.photograph)
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(params=[firefox, webkit])
def visit(request, data_folder, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("no_proxy", "*")
    with new_host() as host, on_host(host), Server(data_folder) as server, request.param() as person:
        person.driver.get(server.owner_link)
        yield server, person


def test_a_game_its_review_and_a_recorded_match(visit):
    server, person = visit
    person.see("#play-now:enabled")
    person.look("front")
    play(server, person)
    review(person)
    record(server, person)


def test_the_pocket_edition_plays_on_without_its_host(visit, tmp_path):
    _, person = visit
    driver = person.driver
    with FileServer(tmp_path / "site") as files:
        driver.get(files.url)
        person.see("#kept[data-state=kept]")
    driver.get("about:blank")
    driver.get(files.url)
    person.see("#kept[data-state=kept]")
    person.look("pocket")
    person.see(".way").click()
    person.see("#line-up select")
    driver.execute_script(
        "for (const _ of [1, 2]) document.getElementById('add-bot').click(); how.open = true"
    )
    for choice in driver.find_elements(By.CSS_SELECTOR, "#line-up select"):
        Select(choice).select_by_value("expert")
    for name, value in (("goal", "5"), ("pace", "0.4")):
        Select(person.see(f"[name={name}]")).select_by_value(value)
    driver.execute_script("deal.click()")
    while (felt := person.see(READY_OR_OVER)).get_attribute("id") == "felt":
        turn = felt.get_attribute("data-turn")
        person.see('.tank[data-action="score"]').click()
        person.see(f'#felt:not([data-turn="{turn}"])')
        if turn == "0":
            # The driver's own refresh is a forced one, which Firefox takes past the worker.
            driver.execute_script("document.body.id = 'before'; location.reload()")
            person.see('body:not(#before) #felt[data-turn]:not([data-turn="0"])')
    person.see("#places", "Prism 3")
    person.see("#places [data-sticker=finished]")
    person.look("pocket-ending")


def play(server, person):
    driver = person.driver
    code = plant(server.folder, Game.new(NAMES[:4], seed=3, goal=5), bots=[1, 2, 3])
    held = json.dumps([{"id": 0, "tenure": 0, "token": token(0)}])
    driver.execute_script("localStorage.setItem(...arguments)", f"mantis.seats.{code}", held)
    driver.get(f"{server.url}/t/{code}")
    turns = []
    while (felt := person.see(READY_OR_OVER)).get_attribute("id") == "felt":
        turns.append(felt.get_attribute("data-turn"))
        # The headline swells for a moment.
        person.until(lambda _: driver.execute_script("return !headline.getAnimations().length"))
        assert driver.execute_script(f"return ({MISFITS})()") == []
        if len(turns) == 2:
            person.look("game")
        person.see('.tank[data-action="score"]').click()
        person.see(f'#felt:not([data-turn="{turns[-1]}"])')
    assert len(turns) > 1
    game = server.http.get(f"/api/rooms/{code}").json()["game"]
    person.see("#places .winner", f"{max(game['scores'])} cards")
    person.until(lambda _: driver.execute_script("return !arguments[0].getAnimations().length", felt))
    person.look("ending")


def review(person):
    person.see("#ending:not(.settling) #to-review").click()
    person.see("#outcome")
    person.look("review")
    person.see("#details summary").click()
    person.see("#chart svg")
    person.see("#step-through").click()
    person.see("#next").click()
    person.see("#headline", "Move 2")
    person.look("review-move")


def record(server, person):
    person.driver.get(f"{server.url}/results/new")
    for seat, (name, cards) in enumerate([("Ana", 15), ("Ben", 9)], 1):
        person.see(f'[aria-label="Name of player {seat}"]').send_keys(name)
        person.see(f'[aria-label="Score of {name}"]').send_keys(str(cards))
    person.look("record")
    person.see("button", "Save match").click()
    person.see("h1, h2", "Ana won")
    person.look("recorded")
    with Ledger(server.folder) as ledger:
        assert any(match.endswith("Ana 15, Ben 9") for match in story(ledger))
