"""A browser that comes back after an upgrade, and what it reads on the pages.

It follows links and fills in forms as a user would, so that only this file knows how the pages are made.
"""

import re

import httpx
from bs4 import BeautifulSoup

from tests.server import auth

# The best role first, each with a page that no lesser one opens.
PAGES_OF_ROLES = {"organiser": "/results/import", "member": "/results/new", "reader": "/results"}


class Device:
    def __init__(self, server, cookies=()):
        # One pool for all, since a client that makes its own takes long to start.
        self.http = httpx.Client(
            base_url=server.url, transport=_POOL, timeout=60, follow_redirects=True, trust_env=False
        )
        for name, value in dict(cookies).items():
            self.http.cookies.set(name, value, domain="127.0.0.1")

    def page(self, path):
        return BeautifulSoup(self.http.get(path).raise_for_status().text, "html.parser")

    def send(self, path, holding, **typed):
        """The form on that page which holds that field, or a button with those words."""
        form = next(
            form
            for form in self.page(path).select("form[method=post]")
            if form.find(attrs={"name": holding}) or holding in map(words, form.select("button"))
        )
        hidden = {field["name"]: field.get("value", "") for field in form.select("input[type=hidden]")}
        return self.http.post(form.get("action") or path, data=hidden | typed)

    def opens(self, link):
        path, _, secret = link.partition("#")
        self.send(path, "secret", secret=secret) if secret else self.http.get(path)
        return self

    def role(self, club):
        opened = (role for role, page in PAGES_OF_ROLES.items() if self.http.get(club + page).is_success)
        return next(opened, None)

    def is_the_owners(self):
        return self.http.get("/household").is_success

    def person(self):
        """The present one, from the download of their data."""
        answer = self.http.get("/me/data")
        if answer.is_client_error:
            return None
        data = answer.raise_for_status().json()
        return {
            "name": data["name"],
            "games": [[game["record"]["players"], game["seat"]] for game in data["games"]],
            "judged_moves": len(data["decisions"]),
            "solved_puzzles": data["solved_puzzles"],
            "players": {
                club["of"]: {
                    "names": club["names"],
                    "matches": sorted(each["match"] for each in club["matches"]),
                }
                for club in data["results"]
                if club.get("names")
            },
        }

    def progress(self):
        """Games ahead of each bot, level and behind."""
        rows = self.page("/me").select(".progress tbody tr")
        return [[words(cell) for cell in row.select("th, td")] for row in rows]

    def sharers(self):
        return sorted(map(words, self.page("/me").select(".switcher [name=person]")))

    def switch_to(self, name):
        [button] = (
            each for each in self.page("/me").select(".switcher [name=person]") if words(each) == name
        )
        self.http.post(
            "/me/switch", data={"person": button["value"]}, follow_redirects=True
        ).raise_for_status()

    def may_correct(self, match):
        return self.http.get(f"{match}/edit").is_success

    def authors(self, match):
        return re.findall(r"(\w+) by (.+?),", words(self.page(match).select_one("#entered")))

    def leavers(self, club):
        return re.findall(r"(\w+) has asked to be forgotten", words(self.page(f"{club}/results")))

    def ranking(self, evening):
        rows = self.page(evening).select(".evening-ranking tbody tr")
        return [[words(row.bdi), *map(words, row.select(".number"))] for row in rows]

    def places(self, evening):
        """Each name that this phone stands for, and what it is told."""
        told = self.page(evening).select("#you .your-table")
        return {words(each.parent.bdi): words(each) for each in told}

    def enter_counts(self, evening, counts):
        [link] = (each for each in self.page(evening).select("a") if words(each) == "Enter the counts")
        typed = {f"count{seat}": count for seat, count in enumerate(counts)}
        self.send(link["href"], "count0", **typed).raise_for_status()

    def go_to_the_game(self, evening):
        """Gives the table's code, and this phone's seats."""
        button = self.page(evening).select_one("[data-play]")
        opened = self.http.post(button["data-play"]).raise_for_status().json()
        return [opened["code"], [seat["seat"] for seat in opened["seats"]]]

    def table(self, code):
        return self.http.get(f"/api/rooms/{code}").raise_for_status().json()

    def play_out(self, code, tokens):
        """Everybody always scores, so the stored deck alone decides the scores at the end."""
        game = self.table(code)["game"]
        while not game["over"]:
            seat = game["to_move"]
            move = {"turn": game["turn"], "target": seat}
            answer = self.http.post(f"/api/rooms/{code}/moves", json=move, headers=auth(tokens[seat]))
            game = answer.raise_for_status().json()["game"]
        return game["scores"]

    def is_filed(self, code):
        return self.http.get(f"/api/rooms/{code}/outcome").raise_for_status().json()["filed"]


_POOL = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))


def words(element):
    return " ".join(element.get_text().split())
