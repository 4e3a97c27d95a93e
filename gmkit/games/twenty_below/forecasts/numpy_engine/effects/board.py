"""Many runs of a fight with effects as they stand, and the small changes that play makes to them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.cast import Bits
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.checks import FAILED, ROLLS, TWENTY
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.deeds import Deed
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.lookups import Lookups
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import LATE, OUT
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.worths import Worths
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of
from gmkit.games.twenty_below.forecasts.policy.stakes import low_mark
from gmkit.games.twenty_below.rolls.odds import roll_odds

Bools = NDArray[np.bool_]
_FAILS = np.array([1 - float(roll_odds(tn).success) for tn in range(21)])
"""The chance to fail a plain roll at each TN."""


class Actors(NamedTuple):
    """Whoever has the turn in each of some fights, in the order of the lineup."""

    cells: Ints
    fights: Ints
    counts: Ints
    """How many are each fighter's."""
    starts: list[int]
    """Where each fighter's turns begin among them, and last where they all end."""

    def their(self, values: Ints) -> Ints:
        """From a value for each fighter, along the last axis, to one for each turn."""
        return values.repeat(self.counts, axis=-1)

    def span(self, places: slice) -> slice:
        """Where the turns of the fighters at these places are."""
        return slice(self.starts[places.start], self.starts[places.stop])

    def of(self, who: int) -> slice:
        return slice(self.starts[who], self.starts[who + 1])


class Board:
    """Arrays are flat: `who` of `fight` is in the cell `who * count + fight`, and each Vital has a run of cells.

    `rank` has one more row, of someone who always stands, at whom a round begins and ends.
    """

    def __init__(self, lookups: Lookups, worths: Worths, start: Tracks, random: np.random.Generator) -> None:
        self.lookups, self.worths, self.start, self.random = lookups, worths, start, random
        self.cast = cast = lookups.cast
        self.count = count = len(start.ki)
        self.cells, self.round = count * cast.size, 1
        self.levels = np.concatenate([getattr(start, each).T.ravel() for each in VITALS])
        self.tracks = self.levels.reshape(len(VITALS), -1)
        self.ki = np.minimum(start.ki, cast.lineup.tactics.most_ki).T.ravel()
        """What each may still spend."""
        self.spared = start.ki.T.ravel() - self.ki
        self.cover = (start.dents + cast.cover).T.ravel()
        self.hardness = cast.covers.take(self.cover)
        self.barrier = np.zeros(self.cells, np.int16)
        self.rank, self.status = np.zeros(self.cells + count, np.int32), np.zeros(self.cells, np.int32)
        self.ranks, self.statuses = (each[: self.cells].reshape(-1, count) for each in (self.rank, self.status))
        self.ending = np.zeros(self.cells, np.int32)
        """The conditions that end with the turn that each is taking."""
        self.until = np.zeros((cast.statuses.bits, self.cells), np.int8)
        self._attacks = np.zeros((cast.most_attacks, cast.size + 1), np.int64)
        """Running totals down the lineup: of all attacks, then of each one's second attack, their third and so on."""
        self.others: Counter[tuple[int, str]] = Counter()
        self.used = np.zeros((max(map(len, cast.counters)), self.cells), np.int16)
        self._first_cells = np.arange(cast.size + 1) * count
        for who in range(cast.size):
            self._begin(who)
        self.admit()

    def _begin(self, who: int) -> None:
        cast, cells = self.cast, self.cells_of(who)
        for counter, each in enumerate(cast.counters[who]):
            self.used[counter, cells] = each.used if each.today is None else self.start.used[:, who, each.today]
        self.rank[cells] = who + LATE
        for levels, zero in zip(self.tracks[:, cells], cast.levels.zero[:, who], strict=True):
            parts = cast.levels.parts.take(levels + zero, axis=0)
            self.rank[cells] += parts[:, 0]
            self.status[cells] += parts[:, 1]
        for place, last_round in cast.at_start[who].items():
            self.status[cells] |= 1 << place
            self.until[place, cells] = last_round
            if hardness := cast.barriers[0, who, place]:
                self.hardness[cells], self.barrier[cells] = hardness, cast.lineup.members[who].barriers[0].left

    def admit(self) -> None:
        """Bring in those who arrive in this round."""
        self.ranks[self.cast.turns.arrives == self.round] &= ~LATE
        cells = np.arange(self.cells, dtype=np.int32).reshape(-1, self.count)
        self._listed = np.concatenate([np.roll(cells[self.side(each)], -1, axis=0) for each in (True, False)]).ravel()

    @property
    def end(self) -> Tracks:
        cast, used = self.cast, self.start.used.copy()
        health, poise, sanity = (each.T for each in self.levels.reshape(len(VITALS), cast.size, -1))
        ki, cover = (each.reshape(cast.size, -1).T for each in (self.ki + self.spared, self.cover))
        for who, theirs in enumerate(cast.counters):
            for counter, each in enumerate(theirs):
                if each.today is not None:
                    used[:, who, each.today] = self.used[counter, self.cells_of(who)]
        return replace(
            self.start, health=health, poise=poise, sanity=sanity, ki=ki, dents=cover - cast.cover, used=used
        )

    def cells_of(self, who: int) -> slice:
        return slice(who * self.count, (who + 1) * self.count)

    def actors(self, cells: Ints) -> Actors:
        """Those of these sorted cells that are a fighter's."""
        starts = cells.searchsorted(self._first_cells)
        cells, counts = cells[: starts[-1]], starts[1:] - starts[:-1]
        return Actors(cells, cells - self._first_cells[:-1].repeat(counts), counts, starts.tolist())

    def tally(self, place: int, cells: Ints) -> None:
        """Count an attack by each of these sorted cells. Each is counted at place 0, and at any later place too."""
        self._attacks[place] += cells.searchsorted(self._first_cells)

    @property
    def attacks(self) -> Counter[tuple[int, str]]:
        """How often each has made each attack."""
        made = np.diff(self._attacks)
        made[0] -= made[1:].sum(axis=0)
        deeds = (each for its in self.cast.attacks for each in enumerate(its))
        return +Counter({(deed.who, deed.name): int(made[place, deed.who]) for place, deed in deeds})

    def side(self, party: bool) -> slice:
        return slice(0, self.cast.party) if party else slice(self.cast.party, self.cast.size)

    def weakest(self, party: bool) -> Ints:
        """The least rank of a side, in every fight. Below `OUT`, it has someone left, here or still to arrive."""
        least: Ints = self.ranks[self.side(party)].min(axis=0, initial=OUT)
        return least

    def next_standing(self, links: Ints, cells: Ints) -> Ints:
        """Follow a ring of cells, in which someone stands, from each of these. Those who are down are unlinked."""
        found: Ints = links.take(cells)
        down = places_of(self.rank.take(found) >= LATE)
        while len(down):
            found[down] = links[cells.take(down)] = further = links.take(found.take(down))
            down = down.compress(self.rank.take(further) >= LATE)
        return found

    def first_listed(self, party: bool, fights: Ints) -> Ints:
        """The cell of the first of a side who stands. There must be one."""
        return self.next_standing(self._listed, (self.side(party).stop - 1) * self.count + fights).astype(np.intp)

    def listed_after(self, first: Ints, most: int) -> Iterator[tuple[Ints, Ints]]:
        """The next who stands on the side of each of these, then the one after: which have one, and their cells."""
        which, cells = np.arange(len(first)), first
        for _ in range(most):
            cells = self.next_standing(self._listed, cells).astype(np.intp)
            if not len(others := places_of(cells != first.take(which))):
                return
            which, cells = which.take(others), cells.take(others)
            yield which, cells

    def spots(self, cells: Ints, track: Ints | int) -> Ints:
        """Their places in `levels`."""
        return cells + track * self.cells

    def add_levels(self, cells: Ints, spots: Ints, change: Ints | int) -> None:
        tables, levels = self.cast.levels, self.levels.take(spots)
        self.levels[spots] = levels + change
        before = tables.zero.take(spots // self.count) + levels
        parts = tables.parts.take(before + change, axis=0) - tables.parts.take(before, axis=0)
        np.add.at(self.rank, cells, parts[:, 0])
        np.add.at(self.status, cells, parts[:, 1])

    def heal(self, cells: Ints, track: Ints | int, levels: Ints | int) -> None:
        spots = self.spots(cells, track)
        missing = self.cast.most.take(spots // self.count) - self.levels.take(spots)
        self.add_levels(cells, spots, np.minimum(missing, levels))

    def random_bits(self, count: int, kind: type[np.unsignedinteger]) -> Ints:
        """NumPy makes these several times as fast as numbers in a range."""
        return self.random.bit_generator.random_raw(count * kind().itemsize // 8 + 1).view(kind)[:count]

    def roll(self, count: int) -> Ints:
        """Three dice for each, as a place among the `ROLLS`."""
        return np.multiply(self.random_bits(count, np.uint32), ROLLS, dtype=np.intp) >> 32

    def gift_check(self, cells: Ints) -> Ints:
        """Each who fails loses a Ki. It returns what they had before."""
        ki: Ints = self.ki.take(cells)
        fails = _FAILS.take(ki + self.spared.take(cells), mode="clip")
        self.ki[cells] = ki - ((self.random.random(len(cells)) < fails) & (ki > 0))
        return ki

    def affords(self, deed: Deed, cells: Ints) -> Bools:
        able: Bools = self.ki.take(cells) >= deed.ki + deed.part.cost.gift_check
        if deed.part.uses:
            able &= self.used[deed.counter].take(cells) < deed.part.uses[0]
        for vital, cost in deed.part.cost.vitals.items():
            track = VITALS.index(vital)
            low = max(low_mark(int(self.cast.most[track, deed.who])), 0)
            able &= self.tracks[track].take(cells) > cost + low
        return able

    def pay(self, deed: Deed, cells: Ints) -> None:
        if deed.ki:
            self.ki[cells] -= deed.ki
        if deed.part.cost.gift_check:
            self.gift_check(cells)
        if deed.counter is not None:
            self.used[deed.counter][cells] += 1
        for vital, cost in deed.part.cost.vitals.items():
            self.add_levels(cells, self.spots(cells, VITALS.index(vital)), -cost)

    def inflict(self, cause: int, cells: Ints) -> None:
        """Give each of these the condition of a cause, unless they are immune or pass its roll."""
        cast, it = self.cast, self.cast.statuses.causes[cause]
        if it.rider and it.rider.save:
            cells = cells.compress(it.places.take(cells // self.count) > 0)
            results = self.lookups.saves(cause, self.status.take(cells), self.roll(len(cells)))
            self.unbalance(cells.compress(results == TWENTY))
            cells = cells.compress(results >= FAILED)
        who = cells // self.count
        kept = cast.kept[cause].take(who)
        self.status[cells] = self.status.take(cells) & kept | cast.given[cause].take(who)
        if cast.renews[cause]:
            self.ending[cells] &= kept
        if cast.timed[cause]:
            self.until[it.places.take(who), cells] = self.round + it.rounds - 1
        if cast.shields[cause]:
            self.hardness[cells], self.barrier[cells] = cast.barriers[:, who, it.places.take(who)]

    def unbalance(self, cells: Ints) -> None:
        if len(cells):
            self.inflict(self.cast.statuses.twenty, cells)

    def clear(self, cells: Ints, bits: Bits, only: Ints | int | None = None) -> None:
        """End these conditions where they have them, or `only` those among them."""
        status = self.status.take(cells)
        ended = status & (bits.each.take(cells // self.count) if only is None else only)
        self.status[cells] = status ^ ended
        if bits.some_barrier:
            bare = cells.compress(ended & self.cast.barrier_bits.each.take(cells // self.count) > 0)
            self.barrier[bare], self.hardness[bare] = 0, self.cast.covers.take(self.cover.take(bare))

    def clear_everywhere(self, fights: Ints, bits: Bits) -> None:
        """The same on every fighter in these fights."""
        if len(fights := fights.compress(self.anywhere(fights, bits))):
            self.clear(np.concatenate([who * self.count + fights for who in bits.bearers]), bits)

    def anywhere(self, fights: Ints, bits: Bits) -> Bools:
        """Whether anyone has one of these conditions, in each of these fights."""
        if not bits.bearers:
            return np.zeros(len(fights), np.bool_)
        first, last = bits.bearers[0], bits.bearers[-1]
        if first == last:
            having = self.statuses[first].take(fights) & bits.each[first]
        else:
            rows = slice(first, last + 1)
            having = np.bitwise_or.reduce(self.statuses[rows].take(fights, axis=1) & bits.each[rows, None])
        found: Bools = having.astype(np.bool_)
        return found

    def dent(self, cells: Ints) -> None:
        """A barrier takes it before any armor does, and ends when it breaks."""
        barrier = self.barrier.take(cells)
        worn, shielded = cells.compress(barrier == 0), cells.compress(barrier > 0)
        self.cover[worn] = cover = self.cover.take(worn) + 1
        self.hardness[worn] = self.cast.covers.take(cover)
        self.barrier[shielded] -= 1
        if len(broken := cells.compress(barrier == 1)):
            self.clear(broken, self.cast.barrier_bits)
