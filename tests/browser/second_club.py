"""Runs a browser test again in a second club, whose addresses begin with /clubs/2."""

import re

import pytest

from tests.server import auth

in_both_clubs = pytest.mark.parametrize("server", [1, 2], indirect=True, ids="club{}".format)


class SecondClub:
    """Stands in for a `Server`. Its link is an organiser's, which the first club refuses."""

    club = 2

    def __init__(self, server):
        self.folder, self.http, self.url = server.folder, server.http, f"{server.url}/clubs/2"
        form = {"name": "Otters", "zone": "UTC"}
        page = self.http.post("/clubs", data=form, headers=auth(server.key), follow_redirects=True).text
        key = re.search(r'id="organiser".*?\?key=(\w+)', page, re.DOTALL)[1]
        self.owner_link = f"{self.url}/?key={key}"
