"""What the script of a puzzle says."""

from mantis.words.format.lines import Kind


class Puzzling:
    of_day = Kind("Puzzle of {day}")
    ask = Kind("Pick a tank!")
    wrong = Kind("Not quite. Try again!")
    right = Kind("That's it!")
    tried = Kind("Tried")
    comes_back = Kind("It will be back for another go.")
