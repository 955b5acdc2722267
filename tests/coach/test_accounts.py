"""The review's sums and sentences, against values worked out here by playing every card that could come."""

from itertools import pairwise
from unittest.mock import Mock

import numpy as np
import pytest

from mantis import COLOURS, Game
from mantis.bots.network import shipped_weights, winning_chances
from mantis.coach import review
from mantis.coach.accuracy import Accuracy
from mantis.coach.commentary import describe_move, summarise
from mantis.coach.findings import Advice, Choice, Verdict
from mantis.core.story import who
from mantis.words import Reader, sentences
from tests.expert.positions import ending, laid_out, next_cards, played, staged, with_top


def estimate(game):
    return winning_chances(shipped_weights(game.rules, len(game.players)), [game._position])[0]


def choices_by_back(game):
    """For each back that could be on top: its chance, and everyone's chances after each choice."""
    backs = {}
    for card, chance in next_cards(game).items():
        after = [estimate(with_top(game, card).play(target)) for target in range(len(game.players))]
        backs.setdefault(card.back, []).append((chance, after))
    for back, cards in backs.items():
        weights, afters = zip(*cards, strict=True)
        yield back, sum(weights), np.average(afters, axis=0, weights=weights)


def test_each_part_of_a_result_is_what_it_is_said_to_be():
    game = played(["random", "greedy", "casual"], "direct", seed=3, goal=5)
    record, seats = game.to_record(), np.arange(3)
    deck = record["deck"]
    deals = [
        estimate(Game.from_record({**record, "deck": deck[cut:12] + deck[:cut] + deck[12:], "moves": []}))
        for cut in (0, 4, 8)
    ]
    start = np.mean(deals, axis=0)
    luck, (own, others, network_error) = deals[0] - start, np.zeros((3, 3))
    for before, after in pairwise(game.history()):
        mover, target, card, _ = after.moves[-1]
        backs = {
            back: (chance, rows, rows[rows[:, mover].argmax()])
            for back, chance, rows in choices_by_back(before)
        }
        expected = sum(chance * best for chance, _, best in backs.values())
        _, rows, best = backs[card.back]
        network_error += expected - estimate(before)
        luck += (best - expected) + (estimate(after) - rows[target])
        own += (best - rows[target]) * (seats == mover)
        others += (rows[target] - best) * (seats != mover)
    assert min(np.abs(part).max() for part in (luck, own, others, network_error)) > 0.003
    parts = [
        (p.before_deal, p.mistakes, p.others_play, p.luck, p.network_error) for p in review(game).players
    ]
    assert pytest.approx(np.array([start, own, others, luck, network_error]), abs=1e-4) == np.array(parts).T


TANKS = [{"red": 2}, {"green": 3}, {"pink": 1}]


@pytest.mark.parametrize(
    ("card", "target", "wins", "verdict", "luck", "reader", "words"),
    [
        (
            "R/RGB", 0, (0.5, 0.3, 0.1), "best", 0.1, None,
            "Ana scored 3 red cards! That was lucky. It was the best move.",
        ),
        (
            "R/RGB", 0, (0.5, 0.3, 0.1), "best", -0.1, None,
            "Ana scored 3 red cards! It was the best move.",
        ),
        (
            "G/RGB", 1, (0.5, 0.49, 0.1), "fine", 0, 1,
            "Ana stole 4 green cards from you! It was about as good as the best move.",
        ),
        (
            "B/RGB", 0, (0.3, 0.5, 0.1), "mistake", -0.1, 1,
            "Ana tried to score. No match: the blue card stays. "
            "That was unlucky. Stealing from you was better: a 50% chance to win the game, against 30%.",
        ),
        (
            "B/RGB", 2, (1, 0.5, 0.1), "mistake", 0.1, 0,
            "You tried to steal. No match: the blue card stays in Cy's tank. "
            "Scoring was a sure win.",
        ),
        (
            "R/RGB", 0, (0.3, 0.1, 0.4), "memory", 0, None,
            "Ana scored 3 red cards! Giving the card to Cy was better: a 40% chance to win the game, "
            "against 30%. Only someone remembering every card would know that.",
        ),
        (
            "R/RGB", 0, (0, 0, 0), "best", 0, 0,
            "You scored 3 red cards! Every choice was as good as any other.",
        ),
    ],
)  # fmt: skip
def test_a_move_is_told_as_it_happened(card, target, wins, verdict, luck, reader, words):
    game = staged(card, TANKS, [0, 0, 0])
    advice = Advice(wins.index(max(wins)), tuple(map(Choice, range(3), (1 / 3, 1 / 3, 0), wins)), "")
    lines = describe_move(game.view(), game.play(target).view(), advice, Verdict(verdict), luck)
    assert sentences(lines, Reader(reader)) == words


def test_the_last_move_says_who_won_and_how():
    game = ending("standard", 2, 1, seed=1)
    other = next(colour for colour in COLOURS if colour not in game.view().back)
    game = laid_out(game, [{other: 1}, {other: 4}], (9, 9))
    advice = Advice(0, (Choice(0, 0, 0), Choice(1, 0, 0)), "")
    lines = describe_move(game.view(), game.play(0).view(), advice, Verdict.BEST, 0)
    assert sentences(lines[2:]) == "The cards ran out, and the fuller tank broke the tie. Ben wins!"


def summary(seat, verdicts, accuracy, luck):
    own = [Mock(verdict=Verdict(each), mistake=each in ("mistake", "memory")) for each in verdicts.split()]
    lessons = [turn for turn, move in enumerate(own) if move.mistake]
    return sentences(summarise(who(("Ana", "Ben", "Cy"), seat), own, lessons, (), accuracy, luck), Reader(0))


@pytest.mark.parametrize(
    ("seat", "verdicts", "luck", "words"),
    [
        (
            0,
            "best mistake mistake",
            0.5,
            "You missed a better move twice in 3 turns. The cards were very kind.",
        ),
        (1, "mistake best", -0.2, "Ben missed a better move once in 2 turns. The cards were unkind."),
        (1, "best fine", -0.4, "Ben chose a good move every time. The cards were very unkind."),
        (
            1,
            "memory",
            0.05,
            "Ben made no clear mistake. Remembering every card would have helped once in 1 turn. "
            "Luck was about even.",
        ),
        (2, "", 0.2, "Cy made no move. The cards were kind."),
    ],
)
def test_a_summary_weighs_play_against_luck(seat, verdicts, luck, words):
    assert summary(seat, verdicts, None, luck) == words


def test_a_low_accuracy_without_a_mistake_is_explained():
    assert "Accuracy also counts close calls" in summary(1, "fine", Accuracy(23, 80), 0)
