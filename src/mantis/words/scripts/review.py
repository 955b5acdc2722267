"""What the review's scripts say."""

from mantis.words.format.lines import Kind


class Replay:
    best = Kind("Best move")
    fine = Kind("Fine")
    stand_in = Kind("Stand-in's move")
    own_moves = Kind("Own moves: {own} of {all}.")
    move = Kind("Move {number}")
    before_move = Kind("At move {number}:", over="At the end:")
    not_over = Kind("This game is not over")
    pick = Kind("Tap your name to see what you could learn")
    lessons = Kind("What {player} could learn", player="What you could learn")
    no_lessons = Kind("Nothing for {player} to mend", player="Nothing for you to mend")
    coach = Kind("The coach to {mover}: “{advice}”", mover="The coach: “{advice}”")
    retry = Kind("Try it as {mover}", mover="Try again")
    picked = Kind("This one was picked.")
    chances = Kind(
        "“Hit” is the chance of a match, and “win” is {mover}'s chance to win the game.",
        mover="“Hit” is the chance of a match, and “win” is your chance to win the game.",
    )
    stops = Kind("The record stops here.")
    no_swing = Kind("No move has swung this game.")
    start = Kind("Start")
    chart = Kind("A chart of winning chances. The list after it gives them for the move that is shown.")
    cannot = Kind("This game cannot be reviewed")
    not_a_record = Kind(
        "“{file}” is not the record of one game. A record is a small file that ends in .json."
    )


class Fortunes:
    very_kind = Kind("The cards were very kind.")
    kind = Kind("The cards were kind.")
    even = Kind("Luck was about even.")
    unkind = Kind("The cards were unkind.")
    very_unkind = Kind("The cards were very unkind.")


class Slip:
    """The heading of each kind of mistake."""

    passed_up_a_win = Kind("Passed up a chance to win")
    let_a_rival_win = Kind("Left a rival a way to win")
    left_a_tall_stack = Kind("Left a tall stack to thieves")
    missed_a_tall_stack = Kind("Overlooked a tall stack to steal")
    gave_a_gift = Kind("Risked giving a card away")
    should_have_scored = Kind("Scoring was better")
    should_have_stolen = Kind("Stealing was better")
    wrong_tank = Kind("Picked the wrong tank")
    forgot_a_card = Kind("Lost track of the cards")
