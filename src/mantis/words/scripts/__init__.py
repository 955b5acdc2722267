"""What the browser's scripts say.

Every script gets `common` and the story. It also gets the module of its own name, and any that it asks for:
`script("coach/review", "position")`. A module's `BORROWED` adds kinds that Python says too.
"""

import pkgutil
from importlib import import_module

from mantis.words.format.lines import Kind, Word
from mantis.words.messages.amounts import Cards, Colours, TheCard
from mantis.words.messages.story import Ended, Guests, Moved, Player, Story


def subjects() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def catalogue(*wanted: str) -> dict[str, Kind]:
    """By name, every kind that a script gets when it wants these subjects."""
    modules = [f"{__name__}.{subject}" for subject in subjects() if subject in ("common", *wanted)]
    own = [
        topic
        for module in modules
        for topic in vars(import_module(module)).values()
        if isinstance(topic, type) and topic.__module__ == module
    ]
    borrowed = [kind for module in modules for kind in getattr(import_module(module), "BORROWED", ())]
    return {kind.name: kind for kind in borrowed} | {
        kind.name: kind
        for topic in (Word, Cards, Colours, TheCard, Ended, Guests, Moved, Player, Story, *own)
        for kind in vars(topic).values()
        if isinstance(kind, Kind)
    }
