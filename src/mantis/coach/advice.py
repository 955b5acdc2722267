"""What each choice is worth to the player whose turn it is."""

from mantis.bots.expert import Outlook
from mantis.coach.findings import Advice, Choice
from mantis.coach.memory import false_match
from mantis.coach.reasons import explain
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.words import Line, Reader, sentences
from mantis.words.format.english import Language
from mantis.words.messages.coach import Reason

_ABOUT_COUNTING = (Reason.flipped, Reason.ruled_out, Reason.counted_win)


def advice_from(view: View, ahead: Outlook, language: Language) -> Advice:
    mover, _ = turn_of(view)
    wins = ahead.chances[:, mover].tolist()
    choices = tuple(map(Choice, range(len(wins)), view.hit_chances(), wins))
    said = [explain(view, ahead.best, wins)]
    reasons = {fact.kind for fact in said[0].facts.values() if isinstance(fact, Line)}
    if (aside := false_match(view)) and reasons.isdisjoint(_ABOUT_COUNTING):
        said.append(aside)
    return Advice(ahead.best, choices, sentences(said, Reader(mover, language)), counted=view.counted)
