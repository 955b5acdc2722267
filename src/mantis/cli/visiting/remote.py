"""A table on a server, as a client of docs/programmers/protocol.md reaches it."""

import json
from collections.abc import Generator
from contextlib import suppress
from dataclasses import fields
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

from mantis.core.cards import Card
from mantis.core.errors import MantisError, quoted
from mantis.core.facts import Move, Sight
from mantis.core.game import View
from mantis.core.rules import Rules
from mantis.rooms.codes import as_typed

ANSWER_SECONDS = 10
Json = dict[str, Any]


class Unreachable(MantisError):
    """It is worth trying again."""


class Refused(MantisError):
    def __init__(self, why: str, status: int) -> None:
        super().__init__(why)
        self.status = status


class RemoteTable:
    def __init__(self, url: str, code: str) -> None:
        self.site, self.code = _site(url), as_typed(code)
        self._url = f"{self.site}/api/rooms/{quote(self.code, safe='', errors='replace')}"
        self._headers: dict[str, str] = {}

    def sit(self, name: str) -> int:
        """Takes a seat for a bot, and gives its id."""
        seat = self.ask("POST", "/visitors", name=name)
        self._headers = {"Authorization": f"Bearer {seat['token']}"}
        return int(seat["id"])

    def ask(self, method: str, path: str, **body: object) -> Json:
        request = Request(self._url + path, json.dumps(body).encode() if body else None, method=method)
        for header, value in {"Content-Type": "application/json", **self._headers}.items():
            request.add_unredirected_header(header, value)
        try:
            with urlopen(request, timeout=ANSWER_SECONDS) as answer:
                return dict(json.load(answer))
        except HTTPError as error:
            with error:
                raise self._refusal(error.code, error.read()) from None
        except (OSError, HTTPException) as error:
            raise Unreachable(f"cannot reach {self.site}: {getattr(error, 'reason', error)}") from None
        except (ValueError, TypeError):
            raise MantisError(f"{self.site} does not answer as a Mantis server") from None

    def rooms(self) -> Generator[Json, None, None]:
        """The room as it is now, and then whenever it has changed, until the connection is lost."""
        url = f"ws{self._url.removeprefix('http')}/live"
        try:
            with connect(
                url, additional_headers=self._headers, open_timeout=ANSWER_SECONDS, close_timeout=1
            ) as socket:
                while True:
                    frame = socket.recv()
                    # Each frame is the whole room, so only the newest matters.
                    with suppress(TimeoutError, WebSocketException):
                        while True:
                            frame = socket.recv(0)
                    yield json.loads(frame)
        except InvalidStatus as error:
            raise self._refusal(error.response.status_code, bytes(error.response.body)) from None
        except (OSError, WebSocketException):
            raise Unreachable(f"lost touch with {self.site}") from None

    def _refusal(self, status: int, body: bytes) -> MantisError:
        try:
            why = str(json.loads(body)["detail"])
        except (ValueError, LookupError, TypeError):
            why = f"{self.site} does not answer as a Mantis server (status {status})"
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Unreachable(why)
        return Refused(why, status)


def view_of(room: Json) -> View:
    """The view that the lab would give of the room's game."""
    return View(
        **{field.name: room["game"][field.name] for field in fields(Sight)},
        players=tuple(seat["name"] for seat in room["seats"]),
        rules=Rules(room["rules"]),
        goal=room["goal"],
        head_starts=room.get("head_starts") or [0] * len(room["seats"]),
        first=room["first"],
        opening_tanks=room["opening_tanks"],
        moves=tuple(
            Move(move["seat"], move["target"], Card(move["face"], tuple(move["back"])), move["taken"])
            for move in room["moves"]
        ),
    )


def _site(url: str) -> str:
    """People paste a table's link, or type only the host and port."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    raise MantisError(f"{quoted(url)} is not a server's address, like http://192.168.1.20:6268")
