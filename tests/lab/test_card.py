"""The strategy card: its words, taken literally, are the rule that was measured."""

import re

import pytest

from mantis import Game
from mantis.lab import simulate
from mantis.lab.cribs import FOR_MORE, FOR_TWO
from tests.docs import ROOT
from tests.games import NAMES, played


def colours(view, seat):
    return len(set(view.back) & set(view.tanks[seat]))


def cards(view, seat):
    return sum(view.tanks[seat].get(colour, 0) for colour in view.back)


def could_win(view, me, rivals):
    stacks = [view.tanks[me][colour] for colour in view.back if colour in view.tanks[me]]
    return any(view.scores[me] + stack + 1 >= view.goal for stack in stacks) and [me]


def more(count, by=1):
    def steal(view, me, rivals):
        fitting = [seat for seat in rivals if count(view, seat) - count(view, me) >= by]
        return [seat for seat in fitting if all(cards(view, seat) >= cards(view, other) for other in fitting)]

    return steal


SEVERAL = "If several tanks fit a line, steal from the one with the most matching cards."
OTHERWISE = {"Otherwise, score.": lambda view, me, rivals: [me]}
WORDS = {
    FOR_MORE: {
        "Could scoring win the game? Score.": could_win,
        "Does a tank match at least two more colours than yours? Steal.": more(colours, by=2),
        **OTHERWISE,
    },
    FOR_TWO: {
        "Does a tank match more colours than yours? Steal.": more(colours),
        "Does a tank match more cards than yours? Steal.": more(cards),
        **OTHERWISE,
    },
}


@pytest.mark.parametrize(
    "page", ["docs/players/strategy.md", "src/mantis/web/home/templates/how-to-play.html"]
)
def test_the_pages_give_these_words_in_order(page):
    markup = r"(?m)</?\w+>|{%.*?%}|\*|^\d\. "
    text = " ".join(re.sub(markup, "", (ROOT / page).read_text("utf-8")).split())
    for lines in [*WORDS.values(), [SEVERAL]]:
        assert " ".join(lines) in text


@pytest.mark.parametrize(("crib", "seats"), [(FOR_TWO, 2), (FOR_TWO, 5), (FOR_MORE, 3), (FOR_MORE, 6)])
def test_the_words_choose_as_the_crib_does(crib, seats):
    used = set()
    for seed in range(10):
        for game in list(played(Game.new(NAMES[:seats], seed=seed)).history())[:-1]:
            view, me = game.view(), game.to_move
            rivals = [seat for seat in range(seats) if seat != me]
            answers = ((words, line(view, me, rivals)) for words, line in WORDS[crib].items())
            words, targets = next(answer for answer in answers if answer[1])
            assert crib.choices(view) == targets
            used.add(words)
    assert used == set(WORDS[crib])


@pytest.mark.compiler
def test_the_card_wins_what_the_manual_says():
    low, high = simulate([FOR_MORE, *["counter"] * 3], 400_000, seed=5).players[0].ci95
    assert low < 0.23 < high
