"""Charts of results, with their 95% intervals."""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mantis.core.errors import MantisError, quoted
from mantis.lab.extras import how_to_install, is_installed
from mantis.lab.simulation import Simulation
from mantis.lab.statistics import Rate
from mantis.lab.tournaments import Tournament

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".svg", ".png", ".pdf")
TURN_ORDER = ("1st", "2nd", "3rd", "4th", "5th", "6th")
# Okabe and Ito's colours, and a marker each, so that nobody has to tell hues apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vPX*"
_STYLE: Any = {
    "text.parse_math": False,
    "font.size": 10,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "mantis",
}


def save_chart(result: Simulation | Tournament, path: str | os.PathLike[str]) -> None:
    """Draws a result to an SVG, PNG or PDF file."""
    if isinstance(result, Tournament):
        _draw_tournament(result, Path(path))
    else:
        _draw_simulation(result, Path(path))


def check_drawable(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise MantisError(f"cannot draw {quoted(path.name)}: a chart's name must end in {', '.join(FORMATS)}")
    if not is_installed("matplotlib"):
        raise MantisError(f"a chart needs matplotlib: {how_to_install('lab')}")


@contextmanager
def chart(path: Path, title: str, panels: int = 1, height: float = 3.6) -> Iterator[list["Axes"]]:
    """Panels side by side to draw on, which are then saved."""
    check_drawable(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(8, height), layout="constrained")
        figure.suptitle(title, fontweight="bold")
        yield list(figure.subplots(1, panels, squeeze=False)[0])
        # With no date in it, the same result gives the same file.
        undated = {"Date": None} if path.suffix.lower() == ".svg" else None
        try:
            figure.savefig(path, dpi=150, metadata=undated)
        except OSError as error:
            raise MantisError(f"cannot write {path}: {error.strerror}") from None


def draw_line(axes: "Axes", label: str, places: Sequence[float], rates: Sequence[Rate], scale: float) -> None:
    style = len(axes.containers)
    axes.errorbar(
        places,
        [rate.value * scale for rate in rates],
        _errors(rates, scale),
        label=label,
        color=_COLOURS[style % len(_COLOURS)],
        marker=_MARKERS[style % len(_MARKERS)],
        markersize=4,
        capsize=2,
    )
    axes.grid(axis="y", color="#e6e6e6")


def _draw_simulation(result: Simulation, path: Path) -> None:
    title = f"{result.games:,} games, {result.rules} rules, goal {result.goal}"
    seats = len(result.players)
    by_bot = [Rate(player.win_rate, player.ci95) for player in result.players]
    by_order = list(map(Rate, result.turn_order_win_rates, result.turn_order_ci95))
    with chart(path, title, panels=2, height=1.6 + 0.35 * seats) as (bots, order):
        _draw_bars(bots, "By bot", [_label(player.bot) for player in result.players], by_bot)
        _draw_bars(order, "By turn order", TURN_ORDER[:seats], by_order)


def _draw_bars(axes: "Axes", title: str, labels: Sequence[str], rates: Sequence[Rate]) -> None:
    widths = [100 * rate.value for rate in rates]
    bars = axes.barh(range(len(rates)), widths, xerr=_errors(rates, 100), color=_COLOURS[5], capsize=3)
    axes.bar_label(bars, fmt="%.1f", padding=4, bbox={"facecolor": "white", "linewidth": 0, "pad": 1})
    axes.axvline(100 / len(rates), color="grey", linestyle="--", linewidth=1)
    axes.set_yticks(range(len(rates)), labels)
    axes.set(title=title, xlabel="Wins, % (dashed: a fair share)")
    axes.margins(x=0.15)
    axes.invert_yaxis()


def _draw_tournament(result: Tournament, path: Path) -> None:
    if not result.standings:
        raise MantisError("there is nothing to draw: the tournament stopped before all the bots had met")
    with chart(path, f"Each bot alone against a table of each other, {result.rules} rules") as (axes,):
        sizes = list(result.standings[0].by_seats)
        for standing in result.standings:
            shares = [rate.times(seats) for seats, rate in standing.by_seats.items()]
            draw_line(axes, _label(standing.bot), sizes, shares, 1)
        axes.axhline(1, color="grey", linestyle="--", linewidth=1)
        axes.set(xlabel="Players", ylabel="Wins over a fair share", xticks=sizes, ylim=(0, None))
        labels = [_label(standing.bot) for standing in result.standings]
        axes.legend(axes.containers, labels, loc="upper left", bbox_to_anchor=(1, 1))


def _errors(rates: Sequence[Rate], scale: float) -> list[list[float]]:
    return [[abs(rate.ci95[end] - rate.value) * scale for rate in rates] for end in (0, 1)]


def _label(name: str) -> str:
    text = "".join(letter if letter.isprintable() else "?" for letter in name)
    return text if len(text) <= 28 else f"…{text[-27:]}"
