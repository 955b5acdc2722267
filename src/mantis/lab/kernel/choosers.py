"""The compiled twins of the built-in bots. They are handed public facts alone, never a card's face."""

from typing import Any

from mantis.lab.chance import below
from mantis.lab.kernel.cards import colours_of, held, tank_size
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.lanes import Ints, Rows, where
from mantis.lab.kernel.rules import Table, join_the_best


@inlined
def choose_random(table: Table, noise: Ints) -> Ints:
    return below(table.seats, noise)


@inlined
def choose_greedy(table: Table, tanks: Rows, mover: int, back: Ints, noise: Ints) -> Ints:
    first, second, third = colours_of(back)
    best = seats = count = back & 0
    for seat in range(table.seats):
        tank = tanks[seat]
        a, b, c = held(tank, first), held(tank, second), held(tank, third)
        if seat == mover:
            merit = ((a + b + c + 3) << 8) + 255
        else:
            gain = a + b + c + 3 - where(a == 0, 1, 0) - where(b == 0, 1, 0) - where(c == 0, 1, 0)
            merit = (gain << 8) + tank_size(tank)
        best, seats, count = join_the_best(best, seats, count, seat, merit)

    # The target is the seat that has this many of the best seats before it.
    to_pass, target = below(count, noise), back & 0
    for seat in range(table.seats - 1):
        to_pass -= (seats >> seat) & 1
        target = where(to_pass >= 0, seat + 1, target)
    return target


@inlined
def choose_counter(
    table: Table, tanks: Rows, scores: Rows, mover: int, back: Ints, weights: Any, prices: Rows
) -> Ints:
    """`weights` are those of the back's three colours, and `prices` lists a `Prices`."""
    first, second, third = colours_of(back)
    needs = table.goal - scores[mover]
    tank = tanks[mover]
    target = (back & 0) + mover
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


_SCORED, _KEPT, _STOLEN, _RAID, _GIFT, _THREAT, _WIN = range(7)


@inlined
def _price_of_score(stack: Ints, needs: Ints, prices: Rows) -> Ints:
    taken = stack + 1
    return where(stack > 0, taken * prices[_SCORED] + where(taken >= needs, prices[_WIN], 0), prices[_KEPT])


@inlined
def _price_of_steal(table: Table, stack: Ints, needs: Ints, owner_needs: Ints, prices: Rows) -> Ints:
    taken = stack + 1
    loot = taken * prices[_STOLEN] + prices[_RAID] + where(owner_needs <= taken, prices[_THREAT], 0)
    loot += where(taken >= needs, prices[_WIN] & (-1 if table.steals_score else 0), 0)
    gift = prices[_GIFT] + where(owner_needs <= 2, prices[_THREAT], 0)
    return where(stack > 0, loot, 0 - gift)
