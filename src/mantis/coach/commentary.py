"""The review's sentences. They speak of moves and cards, and never find fault with a person."""

from collections.abc import Sequence

from mantis.coach.advice import Advice
from mantis.coach.memory import ruled_out
from mantis.coach.verdicts import Verdict
from mantis.coach.words import cards, listed, percent
from mantis.core.view import View

# Less luck than this in one flip is not worth a remark.
_NOTABLE_LUCK = 0.05
_LUCK_IN_A_GAME = (
    (0.45, "the cards were very kind"),
    (0.1, "the cards were kind"),
    (-0.1, "luck was about even"),
    (-0.35, "the cards were unkind"),
)


def describe_move(before: View, after: View, advice: Advice, verdict: Verdict, face_luck: float) -> str:
    return f"{_what_happened(after)} {_how_good(before, advice, after.moves[-1].target, verdict, face_luck)}"


def summarise(end: View, seat: int, verdicts: Sequence[Verdict], luck: float) -> str:
    mistakes = verdicts.count(Verdict.MISTAKE)
    if not verdicts:
        play = "had no turn"
    elif mistakes:
        times = {1: "once", 2: "twice"}.get(mistakes, f"{mistakes} times")
        play = f"missed a better move {times} in {len(verdicts)} turn{'s' * (len(verdicts) > 1)}"
    elif Verdict.MEMORY in verdicts:
        play = "could only have played better by remembering every card"
    else:
        play = "chose a good move every time"
    fortune = next((words for least, words in _LUCK_IN_A_GAME if luck >= least), "the cards were very unkind")
    link = "but" if verdicts and abs(luck) >= 0.1 and (luck > 0) == (mistakes > 0) else "and"
    result = (
        "" if seat not in end.winners else ", who won," if len(end.winners) == 1 else ", who shared the win,"
    )
    return f"{end.players[seat]}{result} {play}, {link} {fortune}."


def _what_happened(after: View) -> str:
    seat, target, card, taken = after.moves[-1]
    mover, owner, what = after.players[seat], after.players[target], cards(taken or 1, card.face)
    if target == seat:
        event = f"{mover} scored {what}" if taken else f"{mover} tried to score, missed and kept {what}"
    elif taken:
        event = f"{mover} stole {what} from {owner}"
    else:
        event = f"{mover} tried to steal from {owner}, who got {what} instead"
    if not after.over:
        return f"{event}."
    if after.scores[seat] >= after.goal:
        return f"{event} and won the game."
    winners = listed((after.players[winner] for winner in after.winners), "and")
    ending = "won" if len(after.winners) == 1 else "shared the win"
    return f"{event}. That was the last card, and {winners} {ending}."


def _how_good(view: View, advice: Advice, target: int, verdict: Verdict, face_luck: float) -> str:
    best, chosen = advice.moves[advice.best], advice.moves[target]
    if best.target == view.to_move:
        better = "scoring"
    else:
        better = f"{'stealing from' if best.hit else 'giving the card to'} {view.players[best.target]}"
    lucky, unlucky = face_luck >= _NOTABLE_LUCK, face_luck <= -_NOTABLE_LUCK
    if verdict in (Verdict.BEST, Verdict.FINE):
        if all(choice.win == best.win for choice in advice.moves):
            return "Every choice was as good as any other."
        praise = "The best move" if verdict is Verdict.BEST else f"About as good as {better}"
        return f"{praise}{', and a lucky card' if lucky else ', but an unlucky card' if unlucky else ''}."
    if best.win == 1:
        gap = f"{better} was a sure win"
    else:
        gap = f"{better} was better ({percent(best.win)} to win, against {percent(chosen.win)})"
    if verdict is Verdict.MEMORY:
        gone = ruled_out(view)
        known = f"the card could not be {listed(gone, 'or')}, and that {gap}" if gone else gap
        return f"Only someone remembering every card would know that {known}."
    return f"A lucky card, but {gap}." if lucky else f"{gap[0].upper()}{gap[1:]}."
