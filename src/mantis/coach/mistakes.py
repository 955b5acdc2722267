"""The kinds of mistake. Their values are stored, so one may be added but never renamed."""

from enum import StrEnum

from mantis.words import Line
from mantis.words.messages.coach import Tip
from mantis.words.scripts.review import Slip


class Mistake(StrEnum):
    PASSED_UP_A_WIN = "passed_up_a_win"
    """The best move could have won on the spot, with more of the back's colours."""
    LET_A_RIVAL_WIN = "let_a_rival_win"
    """The best move leaves the rivals fewer stacks that would win with one hit."""
    LEFT_A_TALL_STACK = "left_a_tall_stack"
    """Scoring was best, and could have hit a stack of three or more."""
    MISSED_A_TALL_STACK = "missed_a_tall_stack"
    """The best move was a steal that could have hit such a stack, taller than any where the card went."""
    GAVE_A_GIFT = "gave_a_gift"
    """A steal that was likelier to miss than to hit."""
    SHOULD_HAVE_SCORED = "should_have_scored"
    SHOULD_HAVE_STOLEN = "should_have_stolen"
    WRONG_TANK = "wrong_tank"
    FORGOT_A_CARD = "forgot_a_card"
    """Every move with the verdict `memory`, and no other."""

    @property
    def heading(self) -> Line:
        """A few words, with no full stop."""
        return Line(getattr(Slip, self.value), {})

    @property
    def tip(self) -> Line:
        """One sentence on how to avoid it."""
        return Line(getattr(Tip, self.value), {})
