"""What each attack is worth on each target, filled in the first time that some fight asks."""

from functools import lru_cache

import numpy as np

from gmkit.core import limits
from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.lookups import Lookup, Lookups
from gmkit.games.twenty_below.forecasts.policy.worth import Numbers, worth


class Worths:
    """`table` has a row for everyone's first attack, one for their second, and so on.

    Each attacker, target and Hardness has a run of its columns, one for each count of Levels that the target has.
    """

    def __init__(self, lookups: Lookups) -> None:
        self._between, cast = lookups.between, lookups.cast
        self._hardnesses = cast.hardnesses
        self._levels = np.arange(min(int(cast.most.max()), limits.DICE) + 1)
        self._run = Lookup(self._new_run)
        self._new_runs: list[Ints] = []
        self.table = np.zeros((cast.most_attacks, 0), np.int32)

    def runs(self, firsts: Ints, hardness: Ints) -> Ints:
        """The first column of each, from the entry of the first attack."""
        found = self._run(firsts * len(self._hardnesses) + hardness)
        if self._new_runs:
            self.table, self._new_runs = np.hstack([self.table, *self._new_runs]), []
        return found

    def columns(self, runs: Ints, levels: Ints) -> Ints:
        columns: Ints = runs + self._levels.take(levels, mode="clip")
        return columns

    def _new_run(self, key: int) -> int:
        first, hardness = divmod(key, len(self._hardnesses))
        run = np.zeros((len(self.table), len(self._levels)), np.int32)
        for place, it in enumerate(self._between[first]):
            if it:
                run[place] = _by_levels(it, self._hardnesses[hardness], len(self._levels))
        self._new_runs.append(run)
        return int(self.table.shape[1]) + (len(self._new_runs) - 1) * len(self._levels)


@lru_cache(maxsize=4096)
def _by_levels(it: Numbers, hardness: int | None, count: int) -> Ints:
    """More Levels than it has dice make no difference."""
    return np.array([worth(it, hardness, min(levels, it.dice)) for levels in range(count)])
