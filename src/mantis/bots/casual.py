"""A gentle opponent for newcomers, between `random` and `greedy`."""

from mantis.bots.baselines import SeededBot, greedy_choices
from mantis.core.game import View

ATTENTION = 0.5


class Casual(SeededBot):
    """Plays like `greedy` when it is paying attention, and anywhere when it is not."""

    def choose(self, view: View) -> int:
        good = greedy_choices(view)
        return self.random.choice(good if self.random.random() < ATTENTION else range(len(view.tanks)))
