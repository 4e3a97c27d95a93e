"""Every way that an attack can come out, laid end to end so that one random number settles it."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.rolls.odds import roll_odds, unrolled_dice, wall_odds
from gmkit.games.twenty_below.tables import Edge

Floats = NDArray[np.float64]
_SLICES = 256
_SHORT_OF_ONE = 1 - 1e-9  # So that no rounding carries a draw into the next pairing's stretch.


class Pairing(NamedTuple):
    """All that the odds of one attack on one target turn on. Against `armor`, the `wall` is its Hardness."""

    tn: int | None
    edge: Edge | None
    dice: int
    wall: int
    bonus: int
    klotho: int
    infusion: int
    armor: bool
    critical: bool = False
    """With no `tn`: whether the hit is known to be a critical."""


class Results(NamedTuple):
    """Each way that an attack comes out, as a place in these arrays."""

    through: NDArray[np.int16]
    near: NDArray[np.int16]
    """Dice that Infusion would carry over the Wall."""
    dent: NDArray[np.bool_]
    twenty: NDArray[np.bool_]


class AttackSampler:
    """The results of pairing `p` share out the stretch from `p` to `p + 1`, each by its chance.

    Each stretch is also cut into equal slices. Nearly every slice lies within one result, so a draw is one look-up.
    """

    def __init__(self, pairings: list[Pairing]) -> None:
        self.results = Results(
            np.zeros(0, np.int16), np.zeros(0, np.int16), np.zeros(0, np.bool_), np.zeros(0, np.bool_)
        )
        self._ends, self._of_slice, self.count = np.zeros(0), np.zeros(0, np.intp), 0
        self.extend(pairings)

    def extend(self, pairings: list[Pairing]) -> None:
        ways, first = [attack_results(each) for each in pairings], self.count
        self.count += len(ways)
        self.results = Results(*map(np.concatenate, zip(self.results, *(each for _, each in ways), strict=True)))
        ends = [(place + _running(chance)) * _SLICES for place, (chance, _) in enumerate(ways, first)]
        self._ends = np.concatenate([self._ends, *ends])
        at_cuts = self._ends.searchsorted(np.arange(first * _SLICES, self.count * _SLICES + 1), side="right")
        self._of_slice = np.concatenate([self._of_slice, np.where(at_cuts[:-1] == at_cuts[1:], at_cuts[:-1], -1)])

    def draw(self, pairings: NDArray[np.intp], random: np.random.Generator) -> NDArray[np.intp]:
        """A place in `results` for each attack."""
        points = random.random(len(pairings))
        points *= _SLICES * _SHORT_OF_ONE
        points += pairings * _SLICES
        drawn: NDArray[np.intp] = self._of_slice.take(points.astype(np.intp))
        (split,) = (drawn < 0).nonzero()
        drawn[split] = self._ends.searchsorted(points.take(split), side="right")
        return drawn


def _running(chances: Floats) -> Floats:
    total = chances.cumsum()
    running: Floats = total / total[-1]
    return running


@lru_cache(maxsize=4096)
def attack_results(pairing: Pairing) -> tuple[Floats, Results]:
    """The results of one pairing with their chances. The last is a roll of 20."""
    tn, edge, dice, wall, bonus, klotho, infusion, armor, known_critical = pairing
    success, critical, twenty = (1.0, 1.0, 0.0) if known_critical else _to_hit(tn, edge)
    free = unrolled_dice(dice)
    joint = (success - critical) * _over_and_near(dice, wall, bonus, infusion)
    joint[free:, : dice - free + 1] += critical * _over_and_near(dice - free, wall, bonus + klotho, infusion)
    joint[0, 0] += max(0.0, 1 - success - twenty)
    possible = np.nonzero(joint)
    chances = np.append(joint[possible], twenty)
    through, near = (np.append(each, 0).astype(np.int16) for each in possible)
    is_twenty = np.arange(len(chances)) == len(chances) - 1
    if armor:
        return chances, Results(through * 0, near * 0, through > 0, is_twenty)
    return chances, Results(through, near, np.zeros_like(is_twenty), is_twenty)


@lru_cache(maxsize=256)
def _to_hit(tn: int | None, edge: Edge | None) -> tuple[float, float, float]:
    if tn is None:
        return 1.0, 0.0, 0.0
    odds = roll_odds(tn, edge)
    return float(odds.success), float(odds.critical), float(odds.catastrophe)


@lru_cache(maxsize=1024)
def _over_and_near(dice: int, wall: int, bonus: int, infusion: int) -> Floats:
    """At `[i, j]`, the chance that `i` dice beat the Wall and `j` more are near enough for Infusion."""
    plain, infused = (wall_odds(1, wall, bonus, infusion, ki).at_least(1) for ki in (0, 1))
    over, near, short = float(plain), float(infused - plain), float(1 - infused)
    joint = np.zeros((dice + 1, dice + 1))
    for i in range(dice + 1):
        for j in range(dice - i + 1 if near else 1):
            joint[i, j] = comb(dice, i) * comb(dice - i, j) * over**i * near**j * short ** (dice - i - j)
    return joint
