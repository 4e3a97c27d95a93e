"""A group fitted to a party: how long it takes, and how near a forecast with another seed finds it.

`python -m tests.benchmarks.npc_groups [SEEDS] [FIGHTS]`. The second forecast uses whichever engine it would choose.
"""

import sys
import time

import gmkit
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import ms, report, seconds
from tests.games.twenty_below.play import EXAMPLES

KINDS = ("gang", "patrol", "cult", "pack", "horde")
COSTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)


def measure(file, seeds, fights):
    party, times, near, said = gmkit.read_encounter(EXAMPLES / file), [], 0, 0
    fight = party + tb.generate_group("gang", party, seed=0)
    baseline = seconds(lambda: tb.forecast(fight, 10_000, 1, "spend", engine="numpy"))
    for seed in range(seeds):
        cost, start = COSTS[seed % len(COSTS)], time.perf_counter()
        group = tb.generate_group(KINDS[seed % len(KINDS)], party, cost, seed)
        times.append(time.perf_counter() - start)
        near += abs(tb.forecast(party + group, fights, seed + 10_000, "spend").cost - cost) <= 0.1
        said += bool(group.warnings)
    figure = f"{ms(times):.0f} ms, most {1000 * max(times):.0f}"
    report(f"A fitted group, {file}", figure, f"10,000 fights {1000 * baseline:.0f} ms", "1 s", max(times) <= 1)
    report(
        "  within 0.1 of the cost", f"{near} of {seeds}", f"{said} said that they were not", "90%", near >= 0.9 * seeds
    )


if __name__ == "__main__":
    seeds, fights = (*map(int, sys.argv[1:]), *(35, 100)[len(sys.argv) - 1 :])
    for file in ("party.csv", "gifted-party.csv"):
        measure(file, seeds, fights)
