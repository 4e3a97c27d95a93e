"""Many fights of one cast played at once: one turn, of every fight that is still going, at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.forecasts.cast import Cast, Phase
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS

Ints = NDArray[Any]
_BATCH_FIGHTS = 16_384
_BATCH_CELLS = 1_000_000


def batches(fights: int, combatants: int) -> Iterator[int]:
    """So many fights at a time that memory stays flat."""
    most = min(_BATCH_FIGHTS, _BATCH_CELLS // max(1, combatants))
    return (min(most, fights - done) for done in range(0, fights, most))


@dataclass
class Tracks:
    """What a fight changes and the next one inherits, with a row for each fight and a column for each fighter."""

    health: Ints
    ki: Ints
    dents: Ints

    @classmethod
    def fresh(cls, cast: Cast, fights: int) -> "Tracks":
        shape = (fights, 1)
        return cls(np.tile(cast.health, shape), np.tile(cast.ki, shape), np.zeros((fights, cast.size), np.int32))


class Fights:
    """Arrays with a value for each fighter in each fight are flat: `who` of `fight` is at `fight * size + who`.

    Each side of each fight has a `line` of those who can be attacked, `standing` long. Foes pick any place in
    the party's line. The foes' line ends with the one who has the least Health, who stays so until they drop.
    """

    def __init__(self, cast: Cast, start: Tracks, random: np.random.Generator) -> None:
        self.cast, self.start, self.random = cast, start, random
        self.count = count = len(start.health)
        self.health = start.health.flatten()
        self.cover = (start.dents + cast.cover).ravel()
        self.allowed = np.minimum(start.ki, cast.tactics.most_ki) // cast.ki_price
        self.spends = self.allowed.flatten()
        self.unbalanced_until = np.tile(cast.unbalanced_until, count)
        self.line = np.zeros(count * cast.size, np.int16)
        self.standing = np.zeros(count * 2, np.int16)
        self.rounds = np.zeros(count, np.int8)

    def play(self, tell: Callable[[int], object]) -> None:
        """Play every fight to its end. After each round, `tell` hears how many are over."""
        cast, phase = self.cast, self.cast.phases[1]
        going = self._undecided(np.arange(self.count))
        rolled = self.random.integers(1, 11, (self.count, cast.size), np.int8) * cast.rolls_initiative
        lateness = (cast.tie_rank - (cast.initiative + rolled) * cast.size).astype(np.int32)
        order = _in_order(lateness)
        for number in range(1, MOST_ROUNDS + 1):
            if not len(going):
                break
            phase = cast.phases.get(number, phase)
            if number == 1 or number in cast.arrives:
                self._form_lines(going, number)
            acts, turns = phase.attacks & (cast.arrives <= number), order
            if number == 1:  # At a table, some have acted already, and brackets may have been declared.
                acts = acts & ~cast.acted
                turns = _in_order(lateness + cast.bracket * 2**20) if np.ptp(cast.bracket) else order
            bases = going * cast.size
            for turn in turns:
                who = turn.take(going).astype(np.intp)
                (able,) = ((self.health.take(bases + who) > 0) & acts.take(who)).nonzero()
                for _ in range(cast.tactics.attacks if len(able) else 0):
                    self._attack(going.take(able), who.take(able), phase, number)
            self.rounds[going] = number
            going = self._undecided(going)
            tell(self.count - len(going))

    @property
    def end(self) -> Tracks:
        cast, shape = self.cast, self.start.health.shape
        spent = (self.allowed - self.spends.reshape(shape)) * cast.ki_price
        return Tracks(self.health.reshape(shape), self.start.ki - spent, self.cover.reshape(shape) - cast.cover)

    @property
    def won(self) -> NDArray[np.bool_]:
        party, foes = self._sides_up(np.arange(self.count))
        return party & ~foes

    def _sides_up(self, fights: Ints) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether each side has anyone left, here or still to arrive."""
        up = np.ascontiguousarray(self.health.reshape(self.count, -1).take(fights, axis=0).T) > 0
        return np.logical_or.reduce(up[: self.cast.party]), np.logical_or.reduce(up[self.cast.party :])

    def _undecided(self, fights: Ints) -> Ints:
        party, foes = self._sides_up(fights)
        return fights[party & foes]

    def _form_lines(self, going: Ints, number: int) -> None:
        cast = self.cast
        health = self.health.reshape(self.count, -1).take(going, axis=0).clip(0) * (cast.arrives <= number)
        weakest_last = -(health.astype(np.int32) * cast.size + np.arange(cast.size, dtype=np.int32))
        line, standing = self.line.reshape(self.count, -1), self.standing.reshape(self.count, 2)
        for side, members in enumerate((slice(0, cast.party), slice(cast.party, cast.size))):
            line[going, members] = weakest_last[:, members].argsort() + members.start
            standing[going, side] = np.count_nonzero(health[:, members], axis=1)

    def _attack(self, fights: Ints, who: Ints, phase: Phase, number: int) -> None:
        """One attack in each of these fights, by `who`."""
        cast, by_party = self.cast, who < self.cast.party
        facing = fights * 2 + by_party
        opponents = self.standing.take(facing)
        if not opponents.all():
            (some,) = (opponents > 0).nonzero()
            fights, who, by_party, facing, opponents = (
                a.take(some) for a in (fights, who, by_party, facing, opponents)
            )
        base = fights * cast.size
        front = base + by_party * cast.party
        last = front + opponents - 1
        anyone = front + (self.random.random(len(fights)) * opponents).astype(np.intp)
        picked = np.maximum(anyone, last * by_party)
        attacker, target = base + who, base + self.line.take(picked)

        guard = cast.guard_of.take(self.cover.take(target))
        unbalanced = self.unbalanced_until.take(attacker) >= number
        pairing = phase.pairings.take((who * phase.pairings.shape[1] + guard) * 2 + unbalanced)
        drawn, results = cast.chances.draw(pairing, self.random), cast.chances.results
        self.unbalanced_until[attacker.compress(results.twenty.take(drawn))] = number + 1
        self.cover[target.compress(results.dent.take(drawn))] += 1

        health, through = self.health.take(target), results.through.take(drawn)
        if cast.tactics.most_ki:
            through = self._with_ki(attacker, target, health, through, results.near.take(drawn))
        self.health[target] = left = np.maximum(health - through, 0)
        (dropped,) = (left == 0).nonzero()
        self.line[picked.take(dropped)] = self.line.take(last.take(dropped))
        self.standing[facing.take(dropped)] -= 1

    def _with_ki(self, attacker: Ints, target: Ints, health: Ints, through: Ints, near: Ints) -> Ints:
        """The attacker infuses each die that still costs a Level, and the target pays to stay above 0 if it can."""
        infused = np.minimum(np.minimum(near, self.spends.take(attacker)), np.maximum(health - through, 0))
        self.spends[attacker] -= infused
        through = through + infused
        if self.cast.tactics.rules.preserve == "after-cap":
            through = np.minimum(through, health)
        needed = np.maximum(through - health + 1, 0)
        preserved = needed * (needed <= self.spends.take(target))
        self.spends[target] -= preserved
        lost: Ints = through - preserved
        return lost


def _in_order(lateness: Ints) -> Ints:
    """For each turn of a round, who takes it in each fight."""
    return np.ascontiguousarray(lateness.argsort().T, np.int16)
