"""The routes of every feature. Where two fit an address, the earlier answers."""

from mantis.web.clubs import pages as clubs
from mantis.web.coach import pages as reviews
from mantis.web.coach import routes as coach
from mantis.web.evenings import counts, online_tables, organising, screen_and_print
from mantis.web.evenings import phones as entrants
from mantis.web.home import household, phones
from mantis.web.home import pages as home
from mantis.web.people import leavers, me, names, personal_links
from mantis.web.pocket import carrying
from mantis.web.pocket import serving as pocket
from mantis.web.positions import pages as positions
from mantis.web.progress import prizes
from mantis.web.public import pages as public
from mantis.web.puzzles import pages as puzzles
from mantis.web.results import matches, players, recording, seasons, standings
from mantis.web.shared import language_switch
from mantis.web.tables import filing, head_starts, live, rooms, seats
from mantis.web.tables import pages as tables
from mantis.web.transfer import pages as transfer

ROUTERS = [
    rooms.router,
    live.router,
    seats.router,
    coach.router,
    filing.router,
    head_starts.router,
    positions.router,
    positions.pages,
    puzzles.router,
    puzzles.pages,
    home.router,
    tables.router,
    reviews.router,
    prizes.router,
    language_switch.router,
    household.router,
    phones.router,
    public.router,
    me.router,
    carrying.router,
    personal_links.router,
    names.router,
    leavers.router,
    clubs.router,
    screen_and_print.router,
    organising.router,
    entrants.router,
    counts.router,
    online_tables.router,
    standings.router,
    recording.router,
    matches.router,
    players.router,
    seasons.router,
    transfer.router,
    pocket.router,
]
