"""A terminal game with what resuming it needs, kept as extra fields of its record."""

import hashlib
import json
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from mantis.bots import BOT_NAMES
from mantis.bots.opponents import OPPONENTS
from mantis.core.errors import MantisError, RecordError, quoted
from mantis.core.game import Game
from mantis.core.names import MAX_NAME_LENGTH, free_name
from mantis.storage.folder import write_whole
from mantis.storage.record_files import read_records
from mantis.words.messages.rules import BadRecord

_OWN_BOT = re.compile(r"(.+\.py|[\w.]+):\w+", re.ASCII)


@dataclass
class SavedGame:
    game: Game
    bots: dict[int, str]
    coach: bool = False
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Lets the results tell a game that is resumed twice from two games."""
    club: str | None = None

    def write(self, path: Path) -> None:
        extras = {
            "bots": [self.bots.get(seat) for seat in range(len(self.game.players))],
            "coach": self.coach,
            **({"club": self.club} if self.club else {}),
        }
        write_whole(path, json.dumps({**self.game.to_record(), **extras, "id": self.id}) + "\n")

    @classmethod
    def read(cls, path: Path, players: Sequence[str]) -> "SavedGame":
        """`players`, if given, say afresh which seats are bots."""
        records = read_records(path)
        if len(records) > 1:
            raise RecordError(f"{path} holds {len(records)} records, and only one can be resumed")
        game, record = records[0]
        if players and len(players) != len(game.players):
            raise MantisError(f"{path} seats {len(game.players)}: name them all, in order, or name none")
        bots = line_up(players)[1] if players else _saved_bots(record.get("bots"), len(game.players))
        game_id = record.get("id")
        if not (isinstance(game_id, str) and game_id.isalnum()):
            if game.over:
                # It may be a table's download, which the results already have.
                raise MantisError(f"the game in {path} is over: see it with mantis replay or mantis review")
            game_id = hashlib.sha256(json.dumps([record["deck"], game.players]).encode()).hexdigest()
        club = record.get("club")
        return cls(game, bots, record.get("coach") is True, game_id, club if isinstance(club, str) else None)


def line_up(players: Sequence[str]) -> tuple[list[str], dict[int, str]]:
    """Everyone's name, and the bot in each bot's seat."""
    names, bots = list(players), {}
    for seat, player in enumerate(players):
        if player.lower().startswith("bot:"):
            bots[seat] = player[len("bot:") :]
        elif _OWN_BOT.fullmatch(player):
            bots[seat] = player
    for seat, bot in bots.items():
        names[seat] = free_name(bot_title(bot), names)
        if ":" not in bot:
            bots[seat] = next(
                (each.bot for each in OPPONENTS if each.name.lower() == bot.lower()), bot.lower()
            )
    return names, bots


def bot_title(bot: str) -> str:
    name = bot.rpartition(":")[2][:MAX_NAME_LENGTH] or "Bot"
    return name[0].upper() + name[1:]


def _saved_bots(saved: object, seats: int) -> dict[int, str]:
    if saved is None:
        return {}
    if not isinstance(saved, list) or len(saved) != seats:
        raise RecordError(BadRecord.bots())
    for bot in saved:
        # A file from somebody else must not be able to run code.
        if bot is not None and bot not in BOT_NAMES:
            raise MantisError(f"to resume with the bot {quoted(bot)}, name all the players again, in order")
    return {seat: bot for seat, bot in enumerate(saved) if bot}


def make_room_for_a_save(path: Path) -> Path | None:
    """Move an earlier game at `path` aside, and say where to. Any other file is refused."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return None
    try:
        # Reading a pipe or a device could wait for ever.
        if not (path.is_file() and read_records(path)):
            raise RecordError
    except RecordError:
        raise MantisError(f"{path} already exists and is not a game record: save to another file") from None
    spares = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return path.rename(next(spare for spare in spares if not spare.exists()))
