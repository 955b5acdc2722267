"""Which of a sheet's rows are one match."""

import itertools
import operator
from collections.abc import Iterator, Sequence

from mantis.core.errors import MantisError
from mantis.core.names import name_key
from mantis.results.counts import number_in
from mantis.results.date_parsing import day_in
from mantis.transfer.formats.cells import is_guest
from mantis.transfer.formats.grids import Row
from mantis.transfer.formats.layout import Layout, Rows
from mantis.transfer.formats.roles import SERIALS, Role

# A row is compared with this many earlier games of the same people on its day.
_MOST_COMPARED = 20


def matches(layout: Layout, rows: Sequence[Row]) -> list[Rows]:
    if layout.row_a_seat:
        return _gathered(layout, rows)
    found, date = [], ""
    for row in rows:
        found.append(Rows([row], date := row.at(layout.first(Role.DATE)) or date))
    return _folded(layout, found) if len(layout.all(Role.NAME)) > 1 else found


def _repeats(column: int, rows: Sequence[Row]) -> bool:
    """A column that is new on every row numbers the rows, not the matches."""
    return 0 < len({row.at(column) for row in rows} - {""}) < len(rows)


def _gathered(layout: Layout, rows: Sequence[Row]) -> list[Rows]:
    """Rows with the same date and keys, each of which may be written just once."""
    keys = [each for each in layout.all(Role.MATCH, Role.TIME) if _repeats(each, rows)]
    label: tuple[object, ...] = ("",) * (len(keys) + 1)
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        written = [
            row.at(layout.first(Role.DATE)),
            *(number_in(row.at(key)) or row.at(key) for key in keys),
        ]
        label = tuple(cell or above for cell, above in zip(written, label, strict=True))
        groups.setdefault(label, []).append(row)
    [names] = layout.names
    spacing = min((below.number - above.number for above, below in itertools.pairwise(rows)), default=1)
    # A key such as the table's number alone leaves several matches in a group.
    complete = keys and 2 * sum(_seats_twice(group, names) for group in groups.values()) < len(groups)
    parts = [
        (label, Rows(part, str(label[0])))
        for label, group in groups.items()
        for part in ([group] if complete else _split(group, names, spacing))
    ]
    parts.sort(key=lambda part: part[1].rows[0].number)
    # A slip in one row's number or date would otherwise leave its match a player short.
    for pair in itertools.pairwise(parts):
        for (label, lone), (other, beside) in (pair, pair[::-1]):
            fits = len(lone.rows) == 1 < len(beside.rows) and not _seats_twice(lone.rows + beside.rows, names)
            if fits and (not keys or any(map(operator.eq, label, other))):
                beside.stray = lone.rows[0].number
    return [match for _, match in parts]


def _seats_twice(rows: Sequence[Row], names: int) -> bool:
    keys = [name_key(name) for row in rows if (name := row.at(names)) and not is_guest(name)]
    return len(set(keys)) < len(keys)


def _split(rows: Sequence[Row], names: int, spacing: int) -> Iterator[list[Row]]:
    """A new match starts after a gap, or at a player who already has a row."""
    part, seated = [rows[0]], {name_key(rows[0].at(names))}
    for above, row in itertools.pairwise(rows):
        name = row.at(names)
        if row.number > above.number + spacing or (name_key(name) in seated and not is_guest(name)):
            yield part
            part, seated = [], set()
        part.append(row)
        seated.add(name_key(name))
    yield part


def _folded(layout: Layout, listed: list[Rows]) -> list[Rows]:
    """A game that is listed once from each side is one game."""
    sheet, sides = layout.sheet, layout.all(Role.NAME)
    keys = [
        each
        for each in layout.all(Role.MATCH)
        if not SERIALS.issuperset(sheet.words(each)) or _repeats(each, sheet.rows)
    ]
    folded, earlier = [], dict[object, list[Rows]]()
    for match in listed:
        [row] = match.rows
        people = frozenset(name_key(row.at(each)) for each in sides)
        alike = earlier.setdefault((day_in(match.date_above), people, *map(row.at, keys)), [])
        if same := next((each for each in alike[-_MOST_COMPARED:] if _mirrors(layout, row, each)), None):
            same.rows.append(row)
        else:
            folded.append(Rows([row], match.date_above))
            alike.append(folded[-1])
    # Where seats are just numbered, the same result with the other player first may well be a rematch.
    is_the_rule = layout.all(Role.SCORE, Role.SCORES) and 3 * len(folded) <= 2 * len(listed)
    return folded if is_the_rule or any("opponent" in sheet.words(each) for each in sides) else listed


def _mirrors(layout: Layout, row: Row, match: Rows) -> bool:
    """Whether the row is somebody else's, and agrees with the match."""
    if name_key(row.at(layout.names[0])) in {name_key(each.at(layout.names[0])) for each in match.rows}:
        return False
    try:
        theirs = {name_key(seat.name): seat for seat in layout.seats(match.rows[:1])}
        pairs = [(seat, theirs.get(name_key(seat.name), seat)) for seat in layout.seats([row])]
    except MantisError:
        return False
    counts_agree = all(a.score == b.score or None in (a.score, b.score) for a, b in pairs)
    has_winners = any(a.won for a, _ in pairs) and any(b.won for _, b in pairs)
    return counts_agree and not (has_winners and any(a.won != b.won for a, b in pairs))
