"""A club, and the time zone that its days go by."""

import datetime
import time
import zoneinfo
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from mantis.access.keys import Keys
from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.storage.club_ids import FIRST_CLUB
from mantis.words import Line
from mantis.words.messages import clubs as words

FIRST_NAME = "Home"


@dataclass(frozen=True)
class Club:
    id: int = FIRST_CLUB
    name: str = FIRST_NAME
    zone: str | None = None
    """None is the server's own."""
    salts: Mapping[str, str] = field(default_factory=dict, repr=False)
    """What the key of each link derives from. The first club's member link is the household's."""
    former_names: Sequence[str] = ()
    """So that a script that names it outlasts a change of name."""
    used: int | None = None
    """The site's day on which a visitors' club was last used. No other has one, and so no other expires."""

    @property
    def prefix(self) -> str:
        """What its addresses begin with."""
        return "" if self.id == FIRST_CLUB else f"/clubs/{self.id}"

    @property
    def shown_name(self) -> str | Line:
        """For a page. The name that nobody chose is in the reader's language."""
        return words.Clubs.first() if (self.id, self.name) == (FIRST_CLUB, FIRST_NAME) else self.name

    @property
    def is_household(self) -> bool:
        """Nobody has made a club of it."""
        return "organiser" not in self.salts

    def links(self, keys: Keys, site_url: str) -> dict[str, str]:
        """By the role that each gives."""
        found = keys.of_links(self.salts)
        return {link: f"{site_url}{self.prefix}/?key={key}" for link, key in found.items()}

    def is_called(self, name: str) -> bool:
        return name_key(self.name) == name_key(name)

    def time_at(self, moment: float) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(moment, zoneinfo.ZoneInfo(self.zone) if self.zone else None)

    def today(self) -> datetime.date:
        return self.time_at(time.time()).date()


@cache
def zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


def checked_zone(typed: str | None) -> str | None:
    if not typed or not typed.strip():
        return None
    for zone in zones():
        if zone.lower() == "_".join(typed.lower().split()):
            return zone
    raise MantisError(words.Clubs.unknown_zone(zone=quoted(typed)))
