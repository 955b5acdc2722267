"""What is said about standings, their periods, and the players in them."""

from mantis.words.format.lines import Kind


class Verdict:
    too_early = Kind("Too early to say who is best: a rating is provisional for {count} matches.")
    top = Kind(
        "{leader} is top of the table.",
        outwon="{leader} is top of the table: places and cards count, not just wins.",
    )
    top_shared = Kind("{leaders} are level at the top of the table.")
    shared = Kind("{leaders} share the lead.")
    clear = Kind("{leader} is ahead by more than luck would explain.")
    close = Kind("{leader} leads, but the gap to {rivals} could be luck.")
    shared_by_regulars = Kind("Newcomers aside, {leaders} share the lead.")
    clear_of_regulars = Kind("Newcomers aside, {leader} is ahead by more than luck would explain.")
    close_to_regulars = Kind("Newcomers aside, {leader} leads, but the gap to {rivals} could be luck.")
    others = Kind("{count} others")


class Periods:
    unknown = Kind(
        "unknown period {name}: use all, year, month, week or today, or a season's name, or write it like"
        " 2026, 2026-05 or 2026-05-14..2026-06-30"
    )
    backwards = Kind("the period {name} ends before it starts")


class Missing:
    match = Kind("there is no match {id}")
    player = Kind("there is no player {id}")
    name = Kind("there is no player called {name}")


class Players:
    twice = Kind("{name} and {other} are the same player, who can't play twice")
    name_taken = Kind("there is already a player called {name}: merge them, if they are one")
    already_one = Kind("{name} and {other} are already the same player")
    opponents = Kind(
        "{name} and {other} both played in match {match} ({date}), so they can't be one person:"
        " correct or delete that match first"
    )
