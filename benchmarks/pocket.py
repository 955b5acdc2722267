"""The pocket edition's weight, and its speed offline with the processor slowed four times."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from mantis.web.pocket.release import build
from tests.browser.harness import PHONE, Device, launch
from tests.browser.playing import tap_own_tank
from tests.browser.pocket import install
from tests.server import Server

RUNS = 5
# It taps Play now as soon as it can, and notes when the table is ready.
HURRY = """new MutationObserver(() => {
    const play = document.querySelector("#play-now:enabled");
    if (play && !window.tapped) { window.tapped = true; play.click(); }
    if (document.querySelector(".felt.ready")) window.readyAt ??= Date.now();
}).observe(document, { subtree: true, attributes: true })"""
EXPERT = """async (release) => {
    const twin = await import(`./${release}/pocket/scripts/twin/room.js`);
    const { weightsFor } = await import(`./${release}/pocket/scripts/weights.js`);
    const times = [];
    for (const rules of ["standard", "direct"]) for (const size of [2, 3, 4, 5, 6]) {
        await weightsFor(`${rules}-${size}.npy`);
        let room = twin.openRoom({ rules, seats: Array(size).fill({ bot: "expert" }), start: true });
        while (twin.secondsToWait(room) !== null) {
            const began = performance.now();
            room = await twin.botsMove(room, weightsFor);
            times.push(performance.now() - began);
        }
    }
    return times;
}"""


def first_moves(browser, url):
    """Kilobytes sent before a person's first move, and before the expert's. No move waits for the worker."""
    page = Device(browser, PHONE, service_workers="block", locale="fr").page
    session, sent = page.context.new_cdp_session(page), []
    session.on("Network.loadingFinished", lambda event: sent.append(event["encodedDataLength"] / 1000))
    session.send("Network.enable")
    page.goto(url)
    page.wait_for_selector("#play-now:enabled")
    page.check("#ladder [value=expert]")
    page.click("#play-now")
    page.wait_for_selector(".felt.ready")
    own = sum(sent)
    tap_own_tank(page)
    page.wait_for_selector('#felt[data-turn="2"]')
    page.context.close()
    return own, sum(sent)


def milliseconds_to_a_table(page, url):
    page.goto("about:blank")
    began = time.time()
    page.goto(url, wait_until="commit")
    page.wait_for_selector(".felt.ready")
    return page.evaluate("readyAt") - 1000 * began


if __name__ == "__main__":
    files = build(served=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = launch(playwright)
        with Server(Path(folder, "data")) as server:
            url = f"{server.url}/pocket/"
            whole = sum(server.http.get(url + path).num_bytes_downloaded for path in files)
            unpacked = sum(map(len, files.values()))
            print(f"everything: {whole / 1e6:.2f} MB sent, {unpacked / 1e6:.2f} MB unpacked")
            own, experts = first_moves(chromium, url)
            print(f"to the first move: {own:.0f} kB; to the expert's: {experts:.0f} kB")
            page = Device(chromium, PHONE).page
            install(page, url)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = page.evaluate(EXPERT, next(iter(files)).partition("/")[0])
        print(
            f"{len(times)} expert moves: median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"
        )
        page.add_init_script(HURRY)
        times = [milliseconds_to_a_table(page, url) for _ in range(RUNS)]
        print(
            f"offline to a usable table: median {statistics.median(times):.0f} ms, least {min(times):.0f} ms"
        )
