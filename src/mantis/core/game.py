"""A game of Mantis: a deal, and the position that its moves have led to. A move gives a new game."""

import operator
import random
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

from mantis.core import placement
from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, DECK, Back, Card, Colour
from mantis.core.errors import IllegalMove, MantisError, RecordError, quoted
from mantis.core.facts import Facts, Move
from mantis.core.position import Position, by_colour
from mantis.core.records import Deal, read_record, write_record
from mantis.core.rules import CARDS_DEALT, Rules
from mantis.core.setups import read_position
from mantis.words.messages.rules import BadRecord, Illegal


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """Make one with `Game.new` or `Game.from_record`. It holds the deck, so hand bots its `view()`."""

    _deal: Deal
    moves: tuple[Move, ...]
    _position: Position
    _opening_tanks: tuple[dict[Colour, int], ...] = field(compare=False)
    over: bool = field(compare=False)

    @classmethod
    def new(
        cls,
        players: Sequence[str],
        rules: str = "standard",
        *,
        goal: int | None = None,
        first: int = 0,
        seed: int | None = None,
        head_starts: Sequence[int] | None = None,
    ) -> "Game":
        """Shuffle and deal. Without a seed, the shuffle uses the operating system's randomness."""
        return cls._dealt(Deal.checked(players, rules, goal, first, _shuffled(seed), head_starts))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        deal, targets = read_record(record)
        game = cls._dealt(deal)
        for number, target in enumerate(targets, start=1):
            try:
                game = game.play(target)
            except IllegalMove as error:
                raise RecordError(BadRecord.move(number=number, why=error.line)) from None
        return game

    @classmethod
    def _dealt(cls, deal: Deal) -> "Game":
        seats = len(deal.players)
        faces = [card.face for card in deal.deck[: seats * CARDS_DEALT]]
        hands = [faces[seat * CARDS_DEALT : (seat + 1) * CARDS_DEALT] for seat in range(seats)]
        tanks = tuple(tuple(map(hand.count, COLOURS)) for hand in hands)
        supply = tuple(CARDS_PER_COLOUR - faces.count(colour) for colour in COLOURS)
        position = Position(deal.rules, deal.goal, deal.first, deal.head_starts, tanks, supply)
        return cls(deal, (), position, tuple(map(by_colour, tanks)), position.over)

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
    def head_starts(self) -> tuple[int, ...]:
        """The points that each seat began with. `scores` include them."""
        return self._deal.head_starts

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def to_move(self) -> int | None:
        return None if self.over else self._position.mover

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores

    @property
    def draw_pile(self) -> int:
        return sum(self._position.supply)

    @property
    def winners(self) -> list[int]:
        return self._position.winners()

    @property
    def places(self) -> list[int] | None:
        return placement.places(self.scores, self.winners) if self.over else None

    def play(self, target: int) -> "Game":
        """Flip the top card into the tank of seat `target`: one's own to score, another's to steal."""
        position = self._position
        if self.over:
            raise IllegalMove(Illegal.over(count=self.turn))
        target = _checked_seat(target, len(position.scores))
        card = self._deal.deck[-self.draw_pile]
        face = COLOURS.index(card.face)
        held = position.tanks[target][face]
        move = Move(position.mover, target, card, held + 1 if held else 0)
        after = position.after(target, face)
        return Game(self._deal, (*self.moves, move), after, self._opening_tanks, after.over)

    def view(self) -> "View":
        deal, position, over, draw_pile = self._deal, self._position, self.over, self.draw_pile
        return View(
            turn=len(self.moves),
            over=over,
            to_move=None if over else position.mover,
            scores=list(position.scores),
            draw_pile=draw_pile,
            tanks=list(map(by_colour, position.tanks)),
            back=None if over else list(deal.deck[-draw_pile].back),
            winners=self.winners if over else [],
            places=self.places if over else None,
            players=deal.players,
            rules=deal.rules,
            goal=deal.goal,
            head_starts=list(deal.head_starts),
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
        if self.over:
            raise MantisError(Illegal.nothing_to_reshuffle())
        return replace(self, _deal=_fair_deal(self.view(), seed))

    def __repr__(self) -> str:
        # No cards: a game may end up in a log line or a traceback.
        scores = ", ".join(f"{name} {score}" for name, score in zip(self.players, self.scores, strict=True))
        return f"<Game {self.rules}, {'over after' if self.over else 'at'} turn {self.turn}: {scores}>"


@dataclass(frozen=True)
class View(Facts):
    """A game as everyone at the table knows it. Bots, the coach and the browser get nothing else."""

    @staticmethod
    def from_position(position: Mapping[str, Any]) -> "View":
        """What somebody who has just walked in knows. An impossible position is refused with the reason."""
        return View(**vars(read_position(position)))

    def sample(self, seed: int | None = None) -> Game:
        """A game with this view, drawn fairly from all those that the public facts allow."""
        if not self.counted:
            raise MantisError(Illegal.no_history())
        game = Game._dealt(_fair_deal(self, seed))
        for move in self.moves:
            game = game.play(move.target)
        return game


def _fair_deal(view: View, seed: int | None) -> Deal:
    generator, placed = _generator(seed), [move.card for move in view.moves]
    if view.odds:
        [face] = generator.choices(list(view.odds), list(view.odds.values()))
        placed.append(Card(face, cast(Back, tuple(view.odds))))
    seen = set(placed)
    unseen = [card for card in DECK if card not in seen]
    dealt: list[Card] = []
    for tank in view.opening_tanks:
        for colour, count in tank.items():
            dealt += generator.sample([c for c in unseen if c.face == colour and c not in dealt], count)
    pile = [card for card in unseen if card not in dealt]
    generator.shuffle(pile)
    return Deal(
        view.players, view.rules, view.goal, view.first, (*dealt, *placed, *pile), tuple(view.head_starts)
    )


def _shuffled(seed: int | None) -> list[Card]:
    deck = list(DECK)
    if seed is None:
        # One request for all the cards: at each, a busy server would wait its turn for the interpreter.
        lots = iter(memoryview(secrets.token_bytes(8 * len(deck))).cast("Q"))
        deck.sort(key=lambda _: next(lots))
    else:
        random.Random(seed).shuffle(deck)
    return deck


def _generator(seed: int | None) -> random.Random:
    return random.SystemRandom() if seed is None else random.Random(seed)


def _checked_seat(target: Any, seats: int) -> int:
    # NumPy's integers are seats too; True is not.
    try:
        if not isinstance(target, bool) and 0 <= (seat := operator.index(target)) < seats:
            return seat
    except TypeError:
        pass
    raise IllegalMove(Illegal.not_a_seat(given=quoted(target), last=seats - 1))
