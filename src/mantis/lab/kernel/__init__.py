"""All of Mantis that is compiled: the rules and the built-in bots again, and the inner loops of training.

Code outside uses the names in `__all__` and no module within. Importing this loads Numba, which is slow.
docs/maintainers/kernel.md is the guide.
"""

from mantis.core.errors import MantisError
from mantis.lab.extras import how_to_install

try:
    import numba  # noqa: F401
except (ImportError, OSError) as error:
    raise MantisError(
        f"training and the fast engine need the compiler Numba, which cannot be loaded ({error}): "
        + how_to_install("lab")
    ) from error

from mantis.lab.kernel.batches import play_game, play_games
from mantis.lab.kernel.expert.gradient import gradient
from mantis.lab.kernel.expert.self_play import Games, Lessons, Style, play_lessons
from mantis.lab.kernel.rules import TableRules, table_for
from mantis.lab.kernel.vectors import aligned

__all__ = [
    "Games",
    "Lessons",
    "Style",
    "TableRules",
    "aligned",
    "gradient",
    "play_game",
    "play_games",
    "play_lessons",
    "table_for",
]
