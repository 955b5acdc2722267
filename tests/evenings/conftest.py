import re

import pytest
from fastapi.testclient import TestClient

from mantis.access.keys import Keys
from mantis.evenings import reading
from mantis.evenings.draws import company
from mantis.evenings.points import ranking
from mantis.web.app import create_app
from mantis.web.server.site import Site
from mantis.web.tables import filing
from tests.server import auth

COUNTS = [10, 8, 6, 4, 2, 1]


@pytest.fixture
def short_search(monkeypatch):
    """For what must hold however little the search finds."""
    monkeypatch.setattr(company, "_WORK", 400_000)


@pytest.fixture(scope="package")
def owner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evenings")
    with TestClient(create_app(folder, Site(80)), "http://127.0.0.1", follow_redirects=False) as client:
        client.headers.update(auth(Keys(folder).owner))
        yield client


@pytest.fixture
def night(owner, short_search, request):
    """Makes evenings in a club of this test's own: `night("Ana Ben Cy", rounds=2)`."""
    club = owner.app.state.services.clubs.add(f"{request.node.name[-30:]} {id(request) % 10**6}")
    return lambda names="", **plan: Night(owner, club, names, **plan)


class Night:
    """An evening, run through its pages."""

    def __init__(self, owner, club, names, **plan):
        self.owner, self.club = owner, club
        self.ledger = owner.app.state.services.clubs.ledger(club)
        made = owner.post(f"{club.prefix}/results/evenings", data={"name": "Friday", **plan})
        self.address = made.headers["location"]
        self.link = re.search(r"/clubs/\d+/e/\w+", owner.get(self.address).text)[0]
        if names:
            assert self.add(names.replace(" ", ",")).is_redirect

    @property
    def now(self):
        with self.ledger.database.reading() as db:
            return reading.get(db, int(self.address.rpartition("/")[2]))

    def points(self):
        return {row.entrant.name: row.points for row in ranking(self.now)}

    def names(self, round):
        return [[entrant.name for entrant in sitting.entrants] for sitting in self.now.tables(round)]

    def add(self, names):
        return self.owner.post(f"{self.address}/entrants", data={"names": names})

    def change(self, name, change):
        [number] = (entrant.number for entrant in self.now.entrants if entrant.name == name)
        return self.owner.post(f"{self.address}/entrants/{number}", data={"name": name, "change": change})

    def step(self, step, **fields):
        return self.owner.post(f"{self.address}/steps/{step}", data={"begun": self.now.begun, **fields})

    def device(self, role=None):
        client = TestClient(self.owner.app, "http://127.0.0.1", follow_redirects=False)
        # The server's tables belong to one event loop.
        client.portal = self.owner.portal
        if role:
            keys = self.owner.app.state.services.keys.of_links(self.club.salts)
            client.get(f"{self.club.prefix}/?key={keys[role]}")
        return client

    def phone(self, name):
        phone = self.device()
        phone.get(self.link)
        assert phone.post(f"{self.link}/join", data={"name": name}).is_redirect
        return phone

    def table(self, number=1, round=None):
        return f"{self.link}/rounds/{round or self.now.begun}/tables/{number}"

    def enter(self, counts=COUNTS, number=1, by=None, round=None, **more):
        """The counts are in turn order."""
        fields = {f"count{seat}": count for seat, count in enumerate(counts)}
        fields["line_up"] = self.now.sitting(round or self.now.begun, number).line_up
        return (by or self.owner).post(self.table(number, round), data=fields | more)

    def play_round(self):
        """At each table, the earlier in the alphabet the better."""
        assert self.step("round").is_redirect
        for number, names in enumerate(self.names(self.now.begun), 1):
            assert self.enter([COUNTS[sorted(names).index(name)] for name in names], number).is_redirect

    def on_screen(self, phone, number=1, **query):
        """Presses Play on screen. Gives the table's address, and the phone's tokens by seat."""
        path = f"{self.table(number)}/room"
        query["line_up"] = self.now.sitting(self.now.begun, number).line_up
        opened = phone.post(path, params=query).raise_for_status().json()
        return f"/api/rooms/{opened['code']}", {seat["seat"]: seat["token"] for seat in opened["seats"]}

    def play_out(self, room, tokens):
        """Gives the finished game, once it has been filed."""
        while not (game := self.owner.get(room).json()["game"])["over"]:
            move = {"turn": game["turn"], "target": game["to_move"]}
            self.owner.post(
                f"{room}/moves", json=move, headers=auth(tokens[game["to_move"]])
            ).raise_for_status()
        self.owner.portal.call(filing.catch_up, self.owner.app.state.services)
        return game
