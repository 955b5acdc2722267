"""Proofs of a certain win, so that one is never left to the network's estimate.

The search follows a run of extra turns to any length, and everyone's moves over the last three cards.
"""

from mantis.core.cards import BACKS, COLOURS, Card
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.position import Position

# Other players' turns are searched once the pile is down to this.
ENDGAME_PILE = 2
_CARDS_BY_BACK = [{COLOURS.index(colour): Card(colour, back) for colour in back} for back in BACKS]


def wins_for_certain(view: View, position: Position, target: int) -> bool:
    """Whether this move wins outright, however the cards fall and whatever the others do."""
    seat, shown = turn_of(view)
    search, seen, odds = _Search(seat), frozenset(move.card for move in view.moves), view.odds or {}
    return all(
        search.won(position.after(target, face), seen | {card})
        for face, card in _CARDS_BY_BACK[BACKS.index(tuple(shown))].items()
        if odds[card.face]
    )


class _Search:
    # Not a cached closure: that refers to itself, and would be left to a collection that stops every table.
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: dict[tuple[Position, frozenset[Card]], bool] = {}

    def won(self, now: Position, flipped: frozenset[Card]) -> bool:
        if (won := self._known.get((now, flipped))) is None:
            won = self._known[now, flipped] = self._prove(now, flipped)
        return won

    def _prove(self, now: Position, flipped: frozenset[Card]) -> bool:
        seat, won = self._seat, self.won
        if winners := now.winners():
            return winners == [seat]
        if now.mover != seat and sum(now.supply) > ENDGAME_PILE:
            return False
        faces = list(filter(now.may_come, range(len(COLOURS))))
        if now.mover != seat:
            return all(
                won(now.after(tank, face), flipped) for face in faces for tank in range(len(now.tanks))
            )
        # Only with two players does the turn come back, so a back that a score cannot win needs the steal.
        by_score = {face for face in faces if won(now.after(seat, face), flipped)}
        for cards in _CARDS_BY_BACK:
            possible = {face for face, card in cards.items() if face in faces and card not in flipped}
            for face in () if possible <= by_score else possible:
                # A win that does not need the card struck off serves for every back with this face.
                stolen = now.after(1 - seat, face)
                if not (won(stolen, flipped) or won(stolen, flipped | {cards[face]})):
                    return False
        return True
