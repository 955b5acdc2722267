"""A script's way of using a room."""

import json

from websockets.sync.client import connect

from tests.server import auth


class Room:
    def __init__(self, server, code, tokens):
        self.server, self.code, self.tokens = server, code, tokens
        self.path = f"/api/rooms/{code}"

    @classmethod
    def opened(cls, server, *names, **settings):
        host = server.http.post(
            "/api/rooms", json={"name": names[0], **settings}, headers=auth(server.key)
        ).json()
        room = cls(server, host["code"], [host["token"]])
        room.tokens += [room.send("POST", "/seats", name=name).json()["token"] for name in names[1:]]
        return room

    @classmethod
    def started(cls, server, *names, **settings):
        room = cls.opened(server, *names, **settings)
        room.send("POST", "/start", 0).raise_for_status()
        return room

    def send(self, method, path, seat=None, **body):
        headers = {} if seat is None else auth(self.tokens[seat])
        return self.server.http.request(method, self.path + path, json=body or None, headers=headers)

    def get(self):
        return self.send("GET", "").json()

    def score(self):
        game = self.get()["game"]
        return self.send("POST", "/moves", game["to_move"], turn=game["turn"], target=game["to_move"])

    def finish(self):
        while not self.score().json()["game"]["over"]:
            pass

    def socket(self, **options):
        return connect(
            f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None, open_timeout=60, **options
        )


def frame(socket, until=lambda room: True):
    while not until(room := json.loads(socket.recv(60))):
        pass
    return room
