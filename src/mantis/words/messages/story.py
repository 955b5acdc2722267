"""What happens in a game, as the table, the terminal and the review all tell it."""

from mantis.words.format.lines import Kind


class Player:
    numbered = Kind("Player {number}")
    yourself = Kind("You")
    stand_in = Kind("{player}'s stand-in", player="Your stand-in")


class Guests:
    """What somebody with no name is called. Whoever types either word means a guest."""

    anybody = Kind("Guest")
    woman = Kind("Guest")
    numbered = Kind("Guest {number}")


class Moved:
    scored = Kind("{mover} scored {cards}!", mover="You scored {cards}!")
    stole = Kind(
        "{mover} stole {cards} from {owner}!",
        mover="You stole {cards} from {owner}!",
        owner="{mover} stole {cards} from you!",
    )
    kept = Kind(
        "{mover} tried to score. No match: {card} stays.",
        mover="You tried to score. No match: {card} stays.",
    )
    gave = Kind(
        "{mover} tried to steal. No match: {card} stays in {owner}'s tank.",
        mover="You tried to steal. No match: {card} stays in {owner}'s tank.",
        owner="{mover} tried to steal. No match: {card} stays in your tank.",
    )


class Story:
    """In a message for `winners`, one of them is the reader: "you and Ben"."""

    again = Kind("Another turn!")
    won = Kind("{winner} wins!", winner="You win!")
    shared = Kind("{winners} share the win!", winners="{winners:^} share the win!")
    won_with = Kind("{winner} wins with {cards}!", winner="You win with {cards}!")
    shared_with = Kind(
        "{winners} share the win with {cards}!", winners="{winners:^} share the win with {cards}!"
    )


class Ended:
    goal = Kind("First to {count} cards.")
    score = Kind("The cards ran out, and the highest score wins.")
    tank = Kind("The cards ran out, and the fuller tank broke the tie.")
    level = Kind("The cards ran out, with equal scores and equal tanks.")
