"""Who acts when, in each of many fights, and how many fights are played at once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.forecasts.lineup import Ints, Lineup
from gmkit.games.twenty_below.forecasts.numpy_engine.timers import first_round
from gmkit.games.twenty_below.tables import BRACKETS
from gmkit.games.twenty_below.turns.initiative import initiative_edge
from gmkit.games.twenty_below.turns.order import by_initiative

_BATCH_FIGHTS = 16_384
_BATCH_CELLS = 1_000_000


def batches(fights: int, combatants: int) -> Iterator[int]:
    """So many fights at a time that memory stays flat."""
    most = min(_BATCH_FIGHTS, _BATCH_CELLS // max(1, combatants))
    return (min(most, fights - done) for done in range(0, fights, most))


def places_of(values: Ints) -> Ints:
    """Where they are not 0. NumPy finds that several times as fast among booleans."""
    places: Ints = (values if values.dtype == np.bool_ else values != 0).nonzero()[0]
    return places


class Turns:
    """At a table, some have their Initiative already or have acted, and brackets may have been declared."""

    def __init__(self, lineup: Lineup) -> None:
        state, members = lineup.state, lineup.members
        self.arrives = np.array([first_round(state, each) for each in members])
        self._acted = np.array([each.acted for each in members])
        self._bracket = np.array([BRACKETS.index(each.acts_in) for each in members])
        self._rolls = np.array([each.initiative is None for each in members])
        self._edge = np.sign([initiative_edge(each) for each in members])
        self._initiative = np.array(
            [e.score("initiative") if e.initiative is None else e.initiative for e in members], np.int32
        )
        tied = by_initiative(state.but(round=1, roster=[each.but(initiative=0) for each in members]))
        rank = {each.id: place for place, each in enumerate(tied)}
        self._tie_rank = np.array([rank[each.id] for each in members], np.int32)

    def roll(self, count: int, random: np.random.Generator) -> tuple[Ints, Ints]:
        """For each turn of the first round and of the later ones, who takes it in each fight."""
        size = len(self.arrives)
        rolled = random.integers(1, 11, (count, size), np.int8)
        if self._edge.any():
            second = random.integers(1, 11, (count, size), np.int8)
            rolled = np.where((second - rolled) * self._edge > 0, second, rolled)
        lateness = self._tie_rank - self._initiative * size - rolled * (self._rolls * np.int32(size))
        later = _in_order(lateness)
        return _in_order(lateness + self._bracket * 2**20) if np.ptp(self._bracket) else later, later

    def acts(self, number: int) -> NDArray[np.bool_]:
        """Who has a turn in this round."""
        acts: NDArray[np.bool_] = (self.arrives <= number) & ~(self._acted & (number == 1))
        return acts


def _in_order(lateness: Ints) -> Ints:
    return np.ascontiguousarray(lateness.argsort().T, np.int16)
