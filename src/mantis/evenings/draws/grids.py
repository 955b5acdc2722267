"""Rounds in which nobody meets twice, from the lines of a finite plane.

Where nearly every pair must meet, as with 16 players over 5 rounds, a search seldom finds these.
"""

# The polynomials, as bits, that make fields of 4 and 8 numbers. A prime number of tables needs none.
_POLYNOMIALS = {4: 0b111, 8: 0b1011}


def rounds_of(sizes: list[int], rounds: int) -> list[list[int]] | None:
    """Each round's players, table after table. None if there is no plane for these tables."""
    side, players = len(sizes), sum(sizes)
    if side < sizes[0] or not (side in _POLYNOMIALS or all(side % each for each in range(2, side))):
        return None

    def line_through(player: int, slope: int) -> int:
        column, row = divmod(player, side)
        if slope == side:
            return column
        if side in _POLYNOMIALS:
            return row ^ _product(slope, column, side)
        return (row + slope * column) % side

    def seated(slope: int) -> list[int]:
        lines = [[each for each in range(players) if line_through(each, slope) == n] for n in range(side)]
        return [player for line in sorted(lines, key=len, reverse=True) for player in line]

    # The columns are one more round, if they are the size of the tables.
    slopes = side + (side == sizes[0] and players >= side * side - 1)
    return [seated(number % slopes) for number in range(rounds)]


def _product(one: int, other: int, side: int) -> int:
    product = 0
    while other:
        product ^= one * (other & 1)
        one, other = one << 1, other >> 1
        if one & side:
            one ^= _POLYNOMIALS[side]
    return product
