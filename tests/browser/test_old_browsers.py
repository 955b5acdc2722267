"""The line between supported browsers and older ones, and a place on the home screen."""

import io
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import PHONE, keep_screenshot
from tests.browser.hosts import missing, program
from tests.browser.playing import sit_at
from tests.games import NAMES, before_the_end, plant

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    ".js": [
        "AbortSignal.timeout(5)",
        "/(?<=a)b/",
        "new RegExp('(?<!a)b')",
        "/a/v",
        "list.at(-1)",
        "structuredClone({})",
        "button.ariaChecked = 'true'",
        "crypto.randomUUID()",
        "dialog.showModal()",
        "dialog instanceof HTMLDialogElement",
        "class A { static {} }",
    ],
    ".css": [
        "a { width: 5cqw }",
        "a { --room: calc(100cqh - 1em) }",
        "a { container-type: size }",
        "@container (width: 1px) { a { top: 0 } }",
        "a { height: 100dvh }",
        "a { appearance: none }",
        "a { scale: 2 }",
        "a { translate: 1px }",
        "a { rotate: 1deg }",
        "a:focus-visible { top: 0 }",
        "a:has(b) { top: 0 }",
        "a { & b { top: 0 } }",
        "a { color: color-mix(in srgb, red, blue) }",
        "@media (width < 5px) { a { top: 0 } }",
    ],
    ".html": ["<search></search>", "<p popover></p>"],
    "-too-old.js": ["const a = () => 1"],
}
OLD_ENOUGH = {
    ".js": ["last.at = 1; list.includes(/(?<name>a)/)", "// Older browsers: never get here.\nlist.at(0)"],
    ".css": ["@supports (height: 1dvh) { a { height: 100dvh } }", "a { transform: scale(2) }"],
}
# Chromium cannot forget the element, so it loses the methods and the closing form.
WITHOUT_DIALOG = (
    "for (const name of ['showModal', 'show', 'close', 'open']) delete HTMLDialogElement.prototype[name]"
)


def test_the_linter_refuses_each_thing_that_is_too_new_and_nothing_else(tmp_path):
    if not (ROOT / "node_modules" / "css-tree").exists():
        missing("the packages that `make lint` installs")
    written = {}
    for kind, samples in (("new", TOO_NEW), ("old", OLD_ENOUGH)):
        for ending, texts in samples.items():
            for number, text in enumerate(texts):
                written[tmp_path / f"{kind}{number}{ending}"] = text
    for path, text in written.items():
        path.write_text(text)
    command = [program("node"), "tools/browser_support.js", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    refused = {text for path, text in written.items() if f"{path}:" in done.stdout}
    assert (done.returncode, refused) == (1, {text for texts in TOO_NEW.values() for text in texts})


def test_only_a_browser_below_the_line_is_told_so(server, device):
    oldest = dict(re.findall(r"(chrome|firefox) >= (\d+)", (ROOT / ".browserslistrc").read_text()))
    for name in ("chrome", "firefox"):
        for behind in (0, 1):
            page = device(PHONE, user_agent=f"Mozilla/5.0 {name.title()}/{int(oldest[name]) - behind}.0")
            page.goto(server.url)
            assert page.is_visible("#too-old") == bool(behind), (name, behind)
    safari = device(PHONE)
    safari.add_init_script("CSS.supports = (property) => property !== 'aspect-ratio'")
    safari.goto(server.url)
    expect(safari.get_by_role("alert")).to_contain_text("too old for Mantis")
    keep_screenshot("too-old", safari.screenshot)
    safari.click("text=Try anyway")
    expect(safari.locator("#too-old")).to_be_hidden()


def test_dialogs_work_without_the_browsers_help(server, device):
    game, last_move = before_the_end(NAMES[:2])
    page = device(PHONE)
    page.add_init_script(WITHOUT_DIALOG)
    sit_at(page, server, plant(server.folder, game), [0])
    page.click("#open-people")
    page.click("#claim-here")
    keep_screenshot("imitated-dialog", page.screenshot)
    page.focus("#mute")
    expect(page.locator("#claim :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("dialog:visible")).to_have_id("people")
    assert page.evaluate("document.elementFromPoint(1, 300).className") == "shade"
    page.locator("#people").get_by_label("Close").click()
    expect(page.locator("dialog:visible, .shade")).to_have_count(0)
    expect(page.locator("#open-people")).to_be_focused()
    page.click(f'.ready .tank[data-seat="{last_move}"]')
    page.click("#to-rematch")
    expect(page.locator("dialog:visible, .shade")).to_have_count(0)


@pytest.mark.parametrize("host", ["localhost:8765", "localhost:1; script-src *"])
def test_the_policy_names_the_socket_and_takes_nothing_else_from_the_host(server, host):
    policy = server.http.get("/", headers={"Host": host}).headers["content-security-policy"]
    sockets = "" if ";" in host else " ws://localhost:8765 wss://localhost:8765"
    assert policy.endswith(f"; connect-src 'self'{sockets}")


def test_a_first_load_is_light_and_has_icons_for_a_home_screen(server, device):
    page = device(PHONE)
    sit_at(page, server, plant(server.folder, before_the_end(NAMES)[0]), [0])
    loaded = page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    assert 50_000 < sum(loaded) < 200_000, sum(loaded)
    manifest = server.http.get(page.get_attribute("[rel=manifest]", "href")).json()
    icons = {icon["sizes"]: icon["src"] for icon in manifest["icons"]}
    icons["180x180"] = page.get_attribute("[rel=apple-touch-icon]", "href")
    drawn = {size: Image.open(io.BytesIO(server.http.get(path).content)).size for size, path in icons.items()}
    assert drawn == {f"{side}x{side}": (side, side) for side in (180, 192, 512)}
