"""Why a game, a record, a move or a position cannot be."""

from mantis.words.format.lines import Kind


class Illegal:
    over = Kind("the game is already over, after {count} moves")
    no_choice = Kind("the game is over, so there is no move to choose")
    not_a_seat = Kind("{given} is not a seat: a move is a seat from 0 to {last}")
    nothing_to_reshuffle = Kind("the game is over, so there is nothing left to reshuffle")
    no_history = Kind("a position has no deal and no moves behind it, so no game can be drawn from its view")
    rules = Kind("unknown rules {given}: choose {choices}")
    goal = Kind("the goal must be a whole number from {least} to {most}, not {given}")
    head_start = Kind("a head start must be a whole number from 0 to {most}, not {given}")
    head_starts = Kind('"head_starts" must list a number for each seat, not {given}')
    seats = Kind("Mantis is for {least} to {most} players, not {given}")
    players = Kind('"players" must be a list of names, not {given}')
    first = Kind('"first" must be a seat from 0 to {last}, not {given}')
    bot = Kind("unknown bot {given}: choose from {choices}")
    card = Kind(
        "{given} is not a card: write the face, a slash and the back, like G/RGB, "
        "where the back is three different colours in the order ROYGBPK and includes the face"
    )


class BadRecord:
    format = Kind('this is not a Mantis game record: it must be an object with "format": "{format}"')
    version = Kind('"version" must be a whole number from 1, not {given}')
    newer = Kind("version {version} is newer than this Mantis can read ({known}): upgrade Mantis")
    head_starts = Kind('a record with "head_starts" must have "version": {version}')
    missing = Kind('the record has no "{field}"')
    not_a_list = Kind('"{field}" must be a list, not {given}')
    deck_size = Kind('"deck" must hold {count} cards, not {given}')
    card = Kind('card {number} of "deck": {why}')
    card_twice = Kind('card {number} of "deck": {card} is there twice (it is also card {earlier})')
    move = Kind('move {number} of "moves": {why}')
    bots = Kind('"bots" must list a bot or null for each seat')
    among_several = Kind("record {number}: {why}")
    several = Kind("the file holds {count} records: review one at a time")
    too_large = Kind("the file is too large: the limit for game records is {megabytes} MB")
    empty = Kind("the file is empty: it holds no game record")
    not_text = Kind("byte {byte} is not Unicode text: save the record as UTF-8")
    cut_off = Kind("line {line}, column {column}: the JSON is cut off before the record ends")
    not_json = Kind("line {line}, column {column}: not valid JSON ({fault})")
    too_deep = Kind("the JSON is nested far too deeply for a game record")
    long_number = Kind("the JSON holds a number far too long for a game record")


class Uncounted:
    at_all = Kind("The coach hasn't counted cards: it knows only what is on the table.")
    at_first = Kind(
        "The coach has counted the {count} cards flipped here, but none from before.",
        count="The coach has counted the one card flipped here, but none from before.",
    )


class Impossible:
    not_a_position = Kind("a position must be an object with {fields}")
    missing = Kind('the position has no "{field}"')
    among_several = Kind("position {number}: {why}")
    names_and_tanks = Kind("each player needs a name and a tank, but there are {names} and {tanks}")
    not_a_tank = Kind('{given} is not a tank: give each colour its count, like {{"red": 2, "blue": 1}}')
    not_a_back = Kind("a back shows three different colours")
    back_gone = Kind("no card that is left can have a back of {colours}")
    face = Kind("this card cannot be {colour}: its back, or the cards seen so far, rule that out")
    scores_and_tanks = Kind("each player needs a score and a tank, but there are {scores} and {tanks}")
    no_such_mover = Kind("the seat to move must be from 0 to {last}, not {given}")
    no_such_colour = Kind("{given} is not a colour: choose from {colours}")
    not_a_count = Kind("{given} is not a number of cards")
    too_many = Kind("the tanks hold {cards}, but the deck has only 15")
    won_already = Kind("somebody has already reached the goal of {goal}, so the game is over")
    one_scored = Kind("a score pile cannot hold just one card: a hit always takes at least two")
    below_head_start = Kind("a score includes its head start, so it cannot be lower")
    no_pile = Kind("there are {count} cards on the table, which leaves none of the {deck} to draw")
    nothing_to_score = Kind("the cards outside the tanks hold too few of a colour to make those scores")
    too_few = Kind(
        "some cards are missing: tanks and scores come to only {count}, "
        "but everyone starts with {each} and each turn adds one"
    )
    stack_grew = Kind("under the direct rules no stack grows, so stacks cannot outnumber the cards dealt")
