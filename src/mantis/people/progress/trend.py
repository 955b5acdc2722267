"""Whether somebody is improving: their later games against as many before them."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from math import hypot, sqrt
from statistics import fmean, pstdev
from typing import TypeVar

from mantis.results.ratings.rating import Z_95

T = TypeVar("T")
FEWEST_GAMES, MOST_GAMES = 10, 40


class Trend(StrEnum):
    TOO_SOON = auto()
    STEADY = auto()
    UP = auto()
    DOWN = auto()


def halves(games: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """Of the latest games, which come oldest first."""
    latest = games[-MOST_GAMES:]
    return latest[: len(latest) // 2], latest[len(latest) // 2 :]


def trend(games: Sequence[T], measure: Callable[[Sequence[T]], tuple[float, float]]) -> Trend:
    """`measure` gives a value and its margin. Only a change by more than luck is one."""
    if len(games) < FEWEST_GAMES:
        return Trend.TOO_SOON
    (before, margin_before), (now, margin_now) = map(measure, halves(games))
    if abs(now - before) <= hypot(margin_before, margin_now):
        return Trend.STEADY
    return Trend.UP if now > before else Trend.DOWN


def placing(shares: Sequence[float]) -> tuple[float, float]:
    """From the share of each table that somebody beat. A first and a last may be still to come."""
    return fmean(shares), Z_95 * pstdev([*shares, 0, 1]) / sqrt(len(shares) - 1)
