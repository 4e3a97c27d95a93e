"""Many runs of a fight with effects as they stand, and the small changes that play makes to them."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.lookups import ROLLS, TOTALS, Lookups
from gmkit.games.twenty_below.forecasts.numpy_engine.statuses import OVERWHELMED
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of

Bools = NDArray[np.bool_]
PLACE_BITS = 9
PLACE = (1 << PLACE_BITS) - 1
UNREACHED, LATE, OUT = 1 << 28, 1 << 29, 1 << 30
_NOBODY = np.int16(1 << PLACE_BITS)


class Board:
    """Arrays are flat: `who` of `fight` is in the cell `who * count + fight`, and each Vital has a run of cells.

    A fighter's `rank` is their Levels above their place, so the least is the weakest. Higher bits say `LATE` or `OUT`.
    """

    def __init__(self, lookups: Lookups, start: Tracks, random: np.random.Generator) -> None:
        self.lookups, self.start, self.random = lookups, start, random
        self.cast = cast = lookups.cast
        self.count = count = len(start.ki)
        self.cells, self.round = count * cast.size, 1
        self.who = np.repeat(np.arange(cast.size), count)
        self.levels = np.concatenate([getattr(start, each).T.ravel() for each in VITALS])
        self.ki = np.minimum(start.ki, cast.lineup.tactics.most_ki).T.ravel()
        """What each may still spend."""
        self.spared = start.ki.T.ravel() - self.ki
        self.cover = (start.dents + cast.cover).T.ravel()
        self.hardness = cast.covers.take(self.cover)
        self.barrier = np.zeros(self.cells, np.int16)
        self.status, self.ending = np.zeros(self.cells, np.intp), np.zeros(self.cells, np.intp)
        self.until = np.zeros((cast.bits, self.cells), np.int8)
        self.rank = np.zeros(self.cells, np.int32)
        self.done = np.zeros(len(cast.deeds), np.int64)
        self.used = np.zeros((len(cast.counters), count), np.int16)
        for counter, (who, _, used, today) in enumerate(cast.counters):
            self.used[counter] = used if today is None else start.used[:, who, today]
        places = np.arange(cast.size)
        apart = (places[:, None] < cast.party) != (places < cast.party)
        self._ahead = ((places[:, None] - places) % cast.size | apart * _NOBODY).astype(np.int16)
        """At `[a, b]`, how far down the list `a` is from `b`, going round at its end."""
        self._after = self._ahead | np.eye(cast.size, dtype=np.int16) * _NOBODY
        self._round_the_list = np.tile(places, 2)
        self._rerank(np.arange(self.cells))
        self.ranks, self.statuses = (each.reshape(cast.size, count) for each in (self.rank, self.status))
        self.ranks[cast.turns.arrives > 1] |= LATE
        for who, conditions in enumerate(cast.at_start):
            self._begin_with(who, conditions)

    def _begin_with(self, who: int, conditions: dict[int, int]) -> None:
        cells = slice(who * self.count, (who + 1) * self.count)
        for place, last_round in conditions.items():
            self.status[cells] |= 1 << place
            self.until[place, cells] = last_round
            if hardness := self.cast.barriers[0, who, place]:
                self.hardness[cells], self.barrier[cells] = hardness, self.cast.lineup.members[who].barriers[0].left

    @property
    def end(self) -> Tracks:
        cast, used = self.cast, self.start.used.copy()
        health, poise, sanity = (each.T for each in self.levels.reshape(3, cast.size, -1))
        ki, cover = (each.reshape(cast.size, -1).T for each in (self.ki + self.spared, self.cover))
        for counter, (who, _, _, today) in enumerate(cast.counters):
            if today is not None:
                used[:, who, today] = self.used[counter]
        return replace(
            self.start, health=health, poise=poise, sanity=sanity, ki=ki, dents=cover - cast.cover, used=used
        )

    def side(self, party: bool) -> slice:
        return slice(0, self.cast.party) if party else slice(self.cast.party, self.cast.size)

    def is_up(self, party: bool, fights: Ints) -> Bools:
        """Whether a side has anyone left, here or still to arrive."""
        up: Bools = self.ranks[self.side(party)].take(fights, axis=1).min(axis=0, initial=OUT) < OUT
        return up

    def listed_from(self, fights: Ints, first: Ints, most: int) -> list[Ints]:
        """The first who stands from this place on, of the same side, then the next and so on. -1 is nobody."""
        return self._nearest(self._ahead, fights, first, most)

    def listed_after(self, fights: Ints, first: Ints, most: int) -> list[Ints]:
        """The same, without whoever is at this place."""
        return self._nearest(self._after, fights, first, most)

    def _nearest(self, distances: Ints, fights: Ints, first: Ints, most: int) -> list[Ints]:
        ahead = distances.take(first, axis=1)
        ahead |= (self.ranks.take(fights, axis=1) >= LATE) * _NOBODY
        found: list[Ints] = []
        for left in reversed(range(min(most, self.cast.size))):
            nearest = ahead.min(axis=0)
            found.append(np.where(nearest < _NOBODY, self._round_the_list.take(first + nearest, mode="clip"), -1))
            if left:
                ahead |= (ahead == nearest) * _NOBODY
        return found

    def set_levels(self, cells: Ints, track: Ints | int, levels: Ints) -> None:
        self.levels[cells + track * self.cells] = levels
        self._rerank(cells)

    def _rerank(self, cells: Ints) -> None:
        cast, who = self.cast, self.who.take(cells)
        health, sanity = self.levels.take(cells), self.levels.take(cells + 2 * self.cells)
        own = self.levels.take(cells + cast.track.take(who) * self.cells) if cast.track.any() else health
        up = (own > 0) & (health > 0) & (sanity >= 0)
        self.rank[cells] = (own * up).astype(np.int32) << PLACE_BITS | ~up * np.int32(OUT) | who
        conditions = self.status.take(cells) & ((1 << cast.bits) - 1 - OVERWHELMED)
        slot = cast.slot.take(cast.first_slot.take(who) + np.maximum(health, 0))
        self.status[cells] = slot | conditions | (sanity == 0)

    def roll(self, count: int) -> Ints:
        """Three dice for each, as a place in `TOTALS`."""
        return (self.random.random(count) * ROLLS).astype(np.intp)

    def gift_check(self, cells: Ints) -> None:
        now = self.ki.take(cells) + self.spared.take(cells)
        self.ki[cells] -= TOTALS.take(self.roll(len(cells))) > np.minimum(np.maximum(now, 2), 19)

    def affords(self, deeds: Ints, fights: Ints, cells: Ints) -> Bools:
        cast = self.cast
        able: Bools = self.ki.take(cells) >= cast.ki.take(deeds) + cast.check.take(deeds)
        if cast.counters:
            counter = cast.counter.take(deeds)
            able &= (counter < 0) | (self.used.take(counter * self.count + fights) < cast.limit.take(deeds))
        for track in cast.paid_tracks:
            cost, most = cast.vitals[track].take(deeds), cast.most[track].take(self.who.take(cells))
            low = np.minimum(most - 1, np.maximum(1, most // 3))
            able &= (cost == 0) | (self.levels.take(cells + track * self.cells) - cost > np.maximum(low, 0))
        return able

    def pay(self, deeds: Ints, fights: Ints, cells: Ints) -> None:
        cast = self.cast
        self.done += np.bincount(deeds, minlength=len(self.done))
        if not len(priced := places_of(~cast.free.take(deeds))):
            return
        deeds, fights, cells = deeds.take(priced), fights.take(priced), cells.take(priced)
        self.ki[cells] -= cast.ki.take(deeds)
        if len(checking := places_of(cast.check.take(deeds))):
            self.gift_check(cells.take(checking))
        counter = cast.counter.take(deeds)
        if len(counted := places_of(counter >= 0)):
            self.used[counter.take(counted), fights.take(counted)] += 1
        for track in cast.paid_tracks:
            self.set_levels(cells, track, self.levels.take(cells + track * self.cells) - cast.vitals[track].take(deeds))

    def inflict(self, causes: Ints, cells: Ints) -> None:
        """Give each of these the condition of its cause, unless they are immune or pass its roll."""
        cast = self.cast
        able = places_of(cast.places.take(causes * cast.size + self.who.take(cells)))
        if not len(able):
            return
        if len(able) < len(cells):
            causes, cells = causes.take(able), cells.take(able)
        if len(saving := places_of(cast.saved.take(causes))):
            edge, passes = self.lookups.saves(causes.take(saving), self.status.take(cells.take(saving)))
            total, fails = TOTALS.take(edge + self.roll(len(saving))), np.ones(len(cells), np.bool_)
            self.unbalance(cells.take(saving)[total == 20])
            fails[saving] = total > passes
            causes, cells = causes[fails], cells[fails]
        who = self.who.take(cells)
        both = causes * cast.size + who
        place, others = cast.places.take(both), ~cast.replaces.take(both)
        self.status[cells] = self.status.take(cells) & others | 1 << place
        self.ending[cells] &= others
        self.until.put(place * self.cells + cells, cast.lasts.take(causes) + (self.round - 1))
        bits = who * cast.bits + place
        if len(raised := places_of(cast.barriers[1].take(bits))):
            cells, bits = cells.take(raised), bits.take(raised)
            self.hardness[cells], self.barrier[cells] = cast.barriers[0].take(bits), cast.barriers[1].take(bits)

    def unbalance(self, cells: Ints) -> None:
        if len(cells):
            self.inflict(np.full(len(cells), self.cast.statuses.twenty), cells)

    def clear(self, cells: Ints, bits: Ints) -> None:
        """End these conditions, where they have them."""
        if not len(having := places_of(self.status.take(cells) & bits)):
            return
        cells = cells.take(having)
        self.status[cells] = status = self.status.take(cells) & ~bits.take(having)
        bare = cells[(status & self.cast.barrier_bits.take(self.who.take(cells))) == 0]
        self.barrier[bare], self.hardness[bare] = 0, self.cast.covers.take(self.cover.take(bare))

    def clear_everywhere(self, fights: Ints, bits: Ints) -> None:
        """The same on every fighter in these fights, by each one's own `bits`."""
        bearers = places_of(bits)
        self.clear((bearers[:, None] * self.count + fights).ravel(), np.repeat(bits.take(bearers), len(fights)))

    def anywhere(self, fights: Ints, bits: Ints) -> Bools:
        """Whether anyone has one of their `bits`, in each of these fights."""
        found = np.zeros(len(fights), np.intp)
        for who in places_of(bits).tolist():
            found |= self.statuses[who].take(fights) & bits[who]
        having: Bools = found > 0
        return having

    def dent(self, cells: Ints) -> None:
        """A barrier takes it before any armor does, and ends when it breaks."""
        shielded = self.barrier.take(cells) > 0
        worn, cells = cells.compress(~shielded), cells.compress(shielded)
        self.cover[worn] += 1
        self.hardness[worn] = self.cast.covers.take(self.cover.take(worn))
        if len(cells):
            self.barrier[cells] -= 1
            broken = cells[self.barrier.take(cells) == 0]
            self.clear(broken, self.cast.barrier_bits.take(self.who.take(broken)))
