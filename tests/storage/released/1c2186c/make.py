"""Made these samples, by using release 1c2186c. It runs on no other: see README.md."""

import json
import os
import re
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from tests import homes
from tests.postgres import Postgres, programs
from tests.server import Server, auth, eventually
from tests.storage.returning import Device
from tests.storage.upgrading import SAMPLES, Sample, back_at, empty_database, mantis
from tests.storage.visits import VISITS
from tests.web.client import Room

BEGUN = datetime(2026, 1, 16, 12, tzinfo=UTC).timestamp()
SPREADSHEET = (
    "Date,Ana,Benny,Gus,Quentin,Hal\n2025-11-01,10,6,0,,2\n2025-11-01,4,11,4,8,\n2025-11-08,,3,10,7,5\n"
)


class User(Device):
    def post(self, path, **fields):
        answer = self.http.post(path, data=fields)
        assert answer.is_success, (path, answer.status_code, answer.text[-3000:])
        return answer

    def api(self, path, token=None, **body):
        answer = self.http.post(path, json=body or None, headers=auth(token) if token else {})
        assert answer.is_success, (path, answer.text)
        return answer.json()

    def find(self, path, pattern):
        return re.search(pattern, self.http.get(path).raise_for_status().text)[1]

    def called(self, name):
        self.post("/me/add", name=name)
        return self

    def claims(self, name, club=""):
        self.post(f"{club}/results/claims", name=name)
        return self

    def id(self):
        return self.find("/me/forget", r'name="person" value="(\w+)"')

    def link(self):
        return self.find("/me/link", r"(/me/welcome#\w+)")

    def records(self, counts, path="/results/new", **more):
        form = {"date": "2025-12-05", "token": secrets.token_hex(8), **more}
        for seat, each in enumerate(counts.split()):
            form[f"name{seat}"], form[f"count{seat}"] = each.split("=")
        return self.post(path, **form).url.path

    def player(self, name, club=""):
        links = self.page(f"{club}/results?period=all").select("a[href*='/results/players/']")
        return next(each["href"] for each in links if name in each.stripped_strings).partition("?")[0]

    def club_link(self, club, role):
        return re.search(r"\d(/[^.]*\?key=\w+)", self.page(f"{club}/club").select_one(f"#{role} code").text)[
            1
        ]

    def opens_table(self, *seats, club="", **settings):
        seats = [{"name": each} if isinstance(each, str) else each for each in seats]
        opened = self.api(f"{club}/api/tables", **{"seats": seats, "goal": 6, "pace": 0, **settings})
        return {"code": opened["code"], "tokens": [seat["token"] for seat in opened["seats"]]}

    def sits(self, table, name, **more):
        table["tokens"].append(self.api(f"/api/rooms/{table['code']}/seats", name=name, **more)["token"])

    def plays(self, table, moves=1000):
        """Every third move is a steal."""
        path = f"/api/rooms/{table['code']}"

        def settled():
            room = self.table(table["code"])
            return (room["game"]["over"] or not room["seats"][room["game"]["to_move"]]["bot"]) and room

        if not self.table(table["code"])["game"]:
            self.api(f"{path}/start", table["tokens"][0])
        while not (game := eventually(settled)["game"])["over"] and game["turn"] < moves:
            seat = game["to_move"]
            target = (seat + (game["turn"] % 3 == 2)) % len(game["scores"])
            self.api(f"{path}/moves", table["tokens"][seat], turn=game["turn"], target=target)
        return table

    def finishes(self, table):
        self.plays(table)
        eventually(lambda: self.is_filed(table["code"]))
        return table

    def solves(self, puzzle):
        assert any(self.api(f"/api/puzzles/{puzzle}/answers", target=seat)["right"] for seat in range(6))


class Story:
    def __init__(self, folder):
        self.folder, self.users = folder, {}
        self.made = {part: {} for part in ("clubs", "links", "matches", "tables", "reviews", "evenings")}
        self.clubs, self.links, self.matches, self.tables, self.reviews, self.evenings = self.made.values()

    def user(self, name, link=None):
        self.users[name] = User(self.server)
        return self.users[name].opens(self.links[link]) if link else self.users[name]

    def tell(self):
        with Server(self.folder) as self.server:
            self.found_clubs()
            self.record_at_home()
            self.play_at_home()
            self.change_people()
            self.run_evenings()
            self.wait_for_the_coach()
        with Server(self.folder, "--public", port=self.server.port) as self.server:
            self.visit()
            self.wait_for_the_coach()
        with ExitStack() as after_the_kill, Server(self.folder, port=self.server.port) as self.server:
            self.leave_games_unfinished()
            script = User(self.server)
            script.http.headers.update(auth(self.links["Library member"].partition("?key=")[2]))
            table = script.opens_table("Ana", "Cy", club=self.clubs["Library"], start=True)
            after_the_kill.enter_context(self.library_locked())
            self.tables["not yet filed"] = User(self.server).plays(table)
        devices = {name: dict(each.http.cookies) for name, each in self.users.items()}
        return self.made | {"devices": devices, "cookie": min(devices["owner"], key=len)}

    def found_clubs(self):
        self.links["owner"] = re.search(r"/\?key=\w+", mantis(self.folder, "link"))[0]
        self.owner = owner = self.user("owner", "owner")
        self.links["household, replaced"] = owner.find("/household", r"(/\?key=\w+)")
        self.user("locked out", "household, replaced")
        owner.post("/household")
        self.links["household"] = owner.find("/household", r"(/\?key=\w+)")
        owner.post("/clubs", name="Hill Juniors", zone="Pacific/Auckland")
        self.clubs |= {"Home": "", "Hill School": "/clubs/2", "Library": "/clubs/3"}
        owner.post("/clubs/2/club", name="Hill School", zone="Pacific/Auckland")
        mantis(self.folder, "club", "add", "Library")
        self.links["Hill School member, replaced"] = owner.club_link("/clubs/2", "member")
        # Her claim outlives the link.
        self.user("Eli", "Hill School member, replaced").claims("Eli", "/clubs/2")
        owner.post("/clubs/2/club/links/member")
        for name in ("Hill School", "Library"):
            for role in ("organiser", "member", "reader"):
                self.links[f"{name} {role}"] = owner.club_link(self.clubs[name], role)
        self.user("teacher", "Hill School organiser")
        self.user("parent", "Hill School reader")
        # Not the Ana of the other two clubs.
        librarian = self.user("librarian", "Library organiser").claims("Ana", "/clubs/3")
        librarian.records("Ana=10 Cy=4 李明=7", "/clubs/3/results/new")

    def record_at_home(self):
        ana = self.user("Ana", "household").claims("Ana").opens(self.links["Hill School member"])
        ana.claims("Ana", "/clubs/2")
        ben = self.user("Ben", "household").claims("Ben")
        shared = self.user("shared phone", "household").called("Dee").called("Zoë").claims("Zoë")
        self.matches["typed"] = ana.records("Ana=10 Ben=7 Zoë=3 Guest=1")
        self.matches["corrected"] = wrong = ben.records("Ben=10 Ana=2 Cy=4")
        self.owner.records("Ben=10 Ana=5 Cy=4", f"{wrong}/edit")
        self.matches["deleted"] = shared.records("Zoë=15 Dee=9")
        shared.post(f"{self.matches['deleted']}/delete")
        self.matches["tied"] = ben.records("Ana=8 Ben=8 Cy=2", won1="on", rules="direct", goal="12")
        (file := self.folder.with_name("old.csv")).write_text(SPREADSHEET)
        mantis(self.folder, "import", file)
        self.matches["imported"] = "/results/matches/5"
        mantis(self.folder, "record", "Cy=10", "Dee=6", "Gus=2")
        self.matches["by a command"] = "/results/matches/8"
        self.owner.post("/results/seasons", name="Autumn", since="2025-09-01", until="2025-11-30")
        mantis(self.folder, "play", "Cy", "Gus", "--goal", "6", "--seed", "1", stdin="score\n" * 4)

    def play_at_home(self):
        ana, ben, shared = (self.users[name] for name in ("Ana", "Ben", "shared phone"))
        self.tables["finished"] = table = ana.opens_table("Ana")
        ben.sits(table, "Ben")
        self.user("guest").sits(table, "zoë")
        ana.finishes(table)
        self.tables["on one phone"] = shared.finishes(shared.opens_table("Zoë", "Dee"))
        self.tables["against a bot"] = ana.finishes(ana.opens_table("Ana", {"bot": "greedy"}, goal=10))
        unnamed = self.user("unnamed", "household")
        closed = unnamed.finishes(unnamed.opens_table({"unnamed": True}, {"bot": "greedy"}))
        kept = unnamed.find(f"/t/{closed['code']}/review", r"kept\?table=([\w.]+)")
        unnamed.http.delete(f"/api/rooms/{closed['code']}").raise_for_status()
        self.reviews["of a closed table"] = f"/api/review?table={kept}&round=1"
        self.reviews["of an open table"] = f"/api/rooms/{table['code']}/review?round=1"
        for user, puzzle in (
            (ana, "steal-1"),
            (ana, "2026-01-15"),
            (shared, "steal-2"),
            (unnamed, "steal-1"),
        ):
            user.solves(puzzle)
        self.wait_for_the_coach()
        # A mistake is put right only at the first go.
        for user in (ana, ben, shared):
            for own in user.page("/puzzles").select("#own a")[:1]:
                user.solves(own["href"].rpartition("/")[2])

    def change_people(self):
        owner, ana, ben = self.owner, self.users["Ana"], self.users["Ben"]
        self.links["Ana"] = ana.link()
        self.user("Ana's tablet", "Ana")
        self.links["Ben, replaced"] = ben.link()
        self.user("Ben's lost phone", "Ben, replaced")
        ben.post("/me/link", person=ben.id())
        self.links["Ben"] = ben.link()
        owner.post(f"{owner.player('Benny')}/merge", into=owner.player("Ben").rpartition("/")[2])
        owner.post(f"{owner.player('Gus')}/rename", name="Angus")
        owner.post(f"{owner.player('Quentin')}/forget", sure="on")

        gone = self.user("forgotten", "household").claims("Xavier")
        self.links["Xavier, forgotten"] = gone.link()
        self.matches["by somebody forgotten"] = gone.records("Xavier=10 Ana=6 Ben=1")
        self.tables["with somebody forgotten"] = table = gone.opens_table("Xavier")
        ben.sits(table, "Ben")
        gone.finishes(table)
        self.wait_for_the_coach()
        gone.post("/me/forget", person=gone.id(), sure="on")
        # His matches were imported, so an organiser must agree.
        hal = self.user("asked to be forgotten", "household").claims("Hal")
        hal.post("/me/forget", person=hal.id(), sure="on")

        teacher = self.users["teacher"]
        self.user("Fay's lost phone", "Hill School member").claims("Fay", "/clubs/2")
        teacher.records("Fay=10 Ana=4 Eli=5", "/clubs/2/results/new")
        page = teacher.post(f"{teacher.player('Fay', '/clubs/2')}/link").text
        self.links["Fay, from an organiser"] = re.search(r"/clubs/2/me/welcome#\w+", page)[0]

    def evening(self, label, names, **plan):
        teacher = self.users["teacher"]
        page = teacher.post("/clubs/2/results/evenings", size=3, goal=6, **plan).url.path
        teacher.post(f"{page}/entrants", names=names)
        self.evenings[label] = {"page": page, "link": teacher.find(page, r"(/clubs/2/e/\w+)")}
        return self.evenings[label].values()

    def play_round(self, page, link, round, step="round", tables=2):
        teacher = self.users["teacher"]
        teacher.post(f"{page}/steps/{step}", begun=round - 1, size=3)
        for table in range(1, tables + 1):
            form = f"{link}/rounds/{round}/tables/{table}"
            teacher.send(form, "count0", count0=table, count1=6, count2=4).raise_for_status()

    def run_evenings(self):
        teacher = self.users["teacher"]
        page, link = self.evening(
            "finished", "Ana,Ben,Zoë,Dee,Eli,Fay", name="Cup", day="2025-12-12", rounds=2
        )
        self.play_round(page, link, 1)
        self.play_round(page, link, 2)
        self.play_round(page, link, 3, "final", tables=1)
        if "The evening is over" not in teacher.http.get(link).text:
            teacher.post(f"{page}/steps/finish", begun=3)
        teacher.post(f"{teacher.player('Fay', '/clubs/2')}/rename", name="Faye")

        page, self.made["replaced evening link"] = self.evening("going on", "Faye", name="Friday", rounds=3)
        teacher.post(f"{page}/steps/code", begun=0)
        self.evenings["going on"]["link"] = link = teacher.find(page, r"(/clubs/2/e/\w+)")
        phones = {"Ana": "Ana", "Ben": "entrant", "Zoë": "two entrants", "Dee": "two entrants"}
        # On a strange phone, under a claimed name.
        phones["Eli"] = "guest entrant"
        for name, phone in phones.items():
            (self.users.get(phone) or self.user(phone)).opens(link).post(f"{link}/join", name=name)
        self.play_round(page, link, 1)
        teacher.post(f"{page}/steps/round", begun=1)
        self.user("late entrant").opens(link).post(f"{link}/join", name="Ivy")

        at = {1: [], 2: []}
        for phone in dict.fromkeys(phones.values()):
            told = {re.search(r"Table (\d)", each)[1] for each in self.users[phone].places(link).values()}
            if len(told) == 1:
                at[int(told.pop())].append(phone)
        assert all(at.values()), "this draw leaves a table with no phone of its own: run again"
        self.made["phone on screen"], self.made["phone with cards"] = at[1][0], at[2][0]
        phone = self.users[at[1][0]]
        opened = phone.api(phone.page(link).select("[data-play]")[-1]["data-play"])
        table = {"code": opened["code"], "tokens": [seat["token"] for seat in opened["seats"]]}
        self.tables["evening"] = phone.plays(table, moves=2)

    def visit(self):
        founder = self.user("founder").opens("/")
        club = founder.post("/clubs", name="Chess Café", zone="Europe/Paris").url.path.removesuffix("/club")
        self.clubs["Chess Café"] = club
        self.links["Chess Café member"] = founder.club_link(club, "member")
        self.tables["in a visitor's club"] = table = founder.claims("Ana", club).opens_table("Ana", club=club)
        self.user("founder's friend").opens("/").sits(table, "Ben")
        founder.finishes(table)
        visitor = self.user("visitor").opens("/")
        self.tables["a visitor's"] = visitor.plays(visitor.opens_table("Kim", "Lee"), moves=2)

    def leave_games_unfinished(self):
        ana, ben = self.users["Ana"], self.users["Ben"]
        self.tables["lobby"] = ben.opens_table("Ben", {"bot": "greedy"}, rules="direct", odds=True, pace=10)
        self.tables["playing"] = table = ana.opens_table("Ana", goal=10)
        ben.sits(table, "Ben")
        self.users["shared phone"].sits(table, "Zoë")
        ana.plays(table, moves=4)
        self.user("latecomer").sits(table, "Max", wait=True)
        self.made["seat pass"] = (
            Room(self.server, **table).send("POST", "/seats/2/pass", 2).json()["seat_pass"]
        )

    def wait_for_the_coach(self):
        for user in self.users.values():
            eventually(lambda user=user: "Not counted yet" not in user.http.get("/me").text, 120)

    @contextmanager
    def library_locked(self):
        """So that the server is killed between a game's end and its filing."""
        if homes.on_postgres():
            with psycopg.connect(homes.environment(self.folder)["MANTIS_DATABASE"]) as database:
                database.execute("LOCK mantis_results_3.matches IN SHARE MODE")
                yield
        else:
            with closing(sqlite3.connect(self.folder / "results-3.sqlite3")) as database:
                database.execute("BEGIN IMMEDIATE")
                yield


def pack(folder, sample):
    shutil.rmtree(sample, ignore_errors=True)
    shutil.copytree(
        folder, sample / "data", ignore=shutil.ignore_patterns("*.sqlite3*", "*.lock", "server.json")
    )
    for file in folder.glob("*.sqlite3"):
        with closing(sqlite3.connect(file)) as database:
            (sample / "data" / f"{file.stem}.sql").write_text("\n".join(database.iterdump()) + "\n")
    for mark in [*folder.glob("*-made"), *folder.glob("*-journal")]:
        assert mark.stat().st_size == 0
        shutil.copy(mark, sample / "data")
    if homes.on_postgres():
        address = homes.environment(folder)["MANTIS_DATABASE"]
        dump = subprocess.check_output([programs() / "pg_dump", "--no-owner", address], encoding="utf-8")
        # An older psql does not know these two commands.
        (sample / "dump.sql").write_text(re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump))


def written(value, depth=0):
    """JSON with a line for each thing."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) < 150 or depth == 5 or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        parts = [f"{written(name)}: {written(each, depth + 1)}" for name, each in value.items()]
    else:
        parts = [written(each, depth + 1) for each in value]
    return line[0] + ",".join(f"\n{' ' * (depth + 1)}{part}" for part in parts) + f"\n{' ' * depth}{line[-1]}"


def make(kind, scratch):
    (folder := scratch / "data").mkdir()
    if homes.on_postgres():
        empty_database(folder)
    with back_at(BEGUN):
        made = Story(folder).tell()
        made["stopped"] = round(time.time() + float(os.environ["SECONDS_AHEAD"]) + 1)
    pack(folder, SAMPLES / kind)
    file = SAMPLES / kind / "expected.json"
    file.write_text(written(made))
    answers = {name: visit(Sample(kind, scratch / name)) for name, visit in VISITS.items()}
    file.write_text(written(made | {"answers": answers}) + "\n")


if __name__ == "__main__":
    with ExitStack() as stack:
        if sys.argv[1] == "postgres":
            homes.use(stack.enter_context(Postgres()))
        make(sys.argv[1], Path(stack.enter_context(tempfile.TemporaryDirectory())))
