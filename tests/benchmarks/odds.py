"""Exact attack odds, with nothing cached, against icepool."""

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.rolls.core_roll import totals
from tests.benchmarks.figures import ms, report, seconds
from tests.games.twenty_below.rolls.test_odds import by_icepool


def uncached(*case):
    totals.cache_clear()
    return tb.attack_odds(*case)


if __name__ == "__main__":
    for dice in (5, 10, 30):
        cases = [(6, 7, dice, wall, edge, 0, 2, 3, 2) for wall in range(2, 9) for edge in (None, "advantage")]
        ours, theirs = (
            ms([seconds(lambda c=c, odds=odds: odds(*c)) for c in cases]) for odds in (uncached, by_icepool)
        )
        figure = f"{ours:.2f} ms, {theirs / ours:.0f}× as fast"
        report(f"Attack odds, {dice} dice", figure, f"icepool {theirs:.1f} ms", "10× as fast", theirs >= 10 * ours)
