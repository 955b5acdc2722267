"""People whom a source knows by an id: one id is one player, whatever the names."""

from collections.abc import Mapping

import sqlalchemy as sa

from mantis.core.errors import quoted
from mantis.core.names import free_name, name_key
from mantis.results.history import PERSON_SOURCE
from mantis.results.result import SeatKind
from mantis.storage.tables import sources
from mantis.transfer.formats.reading import IN_FILE, Entry, Reading
from mantis.transfer.formats.spool import Spool
from mantis.words import Listed
from mantis.words.messages.importing import Note

# Two BG Stats ids may be one person on two phones, but BoardGameGeek's are the same for everyone.
_UNIVERSAL = "bgg-"


def remembered(db: sa.Connection) -> dict[str, str]:
    """Each person's name here, by their id there."""
    keys = db.scalars(sa.select(sources.c.key).where(sources.c.key.startswith(PERSON_SOURCE)))
    return {parts[1]: parts[2] for parts in (key.split(":", 2) for key in sorted(keys)) if len(parts) == 3}


def settle_names(reading: Reading, remembered: Mapping[str, str], player_ids: Mapping[str, int]) -> None:
    """Give each person in the entries one name, which nobody else in the file has."""
    spellings: dict[str, dict[str, str]] = {}
    for entry in reading.entries:
        for person, seat in zip(entry.people, entry.seats, strict=False):
            if person and seat.kind is SeatKind.PLAYER:
                spellings.setdefault(person, {}).setdefault(name_key(seat.name), seat.name)
    if not spellings:
        return

    names: dict[str, str] = {}
    if any(person.startswith(_UNIVERSAL) for person in spellings):
        names = {person: name for person, name in remembered.items() if person.startswith(_UNIVERSAL)}
    taken, written = set(map(name_key, names.values())), [key for each in spellings.values() for key in each]
    for person in sorted(spellings, key=lambda person: person not in remembered):
        known = [name for key, name in spellings[person].items() if key in player_ids]
        wanted = remembered.get(person) or [*known, *spellings[person].values()][0]
        if person not in names:
            # Release 1.0.0 may have stored two names that read the same as two players.
            free = name_key(wanted) not in taken or (
                wanted in player_ids and player_ids[wanted] not in map(player_ids.get, names.values())
            )
            names[person] = wanted if free else free_name(wanted, [*taken, *written])
            taken.add(name_key(names[person]))
        if names[person] != wanted:
            reading.notes.append(Note.namesake(name=quoted(wanted), numbered=quoted(names[person])))
        if len(spellings[person]) > 1:
            reading.notes.append(Note.one_person(names=Listed([*map(quoted, spellings[person].values())])))
    news = {person for person in spellings if names[person] != remembered.get(person)}
    reading.entries = Spool(_named(entry, names, news) for entry in reading.entries)


def _named(entry: Entry, names: Mapping[str, str], news: set[str]) -> Entry:
    seats = [
        seat._replace(name=names.get(person, seat.name))
        for person, seat in zip(entry.people, entry.seats, strict=True)
    ]
    lasting = (person for person in entry.people if person in news and not person.startswith(IN_FILE))
    keys = [f"{PERSON_SOURCE}{person}:{names[person]}" for person in lasting]
    return entry._replace(seats=seats, kept=entry.kept._replace(sources=(*entry.kept.sources, *keys)))
