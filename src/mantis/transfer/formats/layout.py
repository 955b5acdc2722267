"""The one reader of sheets: given each column's role, who sat in a match and how they did."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.results.counts import number_in, read_count, read_goal
from mantis.results.result import Seat, SeatKind
from mantis.transfer.formats import cells
from mantis.transfer.formats.cells import is_absent
from mantis.transfer.formats.grids import Row, letters
from mantis.transfer.formats.reading import Options
from mantis.transfer.formats.roles import Role, hint, place_headed, players_in
from mantis.transfer.formats.sheet import Sheet
from mantis.words.messages.importing import Skip


class Unclear(MantisError):
    """A slip in a match's rows, which says nothing about whether the columns have been understood."""


@dataclass
class Rows:
    """The rows of one match."""

    rows: list[Row]
    date_above: str
    stray: int = 0
    """A row beside them that is alone in its match."""

    def first(self, column: int | None) -> str:
        return next((row.at(column) for row in self.rows if row.at(column)), "")


class Layout:
    def __init__(self, sheet: Sheet, roles: Mapping[int, Role]) -> None:
        self.sheet, self.roles = sheet, roles
        self._first = {role: column for column, role in sorted(roles.items(), reverse=True)}
        self.players = self.all(Role.PLAYER, Role.PLACES)
        self._called = {
            header.number: dict(zip(self.players, players_in([*map(header.at, self.players)]), strict=True))
            for header in sheet.headers
        }
        seated_winner = [Role.WINNER] if Role.LOSER in self._first else []
        self.names = self.all(Role.NAME, Role.NAMES, Role.LOSER, *seated_winner)
        self._scores = self._beside_names(self.all(Role.SCORE, Role.SCORES))
        self._places = self._beside_names(self.all(Role.PLACE))
        headed = [
            "1" if roles[each] is Role.WINNER else place_headed(sheet.header.at(each)) for each in self.names
        ]
        # Beside scores or a winner, 1st and 2nd may be the order of turns.
        says_more = self.all(
            Role.SCORE,
            Role.SCORES,
            Role.PLACE,
            *([] if seated_winner else [Role.WINNER]),
        )
        self._headed_places = headed if headed[1:] and all(headed) and not says_more else []
        told = self.players + self.names + self.all(Role.SCORE, Role.SCORES, Role.PLACE)
        self.seating = {column: roles[column] for column in told}
        """The roles that say who played and how they did."""
        self.row_a_seat = not self.players and [roles[each] for each in self.names] == [Role.NAME]

    def all(self, *roles: Role) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role in roles)

    def first(self, role: Role) -> int | None:
        return self._first.get(role)

    def _beside_names(self, columns: list[int]) -> list[int | None]:
        """The columns in the order of the names' own: by a word that two headings share, or as they come."""
        words = {each: set(map(_stem, self.sheet.words(each))) for each in self.names + columns}
        tied = {}
        for column in columns:
            if len(owners := [each for each in self.names if words[each] & words[column]]) == 1:
                tied[owners[0]] = column
        loose = (column for column in columns if column not in tied.values())
        return [*(tied[name] if name in tied else next(loose, None) for name in self.names), *loose]

    def how_played(self, match: Rows, options: Options) -> tuple[str | None, int | None]:
        """Its rules and goal."""
        rules, goal = (
            match.first(self.first(Role.RULES)),
            read_goal(match.first(self.first(Role.GOAL))),
        )
        return name_key(rules) or options.rules, options.goal if goal is None else goal

    def is_mantis(self, match: Rows) -> bool:
        return not (game := match.first(self.first(Role.GAME))) or cells.is_mantis(game)

    def seats(self, rows: Sequence[Row]) -> list[Seat]:
        seats, *more = map(self._seats_in, rows)
        others = list(itertools.chain.from_iterable(more))
        if self.row_a_seat:
            seats += others
        # Where a game is listed from each side, each may tell only its own count.
        elif counts := {name_key(seat.name): seat.score for seat in others if seat.score is not None}:
            seats = [seat._replace(score=counts.get(name_key(seat.name), seat.score)) for seat in seats]
        for row in rows if Role.WINNER in self._first else ():
            for number in self._winners(row, [seat.name for seat in seats]):
                seats[number] = seats[number]._replace(won=True)
        # As in a column for each player, a blank among the scores is someone who didn't play.
        if self.row_a_seat and sum(seat.score is not None for seat in seats) > 1:
            return [seat for seat in seats if seat.score is not None or seat.won]
        return seats

    def _seats_in(self, row: Row) -> list[Seat]:
        seats = []
        for name, score, place in (*self._under_their_names(row), *self._beside_their_names(row)):
            kind = SeatKind.GUEST if cells.is_guest(name) else SeatKind.PLAYER
            seats.append(Seat(name, read_count(score, name), kind=kind, place=cells.place_in(place, name)))
        if not seats and not self.row_a_seat:
            raise Unclear(Skip.no_scores())
        return seats

    def _under_their_names(self, row: Row) -> Iterator[tuple[str, str, str]]:
        written = {column: text for column in self.players if (text := self._count(row, column))}
        only_marks = all(text.lower() in cells.MARKS for text in written.values())
        called = self._called[self.sheet.header_over(row).number]
        for column, text in written.items():
            if not (name := called[column]):
                raise Unclear(Skip.no_heading())
            text = "" if only_marks else text
            yield (name, text, "") if self.roles[column] is Role.PLAYER else (name, "", text)

    def _beside_their_names(self, row: Row) -> Iterator[tuple[str, str, str]]:
        names, scores = list[str](), list[str]()
        for column in self.names:
            if self.roles[column] is Role.NAME:
                # Nan and Na are names, where a dash is an empty seat.
                names.append(row.at(column).strip("-–—./ ") and row.at(column))
            else:
                names += cells.names_in(row.at(column))
        for each in self._scores:
            is_list = each is not None and self.roles[each] is Role.SCORES
            scores += cells.counts_in(self._count(row, each)) if is_list else [self._count(row, each)]
        if Role.SCORES in self._first:
            names, scores = [name for name in names if name], [score for score in scores if score]
            if scores and len(scores) != len(names):
                raise MantisError(Skip.uneven_lists(names=len(names), scores=len(scores)))
        if Role.NAMES in self._first and not any(scores):
            yield from ((name, score, "") for name, score in cells.counted_names(names))
            return
        places = [self._count(row, each) for each in self._places]
        if self._headed_places:
            # Those who share a place share its cell.
            pairs = zip(self.names, self._headed_places, strict=True)
            yield from ((name, "", place) for each, place in pairs for name in cells.names_in(row.at(each)))
            return
        yield from (seat for seat in itertools.zip_longest(names, scores, places, fillvalue="") if any(seat))

    def _count(self, row: Row, column: int | None) -> str:
        if is_absent(text := row.at(column)):
            return ""
        # A turned sheet's cells are named by their player alone.
        if column is not None and cells.is_unread(text) and not self.sheet.turned:
            raise Unclear(Skip.unread_cell(cell=f"{letters(column)}{row.number}", text=quoted(text)))
        return text

    def _winners(self, row: Row, names: Sequence[str]) -> list[int]:
        """Its winner's cell names them, or says whether the row's own player won."""
        text = row.at(self.first(Role.WINNER))
        if is_absent(text):
            return []
        if (named := cells.meant_by(text, names)) is not None:
            return [named]
        word, number = text.lower(), number_in(text)
        own = cells.meant_by(row.at(self.first(Role.NAME)), names)
        if own is not None and (word in cells.MARKS or number == 1):
            return [own]
        # A seat's number, where seats have columns of their own.
        if len(self.names) > 1 and number and number in range(2, len(names) + 1):
            return [int(number) - 1]
        if word in cells.LOST or number == 0:
            is_duel = len(self.names) == len(names) == 2 and own is not None and not self.all(Role.SCORE)
            return [int(not own)] if is_duel else []
        found = [cells.meant_by(name, names) for name in cells.names_in(text)]
        if None in found and word not in cells.SHARED:
            raise MantisError(Skip.stranger_won(winner=quoted(text)))
        return [each for each in found if each is not None]


def _stem(word: str) -> str:
    """So that "Losing score" finds "Loser"."""
    return role if (role := hint(word)) in (Role.WINNER, Role.LOSER) else word
