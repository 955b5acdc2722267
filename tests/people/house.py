"""A server in this process, and browsers that each keep their own cookies."""

import re
import secrets

from fastapi.testclient import TestClient

from mantis.people import games
from tests import homes
from tests.server import SHORT_GOAL, auth, eventually


class Browser(TestClient):
    @property
    def person(self):
        return re.search(r'name="person" value="(\w+)"', self.get("/me/forget").text)[1]

    def called(self, name):
        self.post("/me/add", data={"name": name}).raise_for_status()
        return self

    def claims(self, name, prefix=""):
        self.post(f"{prefix}/results/claims", data={"name": name}).raise_for_status()
        return self

    def answers(self, prefix="", **form):
        """The plea that has waited longest."""
        path = re.search(r'action="(\S*/results/claims/\d+)"', self.get(f"{prefix}/results").text)[1]
        return self.post(path, data=form).raise_for_status()

    def renames(self, name, prefix=""):
        return self.post(f"{prefix}/me/name", data={"person": self.person, "name": name})

    def link(self):
        return secret_in(self.get("/me/link"))

    def opens(self, secret):
        return self.post("/me/welcome", data={"secret": secret})

    def records(self, words, path="/results/new"):
        form = {"date": "2026-01-01", "token": secrets.token_hex()}
        for seat, word in enumerate(words.split()):
            form[f"name{seat}"], _, form[f"count{seat}"] = word.partition("=")
        return self.post(path, data=form)

    def forgets(self):
        self.post("/me/forget", data={"person": self.person, "sure": "on"}).raise_for_status()

    def table(self, *seats, prefix="", **settings):
        seats = [{"name": each} if isinstance(each, str) else each for each in seats]
        body = {"seats": seats, "goal": SHORT_GOAL, "pace": 0, **settings}
        return Table(self, self.post(f"{prefix}/api/tables", json=body).raise_for_status().json())


class Table:
    def __init__(self, browser, opened):
        self.browser, self.path = browser, f"/api/rooms/{opened['code']}"
        self.tokens = {seat["id"]: seat["token"] for seat in opened["seats"]}

    def room(self):
        return self.browser.get(self.path).json()

    def seats(self):
        return [seat["name"] + " (guest)" * seat["guest"] for seat in self.room()["seats"]]

    def send(self, method, path, holder=None, browser=None, **body):
        headers = {} if holder is None else auth(self.tokens[holder])
        answer = (browser or self.browser).request(
            method, self.path + path, json=body or None, headers=headers
        )
        if "token" in answer.json():
            self.tokens[answer.json()["id"]] = answer.json()["token"]
        return answer

    def sit(self, browser, name):
        return self.send("POST", "/seats", browser=browser, name=name)

    def finish(self, before_move=lambda turn: None):
        def settled():
            room = self.room()
            return (room["game"]["over"] or not room["seats"][room["game"]["to_move"]]["bot"]) and room

        if not self.room()["game"]:
            self.send("POST", "/start", 0).raise_for_status()
        while not (game := (room := eventually(settled))["game"])["over"]:
            before_move(game["turn"])
            mover = game["to_move"]
            self.send("POST", "/moves", room["seats"][mover]["id"], turn=game["turn"], target=mover)
        eventually(
            lambda: (
                self.send("GET", "/outcome").json()["filed"]
                and not self.browser.app.state.services.filing.locked()
            )
        )
        return self


class House:
    def __init__(self, running, folder):
        self._running, self.folder, self.services = running, folder, running.app.state.services
        self.ledger = self.services.clubs.ledger(self.services.clubs.get(1))

    def visitor(self):
        browser = Browser(self._running.app, base_url="http://127.0.0.1")
        browser.portal = self._running.portal
        return browser

    def member(self):
        return self.let_in(
            self.visitor(), self.services.keys.of_links(self.services.clubs.get(1).salts)["member"]
        )

    def owner(self):
        return self.let_in(self.visitor(), self.services.keys.owner)

    def in_club(self, browser, club, role="member"):
        return self.let_in(browser, self.services.keys.of_links(club.salts)[role], club.prefix)

    def let_in(self, browser, key, prefix=""):
        browser.get(f"{prefix}/?key={key}", follow_redirects=False)
        return browser

    def games(self, browser, after=0):
        person = browser.person
        with self.services.database.reading() as db:
            return games.games_of(db, person, after)

    def stored(self):
        return homes.stored(self.folder)


def secret_in(page):
    return re.search(r"/me/welcome#(\w+)", page.text)[1]
