"""Proofs of a certain win, so that one is never left to the network's estimate.

The search follows a run of extra turns to any length, and everyone's moves over the last three cards.
"""

from mantis.bots.position import Position
from mantis.core.cards import BACKS, COLOURS, Card
from mantis.core.view import View

# Other players' turns are searched once the pile is down to this.
ENDGAME_PILE = 2


def wins_for_certain(view: View, position: Position, target: int) -> bool:
    """Whether this move wins outright, however the cards fall and whatever the others do."""
    flipped = {move.card for move in view.moves}
    seat = position.mover

    def won(now: Position, shown: Card) -> bool:
        if winners := now.winners():
            return winners == [seat]
        if now.mover != seat and sum(now.supply) > ENDGAME_PILE:
            return False
        faces = [face for face, cards in enumerate(now.supply) if cards]
        if now.mover != seat:
            return all(won(now.after(tank, face), shown) for face in faces for tank in range(len(now.tanks)))
        # Only with two players does the turn come back, so a back that a score cannot win needs the steal.
        by_score = {face for face in faces if won(now.after(seat, face), shown)}
        by_steal: set[int] = set()
        for back in BACKS:
            cards = {Card(colour, back) for colour in back} - flipped - {shown}
            possible = {COLOURS.index(card.face) for card in cards}.intersection(faces)
            if not possible <= by_score:
                if not all(won(now.after(1 - seat, face), shown) for face in possible - by_steal):
                    return False
                by_steal |= possible
        return True

    odds = view.odds or {}
    [back] = (back for back in BACKS if back == tuple(odds))
    return all(
        won(position.after(target, COLOURS.index(colour)), Card(colour, back))
        for colour in back
        if odds[colour]
    )
