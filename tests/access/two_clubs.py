"""A server in this process with two clubs that hold the same things under different names."""

import re
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa
from fastapi.testclient import TestClient

from mantis.access import grants
from mantis.access.grants import SELF
from mantis.evenings import attendance, reading, running
from mantis.people import this_is_me
from mantis.results.claims import Claims
from mantis.results.periods import Period
from mantis.results.seasons import Seasons
from mantis.storage.database import Database
from mantis.storage.tables import metadata
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.results.helpers import day, finished_game, result
from tests.server import auth, eventually, visitors_club

_TABLES = [
    sa.table(table.name, *(sa.column(each.name, each.type) for each in table.c))
    for table in metadata.sorted_tables
]


class Change(NamedTuple):
    table: str
    club: int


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
        self.review_key = re.search(r"kept\?table=([\w.]+)", site.ask("GET", f"/t/{self.code}", {}).text)[1]
        self.person, self.persons_device = self._claim_a_name()
        self.plea = self._plead()
        self.evening = self._start_an_evening()

    def _start_an_evening(self):
        """Its own name and its players' begin with Night."""
        with self.ledger.database.writing() as db:
            number = running.create(db, running.Plan(f"Night{self.word}", day(3), rounds=2))
            attendance.tick(db, reading.get(db, number), [f"Night{each}{self.word}" for each in "ABC"])
            running.begin_round(db, reading.get(db, number))
            return reading.get(db, number)

    def _claim_a_name(self):
        """The device is left no link, so it is a member by its name alone."""
        http, member = self.site.http, self.site.device((self, self.keys["member"]))
        http.post(f"{self.prefix}/results/claims", data={"name": f"Ana{self.word}"}, headers=member)
        http.cookies.clear()
        with self.ledger.database.writing() as db:
            person = Claims(db).people[1]
            [held] = grants.find(db, role=grants.SELF, person=person)
            grants.withdraw(db, role="member", session=held.session)
        return person, member

    def _plead(self):
        """Another device says that it is Ana's too."""
        other = self.site.device((self, self.keys["member"]))
        self.site.ask("POST", f"{self.prefix}/results/claims", other, data={"name": f"Ana{self.word}"})
        with self.ledger.database.reading() as db:
            return this_is_me.pleas(db)[0].id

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


def _kind_of(table, row):
    if table.name == "grants" and row.salt and row.club:
        return "links"
    return "who is here" if table.name == "grants" and row.role == SELF else table.name


class TwoClubs:
    def __init__(self, folder, *, public=False):
        """On a public site, the second is a visitor's."""
        self.folder, self.app = (
            folder,
            create_app(folder, Site(80, public_url="https://mantis.example", public=public)),
        )
        self.shared = self.app.state.services
        self.shared.database.writing = self._note_writing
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
        self.http.cookies.clear()
        self.http.get("/robots.txt")
        for side, key in links:
            assert self.http.get(f"{side.prefix}/", params={"key": key}).status_code == 303
        return self.put_down()

    def put_down(self):
        """The headers of the browser that `http` has been."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self.http.cookies.clear()
        return {"Cookie": cookies, "Accept": "text/html"}

    def ask(self, method, path, headers, **how):
        response = self.http.request(method, path, headers=headers, **how)
        self.http.cookies.clear()
        return response

    def checkpoint(self):
        """Gives a function that puts back all of the main database, and gives each `Change` that it undid."""
        saved, self._written = self.rows(), False

        def put_back():
            now = self.rows() if self._written else saved
            changed = [
                (_kind_of(table, row), row._asdict())
                for table in _TABLES
                for one, other in ((now, saved), (saved, now))
                for row in one[table]
                if row not in other[table]
            ]
            if changed:
                with self.shared.database.writing() as db:
                    for table in reversed(_TABLES):
                        db.execute(table.delete())
                    for table in filter(saved.get, _TABLES):
                        db.execute(table.insert(), [row._asdict() for row in saved[table]])
            self._written = False
            return {Change(name, club) for name, row in changed for club in self._clubs_of(name, row)}

        return put_back

    def rows(self):
        with self.shared.database.reading() as db:
            return {table: db.execute(table.select()).all() for table in _TABLES}

    def _clubs_of(self, table, row):
        """A row of no club counts as that of its person's."""
        if club := row.get("id" if table == "clubs" else "club"):
            return [club]
        return [side.club.id for side in self.sides if side.person in row.values()]

    def _note_writing(self, *part):
        self._written = True
        return Database.writing(self.shared.database, *part)
