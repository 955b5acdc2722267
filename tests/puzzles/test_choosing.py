"""Every shipped puzzle, and those chosen from other games, against the cards."""

import re
from collections import Counter
from datetime import date, timedelta
from itertools import islice

import pytest

from mantis import Game, View
from mantis.bots.registry import make_bot
from mantis.coach import advise
from mantis.puzzles import shipped
from mantis.puzzles.choosing import CLEAR_LEAD, puzzle_in
from mantis.puzzles.marking import remark
from mantis.puzzles.shipped import DAILY, Lesson
from mantis.words import Reader
from mantis.words.messages.puzzles import WhyNot
from tools import find_puzzles

DAY = date(2027, 3, 1)


def lead(view, target):
    wins = [choice.win for choice in advise(view).moves]
    return wins.pop(target) - max(wins)


def check_remarks(puzzle):
    """What is said is worked out again here from the tanks alone."""
    table, answer = puzzle.table, puzzle.answer
    mover, seats = table.to_move, range(len(table.tanks))
    stacks = [[tank[colour] for colour in table.back if colour in tank] for tank in table.tanks]
    scoring = [seat == mover or table.rules.steals_score for seat in seats]
    winning = [sum(table.scores[mover] + n + 1 >= table.goal for n in stacks[s]) * scoring[s] for s in seats]
    for target in seats:
        line, here, best = remark(puzzle, target), stacks[target], stacks[answer]
        words = line.worded(Reader(mover))
        assert "%" not in words
        assert "0 in 3" not in words
        if target == answer:
            assert words.startswith("Score." if answer == mover else ("Steal from", "Give this card"))
            continue
        number = int(found[0]) if (found := re.search(r"\d+", words)) else None
        tallest, best_tallest = max(here, default=0), max(best, default=0)
        near = [s for s in seats if s != mover and any(t for t in table.tanks if _reaches(table, s, t))]
        assert {
            WhyNot.no_match: not here and best,
            WhyNot.no_sure_win: winning[answer] == 3 > winning[target],
            WhyNot.no_win: winning[answer] > winning[target] == 0,
            WhyNot.rarer_win: winning[answer] > winning[target] == number,
            WhyNot.rival_may_win: near and best,
            WhyNot.stack_left: answer == mover and number == best_tallest,
            WhyNot.shorter_stack: best_tallest > tallest > 0,
            WhyNot.rarer_hit: len(best) > len(here) == number,
            WhyNot.smaller_hit: best_tallest + 1 > tallest + 1 == number,
            WhyNot.gift: answer == mover and len(here) < 3,
            WhyNot.no_points: not scoring[target] and answer == mover and best,
            WhyNot.cards_left: answer == mover and best,
            WhyNot.no_extra_turn: target == mover and len(seats) == 2 and not table.rules.steals_score,
            WhyNot.no_setback: target == mover and best,
            WhyNot.not_the_leader: table.scores[answer] > table.scores[target],
            WhyNot.helps_the_leader: table.scores[answer] < table.scores[target] and len(here) < 3,
            # The coach's own sentences are checked with the coach.
        }.get(line.kind, line.kind != WhyNot.worse), (words, table)


def _reaches(table, seat, tank):
    mine = tank is table.tanks[seat] or table.rules.steals_score
    return mine and table.scores[seat] + max(tank.values(), default=0) + 1 >= table.goal


@pytest.mark.parametrize(
    ("use", "step"),
    [*((lesson, 1) for lesson in Lesson), (DAILY, 12), pytest.param(DAILY, 1, marks=pytest.mark.slow)],
)
def test_each_shipped_puzzle_was_played_and_has_one_clear_answer(use, step):
    rows = shipped.rows()[use]
    assert len(rows) == (find_puzzles.DAYS if use == DAILY else find_puzzles.PER_LESSON)
    for row in rows[::step]:
        [view] = islice(find_puzzles.turns(row["seed"]), row["turn"], row["turn"] + 1)
        puzzle = shipped.read(row)
        assert puzzle.table.position() == view.position()
        assert puzzle_in(view).answer == puzzle.answer
        assert lead(view, puzzle.answer) > CLEAR_LEAD
        assert lead(View.from_position(row), puzzle.answer) > CLEAR_LEAD
        check_remarks(puzzle)
        if use != DAILY:
            assert find_puzzles.suits(use, find_puzzles.Table(view))
            assert find_puzzles.teaches(use, puzzle)


def test_a_year_has_no_puzzle_twice_and_no_answer_that_always_works():
    year = [shipped.of_the_day(DAY + timedelta(days)) for days in range(366)]
    assert len({repr(puzzle.table.position()) for puzzle in year}) == 366
    assert max(Counter(puzzle.answer == puzzle.table.to_move for puzzle in year).values()) <= 183


def test_earlier_days_stop_at_the_start_of_the_calendar():
    assert shipped.days_before(date(1, 1, 2)) == [date(1, 1, 1)]


@pytest.mark.long
@pytest.mark.parametrize("rules", ["standard", "direct"])
def test_any_game_gives_puzzles_and_none_needs_memory(rules):
    found = needing_memory = 0
    for seed in range(10):
        game = Game.new(list("ABCDEF")[: 2 + seed % 5], rules, goal=(None, 20)[seed // 9], seed=seed)
        bot = make_bot("casual", seed)
        while not game.over:
            view = game.view()
            game, puzzle = game.play(bot.choose(view)), puzzle_in(view)
            best = advise(view).best
            uncounted = View.from_position(view.position() | {"rules": rules, "goal": view.goal})
            if lead(view, best) > CLEAR_LEAD and lead(uncounted, best) < 0:
                needing_memory += 1
                assert puzzle is None
            if puzzle:
                found += 1
                assert min(lead(view, puzzle.answer), lead(uncounted, puzzle.answer)) >= CLEAR_LEAD
                check_remarks(puzzle)
    assert found > 50
    assert needing_memory
