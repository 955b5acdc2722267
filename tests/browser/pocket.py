"""A plain file server for the pocket edition, and what its tests do there."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from mantis.web.pocket.release import write

SUB_PATH = "family/games/mantis"
STORED = """(edit) => new Promise((resolve) => {
    indexedDB.open("mantis-pocket").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("shelf", "readwrite");
        const store = transaction.objectStore("shelf");
        const reading = store.get("shelf");
        reading.onsuccess = () => edit && store.put({ ...reading.result, ...edit }, "shelf");
        transaction.oncomplete = () => { database.close(); resolve(reading.result); };
    };
})"""


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


class _Listening(ThreadingHTTPServer):
    request_queue_size = 128


class FileServer:
    """It serves the pocket edition from a sub-path of `root`."""

    def __init__(self, root):
        self.folder, self.asked = root / SUB_PATH, []
        write(self.folder)
        self._server = _Listening(("127.0.0.1", 0), partial(_Files, directory=root))
        self._server.asked = self.asked
        self.url = f"http://127.0.0.1:{self._server.server_port}/{SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def install(page, url):
    page.goto(url)
    expect(page.locator("#kept")).to_have_attribute("data-state", "kept")


def set_up(page, bots, *, people=(), goal="5", pace="0.4"):
    """From the home screen to the set-up form, filled in: a person with no name, `people`, and `bots`."""
    page.get_by_role("link", name="Set up a game").click()
    page.locator("#line-up select").wait_for()
    for name in people:
        page.press("#add-person", "Enter")
        page.locator("#line-up input").last.fill(name)
    for number, bot in enumerate(bots):
        if number:
            page.press("#add-bot", "Enter")
        page.locator("#line-up select").last.select_option(bot)
    page.locator("#how").evaluate("(details) => { details.open = true; }")
    page.select_option("[name=goal]", goal)
    page.select_option("[name=pace]", pace)


def deal(page):
    page.press("#deal", "Enter")
    page.wait_for_selector(".felt.ready")


def shelf_of(page, **edit):
    return page.evaluate(STORED, edit or None)
