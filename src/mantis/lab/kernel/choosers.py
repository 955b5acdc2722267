"""The compiled twins of the built-in bots. They are handed public facts alone, never a card's face."""

from typing import Any

from mantis.lab.chance import below
from mantis.lab.cribs import CRIB_LINES, Count
from mantis.lab.kernel.cards import colours_of, held, tank_size
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.rules import TableRules, join_the_best
from mantis.lab.kernel.vectors import Ints, Rows, where


@inlined
def choose_random(table: TableRules, noise: Ints) -> Ints:
    return below(table.seats, noise)


@inlined
def choose_greedy(table: TableRules, tanks: Rows, mover: int, back: Ints, noise: Ints) -> Ints:
    first, second, third = colours_of(back)
    best = seats = count = 0
    for seat in range(table.seats):
        tank = tanks[seat]
        a, b, c = held(tank, first), held(tank, second), held(tank, third)
        if seat == mover:
            merit = ((a + b + c + 3) << 8) + 255
        else:
            gain = a + b + c + 3 - where(a == 0, 1, 0) - where(b == 0, 1, 0) - where(c == 0, 1, 0)
            merit = (gain << 8) + tank_size(tank)
        best, seats, count = join_the_best(best, seats, count, seat, merit)
    return _any_of(table, seats, count, noise)


@inlined
def choose_crib(
    table: TableRules, tanks: Rows, scores: Rows, mover: int, back: Ints, lines: Any, noise: Ints
) -> Ints:
    """Lanes cannot stop at the first line that applies, so each line overrules those below it."""
    target = mover
    for line in range(CRIB_LINES - 1, -1, -1):
        steals, counted, least, times = lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3]
        mine = _count(table, counted, tanks[mover], scores[mover], back)
        if not steals:
            target = where(mine >= least, mover, target)
            continue
        best = seats = count = 0
        for seat in range(table.seats):
            if seat != mover:
                passes = _count(table, counted, tanks[seat], scores[seat], back) >= mine * times + least
                merit = _count(table, lines[line, 4], tanks[seat], scores[seat], back) + 1
                best, seats, count = join_the_best(best, seats, count, seat, where(passes, merit, 0))
        target = where(best > 0, _any_of(table, seats, count, noise), target)
    return target


@inlined
def _count(table: TableRules, counted: int, tank: Ints, points: Ints, back: Ints) -> Ints:
    first, second, third = colours_of(back)
    a, b, c = held(tank, first), held(tank, second), held(tank, third)
    if counted == Count.COLOURS:
        return where(a > 0, 1, 0) + where(b > 0, 1, 0) + where(c > 0, 1, 0)
    if counted == Count.CARDS:
        return a + b + c
    if counted == Count.POINTS:
        return points
    tallest = where(a > b, a, b)
    tallest = where(tallest > c, tallest, c)
    if counted == Count.TALLEST:
        return tallest
    return where((tallest > 0) & (points + tallest + 1 >= table.goal), 1, 0)


@inlined
def _any_of(table: TableRules, seats: Ints, count: Ints, noise: Ints) -> Ints:
    """One of the `count` seats that have a bit in `seats`, by chance."""
    # The target is the seat that has this many of those seats before it.
    to_pass, target = below(count, noise), 0
    for seat in range(table.seats - 1):
        to_pass -= (seats >> seat) & 1
        target = where(to_pass >= 0, seat + 1, target)
    return target


@inlined
def choose_counter(
    table: TableRules, tanks: Rows, scores: Rows, mover: int, back: Ints, weights: Any, prices: Any
) -> Ints:
    """`weights` are those of the back's three colours, and `prices` has the fields of `Prices`."""
    first, second, third = colours_of(back)
    needs = table.goal - scores[mover]
    tank = tanks[mover]
    target = mover
    best = (
        weights[0] * _price_of_score(held(tank, first), needs, prices)
        + weights[1] * _price_of_score(held(tank, second), needs, prices)
        + weights[2] * _price_of_score(held(tank, third), needs, prices)
    )
    for step in range(1, table.seats):
        seat = mover + step if mover + step < table.seats else mover + step - table.seats
        tank, owner_needs = tanks[seat], table.goal - scores[seat]
        value = (
            weights[0] * _price_of_steal(table, held(tank, first), needs, owner_needs, prices)
            + weights[1] * _price_of_steal(table, held(tank, second), needs, owner_needs, prices)
            + weights[2] * _price_of_steal(table, held(tank, third), needs, owner_needs, prices)
        )
        target, best = where(value > best, seat, target), where(value > best, value, best)
    return target


@inlined
def _price_of_score(stack: Ints, needs: Ints, prices: Any) -> Ints:
    taken = stack + 1
    return where(stack > 0, taken * prices.scored + where(taken >= needs, prices.win, 0), prices.kept)


@inlined
def _price_of_steal(table: TableRules, stack: Ints, needs: Ints, owner_needs: Ints, prices: Any) -> Ints:
    taken = stack + 1
    loot = taken * prices.stolen + prices.raid + where(owner_needs <= taken, prices.threat, 0)
    loot += where(taken >= needs, prices.win if table.steals_score else 0, 0)
    gift = prices.gift + where(owner_needs <= 2, prices.threat, 0)
    return where(stack > 0, loot, 0 - gift)
