"""What the routes share."""

import asyncio
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from mantis.access.keys import Keys
from mantis.clubs.store import Clubs
from mantis.rooms.hall import Hall
from mantis.storage.database import Database
from mantis.storage.job_lock import JobLock
from mantis.storage.rooms.store import RoomStore
from mantis.web.server.chores import Setbacks
from mantis.web.server.guesses import Guesses
from mantis.web.server.limits import Usage
from mantis.web.server.queues import Queue
from mantis.web.server.rates import MINUTE, RateLimit
from mantis.web.server.site import Site
from mantis.words.messages.tables import Access

MAX_NEWCOMERS = 60
LONG_KEY = 32


@dataclass
class Services:
    site: Site
    keys: Keys
    hall: Hall
    store: RoomStore
    clubs: Clubs
    cookie: str
    code_guesses: Guesses = field(default_factory=lambda: Guesses(Access.code_guesses))
    key_guesses: Guesses = field(default_factory=lambda: Guesses(Access.key_guesses))
    newcomers: RateLimit = field(default_factory=lambda: RateLimit(MAX_NEWCOMERS, MINUTE))
    setbacks: Setbacks = field(default_factory=Setbacks)
    filing: JobLock = field(init=False)
    """Held while finished games are copied, so that none brings back a name that is being forgotten."""
    game_kept: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when somebody may have a new game to be analysed."""
    sockets: int = 0
    usage: Usage = field(default_factory=Usage)
    today: int = 0
    """The number of this day: see `storage.days`."""
    advice: Queue = field(default_factory=lambda: Queue("advice"))
    reviews: Queue = field(default_factory=lambda: Queue("reviews"))
    ratings: Queue = field(default_factory=lambda: Queue("ratings", at_once=2))
    """Two, so that one club whose results are locked holds up no other."""
    transfers: Queue = field(default_factory=lambda: Queue("transfers"))

    @property
    def database(self) -> Database:
        return self.clubs.database

    def may_be_owner(self, connection: HTTPConnection) -> bool:
        """The owner may have chosen a key that can be guessed, unlike a link's."""
        return len(self.keys.owner) >= LONG_KEY or not self.key_guesses.spent(connection)

    async def tidy_rates(self) -> None:
        for each in (self.code_guesses.rate, self.key_guesses.rate, self.newcomers, self.setbacks.failures):
            each.tidy()
        self.usage.tidy()

    def __post_init__(self) -> None:
        self.filing = JobLock(self.database.home, "filing")
        self.key_guesses.locks = not self.site.public


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found
