"""What is said to whoever records a match."""

from mantis.words.format.lines import Kind


class Impossible:
    """Why a result is refused."""

    date = Kind("the date {date} is not between {first} and {last}")
    short_of_head_start = Kind("{name} began with {points}, and the score must include that head start")
    unrated = Kind("{reason} is no reason to be unrated: use {reasons}")
    note = Kind("a note must be plain text of at most {most} characters")
    not_over = Kind("the game is not over, so it has no result yet")
    twice = Kind("{name} is in the match twice: one person has one seat")
    count = Kind("the count for {name} must be a whole number, not {text}")
    goal = Kind("the goal must be a whole number from {least} to {most}, not {text}")
    negative = Kind("{name} has {count} cards, but a count can't be negative")
    place = Kind("{name} has place {place}, but places start at 1")
    total = Kind("the counts add up to {count} cards, but the deck has only {deck}: check {counts}")
    several_at_goal = Kind(
        "{names} each reached the goal of {goal}, but the game ends when the first does: check the counts"
        " ({counts}), or give the goal that you played to"
    )
    no_result = Kind("there is no result: give the counts, or say who won")
    no_count = Kind(
        "there is no count for {names}: leave out whoever didn't play, and give every count or say who won"
    )
    outscored = Kind("{name} can't be the winner: {other} has more cards ({count})")


class Recording:
    no_name = Kind("a count has no name beside it: say whose it is")
    tie = Kind("there is a tie for first: say whose tank was larger, or share the win")
    unanswered = Kind(
        "not saved yet: answer the questions above", count="not saved yet: answer the question above"
    )


class Note:
    """What was taken for granted."""

    played_to = Kind("Taken as played to {goal}, though two players normally play to {usual}.")
    pile_ran_out = Kind("Nobody reached {goal}, so the draw pile must have run out.")
    far_past_goal = Kind("{name} has {count} cards, more than a game to {goal} can give: check the count.")
    uncounted = Kind(
        "{names} have no count, and are taken to have played and come last.",
        count="{names} has no count, and is taken to have played and come last.",
    )
    future = Kind("The date is in the future: check it.")
    new_players = Kind("{names} are new players.", count="{names} is a new player.")
    former_name = Kind("{name} is taken as {player}, who used to have that name.")


class Question:
    """What may not be as it was meant."""

    blank = Kind("{name} has no count. Did {name} play?")
    near_name = Kind("{name} is a new name. Did you mean {player}?")
    player_as_guest = Kind("{name} is entered as a guest, whose result doesn't count. Did you mean {player}?")
    same_game = Kind("Match {match} has the same day, players and result. Is this the same game?")
    other_count = Kind(
        "Match {match} is the same, except that {name} has {count} cards there. Is this the same game?",
        count="Match {match} is the same, except that {name} has 1 card there. Is this the same game?",
    )
    no_count = Kind(
        "Match {match} is the same, except that {name} has no count there. Is this the same game?"
    )
    far_past_goal = Kind("{name} has {count} cards, more than a game to {goal} can give. Is that right?")
    saved_before = Kind("This form has already been saved, as match {match}. Is this the same game?")


class Unrated:
    redrawn = Kind("Its round of an evening was taken back, so this match is kept apart and moves no rating.")
    head_start = Kind("With a head start, a match counts as a game and a win, but moves no rating.")
    bots = Kind("Bots played, so this match is kept apart and moves no rating.")
    coach = Kind("The coach was on, so this match is kept apart and moves no rating.")
    stand_in = Kind("A bot stood in for someone, so this match is kept apart and moves no rating.")
    retry = Kind("A position was played again, so this match is kept apart and moves no rating.")
