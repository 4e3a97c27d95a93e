"""Timing, printing, and the crowd that the benchmarks play with."""

import shutil
import statistics
import time

from gmkit.games import twenty_below as tb
from tests.games.twenty_below.play import EXAMPLES
from tests.samples import EFFECTS

GIFTS = "Hammerhand: 3; Cornered Stag: 4; Moth Choir: 1; Quarrel Ledger: 3"
"""An attack, a bonus that follows Health, a resistance with a trigger, and a mark."""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def ms(times, percentile=50):
    return 1000 * statistics.quantiles(times, n=100, method="inclusive")[percentile - 1]


def report(what, figure, baseline, bound, met):
    print(f"{what:<52}{figure:<24}{baseline:<34}{bound:<22}{'met' if met else 'MISSED'}", flush=True)


def start_a_crowd(table, size):
    """The sample party against as many copies of the dock ambush's foes as make `size` combatants."""
    table.load(EXAMPLES / "party.csv")
    foes = table.read(EXAMPLES / "dock-ambush.csv").frame()
    foes["count"] = [(size - 4 + place) // 4 for place in range(4)]
    table.load(foes)
    table.do(tb.start_fight)
    assert len(table.state.roster) == size


def start_a_gifted_crowd(table, size):
    start_a_crowd(table, size)
    shutil.copy(EFFECTS, table.effects.path)
    for each in table.state.roster:
        table.do(tb.edit, each.id, gifts=GIFTS, gifted=True)
    assert {len(each.abilities) for each in table.state.roster} == {4}
