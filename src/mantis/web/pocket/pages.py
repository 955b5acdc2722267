"""The pocket edition's pages, drawn from the server's own templates."""

import re

from mantis import __version__
from mantis.bots.opponents import DEFAULT_OPPONENT, OPPONENTS
from mantis.web.progress.prizes import STICKERS
from mantis.web.shared.templating import templates
from mantis.words.format.languages import best_for, on_offer
from mantis.words.format.lines import speaking

START = "index.html"
# By the server's address for it: each page's name, and its template.
_PAGES = {
    "/": ("home", "pocket/home.html"),
    "/new": ("new", "pocket/setup.html"),
    "/t": ("table", "pocket/table.html"),
    "/how-to-play": ("how-to-play", "home/how-to-play.html"),
}
_LINK = re.compile(r' href="(/(?!static/)[^"#]*)(#\w+)?"( target="_blank")?')


def pages(served: bool) -> dict[str, str]:
    """By file name. `served` says that a Mantis server offers them, and will take their games."""
    pocket = templates.overlay()
    pocket.globals = templates.globals | {
        "pocket": True,
        "served": served,
        "version": __version__,
        "opponents": OPPONENTS,
        "default_opponent": DEFAULT_OPPONENT,
        "all_stickers": STICKERS,
        "base": "",
        "role": None,
        "plays": True,
    }
    drawn = {START: pocket.get_template("pocket/start.html").render()}
    for tag in on_offer():
        with speaking(language := best_for([tag])):
            for path, (name, template) in _PAGES.items():
                page = pocket.get_template(template).render(language=language, path=path)
                drawn[f"{name}-{tag}.html"] = _linked(page, tag, served)
    return drawn


def _linked(page: str, tag: str, served: bool) -> str:
    """Links lead to the pocket's own pages, in one window. Any other is the server's, if there is one."""

    def relink(link: re.Match[str]) -> str:
        if link[1] in _PAGES:
            return f' href="{_PAGES[link[1]][0]}-{tag}.html{link[2] or ""}"'
        return f' href="..{link[1]}"' if served else ""

    return _LINK.sub(relink, page)
