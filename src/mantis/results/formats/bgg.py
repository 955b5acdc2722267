"""BoardGameGeek's plays XML: one page of up to 100 plays."""

import io
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from mantis.core.errors import MantisError, quoted
from mantis.results.dates import Calendar
from mantis.results.formats import logged
from mantis.results.formats.logged import LoggedPlayer, id_in
from mantis.results.formats.reading import Entry, Options, Reading, counted
from mantis.results.history import Provenance

MAX_DEPTH = 20
MAX_ELEMENTS = 500_000
_LEFT_OUT = {"incomplete": "it is marked as incomplete", "nowinstats": "it is marked not to count for wins"}


def read(text: str, options: Options) -> Reading:
    root = _parse(text)
    plays = root.findall("play")
    # A page lists the newest first, and ids rise as plays are logged.
    ours = sorted(filter(_is_mantis, reversed(plays)), key=lambda play: id_in(play.get("id")))
    calendar = Calendar((play.get("date", "") for play in ours), options.day_first)

    reading = Reading("BoardGameGeek plays file")
    if (total := id_in(root.get("total"))) > len(plays):
        reading.notes.append(
            f"This file is one page of {total} plays: page {id_in(root.get('page')) or 1}, with"
            f" {len(plays)} of them. Import the other pages too."
        )
    repeated = 0
    for play in ours:
        play_id = id_in(play.get("id"))
        where = f"play {play_id or 'with no id'}"
        with reading.attempt(where):
            for flag, why in _LEFT_OUT.items():
                if _is_set(play, flag):
                    raise MantisError(why)
            seats = logged.seats_of([_logged(player) for player in play.iterfind("players/player")])
            kept = Provenance((f"bgg:{play_id}",) if play_id else ())
            date = calendar.read(play.get("date", ""))
            reading.entries.append(Entry(where, date, seats, options.rules, options.goal, kept=kept))
            repeated += id_in(play.get("quantity")) > 1 and any(seat.won or seat.score for seat in seats)
    if repeated:
        reading.notes.append(f"Took {counted(repeated, 'play')} with a quantity above 1 as one match each.")
    logged.note_other_games(reading, len(plays) - len(ours))
    return reading


def _parse(text: str) -> Element:
    depth = 0
    try:
        events = ElementTree.iterparse(io.StringIO(text), ("start", "end"))
        root: Element = next(events)[1]
        if root.tag != "plays":
            raise MantisError(f"this XML is not BoardGameGeek's plays: it starts with {quoted(root.tag)}")
        for count, (event, _) in enumerate(events):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH or count > 2 * MAX_ELEMENTS:
                raise MantisError(
                    f"the XML is past the limit of {MAX_DEPTH} levels or {MAX_ELEMENTS:,} elements"
                )
    except ParseError as error:
        raise MantisError(f"the XML is damaged or cut off: {error}") from None
    except DefusedXmlException:
        raise MantisError("the XML declares entities, which BoardGameGeek's files never do") from None
    return root


def _is_mantis(play: Element) -> bool:
    return any(logged.is_mantis(item.get("objectid"), item.get("name")) for item in play.iterfind("item"))


def _is_set(element: Element, flag: str) -> bool:
    return element.get(flag, "").strip().lower() in ("1", "true")


def _logged(player: Element) -> LoggedPlayer:
    name = player.get("name", "").strip() or player.get("username", "")
    return LoggedPlayer(name, player.get("score", ""), _is_set(player, "win"))
