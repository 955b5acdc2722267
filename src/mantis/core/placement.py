"""Who won, and how everyone else is placed."""

from collections.abc import Collection, Sequence


def winners(scores: Sequence[int], tank_sizes: Sequence[int]) -> list[int]:
    """The highest score wins, then the larger tank; seats still equal share the win."""
    results = list(zip(scores, tank_sizes, strict=True))
    best = max(results)
    return [seat for seat, result in enumerate(results) if result == best]


def places(scores: Sequence[int], winning_seats: Collection[int]) -> list[int]:
    """Winners first, the rest by score. Equal scores share a place and the next is skipped."""
    results = [(seat in winning_seats, score) for seat, score in enumerate(scores)]
    return [1 + sum(other > result for other in results) for result in results]
