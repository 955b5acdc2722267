"""What is wrong with a request, whichever page it is for."""

from mantis.words.format.lines import Kind


class Asked:
    no_page = Kind("there is no page at this address")
    malformed = Kind("the address or the form was not understood: {fields}")
    no_language = Kind("Mantis does not have that language")


class Forms:
    already_sent = Kind("that form has been sent already, so nothing more was done")
    stale = Kind(
        "this was changed after your page was shown, and now has: {now}. "
        "Yours is not saved. If it is still right, send it again"
    )
    emptied = Kind(
        "this was removed after your page was shown. Yours is not saved. If it is still right, send it again"
    )


class Fact:
    """How something stands, for a form that was made before it changed."""

    count = Kind("{name} {cards}")
    head_start = Kind("{name} began with {points}")
    winner = Kind("{name} as winner")
    day = Kind("the date {day}")
    days = Kind("the days {since} to {until}")
    standard = Kind("the standard rules")
    direct = Kind("the direct rules")
    goal = Kind("a goal of {goal}")
    usual_goal = Kind("the usual goal")
    note = Kind("the note “{note}”")
    clock = Kind("a round clock of {minutes} min")
    shows_all = Kind("every place on the big screen")
    rounds = Kind("{count} rounds", count="{count} round")
    size = Kind("tables of {size}")
    zone = Kind("the time zone {zone}")
    own_zone = Kind("the server's own time zone")
