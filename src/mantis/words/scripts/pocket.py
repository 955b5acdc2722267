"""What the pocket edition's scripts say."""

from mantis.words.format.lines import Kind
from mantis.words.messages.coach import Advised
from mantis.words.messages.names import Name
from mantis.words.messages.tables import Seats

BORROWED = [Advised.score, Advised.steal, Advised.give]
BORROWED += (Name.too_long, Name.control_character, Name.blank, Seats.name_taken)


class Pocket:
    keeping = Kind("Getting ready to play with no network…")
    kept = Kind("Ready to play with no network. Add Mantis to your home screen to keep it.")
    installed = Kind("Ready to play with no network.")
    insecure = Kind("Browsers won't keep Mantis from an address without HTTPS, so here it needs the network.")
    not_kept = Kind("This browser has not kept Mantis, so it still needs the network.")
    full = Kind("This device is full, so your game is not saved. You can play on while this page is open.")
    refused = Kind("This browser won't save your game. You can play on while this page is open.")
    newer = Kind(
        "A newer Mantis has saved games here, so this one is not saved. Close Mantis and open it again."
    )
    damaged = Kind("What was saved here is damaged, and cannot be opened. You can start a new game.")
    no_expert = Kind("The expert is not on this device yet. Connect to the network once.")
    not_filed = Kind("This game could not be stored. To keep it, download its record from “About this game”.")
    nobody = Kind("Add a person: bots don't play by themselves here.")
    replace = Kind("Start a new game? The one that is under way cannot be resumed.")
    best = Kind("That gives the best chance of winning the whole game.")
    behind = Kind("The game has moved on in another tab.")
