"""How fair an evening's draw is, and how long it takes."""

import time

from mantis.evenings.draws import draw
from tests.evenings.fairness import meetings, place_gaps, repeats, size_gap

SEEDS = range(3)
EVENINGS = (
    *((8, 3), (12, 4), (13, 4), (14, 4), (15, 5), (16, 5), (17, 3), (18, 4), (20, 5), (21, 3), (22, 5)),
    *((24, 4), (24, 5), (24, 6), (25, 5), (32, 8), (40, 8), (61, 12), (200, 5), (199, 20)),
)

if __name__ == "__main__":
    draw(range(4), 1, 0)
    print(f"The worst of {len(SEEDS)} seeds. A gap is between those who had a thing most and least often.")
    print("players rounds  repeats  most meetings  start gap  place gap  size gap  processor s")
    for count, rounds in EVENINGS:
        players, rows = range(count), []
        for seed in SEEDS:
            started = time.process_time()
            drawn = draw(players, rounds, seed)
            seconds, gaps = time.process_time() - started, place_gaps(players, drawn)
            most = max(meetings(drawn).values())
            rows.append((repeats(drawn), most, gaps[0], max(gaps), size_gap(players, drawn), seconds))
        worst = map(max, zip(*rows, strict=True))
        print("{:7} {:6} {:8} {:14} {:10} {:10} {:9} {:12.2f}".format(count, rounds, *worst))
