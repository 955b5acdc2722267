"""A guest with no name, in the reader's language."""

from string import digits

from mantis.core.names import name_key
from mantis.results import Ledger, players
from mantis.results.result import Seat, called
from mantis.web.results.match_form import Row
from mantis.words import Reader
from mantis.words.format.english import Language
from mantis.words.messages.story import Guests


def is_guests_word(name: str, language: Language) -> bool:
    """Whether it is the reader's word for one, perhaps numbered."""
    words = (kind().worded(Reader(language=language)) for kind in (Guests.anybody, Guests.woman))
    return name_key(name).rstrip(digits) in map(name_key, words)


def means_a_guest(name: str, language: Language, ledger: Ledger) -> bool:
    """A player who is called that stays one."""
    if not is_guests_word(name, language):
        return False
    with ledger.database.reading() as db:
        return players.find(db, name) is None


def shown_name(seat: Seat | Row) -> str:
    return str(called(seat.name, seat.kind))
