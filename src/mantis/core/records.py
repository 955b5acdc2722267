"""The game record: a plain dict that holds the deal and the moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mantis.core.cards import DECK, TEXTS, Card
from mantis.core.errors import MantisError, RecordError, quoted
from mantis.core.names import distinct_names
from mantis.core.rules import Rules, check_seats, checked_head_starts
from mantis.words.messages.rules import BadRecord, Illegal

FORMAT = "mantis-game"
# Only a game with head starts needs the second, so that a reader that would miss them refuses it.
PLAIN_VERSION, VERSION = 1, 2


@dataclass(frozen=True)
class Deal:
    """Everything that is settled before the first move."""

    players: tuple[str, ...]
    rules: Rules
    goal: int
    first: int
    deck: tuple[Card, ...]
    head_starts: tuple[int, ...]

    @cached_property
    def written_deck(self) -> tuple[str, ...]:
        """A table writes its record at every move."""
        return tuple(TEXTS[card] for card in self.deck)

    @classmethod
    def checked(
        cls,
        players: object,
        rules: object,
        goal: object,
        first: object,
        deck: Sequence[Card],
        head_starts: object,
    ) -> "Deal":
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise MantisError(Illegal.players(given=quoted(players)))
        seats = len(players)
        check_seats(seats)
        if type(first) is not int or not 0 <= first < seats:
            raise MantisError(Illegal.first(last=seats - 1, given=quoted(first)))
        rule_set = Rules.named(rules)
        names, goal = distinct_names(players), rule_set.goal(seats, goal)
        return cls(names, rule_set, goal, first, tuple(deck), checked_head_starts(head_starts, seats, goal))


def write_record(deal: Deal, targets: list[int]) -> dict[str, Any]:
    house_goal = {} if deal.goal == deal.rules.goal(len(deal.players)) else {"goal": deal.goal}
    head_starts = {"head_starts": list(deal.head_starts)} if any(deal.head_starts) else {}
    return {
        "format": FORMAT,
        "version": VERSION if head_starts else PLAIN_VERSION,
        "rules": deal.rules.value,
        **house_goal,
        "players": list(deal.players),
        **head_starts,
        "first": deal.first,
        "deck": list(deal.written_deck),
        "moves": targets,
    }


def read_record(record: object) -> tuple[Deal, Sequence[Any]]:
    """The record's deal, and its moves, which only playing them can check. Unknown fields are ignored."""
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise RecordError(BadRecord.format(format=FORMAT))
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(BadRecord.version(given=quoted(version)))
    if version > VERSION:
        raise RecordError(BadRecord.newer(version=version, known=VERSION))
    for name in ("rules", "players", "first", "deck", "moves"):
        if name not in record:
            raise RecordError(BadRecord.missing(field=name))
    for name in ("deck", "moves"):
        if not isinstance(record[name], list | tuple):
            raise RecordError(BadRecord.not_a_list(field=name, given=quoted(record[name])))
    deck = _read_deck(record["deck"])
    try:
        deal = Deal.checked(
            record["players"],
            record["rules"],
            record.get("goal"),
            record["first"],
            deck,
            record.get("head_starts"),
        )
    except MantisError as error:
        raise RecordError(error.line) from None
    if any(deal.head_starts) and version == PLAIN_VERSION:
        raise RecordError(BadRecord.head_starts(version=VERSION))
    return deal, record["moves"]


def _read_deck(texts: Sequence[object]) -> list[Card]:
    if len(texts) != len(DECK):
        raise RecordError(BadRecord.deck_size(count=len(DECK), given=len(texts)))
    numbers: dict[Card, int] = {}
    for number, text in enumerate(texts, start=1):
        try:
            card = Card.parse(text)
        except MantisError as error:
            raise RecordError(BadRecord.card(number=number, why=error.line)) from None
        if card in numbers:
            raise RecordError(BadRecord.card_twice(number=number, card=card, earlier=numbers[card]))
        numbers[card] = number
    return list(numbers)
