"""The numbers of clubs on a public site. Those below `NO_CLUB` are the operator's, and never expire."""

FIRST_CLUB = 1
NO_CLUB = 100_000_000
"""Where visitors play outside any club. It has tables, but no results and no links."""
VISITORS_CLUBS = range(NO_CLUB + 1, 999_999_999)
"""All have nine digits, so they sort as text too."""


def is_visitors(club: int) -> bool:
    return club >= NO_CLUB
