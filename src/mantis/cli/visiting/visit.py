"""One stay at a table: from sitting down, through every game and lost connection, to getting up."""

import time
from contextlib import closing, suppress
from http import HTTPStatus

from mantis.bots.seated import SeatedBot
from mantis.cli.output import printable
from mantis.cli.visiting.remote import Json, Refused, RemoteTable, Unreachable, view_of
from mantis.core.errors import MantisError

RETRY_SECONDS, RETRIES = 1, 600
# Under the shortest turn timer.
MAX_PACE = 4


class RemoteSeat:
    def __init__(self, table: RemoteTable, bot: SeatedBot, seed: int | None) -> None:
        self._table, self._bot, self._seed = table, bot, seed
        self._id = self._round = self._failures = 0
        self._answers: dict[int, int] = {}
        """This game's targets by turn: a move that is sent again is not thought about again."""
        self._news = ""

    def play(self, name: str) -> None:
        """Stays until the table closes or sends the bot away. However it ends, the seat is given up."""
        self._bot.begin(self._seed)  # a bot that cannot be made should trouble no table
        self._id = self._table.sit(name)
        try:
            self._tell(f"Joined table {self._table.code}. Ctrl-C leaves it.")
            self._stay()
        finally:
            with suppress(MantisError):
                self._table.ask("DELETE", f"/seats/{self._id}")
                self._tell("Left the table.")

    def _stay(self) -> None:
        while True:
            try:
                with closing(self._table.rooms()) as rooms:
                    if not all(map(self._attend, rooms)):
                        return
            except Unreachable as error:
                self._failures += 1
                if self._failures > RETRIES:
                    raise
                self._tell(f"Trying again: {error}.")
                time.sleep(RETRY_SECONDS)

    def _attend(self, room: Json) -> bool:
        """Does what the room calls for, and says whether to stay."""
        ids, game = [seat["id"] for seat in room["seats"] + room["waiting"]], room["game"]
        if room["closed"] or self._id not in ids:
            self._tell("The table has been closed." if room["closed"] else "The host took the seat away.")
            return False
        number = ids.index(self._id)
        me, seated = (room["seats"] + room["waiting"])[number], number < len(room["seats"])
        if seated and game and not game["over"]:
            self._tell(
                f"A stand-in has the seat in game {room['round']}."
                if me["stand_in"]
                else f"Playing game {room['round']} as {me['name']}."
            )
            if game["to_move"] == number and not me["stand_in"]:
                self._move(room)
        else:
            self._tell(_result(room) if seated and game else "Waiting for the next game.")
            if me["stand_in"]:
                # Or else it would be left out of the next game.
                self._table.ask("DELETE", f"/seats/{self._id}/stand-in")
        self._failures = 0
        return True

    def _move(self, room: Json) -> None:
        if room["round"] != self._round:
            self._round, self._answers = room["round"], {}
            self._bot.begin(None if self._seed is None else self._seed + self._round)
        turn = room["game"]["turn"]
        if turn not in self._answers:
            # People need as long to follow its moves as those of the table's own bots.
            due = time.monotonic() + min(room["settings"]["pace"], MAX_PACE)
            self._answers[turn] = self._bot.choose(view_of(room))
            time.sleep(max(0, due - time.monotonic()))
        try:
            self._table.ask("POST", "/moves", round=self._round, turn=turn, target=self._answers[turn])
        except Refused as refusal:
            # A conflict means that the table has moved on, and its next frame says how.
            if refusal.status != HTTPStatus.CONFLICT:
                raise

    def _tell(self, news: str) -> None:
        if news != self._news:
            self._news = news
            print(printable(news), flush=True)


def _result(room: Json) -> str:
    game = room["game"]
    scores = (
        f"{seat['name']} {game['scores'][number]}{' (won)' * (number in game['winners'])}"
        for number, seat in enumerate(room["seats"])
    )
    return f"Game {room['round']} is over: {', '.join(scores)}."
