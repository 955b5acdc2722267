"""Advice on a move, and the review of a game. The names in `__all__` are the public API."""

from mantis.coach.advice import Advice, advise
from mantis.coach.reviews import Review, review

__all__ = ["Advice", "Review", "advise", "review"]
