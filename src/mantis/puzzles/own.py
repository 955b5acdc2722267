"""A person's own mistakes, as puzzles. Each is only examined when it is wanted."""

from collections.abc import Collection, Iterable, Sequence

from mantis.coach.mistakes import Mistake
from mantis.people.progress.store import OwnMistake
from mantis.puzzles.puzzle import Puzzle
from mantis.puzzles.shipped import Lesson
from mantis.words import Kind
from mantis.words.messages.puzzles import Theme

PREFIX = "mistake-"
# A kind of mistake would give the answer away, so each is mixed with its opposite.
THEMES = {
    Mistake.PASSED_UP_A_WIN: Theme.goal,
    Mistake.LET_A_RIVAL_WIN: Theme.goal,
    Mistake.LEFT_A_TALL_STACK: Theme.stacks,
    Mistake.MISSED_A_TALL_STACK: Theme.stacks,
    Mistake.SHOULD_HAVE_SCORED: Theme.score_or_steal,
    Mistake.SHOULD_HAVE_STOLEN: Theme.score_or_steal,
    Mistake.GAVE_A_GIFT: Theme.which_tank,
    Mistake.WRONG_TANK: Theme.which_tank,
}

# For somebody who has none of that theme waiting.
LESSONS = {
    Mistake.PASSED_UP_A_WIN: Lesson.WIN,
    Mistake.LET_A_RIVAL_WIN: Lesson.STOP,
    Mistake.LEFT_A_TALL_STACK: Lesson.SAVE,
    Mistake.MISSED_A_TALL_STACK: Lesson.TAKE,
    Mistake.SHOULD_HAVE_SCORED: Lesson.POINTS,
    Mistake.SHOULD_HAVE_STOLEN: Lesson.STEAL,
    Mistake.GAVE_A_GIFT: Lesson.GIFT,
    Mistake.WRONG_TANK: Lesson.ODDS,
}


def name_of(mistake: OwnMistake) -> str:
    return f"{PREFIX}{mistake.id}"


def puzzle_from(mistake: OwnMistake) -> Puzzle | None:
    from mantis.puzzles.choosing import CLEAR_LEAD, puzzle_in

    # What is stored rules out many, without playing their games again.
    if mistake.kind is Mistake.FORGOT_A_CARD or mistake.lead < CLEAR_LEAD:
        return None
    return puzzle_in(mistake.view)


def first_waiting(mistakes: Iterable[OwnMistake], solved: Collection[str]) -> str | None:
    return next(
        (name_of(each) for each in mistakes if name_of(each) not in solved and puzzle_from(each)), None
    )


def waiting_by_theme(mistakes: Sequence[OwnMistake], solved: Collection[str]) -> dict[Kind, str]:
    """The first of each theme that has any."""
    firsts = {theme: first_waiting(group, solved) for theme, group in _by_theme(mistakes).items()}
    return {theme: name for theme, name in firsts.items() if name}


def after(present: OwnMistake, mistakes: Sequence[OwnMistake]) -> list[OwnMistake]:
    """The rest of its theme, then the other themes, and so round to those that were passed."""
    ordered = [each for group in _by_theme(mistakes).values() for each in group]
    here = ordered.index(present)
    return ordered[here + 1 :] + ordered[:here]


def _by_theme(mistakes: Sequence[OwnMistake]) -> dict[Kind, list[OwnMistake]]:
    return {theme: [each for each in mistakes if THEMES.get(each.kind) == theme] for theme in THEMES.values()}
