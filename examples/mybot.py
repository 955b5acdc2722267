"""A bot of your own. Try it with: mantis simulate examples/mybot.py:MyBot greedy greedy greedy"""


class MyBot:
    """Scores when that is likely to work, and otherwise tries the likeliest steal."""

    def choose(self, view):
        chances = view.hit_chances()  # for each tank, by the counted odds
        if chances[view.to_move] >= 0.5:
            return view.to_move
        return chances.index(max(chances))
