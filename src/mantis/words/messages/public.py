"""What a public site says of its limits, and to its operator."""

from mantis.words.format.lines import Kind


class Limited:
    """`what` is one of `Counted`."""

    visitor = Kind("this device has reached a limit, so try again later. {what}: {most:,}")
    address = Kind("the devices on this network have reached a limit, so try again later. {what}: {most:,}")
    club = Kind("this club is full, so nothing was added. {what}: {most:,}")
    no_club = Kind("results are kept in clubs: found one, or open a link from its organiser")
    busy = Kind("this device is already waiting for many answers: try again in a moment")
    gone = Kind("nobody is waiting for this answer")


class Counted:
    """Headings in a table of limits."""

    requests = Kind("Requests in a minute")
    sockets = Kind("Tables on screen at once")
    tables = Kind("New tables in a day")
    games = Kind("Games dealt in a day")
    people = Kind("New people in a day")
    clubs = Kind("New clubs in a month")
    reviews = Kind("Reviews in a day")
    advice = Kind("Questions to the coach in a day")
    transfers = Kind("Imports and exports in a day")
    passes = Kind("Seat codes typed in a minute")
    matches = Kind("Matches in a club")
    players = Kind("Players in a club")
    evenings = Kind("Evenings in a club")
    details = Kind("Corrections and other details in a club")


class Removing:
    not_a_club = Kind("no visitor has founded a club with that number or address")
    unconfirmed = Kind("tick the box to show that you are sure")
