"""Chromium, kept on loopback, with checks for console errors and accessibility."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, PHONE_ON_SIDE, TABLET, DESKTOP = (360, 640), (640, 360), (768, 1024), (1920, 1080)
SMALL_PHONE, SMALL_PHONE_ON_SIDE = (320, 568), (568, 320)
# A made-up name that is not a secure context, like a computer's address on a home network.
HOME_NETWORK_HOST = "gamenight.test"
# Preloading would fetch the stylesheets again, for a rule that is off anyway.
_AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}


def find_chromium():
    """None leaves it to Playwright's own copy."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("MANTIS_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright, profile=None, **options):
    """With a `profile` folder, it is one context, which remembers from one launch to the next."""
    rules = f"MAP {HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    flags = ["--disable-quic", "--disable-gpu", "--no-proxy-server", f"--host-resolver-rules={rules}"]
    if profile:
        launching = playwright.chromium.launch_persistent_context
        return launching(profile, executable_path=find_chromium(), args=flags, **options)
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


class Device:
    def __init__(self, browser, size, expected=r"status of 4\d\d", **options):
        """`expected` matches console errors that are no fault, such as Chromium's note of a refusal."""
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("locale", "en-GB")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(45_000)
        self.errors, self.expected = [], expected
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("console", self._heard)
        self.page = context.new_page()

    def _heard(self, message):
        if message.type == "error" and not re.search(self.expected, message.text):
            self.errors.append(message.text)


def keep_screenshot(name, take):
    """For a person to look at, if MANTIS_SCREENSHOTS names a folder."""
    if folder := os.environ.get("MANTIS_SCREENSHOTS"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, f"{name}.png").write_bytes(take())


def axe_violations(page):
    page.wait_for_load_state()
    found = Axe().run(page, options=_AXE_OPTIONS).response["violations"]
    return [
        f"{each['id']}: {node['html'][:150]} {node['failureSummary']}"
        for each in found
        for node in each["nodes"]
    ]
