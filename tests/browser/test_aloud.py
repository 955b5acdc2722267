"""The table's speech, with a stand-in for the browser's voices. It fails a test that talks over itself."""

import json
import re
from functools import reduce
from itertools import groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mantis import Game
from mantis.words.format.pseudo import PSEUDO
from tests.browser.harness import PHONE, SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import room_of, sit_at, tap_own_tank, wait_for_turn
from tests.browser.test_layout import NAMES as LONG_NAMES
from tests.browser.test_layout import SMALLEST, check_unscrolled
from tests.games import NAMES, before_the_end, plant, played, token
from tests.server import auth

SPEECH = Path(__file__).with_name("speech.js").read_text()
PICTURES = {"triangle": "icon-play", "round arrow": "icon-again", "talking face": "icon-aloud"}


def voice(name, lang, local=True, uri=None):
    return {"name": name, "voiceURI": uri or name, "lang": lang, "localService": local, "default": not local}


ENGLISH, GERMAN, CLOUD = voice("Emma", "en_GB"), voice("Greta", "de-DE"), voice("Cloud", "en-GB", False)
APPLE = "com.apple.speech.synthesis.voice"
# The reader's language, the browser's voices, and the one that may speak.
CHOICES = [
    ("en-GB", [CLOUD], None),
    ("en-GB", [CLOUD, voice("Sam", "en_US")], "Sam"),
    ("en-GB", [voice("Blank", ""), voice("Ewe", "ewe-GHA"), GERMAN], None),
    ("en-GB", [voice("American", "eng-USA-default"), voice("British", "eng-GBR")], "British"),
    ("en-GB", [voice("English+croak", "en-GB"), voice("English", "en")], "English"),
    ("es-MX", [voice("España", "spa-ESP-f00"), voice("México", "spa-MEX-f00")], "México"),
    ("fr-FR", [voice("Français", "fra-FRA")], "Français"),
    ("en-US", [voice("Cloches", "en-US", uri=f"{APPLE}.Bells")], None),
    ("en-US", [voice("Malas noticias", "en-US", uri=f"urn:moz-tts:osx:{APPLE}.BadNews")], None),
    ("en-US", [voice("Alex", "en-US", uri=f"{APPLE}.Alex")], "Alex"),
    ("en-US", [voice(name, "en-US") for name in ("Bulles", "Zarvox", "Samantha")], "Samantha"),
    ("de-DE", [ENGLISH, voice("Deutsch", "deu-DEU-f00")], "Deutsch"),
    ("de-DE", [voice("Oma", "de-DE", uri="com.apple.eloquence.de-DE.Grandma")], None),
    ("de-DE", [voice("Eddy (Deutsch (Deutschland))", "de-DE"), voice("Anna", "de-DE")], "Anna"),
]


def listening(device, on=True, locale="en-GB", **engine):
    page = device(SMALL_PHONE, has_touch=True, locale=locale)
    engine = {"voices": [ENGLISH], "msALetter": 3, **engine}
    page.add_init_script(f"({SPEECH.rstrip().rstrip(';')})({json.dumps(engine)})")
    if on:
        page.add_init_script("localStorage['mantis.aloud'] ??= true")
    return page


def hear(page, wanted, since=0):
    """All that is spoken from line `since` on, once there is silence after a line that matches `wanted`."""
    stopped = """([wanted, since]) => !speechSynthesis.speaking
        && spoken.slice(since).some((line) => new RegExp(wanted).test(line.text))"""
    page.wait_for_function(stopped, arg=[wanted, since])
    return page.evaluate("since => spoken.slice(since).map((line) => line.text)", since)


def tap_picture(page, name):
    picture = PICTURES.get(name, f"creature-{name}")
    page.locator(f'button:not([aria-disabled="true"]):has(use[href="#{picture}"]):visible').tap()


def play_by_ear(page, since=0):
    """As a child who knows only what she has heard. Gives all that she hears, to the end of the game."""
    heard = []
    while True:
        heard += hear(page, "Your turn|yellow button", since + len(heard))
        if "yellow button" in heard[-1]:
            return heard
        tap_picture(page, re.search(r"Your tank is the one with the (\w+)", " ".join(heard))[1])


@pytest.mark.slow
def test_a_child_who_cannot_read_plays_a_game_and_a_rematch(server, device):
    page = listening(device, on=False, needsTap=True)
    page.add_init_script("localStorage['mantis.pace'] = 0.4")
    page.goto(server.owner_link)
    tap_picture(page, "talking face")
    [welcome] = hear(page, "talking face turns yellow, tap it")
    keep_screenshot("aloud-front", page.screenshot)
    tap_picture(page, re.search(r"button with the (\w+)", welcome)[1])
    page.wait_for_selector(".bar .needs-tap")
    keep_screenshot("aloud-needs-tap", page.screenshot)
    tap_picture(page, "talking face")
    since = 0
    for _ in range(2):
        heard = play_by_ear(page, since)
        room = room_of(page, server)
        assert heard.count("Your turn!") == sum(move["seat"] == 0 for move in room["moves"])
        assert page.inner_text("#ending-title") in [line for line in heard if "sticker" not in line][-4:]
        assert any(re.search(r"You scored .* That makes \d+ of 10", line) for line in heard) == any(
            move["seat"] == 0 and move["kind"] == "scored" for move in room["moves"][:-1]
        )
        keep_screenshot("aloud-ending", page.screenshot)
        since += len(heard)
        tap_picture(page, re.search(r"button with the ([\w ]+)", heard[-1])[1])
        if "next bot" in heard[-1]:
            page.wait_for_selector(".bar .needs-tap")
            tap_picture(page, "talking face")
            since = 0
        expect(page.locator("#ending")).to_be_hidden()


@pytest.mark.slow
def test_the_switch_says_when_there_is_no_voice_takes_a_late_one_and_is_remembered(server, device):
    page = listening(device, on=False, voices=[GERMAN, CLOUD])
    page.goto(server.owner_link)
    expect(page.locator("#play-now")).to_be_enabled()
    page.click("#aloud")
    expect(page.get_by_role("alert")).to_contain_text("no voice on the device")
    expect(page.locator("#aloud")).not_to_be_checked()
    keep_screenshot("aloud-no-voice", page.screenshot)
    page.evaluate("late => speechSynthesis.install(late)", [GERMAN, CLOUD, ENGLISH])
    page.get_by_role("switch", name="Read aloud").press("Enter")
    hear(page, "triangle")
    assert page.evaluate("spoken.map((line) => line.voice)") == ["Emma"]
    assert axe_violations(page) == []

    tap_picture(page, "triangle")
    expect(page.locator("#announcer")).to_contain_text("Your turn!")
    assert page.evaluate("spoken") == []
    page.evaluate("late => speechSynthesis.install(late)", [ENGLISH])
    assert hear(page, "another to steal")[:2] == ["The first to score 10 cards wins.", "Your turn!"]


def test_only_an_ordinary_voice_on_the_device_is_chosen(server, device):
    choose = """async (voices) => {
        speechSynthesis.getVoices = () => voices;
        return (await import("/static/tables/scripts/voice-choice.js")).bestVoice()?.name ?? null;
    }"""
    for locale, choices in groupby(CHOICES, key=lambda choice: choice[0]):
        page = listening(device, on=False, locale=locale)
        page.goto(server.url)
        for _, voices, wanted in choices:
            assert page.evaluate(choose, voices) == wanted, voices


@pytest.mark.slow
def test_it_speaks_after_a_tap_and_in_place_of_the_screen_reader(server, device):
    game, last_move = before_the_end(NAMES[:3])
    page = listening(device, needsTap=True)
    sit_at(page, server, plant(server.folder, game, pace=0.4), [0])
    page.click(".needs-tap")
    heard = hear(page, "another to steal")
    assert heard[:2] == ["Your turn!", "Your tank is the one with the fish."]
    assert all(colour in heard[2] for colour in game.view().back)
    assert "Ben is the crab." in heard
    page.click(".deck")
    assert hear(page, "hear this again", len(heard)) == heard
    heard *= 2
    page.click(f'.ready .tank[data-seat="{last_move}"]')
    heard += (ending := hear(page, "round arrow", len(heard)))
    assert ending[1:3] == ["You win!", f"You got {game.play(last_move).scores[0]} cards."]
    expect(page.locator("#announcer")).to_be_empty()

    page.keyboard.press("Escape")
    heard += hear(page, "tap the crown", len(heard))
    page.click("[data-key=crown]")
    tap_picture(page, "round arrow")
    assert hear(page, "card is", len(heard))[:2] == ["The first to score 10 cards wins.", "Ben's turn"]
    page.click("#aloud")
    sit_at(page, server, "TXTXT", [0])
    expect(page.locator("#announcer")).to_contain_text("Ben's turn")
    assert page.evaluate("spoken") == []


@pytest.mark.slow
def test_a_fast_game_drops_all_but_what_happened_to_her(server, device):
    targets = [0, 1, 0, 3, 4, 5]
    games = (reduce(Game.play, targets, Game.new(NAMES, seed=seed)) for seed in range(99))
    game = next(game for game in games if game.moves[2].taken)
    code = plant(server.folder, next(iter(game.history())), pace=0.4)
    page = listening(device, msALetter=100)
    page.add_init_script("localStorage['mantis.taught'] = JSON.stringify(['Ana'])")
    sit_at(page, server, code, [0])
    page.wait_for_selector(".ready")
    for turn, move in enumerate(game.moves):
        sent = {"turn": turn, "target": move.target}
        server.http.post(f"/api/rooms/{code}/moves", json=sent, headers=auth(token(turn))).raise_for_status()
        wait_for_turn(page, turn + 1)
    heard = hear(page, "Your turn", 1)
    told = [line for line in heard if re.search("stole|scored|match|missed", line)]
    assert re.match("You |No match", told[0])
    assert re.fullmatch(r"Cy stole .* from you!", told[1])
    assert len(told) < len(targets)
    assert heard[-2] == "Your turn!"


@pytest.mark.slow
def test_an_engine_that_hangs_delays_nothing_and_gives_way_to_the_screen_reader(server, device):
    page = listening(device, hangs=True)
    page.clock.install()
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:3], seed=7), pace=0.4), [0, 1, 2])
    for turn in (1, 2):
        tap_own_tank(page)
        wait_for_turn(page, turn)
    assert "heard" not in page.evaluate("spoken.map((line) => line.state)")
    page.clock.run_for(10_000)
    tap_own_tank(page)
    expect(page.locator("#announcer")).to_contain_text("Ana's turn")
    page.click("#aloud")
    expect(page.locator("#aloud")).not_to_be_checked()


@pytest.mark.slow
def test_the_switch_fits_the_fullest_bar(server, device):
    page = listening(device, locale=PSEUDO, voices=[voice("Melina", "el-GR")])
    code = plant(server.folder, played(Game.new(LONG_NAMES, seed=1), 14))
    sit_at(page, server, code, [0])
    server.http.post(f"/api/rooms/{code}/seats", json={"name": "Mabel", "wait": True}).raise_for_status()
    expect(page.locator("#waiting-count")).to_have_text("+1")
    expect(page.locator("#aloud")).to_be_visible()
    check_unscrolled(page, "#bar", (*SMALLEST, PHONE, (381, 700), (412, 800)), "aloud-bar")
