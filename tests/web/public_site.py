"""A public site in this process, and visitors to it."""

from contextlib import ExitStack, contextmanager
from functools import partial

from fastapi.testclient import TestClient

from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.server import auth, eventually


class PublicSite:
    def __init__(self, folder, stack, url):
        self.app = create_app(folder, Site(80, public_url=url, public=True))
        self.folder, self.shared = folder, self.app.state.services
        self._client = partial(TestClient, self.app, base_url="http://127.0.0.1", follow_redirects=False)
        self.owner = stack.enter_context(self._client(headers=auth(self.shared.keys.owner)))
        self.call = self.owner.portal.call

    def visitor(self, address="192.0.2.1", *, arrives=True):
        """A browser that keeps its cookies. It shares the site's one event loop."""
        http = self._client(client=(address, 1))
        http.portal = self.owner.portal
        if arrives:
            http.get("/robots.txt")
        return http


@contextmanager
def public_site(folder, url="https://mantis.example"):
    with ExitStack() as stack:
        yield PublicSite(folder, stack, url)


def found(http, name="Chess"):
    """Gives the club's prefix."""
    return (
        http.post("/clubs", data={"name": name})
        .headers["location"]
        .partition("/club?")[0]
        .removesuffix("/club")
    )


def play(host, guest, prefix="", names=("Ana", "Ben")):
    """A whole game, filed. Gives the table's code."""
    first = host.post(f"{prefix}/api/rooms", json={"name": names[0], "goal": 5}).json()
    path = f"/api/rooms/{first['code']}"
    tokens = [first["token"], guest.post(f"{path}/seats", json={"name": names[1]}).json()["token"]]
    room = host.post(f"{path}/start", headers=auth(tokens[0])).json()
    while (seat := room["game"]["to_move"]) is not None:
        move = {"turn": len(room["moves"]), "target": seat}
        room = host.post(f"{path}/moves", json=move, headers=auth(tokens[seat])).json()
    eventually(lambda: not host.portal.call(host.app.state.services.store.unfiled))
    return first["code"]
