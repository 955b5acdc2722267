"""The ways in which a sheet might be read, going by what its cells hold. Headings are only a hint."""

import itertools
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from mantis.core.names import name_key
from mantis.results.counts import number_in
from mantis.results.date_parsing import is_date, lacks_year, time_in
from mantis.transfer.formats import cells
from mantis.transfer.formats.layout import Layout
from mantis.transfer.formats.roles import Role, hint, player_in
from mantis.transfer.formats.sheet import Sheet

# More columns than this are not tried one by one.
_MOST_TRIED = 8
_SEATING = (Role.NAME, Role.NAMES, Role.LOSER)


class Trust(IntEnum):
    NONE = 0
    """It is only ever offered to a person."""
    WEAK = 1
    """It guesses at the names and leaves numbers unexplained, so it gives way to any that is as good."""
    FULL = 2


class Proposal(NamedTuple):
    layout: Layout
    trust: Trust


class Proposer:
    def __init__(self, sheet: Sheet, chosen: Mapping[int, Role]) -> None:
        self._sheet, self._chosen = sheet, chosen
        self._hints = [hint(sheet.header.at(column)) for column in sheet.columns]
        self._open = [each for each in sheet.columns if sheet.values[each] and each not in chosen]
        self.dates = [] if Role.DATE in chosen.values() else self._dates()
        """The columns that may give the day of play, the likeliest first."""
        shown = [each for each in self._open if each not in sheet.hidden and each not in self.dates]
        self._sure = {each: role for each in shown if (role := self._evident(each))}
        self._sure |= {**dict.fromkeys(self.dates[:1], Role.DATE), **chosen}
        rest = [each for each in shown if each not in self._sure]
        self._counts = [each for each in rest if self._holds_counts(each)]
        self._words = [each for each in rest if each not in self._counts and self._holds_names(each)]
        self._lists = [each for each in rest if sheet.mostly(each, cells.is_counts)]

    def proposals(self) -> list[Proposal]:
        return [*self._under_their_names(), *self._beside_their_names()]

    def fallback(self) -> Layout:
        """What little is known, for somebody to go on from."""
        return Layout(self._sheet, dict.fromkeys(self._counts, Role.PLAYER) | self._sure)

    def _dates(self) -> list[int]:
        sheet, shown = self._sheet, [each for each in self._open if each not in self._sheet.hidden]
        headed = [each for each in shown if self._hints[each] is Role.DATE]
        found = [each for each in shown if sheet.mostly(each, is_date)]
        found = found or [each for each in headed or shown if sheet.mostly(each, lacks_year)] or headed[:1]
        # A form adds the moment when it was sent.
        stamps = [each for each in found if each not in headed and all(map(time_in, sheet.values[each]))]
        found = [each for each in found if each not in stamps] or found
        return sorted(found, key=lambda each: each not in headed)

    def _evident(self, column: int) -> Role | None:
        """The role of a column that has the same one in any reading. None leaves it open."""
        sheet, hinted = self._sheet, self._hints[column]
        words = {value.lower() for value in sheet.values[column]}
        if hinted in (Role.MATCH, None) and any(map(cells.is_mantis, words)):
            return Role.GAME
        if hinted is None:
            is_outcome = words & {"l", "lost", "loss"} and words <= cells.MARKS | cells.LOST | cells.SHARED
            return Role.WINNER if is_outcome else Role.MATCH if self._counts_up(column) else None
        if hinted in _SEATING and sheet.mostly(column, cells.is_count):
            # Player 1 and Player 2 may be all the names that two columns of scores have.
            return None if self._hints.count(Role.NAME) > 1 and hinted is Role.NAME else Role.NOTHING
        if hinted is Role.NAME and self._hints.count(Role.NAME) == 1 and sheet.mostly(column, cells.is_names):
            # Beside one score, "Smith, Jo" is one name.
            scores = [each for each in self._open if self._hints[each] is Role.SCORE]
            return Role.NAMES if all(sheet.mostly(each, cells.is_counts) for each in scores) else Role.NAME
        if hinted is Role.SCORE and Role.LOSER not in self._hints and self._is_winners(column):
            return Role.NOTHING
        if hinted is Role.SCORE and sheet.mostly(column, cells.is_counts):
            return Role.SCORES
        fits = {
            Role.TIME: time_in,
            Role.PLACE: lambda text: text[0].isdigit(),
            Role.DATE: lambda _: False,
        }
        return hinted if sheet.mostly(column, fits.get(hinted, bool)) else Role.NOTHING

    def _is_winners(self, column: int) -> bool:
        return Role.WINNER in map(hint, self._sheet.words(column))

    def _counts_up(self, column: int) -> bool:
        """Whether it counts from 1, perhaps afresh each night. No score pile holds just one card."""
        numbers = [number_in(value) or 0 for value in self._sheet.values[column]]
        steps = all(after in (1, before, before + 1) for before, after in itertools.pairwise(numbers))
        return numbers[:1] == [1] and 2 in numbers and steps

    def _holds_counts(self, column: int) -> bool:
        marks = cells.MARKS if Role.WINNER in self._sure.values() else ()
        return self._sheet.mostly(
            column, lambda text: cells.is_count(text) or text.lower() in marks
        ) or self._sheet.mostly(column, lambda text: text[0].isdigit() and cells.is_place(text))

    def _holds_names(self, column: int) -> bool:
        """People play again, where remarks are each their own."""
        values = self._sheet.values[column]
        recur = len(values) < 20 or 4 * len(set(values)) <= 3 * len(values)
        return recur and self._sheet.mostly(column, lambda text: cells.is_name(text) or cells.is_names(text))

    def _people(self, *columns: int) -> set[str]:
        values = (value for column in columns for value in self._sheet.values[column])
        return {name_key(name) for value in values for name in cells.names_in(value)}

    def _with(self, *roles: Role) -> list[int]:
        return [column for column, role in self._sure.items() if role in roles]

    def _proposal(self, roles: Mapping[int, Role], trust: Trust = Trust.NONE) -> Proposal:
        return Proposal(Layout(self._sheet, {**roles, **self._chosen}), trust)

    def _under_their_names(self) -> Iterator[Proposal]:
        """A column for each player."""
        header, named = self._sheet.header, self._with(*_SEATING)
        taken = {word for each in named + self._words for word in self._sheet.words(each)}
        free = [each for each in self._counts if taken.isdisjoint(self._sheet.words(each))]
        # A poor player's scores may look like the matches' numbers, and so may anybody's places.
        rising = [each for each in self._with(Role.MATCH) if self._hints[each] is None]
        if free and all(self._sheet.mostly(each, cells.is_place) for each in free):
            free += rising
        elif len(free) == 1 and not self._words:
            free += rising[:1]
        # The winner's count may be in a column whose heading was forgotten.
        players = [each for each in free if header.at(each) or each - 1 in free]
        everyone = players + [each for each in self._with(Role.PLAYER, Role.PLACES) if header.at(each)]
        if len(everyone) < 2 or not self._chosen.keys().isdisjoint(named):
            return
        seatless = self._sure.keys() - self._with(*_SEATING, Role.SCORE, Role.SCORES, Role.PLACE)
        base = {each: self._sure[each] for each in seatless}
        headings = {name_key(player_in(header.at(each))) for each in everyone}
        roles = base | dict.fromkeys(players, Role.PLAYER)
        yield self._proposal(roles, Trust.FULL if self._people(*named) <= headings else Trust.NONE)
        for placed in (players, [each for each in players if each not in rising]):
            yield self._proposal(base | dict.fromkeys(placed, Role.PLACES))
        # Perhaps one of them is no player, or a player has a name that is also a heading.
        for column in [each for each in self._open if self._holds_counts(each)][: 4 * _MOST_TRIED]:
            other = Role.NOTHING if column in players else Role.PLAYER
            if header.at(column) and (other is Role.PLAYER or len(everyone) > 2):
                yield self._proposal(roles | {column: other})

    def _beside_their_names(self) -> Iterator[Proposal]:
        """Names in the cells: one seat to a row, or several."""
        if self._with(Role.PLAYER, Role.PLACES):
            return
        named, header = self._with(*_SEATING), self._sheet.header
        known = self._people(*named, *self._with(Role.WINNER))
        counts = [each for each in self._counts if name_key(player_in(header.at(each))) not in known]
        for words, numbers in itertools.product(_choices(self._words), _choices(counts + self._lists)):
            roles = self._sure | {each: self._seating(each) for each in words}
            roles |= {each: Role.SCORES if each in self._lists else Role.SCORE for each in numbers}
            layout = Layout(self._sheet, roles)
            scores, seats = layout.all(Role.SCORE, Role.SCORES), len(layout.names)
            are_players = (
                not named or len(scores) == seats or all(self._people(each) & known for each in words)
            )
            is_one_for_all = len(scores) == 1 and (not numbers or numbers[0] in self._lists)
            if seats and are_players and (len(scores) in (0, seats) or is_one_for_all or not words + numbers):
                trust = Trust.WEAK if not named and len(numbers) < len(counts) else Trust.FULL
                # Beside a winner alone, a word that never wins may be a host or a colour.
                losers = [each for each in words if roles[each] is Role.LOSER and not scores]
                if losers and all(self._is_stranger(each, known) for each in losers):
                    trust = Trust.NONE
                yield from self._variants(roles, scores, trust)

    def _is_stranger(self, column: int, known: set[str]) -> bool:
        return known.isdisjoint(self._people(column)) and not self._sheet.mostly(column, cells.is_names)

    def _seating(self, column: int) -> Role:
        winners = self._with(Role.WINNER)
        # Somebody who is never the row's winner, where nothing else says who played.
        if winners and not self._with(Role.NAME, Role.NAMES) and self._holds_names(winners[0]):
            pairs = ((name_key(row.at(winners[0])), name_key(row.at(column))) for row in self._sheet.rows)
            if not any(winner and winner in other for winner, other in pairs):
                return Role.LOSER
        return Role.NAMES if self._sheet.mostly(column, cells.is_names) else Role.NAME

    def _variants(self, roles: dict[int, Role], scores: list[int], trust: Trust) -> Iterator[Proposal]:
        if scores:
            # A rank has turned out to be the turn order, so scores are trusted over it.
            roles = {each: role for each, role in roles.items() if role is not Role.PLACE}
            yield self._proposal(roles | dict.fromkeys(scores, Role.PLACE))
        yield self._proposal(roles, trust)
        # A number may be the seat's, and not the match's.
        for column in [each for each, role in roles.items() if role is Role.MATCH][:_MOST_TRIED]:
            yield self._proposal(roles | {column: Role.NOTHING})


def _choices(columns: list[int]) -> list[list[int]]:
    """None of the columns, each alone, and all."""
    return [[], *([each] for each in columns[:_MOST_TRIED]), *([columns] if len(columns) > 1 else [])]
