"""BoardGameGeek's plays XML: a page of up to 100 plays, or several pages joined."""

import io
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from mantis.core.errors import MantisError, quoted
from mantis.results.history import Provenance
from mantis.transfer.formats import play_logs
from mantis.transfer.formats.play_logs import LoggedPlayer, id_in
from mantis.transfer.formats.questions import calendar_for
from mantis.transfer.formats.reading import Entry, Options, Reading, check_count, some
from mantis.words.messages.importing import File, Limit, Note, Skip, Source, Where

MAX_DEPTH = 20
MAX_ELEMENTS = 500_000
_PROLOGUE = re.compile(r"<\?xml[^<>]*>|<!DOCTYPE[^<>]*>|\ufeff", re.IGNORECASE)
_LEFT_OUT = {"incomplete": Skip.incomplete, "nowinstats": Skip.no_win_stats}


def read(text: str, options: Options) -> Reading:
    pages = _parse(text)
    plays = pages.findall("plays/play")
    # A page lists the newest first, and ids rise as plays are logged.
    ours = sorted(filter(_is_mantis, reversed(plays)), key=lambda play: id_in(play.get("id")))
    check_count(len(ours))
    calendar = calendar_for([play.get("date", "") for play in ours], options)

    reading = Reading(Source.bgg())
    if (total := max(id_in(page.get("total")) for page in pages)) > len(plays):
        numbers = [id_in(page.get("page")) or 1 for page in pages]
        kind = Note.some_pages if numbers[1:] else Note.one_page
        reading.notes.append(kind(count=total, page=some(numbers), here=len(plays)))
    repeated = []
    for play in ours:
        play_id = id_in(play.get("id"))
        where = Where.play(number=play_id) if play_id else Where.play_without_id(number=0)
        with reading.attempt(where):
            for flag, why in _LEFT_OUT.items():
                if _is_set(play, flag):
                    raise MantisError(why())
            players = [_logged(player) for player in play.iterfind("players/player")]
            seats, people = play_logs.seats_of(players, reading, where), [player.person for player in players]
            kept = Provenance((f"bgg:{play_id}",) if play_id else ())
            date = calendar.read(play.get("date", ""))
            reading.entries.append(
                Entry(where, date, seats, options.rules, options.goal, kept=kept, people=people)
            )
            if id_in(play.get("quantity")) > 1 and any(seat.won or seat.score for seat in seats):
                repeated.append(where)
    if repeated:
        reading.notes.append(Note.quantity(count=len(repeated), plays=some(repeated)))
    play_logs.note_other_games(reading, len(plays) - len(ours))
    return reading


def _parse(text: str) -> Element:
    """An element that holds each page."""
    # Blanked out and not removed, so that an error's column is still right.
    text = _PROLOGUE.sub(lambda found: " " * len(found[0]), text)
    if "<!ENTITY" in text:
        raise MantisError(File.entities())
    depth = 0
    try:
        events = ElementTree.iterparse(io.StringIO(f"<pages>\n{text}</pages>"), ("start", "end"))
        root: Element = next(events)[1]
        for count, (event, element) in enumerate(events):
            if depth == 0 and element.tag != "plays" and (element is not root or not len(root)):
                raise MantisError(File.other_xml(tag=quoted(element.tag)))
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH or count > 2 * MAX_ELEMENTS:
                raise MantisError(
                    File.large_xml(
                        levels=Limit.levels(count=MAX_DEPTH), elements=Limit.elements(count=MAX_ELEMENTS)
                    )
                )
    except ParseError as error:
        raise MantisError(File.bad_xml(line=error.position[0] - 1, column=error.position[1] + 1)) from None
    return root


def _is_mantis(play: Element) -> bool:
    return any(play_logs.is_mantis(item.get("objectid"), item.get("name")) for item in play.iterfind("item"))


def _is_set(element: Element, flag: str) -> bool:
    return element.get(flag, "").strip().lower() in ("1", "true")


def _logged(player: Element) -> LoggedPlayer:
    name = player.get("name", "").strip() or player.get("username", "")
    user = id_in(player.get("userid"))
    return LoggedPlayer(name, player.get("score", ""), _is_set(player, "win"), f"bgg-{user}" if user else "")
