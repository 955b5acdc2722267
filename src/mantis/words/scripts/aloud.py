"""What a table says only aloud, to a child who may not read. Each line must be over before the next move."""

from mantis.words.format.lines import Kind


class Aloud:
    ready = Kind("I'll tell you what happens in the game.")
    matching = Kind("If the card matches a colour in that tank, you get those cards.")
    missed = Kind("{mover} missed.")
    kept = Kind("No match. {mover} keeps {cards}.", mover="No match. You keep {cards}.")
    gave = Kind(
        "{mover} missed, so {owner} gets {cards}.",
        mover="No match. {owner} gets {cards}.",
        owner="{mover} missed, so you get {cards}.",
    )
    come_back = Kind("To play for yourself, tap the button with the little person.")
    again = Kind("To hear this again, tap the pile of cards.")
    twin = Kind("Look for the number {number}.")
    so_far = Kind("That makes {score} of {goal}.")
    crown = Kind("To play again, tap the crown, and then the big yellow button.")
    total = Kind("You got {count} cards.", count="You got one card.")
    rematch = Kind("To play again, tap the big yellow button with the round arrow.")
    sticker = Kind("A new sticker: {feat}!")
    next_bot = Kind("To play the next bot, tap the big yellow button with the triangle.")


class One:
    """Spoken, so write the number out: a voice may give a digit the wrong gender."""

    red = Kind("a red card")
    orange = Kind("an orange card")
    yellow = Kind("a yellow card")
    green = Kind("a green card")
    blue = Kind("a blue card")
    purple = Kind("a purple card")
    pink = Kind("a pink card")


class Yours:
    fish = Kind("Your tank is the one with the fish.")
    crab = Kind("Your tank is the one with the crab.")
    turtle = Kind("Your tank is the one with the turtle.")
    octopus = Kind("Your tank is the one with the octopus.")
    whale = Kind("Your tank is the one with the whale.")
    penguin = Kind("Your tank is the one with the penguin.")
    snail = Kind("Your tank is the one with the snail.")
    jellyfish = Kind("Your tank is the one with the jellyfish.")


class Theirs:
    fish = Kind("{owner} is the fish.")
    crab = Kind("{owner} is the crab.")
    turtle = Kind("{owner} is the turtle.")
    octopus = Kind("{owner} is the octopus.")
    whale = Kind("{owner} is the whale.")
    penguin = Kind("{owner} is the penguin.")
    snail = Kind("{owner} is the snail.")
    jellyfish = Kind("{owner} is the jellyfish.")
    random = Kind("{owner} is the pufferfish.")
    casual = Kind("{owner} is the stone.")
    greedy = Kind("{owner} is the shark.")
    counter = Kind("{owner} is the seal.")
    expert = Kind("{owner} is the diamond.")
