"""One plain sentence on why a move is best: the most telling fact that is true of the position."""

from collections.abc import Callable, Sequence

from mantis.bots.baselines import turn_of
from mantis.bots.position import Position
from mantis.coach.memory import already_flipped, ruled_out
from mantis.coach.words import cards, listed, percent
from mantis.core.cards import COLOURS, Colour
from mantis.core.odds import hit_chance
from mantis.core.view import View

# Choices whose winning chances differ by less than this are as good as each other.
NEAR_TIE = 0.02
TALL_STACK = 3
NOTABLY_LIKELIER = 0.1
_NUMBERS = ("none", "one", "two", "all")


class _Facts:
    """What is true of the best move."""

    def __init__(self, view: View, target: int, win: float) -> None:
        self.view, self.target, self.win = view, target, win
        self.mover, self.back = turn_of(view)
        self.position = Position.of(view, self.mover)
        self.own = target == self.mover
        self.tank = view.tanks[target]
        self.place = "your tank" if self.own else "that tank"
        self.odds = {colour: chance for colour, chance in (view.odds or {}).items() if chance}
        self.hits = [colour for colour in self.odds if colour in self.tank]
        self.hit = self.chance_of(self.hits)
        self.winning = [
            colour
            for colour in self.odds
            if self.position.after(target, COLOURS.index(colour)).winners() == [self.mover]
        ]

    def chance_of(self, colours: Sequence[Colour]) -> float:
        return hit_chance(dict.fromkeys(colours, 1), self.odds)

    def a_hit(self) -> str:
        return "it cannot miss" if self.hit == 1 else f"the chance of a hit is {percent(self.hit)}"


def explain(view: View, best: int, wins: Sequence[float]) -> str:
    facts = _Facts(view, best, wins[best])
    name = view.players[best]
    move = "Score" if facts.own else f"Steal from {name}" if facts.hits else f"Give this card to {name}"
    runner_up = max(win for target, win in enumerate(wins) if target != best)
    # With the game all but settled, every choice is close, and saying so would mislead.
    close = wins[best] - runner_up < NEAR_TIE / 2 * min(1, 4 * wins[best], 4 * (1 - wins[best]))
    reason = next(filter(None, (reason(facts) for reason in _REASONS)))
    return f"{move}{', though it is close' if close else ''}: {reason}."


def _the_end(facts: _Facts) -> str | None:
    if facts.view.draw_pile == 1:
        if facts.win == 0:
            return "this is the last card, and no choice can win with it"
        return f"this is the last card, and it {'wins you the game' if facts.win == 1 else 'shares the win'}"
    if len(facts.winning) == len(facts.odds):
        if len(facts.odds) == len(facts.back):
            return "whichever colour this card is, it wins you the game"
        return (
            f"the cards seen so far show that this one is {listed(facts.odds, 'or')}, which wins you the game"
        )
    if facts.win < 1:
        return None
    if facts.view.draw_pile > 3:
        return "it cannot miss, and with the extra turn you are sure to win"
    return f"with only {facts.view.draw_pile} cards left, this makes you sure to win"


def _a_chance_to_win(facts: _Facts) -> str | None:
    if not facts.winning:
        return None
    chance = percent(facts.chance_of(facts.winning))
    return (
        f"you win right now if the card is {listed(facts.winning, 'or')}, and the chance of that is {chance}"
    )


def _a_rival_about_to_win(facts: _Facts) -> str | None:
    view = facts.view
    # Where a steal scores, a stack in any tank can win the game for anyone.
    seats = range(len(view.tanks)) if view.rules.steals_score else [facts.target]
    rival = max((seat for seat in seats if seat != facts.mover), key=view.scores.__getitem__, default=None)
    if rival is None:
        return None
    threats = [
        colour
        for colour in facts.hits
        if view.scores[rival] + facts.tank[colour] + 1 >= view.goal
        and facts.position.supply[COLOURS.index(colour)] > 1
    ]
    if not threats:
        return None
    stack = f"the {listed(threats, 'or')} card{'s' * (len(threats) > 1 or facts.tank[threats[0]] > 1)}"
    taking = f"{_your_chance(facts.chance_of(threats))} to take away {stack} that could do it"
    return f"{view.players[rival]} is one hit from winning, and {taking}"


def _a_tall_stack(facts: _Facts) -> str | None:
    colour = max(facts.hits, key=facts.tank.__getitem__, default=None)
    if colour is None or facts.tank[colour] < TALL_STACK:
        return None
    stack, you = cards(facts.tank[colour], colour), _your_chance(facts.chance_of([colour]))
    aim = f"{you} to make your {stack} safe from thieves" if facts.own else f"{you} to take the {stack}"
    return aim if len(facts.hits) == 1 else f"{facts.a_hit()}, and {aim}"


def _a_card_already_seen(facts: _Facts) -> str | None:
    gone = ruled_out(facts.view)
    if not gone or facts.hit < facts.view.hit_chances(counted=False)[facts.target] + NOTABLY_LIKELIER:
        return None
    return f"{_why_not(facts.view, gone)}, so this one is {listed(facts.odds, 'or')} and {facts.a_hit()}"


def _a_false_promise(facts: _Facts) -> str | None:
    """Another tank looks best, but only through a colour that the card cannot be."""
    view = facts.view
    plain, counted = view.hit_chances(counted=False), view.hit_chances()
    for seat, tank in enumerate(view.tanks):
        gone = [colour for colour in ruled_out(view) if colour in tank]
        if (
            gone
            and (facts.own or facts.hits)
            and plain[seat] > plain[facts.target]
            and counted[seat] <= facts.hit
        ):
            owner = "your own" if seat == facts.mover else f"{view.players[seat]}'s"
            return f"{_why_not(view, gone)}, so {owner} tank is less promising than it looks"
    return None


def _no_hit(facts: _Facts) -> str | None:
    if facts.hits:
        return None
    if facts.own:
        return "it cannot match your tank, but you keep the card, and a miss anywhere else would be a gift"
    return "it cannot match that tank, but you are no better off putting it anywhere else"


def _a_miss_is_a_gift(facts: _Facts) -> str | None:
    hits = facts.view.hit_chances()
    likeliest = max(range(len(hits)), key=hits.__getitem__)
    if not facts.own or hits[likeliest] < facts.hit + NOTABLY_LIKELIER:
        return None
    name = facts.view.players[likeliest]
    if hits[likeliest] < 1:
        return f"{name}'s tank is likelier to match, but a miss there is a gift, while here you keep the card"
    if facts.view.rules.steals_score:
        return None
    return f"a steal from {name} would hit, but only cards that you score count towards the goal"


def _the_back_against_the_tank(facts: _Facts) -> str:
    held = sum(colour in facts.tank for colour in facts.back)
    match = f"{facts.place} holds {_NUMBERS[held]} of the back's three colours"
    if ruled_out(facts.view):
        match = f"the cards seen so far leave {listed(facts.odds, 'or')} for this one"
    if not facts.own and facts.view.rules.steals_earn_a_turn(len(facts.view.tanks)):
        return f"{match}, so {facts.a_hit()}, and a steal earns you another turn"
    if facts.own and facts.hit < 0.5:
        return f"{match}, so {facts.a_hit()}, and even a miss adds a colour to your tank"
    return f"{match}, so {facts.a_hit()}"


def _why_not(view: View, colours: Sequence[Colour]) -> str:
    if all(already_flipped(view, colour) for colour in colours):
        subject = "card with this back has" if len(colours) == 1 else "cards with this back have"
        return f"the {listed(colours, 'and')} {subject} already been flipped"
    return f"the cards seen so far rule out {listed(colours, 'and')}"


def _your_chance(chance: float) -> str:
    words = percent(chance)
    article = "an" if words.startswith(("8", "11%", "18%", "under", "over")) else "a"
    return "you are sure" if chance == 1 else f"you have {article} {words} chance"


# The most telling first. The last is always true.
_REASONS: tuple[Callable[[_Facts], str | None], ...] = (
    _the_end,
    _a_chance_to_win,
    _a_rival_about_to_win,
    _a_tall_stack,
    _a_card_already_seen,
    _a_false_promise,
    _no_hit,
    _a_miss_is_a_gift,
    _the_back_against_the_tank,
)
