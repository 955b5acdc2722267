"""The bots that a table offers. Their names are names: they are stored, and the same for every reader."""

from mantis.words.format.lines import Kind


class Strength:
    """A bot's name, and how hard it is to beat."""

    random = Kind("{name} (very easy)")
    casual = Kind("{name} (easy)")
    greedy = Kind("{name} (medium)")
    counter = Kind("{name} (hard)")
    expert = Kind("{name} (expert)")


class Blurb:
    """How a bot plays."""

    random = Kind("Flips cards anywhere, just for fun.")
    casual = Kind("Spots a good move about half the time.")
    greedy = Kind("Grabs the biggest stack in sight.")
    counter = Kind("Remembers every card, and watches the scores.")
    expert = Kind("Weighs every choice by its chance of winning.")
