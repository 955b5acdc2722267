"""What is said about an answer: the coach's reason for the right one, or what is amiss with another."""

from collections.abc import Sequence
from typing import cast

from mantis.coach.memory import wins_without_memory
from mantis.coach.reasons import explain, with_reason
from mantis.core.story import who
from mantis.puzzles.puzzle import Puzzle
from mantis.words import Line
from mantis.words.messages.amounts import Chance
from mantis.words.messages.coach import Reason
from mantis.words.messages.puzzles import Thirds, WhyNot

# The reasons that can be seen on the table, each with what it means for the worse move.
WHY_NOT = {
    Reason.any_colour_wins: WhyNot.no_sure_win,
    Reason.may_win: WhyNot.no_win,
    Reason.wins_oftener: WhyNot.rarer_win,
    Reason.stop_rival: WhyNot.rival_may_win,
    Reason.slow_rival: WhyNot.rival_may_win,
    Reason.arms_rival: Reason.arms_rival,
    Reason.save_stack: WhyNot.stack_left,
    Reason.take_stack: WhyNot.shorter_stack,
    Reason.cannot_miss: WhyNot.rarer_hit,
    Reason.likelier: WhyNot.rarer_hit,
    Reason.only_hit: WhyNot.no_match,
    Reason.bigger: WhyNot.smaller_hit,
    Reason.keep_the_card: WhyNot.gift,
    Reason.miss_is_a_gift: WhyNot.gift,
    Reason.scores_count: WhyNot.no_points,
    Reason.out_of_reach: WhyNot.cards_left,
    Reason.tempts_thieves: Reason.tempts_thieves,
    Reason.extra_turn: WhyNot.no_extra_turn,
    Reason.sets_back: WhyNot.no_setback,
    Reason.rob_the_leader: WhyNot.not_the_leader,
    Reason.rob_the_closer: WhyNot.not_the_leader,
    Reason.help_the_last: WhyNot.helps_the_leader,
}


def remark(puzzle: Puzzle, target: int) -> Line:
    """To be worded for the mover. A wrong answer is not told the right one."""
    table, wins = puzzle.table, wins_without_memory(puzzle.table)
    hits = table.hit_chances()
    if target != puzzle.answer:
        against = reason(puzzle, wins, target)
        hopeless = hits[puzzle.answer] and not hits[target]
        kind = WhyNot.no_match if hopeless else WHY_NOT.get(against.kind, WhyNot.worse)
        if kind == WhyNot.smaller_hit:
            return WhyNot.smaller_hit(count=against.facts["others"])
        return kind(**{**against.facts, "other": who(table.players, target)})
    move = cast(Line, explain(table, target, wins).facts["move"])
    return with_reason(move, reason(puzzle, wins), Thirds(hits[target]))


def reason(puzzle: Puzzle, wins: Sequence[float], against: int | None = None) -> Line:
    """Why the answer beats that move, or else the runner-up."""
    line = cast(Line, explain(puzzle.table, puzzle.answer, wins, against).facts["reason"])
    facts = {name: Thirds(fact) if isinstance(fact, Chance) else fact for name, fact in line.facts.items()}
    return Line(
        Reason.only_hit if line.kind == Reason.cannot_miss and not facts["others"] else line.kind, facts
    )
