"""The 105 cards: every three-colour back three times, once with each of its colours as the face."""

from itertools import combinations
from typing import Literal, NamedTuple, get_args

from mantis.core.errors import MantisError, quoted
from mantis.words.messages.rules import Illegal

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "pink"]
Back = tuple[Colour, Colour, Colour]

COLOURS: tuple[Colour, ...] = get_args(Colour)
LETTERS: dict[Colour, str] = dict(zip(COLOURS, "ROYGBPK", strict=True))
CARDS_PER_COLOUR = 15


class Card(NamedTuple):
    face: Colour
    back: Back

    def __str__(self) -> str:
        return TEXTS.get(self) or _text(*self)

    @staticmethod
    def parse(text: object) -> "Card":
        """Read a card written as `G/RGB`."""
        if isinstance(text, str) and text in _CARDS_BY_TEXT:
            return _CARDS_BY_TEXT[text]
        raise MantisError(Illegal.card(given=quoted(text)))


def _text(face: Colour, back: Back) -> str:
    return f"{LETTERS[face]}/{''.join(LETTERS[colour] for colour in back)}"


BACKS: tuple[Back, ...] = tuple(combinations(COLOURS, 3))
DECK: tuple[Card, ...] = tuple(Card(face, back) for back in BACKS for face in back)
TEXTS = {card: _text(*card) for card in DECK}
_CARDS_BY_TEXT = {text: card for card, text in TEXTS.items()}
