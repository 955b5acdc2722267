"""What is said about an evening and its draw."""

from mantis.words.format.lines import Kind


class Limit:
    players = Kind("a draw needs {least} to {count} players, not {players}")
    rounds = Kind("an evening has 1 to {count} rounds, not {rounds}")
    size = Kind("a table seats {least} to {most}, not {size}")
    entrants = Kind("an evening holds at most {count} players, so there is no room for {name}")
    clock = Kind("a round clock runs for {choices} minutes")
    finalists = Kind(
        "a final of {size} needs as many who have a result and are still here, and there are {count}",
        count="a final of {size} needs as many who have a result and are still here, and there is {count}",
    )


class Unknown:
    evening = Kind("there is no such evening")
    code = Kind("no evening has this code: scan the one that the organiser shows now")
    entrant = Kind("that player is no longer in this evening")
    table = Kind("round {round} has not begun, or has no table {table}")


class Running:
    finished = Kind("this evening is over: an organiser can reopen it")
    moved_on = Kind("the evening has moved on since that page was shown, so nothing was changed")
    still_playing = Kind("tables {tables} have no result yet", count="table {tables} has no result yet")
    no_more_rounds = Kind("every round has been played: add a round, play a final, or finish")
    rounds_left = Kind("the final comes after the last round: play the rest, or lower the number of rounds")
    rounds_begun = Kind("round {begun} has begun, so there can be no fewer rounds than that")
    final_drawn = Kind("the final has been drawn: take it back first")
    touched = Kind("this round has a result or a game on screen, so its draw must stand")


class Joining:
    taken = Kind(
        "another phone has joined as {name}. If that is somebody else, add a letter of your last name."
        " If it is you, ask the organiser to press Change phone"
    )
    near = Kind("did you mean {listed}? Then tap that name below. If you are {name}, press Join again")
    too_many = Kind("one phone can stand for at most {count} players")
    no_cookie = Kind("this browser keeps no cookies, so Mantis could not remember who you are: allow them")
    nobody = Kind("tick somebody, or type a name")


class Counts:
    """A count is how many cards a player has scored."""

    not_yours = Kind("only the players at table {table} and the organiser can do that")
    closed = Kind("round {round} is over, so only an organiser can change its result")
    from_screen = Kind("this game was played on screen, so only an organiser can change its result")
    redrawn = Kind("the round has been drawn again, and other people now sit at table {table}")
    reseated = Kind("the players at table {table} have been corrected: open its counts again")
    bye = Kind("everybody else at table {table} has left, so it has no game")
    blank = Kind(
        "there is no count for {names}: type it, 0 included, or tick “did not play”",
    )
    both = Kind("{name} has a count, and is ticked as not having played: clear one of the two")
    differs = Kind(
        "somebody has just saved other counts for this table: {counts}. If yours are right, save them again"
    )
    of = Kind("{name} {cards}")
    one_game = Kind("a table of an evening plays one game: go back to the evening for your next table")
    played = Kind("table {table} already has its result")


class Carried:
    """In an export."""

    where = Kind("evening {number}")
    added = Kind("{count:,} evenings came with it.", count="An evening came with it.")
    rounds = Kind("its rounds do not add up. Planned: {rounds}, begun: {begun}, drawn: {drawn}")
    seats = Kind("round {round} has no table, seats somebody twice, or seats somebody who is not listed")
