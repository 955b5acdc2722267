"""What the routes share."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from mantis.access.keys import Keys
from mantis.results.clubs import Clubs
from mantis.rooms.hall import Hall
from mantis.storage.database import Database
from mantis.storage.job_lock import JobLock
from mantis.storage.room_store import RoomStore
from mantis.web.guesses import Guesses
from mantis.web.limits import Tally
from mantis.web.queues import Queue
from mantis.web.site import Site
from mantis.words.people import Me
from mantis.words.tables import Access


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
    newcomers: Guesses = field(default_factory=lambda: Guesses(Me.too_many_new))
    filing: JobLock = field(init=False)
    """Held while finished games are copied, so that none brings back a name that is being forgotten."""
    sockets: int = 0
    tally: Tally = field(default_factory=Tally)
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

    def __post_init__(self) -> None:
        self.filing = JobLock(self.database.home, "filing")
        self.key_guesses.locks = not self.site.public


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found
