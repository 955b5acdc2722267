"""A game of Mantis. It is immutable: a move gives a new game.

The mover sees the top card's back and names a tank. If that tank lacks the card's colour, the card stays
there. Otherwise the card and that stack are scored (own tank) or stolen (another's).
"""

import operator
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mantis.core import placement
from mantis.core.cards import COLOURS, DECK, Card, Colour
from mantis.core.errors import IllegalMove, MantisError, RecordError, quoted
from mantis.core.records import Deal, read_record, write_record
from mantis.core.rules import CARDS_DEALT, Rules
from mantis.core.view import Move, View

Tank = dict[Colour, int]


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """Make one with `Game.new` or `Game.from_record`. It holds the deck, so hand bots its `view()`."""

    _deal: Deal
    moves: tuple[Move, ...]
    to_move: int | None
    scores: tuple[int, ...]
    # Games share these dicts, so they are never changed or handed out.
    _tanks: tuple[Tank, ...] = field(compare=False)
    _opening_tanks: tuple[Tank, ...] = field(compare=False)

    @classmethod
    def new(
        cls,
        players: Sequence[str],
        rules: str = "standard",
        *,
        goal: int | None = None,
        first: int = 0,
        seed: int | None = None,
    ) -> "Game":
        """Shuffle and deal. Without a seed, the shuffle uses the operating system's randomness."""
        deck = list(DECK)
        _generator(seed).shuffle(deck)
        return cls._dealt(Deal.checked(players, rules, goal, first, deck))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        deal, targets = read_record(record)
        game = cls._dealt(deal)
        for number, target in enumerate(targets, start=1):
            try:
                game = game.play(target)
            except IllegalMove as error:
                raise RecordError(f'move {number} of "moves": {error}') from None
        return game

    @classmethod
    def _dealt(cls, deal: Deal) -> "Game":
        seats = len(deal.players)
        faces = [card.face for card in deal.deck[: seats * CARDS_DEALT]]
        hands = [faces[seat * CARDS_DEALT : (seat + 1) * CARDS_DEALT] for seat in range(seats)]
        tanks = tuple({colour: hand.count(colour) for colour in COLOURS if colour in hand} for hand in hands)
        return cls(deal, (), deal.first, (0,) * seats, tanks, tanks)

    def to_record(self) -> dict[str, Any]:
        return write_record(self._deal, [move.target for move in self.moves])

    @property
    def players(self) -> tuple[str, ...]:
        return self._deal.players

    @property
    def rules(self) -> Rules:
        return self._deal.rules

    @property
    def goal(self) -> int:
        return self._deal.goal

    @property
    def first(self) -> int:
        return self._deal.first

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def draw_pile(self) -> int:
        return len(DECK) - CARDS_DEALT * len(self.scores) - len(self.moves)

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        return placement.winners(self.scores, [sum(tank.values()) for tank in self._tanks])

    @property
    def places(self) -> list[int] | None:
        return placement.places(self.scores, self.winners) if self.over else None

    def play(self, target: int) -> "Game":
        """Flip the top card into the tank of seat `target`: one's own to score, another's to steal."""
        seat, seats, deal = self.to_move, len(self.scores), self._deal
        if seat is None:
            raise IllegalMove(f"the game is already over, after {self.turn} moves")
        target = _checked_seat(target, seats)
        draw_pile = self.draw_pile
        card = deal.deck[-draw_pile]
        tanks, scores = list(self._tanks), list(self.scores)
        held = tanks[target].get(card.face, 0)
        taken = held + 1 if held else 0
        next_seat = (seat + 1) % seats

        if not taken:
            tanks[target] = _with_cards(tanks[target], card.face, 1)
        else:
            tanks[target] = {colour: count for colour, count in tanks[target].items() if colour != card.face}
            if target == seat or deal.rules.steals_score:
                scores[seat] += taken
            else:
                tanks[seat] = _with_cards(tanks[seat], card.face, taken)
                if deal.rules.steals_earn_a_turn(seats):
                    next_seat = seat

        over = scores[seat] >= deal.goal or draw_pile == 1
        moves = (*self.moves, Move(seat, target, card, taken))
        return Game(
            deal, moves, None if over else next_seat, tuple(scores), tuple(tanks), self._opening_tanks
        )

    def view(self) -> View:
        deal, over, draw_pile = self._deal, self.to_move is None, self.draw_pile
        return View(
            turn=len(self.moves),
            over=over,
            to_move=self.to_move,
            scores=list(self.scores),
            draw_pile=draw_pile,
            tanks=list(map(dict.copy, self._tanks)),
            back=None if over else list(deal.deck[-draw_pile].back),
            winners=self.winners if over else [],
            places=self.places if over else None,
            players=deal.players,
            rules=deal.rules,
            goal=deal.goal,
            first=deal.first,
            opening_tanks=list(map(dict.copy, self._opening_tanks)),
            moves=self.moves,
        )

    def history(self) -> Iterator["Game"]:
        """The game as dealt, and after each of its moves."""
        game = self._dealt(self._deal)
        yield game
        for move in self.moves:
            game = game.play(move.target)
            yield game

    def reshuffled(self, seed: int | None = None) -> "Game":
        """A game with the same view, drawn fairly from all those that the public facts allow."""
        view, generator = self.view(), _generator(seed)
        if view.odds is None:
            raise MantisError("the game is over, so there is nothing left to reshuffle")
        [face] = generator.choices(list(view.odds), list(view.odds.values()))
        placed = [*(move.card for move in self.moves), Card(face, self._deal.deck[-self.draw_pile].back)]
        unseen = [card for card in DECK if card not in placed]
        dealt: list[Card] = []
        for tank in self._opening_tanks:
            for colour, count in tank.items():
                dealt += generator.sample([c for c in unseen if c.face == colour and c not in dealt], count)
        pile = [card for card in unseen if card not in dealt]
        generator.shuffle(pile)
        deal = self._deal._replace(deck=(*dealt, *placed, *pile))
        return Game(deal, self.moves, self.to_move, self.scores, self._tanks, self._opening_tanks)

    def __repr__(self) -> str:
        # No cards: a game may end up in a log line or a traceback.
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.players, self.scores, strict=True))
        return f"<Game {self.rules}, {'over after' if self.over else 'at'} turn {self.turn}: {scores}>"


def _generator(seed: int | None) -> random.Random:
    return random.SystemRandom() if seed is None else random.Random(seed)


def _checked_seat(target: Any, seats: int) -> int:
    # NumPy's integers are seats too; True is not.
    try:
        if not isinstance(target, bool) and 0 <= (seat := operator.index(target)) < seats:
            return seat
    except TypeError:
        pass
    raise IllegalMove(f"{quoted(target)} is not a seat: a move is a seat from 0 to {seats - 1}")


def _with_cards(tank: Tank, colour: Colour, count: int) -> Tank:
    if colour in tank:
        return {**tank, colour: tank[colour] + count}
    return {each: tank.get(each, count) for each in COLOURS if each in tank or each == colour}
