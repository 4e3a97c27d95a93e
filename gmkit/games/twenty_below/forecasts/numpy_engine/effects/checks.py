"""How a roll of two dice, or of three with an edge, comes out."""

from itertools import product

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.rolls.core_roll import kept
from gmkit.games.twenty_below.tables import EDGES, Edge

ROLLS = 1000
"""The ways in which three dice can fall."""
PASSED, CRITICAL, FAILED, TWENTY = range(4)
_TOTALS = {
    edge: np.array([sum(kept(dice, edge) if edge else dice[:2]) for dice in product(range(1, 11), repeat=3)])
    for edge in (None, *EDGES)
}


class Checks:
    """A check's number is where its results for all the `ROLLS` begin. Check 0 always fails."""

    def __init__(self) -> None:
        self._results = np.full(ROLLS, FAILED, np.int8)
        self._numbers: dict[tuple[int | None, Edge | None, int], int] = {}

    def number(self, tn: int | None, edge: Edge | None, critical_on: int = 0) -> int:
        """With no TN, it passes unrolled. A 2 passes and a 20 fails at any TN."""
        if (key := (tn, edge, critical_on)) not in self._numbers:
            results, totals = np.full(ROLLS, PASSED, np.int8), _TOTALS[edge]
            if tn is not None:
                results[totals <= critical_on] = CRITICAL
                results[totals > max(2, tn)] = FAILED
                results[totals == 20] = TWENTY
            self._numbers[key], self._results = len(self._results), np.concatenate([self._results, results])
        return self._numbers[key]

    def results(self, checks: Ints, rolls: Ints) -> Ints:
        return self._results.take(checks + rolls)
