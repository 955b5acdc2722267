"""A server in this process with two clubs that hold the same things under different names."""

import re
import sqlite3
from contextlib import closing
from functools import partial

from fastapi.testclient import TestClient

from mantis.results.claims import Claims
from mantis.results.evenings import attendance, reading, running
from mantis.results.periods import Period
from mantis.results.seasons import Seasons
from mantis.storage.database_file import database_files
from mantis.web.app import create_app
from mantis.web.site import Site
from tests import homes
from tests.results.helpers import day, finished_game, result
from tests.server import auth, eventually, visitors_club


class Side:
    """One club. Every name in it holds its `word`: its table's begin with Seat, and its own with Club."""

    def __init__(self, site, club, word):
        self.site, self.club, self.word, self.prefix = site, club, word, club.prefix
        self.keys = site.shared.keys.of_links(club.salts)
        self.ledger = ledger = site.shared.clubs.ledger(club)
        game = finished_game([f"Ana{word}", f"Ben{word}"])
        ledger.add_game(game, source_id="one", played_on=day(1))
        ledger.add(result(f"Cy{word}=15 Dee{word}=3", 2))
        Seasons(ledger, club.today()).add(f"Winter{word}", Period(day(1), day(9)))
        self.code = self._play_a_table()
        self.keepsake = re.search(r"kept\?table=([\w.]+)", site.ask("GET", f"/t/{self.code}", {}).text)[1]
        self.person, self.persons_device = self._claim_a_name()
        self.evening = self._start_an_evening()

    def _start_an_evening(self):
        """Its own name and its players' begin with Night."""
        with self.ledger.database.writing() as db:
            number = running.create(db, running.Plan(f"Night{self.word}", day(3), rounds=2))
            attendance.tick(db, reading.get(db, number), [f"Night{each}{self.word}" for each in "ABC"])
            running.begin_round(db, reading.get(db, number))
            return reading.get(db, number)

    def _claim_a_name(self):
        """The device keeps no link, so it is a member by its name alone."""
        http, member = self.site.http, self.site.device((self, self.keys["member"]))
        http.post(f"{self.prefix}/results/claims", data={"name": f"Ana{self.word}"}, headers=member)
        with self.ledger.database.reading() as db:
            return Claims(db).people[1], self.site.device()

    def _play_a_table(self):
        seats = [{"name": f"Seat{number}{self.word}"} for number in range(2)]
        body = {"seats": seats, "start": True, "goal": 5}
        http, member = self.site.http, auth(self.keys["member"])
        opened = http.post(f"{self.prefix}/api/tables", json=body, headers=member).json()
        path, tokens = f"/api/rooms/{opened['code']}", [seat["token"] for seat in opened["seats"]]
        room = http.get(path).json()
        while (seat := room["game"]["to_move"]) is not None:
            move = {"turn": len(room["moves"]), "target": seat}
            room = http.post(f"{path}/moves", json=move, headers=auth(tokens[seat])).json()
        eventually(lambda: http.get(f"{path}/outcome").json()["filed"])
        return opened["code"]


class TwoClubs:
    def __init__(self, folder, *, public=False):
        """On a public site, the second is a visitor's."""
        self.folder, self.app = (
            folder,
            create_app(folder, Site(80, public_url="https://mantis.example", public=public)),
        )
        self.shared = self.app.state.services
        self.http = TestClient(self.app, base_url="http://127.0.0.1", follow_redirects=False)

    def __enter__(self):
        self.http.__enter__()
        clubs = self.shared.clubs
        self.first = Side(self, clubs.change(1, "ClubQuokka", None), "Quokka")
        add = partial(visitors_club, clubs) if self.shared.site.public else clubs.add
        self.second = Side(self, add("ClubWombat", "Pacific/Kiritimati"), "Wombat")
        self.sides = self.first, self.second
        return self

    def __exit__(self, *error):
        self.http.__exit__(*error)

    def device(self, *links):
        """The headers of a browser that has opened these links, each a side and a key."""
        for side, key in links:
            assert self.http.get(f"{side.prefix}/", params={"key": key}).status_code == 303
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self.http.cookies.clear()
        return {"Cookie": cookies, "Accept": "text/html"}

    def ask(self, method, path, headers, **how):
        response = self.http.request(method, path, headers=headers, **how)
        self.http.cookies.clear()
        return response

    def checkpoint(self):
        """Gives a function that puts back all that is stored, apart from the tables."""
        if homes.on_postgres():
            return homes.Rows(self.folder, "rooms").put_back
        files = [file.path for file in database_files(self.folder) if file.name != "rooms"]
        saved = {path: path.read_bytes() for path in (*files, self.folder / "household.salt")}
        latest = dict(saved)

        def put_back():
            changed = [path for path in saved if path.read_bytes() != latest[path]]
            for path in changed:
                _restore(path, saved[path]) if path in files else path.write_bytes(saved[path])
                latest[path] = path.read_bytes()
            return [path.stem for path in changed]

        return put_back


def _restore(path, content):
    with closing(sqlite3.connect(":memory:")) as copy, closing(sqlite3.connect(path)) as live:
        copy.deserialize(content)
        live.execute("PRAGMA journal_mode=TRUNCATE")
        copy.backup(live)
