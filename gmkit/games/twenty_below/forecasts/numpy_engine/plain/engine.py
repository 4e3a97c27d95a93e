"""Many runs of a fight with no effects, played at once: one turn, of every fight that is still going, at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.forecasts.lineup import Ints, Lineup, Played, Tell, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.plain.arrays import FightArrays, Phase
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import batches
from gmkit.games.twenty_below.forecasts.participants import best_attack
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS


class PlainEngine:
    name = "numpy"

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.arrays = lineup, FightArrays(lineup)
        self.left_out: dict[tuple[str, str], list[Combatant]] = {}

    def batches(self, fights: int) -> Iterator[int]:
        return batches(fights, self.lineup.size)

    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played:
        fights = Fights(self.arrays, start, random)
        fights.play(tell)
        only_attacks = Counter((place, best_attack(each).name) for place, each in enumerate(self.lineup.members))
        return Played(fights.end, fights.won, fights.rounds, only_attacks, Counter())


class Fights:
    """Arrays with a value for each fighter in each fight are flat: `who` of `fight` is at `fight * size + who`.

    Each side of each fight has a `line` of those who can be attacked, `standing` long. It ends with the one who has
    the least Health, who stays so while attacks go for them. Foes pick any place in it, unless they gang up.
    """

    def __init__(self, arrays: FightArrays, start: Tracks, random: np.random.Generator) -> None:
        self.arrays, self.start, self.random = arrays, start, random
        self.count = count = len(start.health)
        self.health = start.health.flatten()
        self.cover = (start.dents + arrays.cover).ravel()
        self.allowed = np.minimum(start.ki, arrays.tactics.most_ki) // arrays.ki_price
        self.spends = self.allowed.flatten()
        self.unbalanced_until = np.tile(arrays.unbalanced_until, count)
        self.line = np.zeros(count * arrays.size, np.int16)
        self.standing = np.zeros(count * 2, np.int16)
        self.rounds = np.zeros(count, np.int8)

    def play(self, tell: Tell) -> None:
        """Play every fight to its end. After each round, `tell` hears how many are over."""
        arrays, phase = self.arrays, self.arrays.phases[1]
        going = self._undecided(np.arange(self.count))
        first, later = arrays.turns.roll(self.count, self.random)
        for number in range(1, MOST_ROUNDS + 1):
            if not len(going):
                break
            phase = arrays.phases.get(number, phase)
            if number == 1 or number in arrays.turns.arrives:
                self._form_lines(going, number)
            acts = phase.attacks & arrays.turns.acts(number)
            bases = going * arrays.size
            for turn in first if number == 1 else later:
                who = turn.take(going).astype(np.intp)
                (able,) = ((self.health.take(bases + who) > 0) & acts.take(who)).nonzero()
                for _ in range(arrays.tactics.attacks if len(able) else 0):
                    self._attack(going.take(able), who.take(able), phase, number)
            self.rounds[going] = number
            going = self._undecided(going)
            tell(self.count - len(going))

    @property
    def end(self) -> Tracks:
        arrays, shape = self.arrays, self.start.health.shape
        spent = (self.allowed - self.spends.reshape(shape)) * arrays.ki_price
        dents = self.cover.reshape(shape) - arrays.cover
        return replace(self.start, health=self.health.reshape(shape), ki=self.start.ki - spent, dents=dents)

    @property
    def won(self) -> NDArray[np.bool_]:
        party, foes = self._sides_up(np.arange(self.count))
        return party & ~foes

    def _sides_up(self, fights: Ints) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether each side has anyone left, here or still to arrive."""
        up = np.ascontiguousarray(self.health.reshape(self.count, -1).take(fights, axis=0).T) > 0
        return np.logical_or.reduce(up[: self.arrays.party]), np.logical_or.reduce(up[self.arrays.party :])

    def _undecided(self, fights: Ints) -> Ints:
        party, foes = self._sides_up(fights)
        return fights[party & foes]

    def _form_lines(self, going: Ints, number: int) -> None:
        arrays = self.arrays
        health = self.health.reshape(self.count, -1).take(going, axis=0).clip(0) * (arrays.turns.arrives <= number)
        weakest_last = -(health.astype(np.int32) * arrays.size + np.arange(arrays.size, dtype=np.int32))
        line, standing = self.line.reshape(self.count, -1), self.standing.reshape(self.count, 2)
        for side, members in enumerate((slice(0, arrays.party), slice(arrays.party, arrays.size))):
            line[going, members] = weakest_last[:, members].argsort() + members.start
            standing[going, side] = np.count_nonzero(health[:, members], axis=1)

    def _attack(self, fights: Ints, who: Ints, phase: Phase, number: int) -> None:
        """One attack in each of these fights, by `who`."""
        arrays, by_party = self.arrays, who < self.arrays.party
        facing = fights * 2 + by_party
        opponents = self.standing.take(facing)
        if not opponents.all():
            (some,) = (opponents > 0).nonzero()
            fights, who, by_party, facing, opponents = (
                a.take(some) for a in (fights, who, by_party, facing, opponents)
            )
        base = fights * arrays.size
        front = base + by_party * arrays.party
        last = front + opponents - 1
        anyone = front + (self.random.random(len(fights)) * opponents).astype(np.intp)
        picked = last if arrays.tactics.focus else np.maximum(anyone, last * by_party)
        attacker, target = base + who, base + self.line.take(picked)

        guard = arrays.guard_of.take(self.cover.take(target))
        unbalanced = self.unbalanced_until.take(attacker) >= number
        pairing = phase.pairings.take((who * phase.pairings.shape[1] + guard) * 2 + unbalanced)
        drawn, results = arrays.sampler.draw(pairing, self.random), arrays.sampler.results
        self.unbalanced_until[attacker.compress(results.twenty.take(drawn))] = number + 1
        self.cover[target.compress(results.dent.take(drawn))] += 1

        health, through = self.health.take(target), results.through.take(drawn)
        if arrays.tactics.most_ki:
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
        if self.arrays.tactics.rules.preserve == "after-cap":
            through = np.minimum(through, health)
        needed = np.maximum(through - health + 1, 0)
        preserved = needed * (needed <= self.spends.take(target))
        self.spends[target] -= preserved
        lost: Ints = through - preserved
        return lost
