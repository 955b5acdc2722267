"""What the page for any position says."""

from mantis.words.format.lines import Kind


class Study:
    cards = Kind("Tap each card in {name}'s tank")
    name = Kind("Name of player {number}")
    to_move = Kind("{name} to play")
    prospects = Kind("{hit} to match · {win} to win")
    scoring = Kind("{name} tries to score. Which card was it?")
    stealing = Kind("{name} tries to steal from {owner}. Which card was it?")
    you_are = Kind("You are {name} here.")
    differs = Kind("The review counted the whole game's cards, so its chances can differ.")
    bad_link = Kind("this address does not hold a whole position: it may have been cut short")
