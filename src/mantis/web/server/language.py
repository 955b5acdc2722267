"""Which language a request is answered in: the one chosen on this device, or else the browser's."""

import re

from starlette.requests import HTTPConnection

from mantis.words.format.languages import Localised, best_for, on_offer
from mantis.words.format.lines import speaking

COOKIE = "mantis-language"
_WISH = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", re.ASCII)


def language_of(connection: HTTPConnection) -> Localised:
    weighed = _WISH.findall(connection.headers.get("accept-language", "")[:300])
    weighed.sort(key=lambda wish: -float(wish[1] or 1))
    wishes = [tag for tag, weight in weighed if float(weight or 1)]
    if (chosen := connection.cookies.get(COOKIE)) in on_offer():
        # The browser still knows the region.
        wishes = [tag for tag in wishes if tag.lower().startswith(f"{chosen}-".lower())] + [chosen]
    return best_for(wishes)


def worded_for(connection: HTTPConnection, said: object) -> str:
    """A line or a refusal, in the asker's language."""
    with speaking(language_of(connection)):
        return str(said)
