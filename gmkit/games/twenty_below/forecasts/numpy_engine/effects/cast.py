"""All that a cast with effects can do, as arrays with a value for each fighter."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gmkit.core.text.words import match
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.forecasts.drafts import altered
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints, Lineup
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.deeds import Deed, Repertoire, Use
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import LevelTables
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.statuses import OVERWHELMED
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import Turns, places_of
from gmkit.games.twenty_below.forecasts.policy.stakes import low_mark
from gmkit.games.twenty_below.tables import BODY


class Bits(NamedTuple):
    """Some conditions, as the bits that `each` fighter has for them. The `bearers` are those who have any."""

    each: Ints
    bearers: list[int]
    some_barrier: bool


class UseBits(NamedTuple):
    """The conditions that bear on whether a `Use` is called for."""

    running: Bits
    """It is running on them, from this holder."""
    named: Bits
    """They have one of its name or that it inflicts. For a boost: its holder has, or it is `running`."""
    riders: list[Bits]
    """They have each condition that it inflicts."""
    cured: Bits


class Cast(Repertoire):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.size, self.party, self.turns, bare = lineup.size, lineup.party, Turns(lineup), self.bare
        self.ki_price = np.array([each.ki_price for each in bare], np.int16)
        self.most = np.array([[e.figures.vitals.get(vital, 0) for e in bare] for vital in VITALS], np.int16)
        self.low = np.array([low_mark(e.figures.vitals[v]) for e, v in zip(bare, lineup.vitals, strict=True)], np.int32)
        unreached = [[a.in_party != b.in_party and not self.policy.reaches(a, b) for a in bare] for b in bare]
        self.unreached = np.array(unreached, np.int32) if any(map(any, unreached)) else None
        """At `[target, attacker]`, if there are any."""
        self.levels = LevelTables(self.statuses)
        self._lay_out_armor()
        self._lay_out_conditions()
        self._lay_out_attacks()

    def _lay_out_conditions(self) -> None:
        statuses = self.statuses
        ends = {end: self._ending(end) for end in ("turn", "turn start", "attack", "round")}
        self.ends = {end: bits for end, bits in ends.items() if bits.bearers}
        self.given: Ints = np.array([1 << each.places & ~OVERWHELMED for each in statuses.causes], np.int32)
        self.kept = ~np.array([statuses.replaced_by(each) for each in statuses.causes], np.int32)
        """At `[cause, who]`: the bit that it gives them, and the bits that it leaves."""
        self.timed = [each.any() for each in self.given & ends["round"].each]
        self.renews = [each.any() for each in ~self.kept & ends["turn"].each]
        self.shields = [each.any() for each in self.given & self.barrier_bits.each]
        """Whether each cause's condition counts rounds, replaces one that ends with a turn, and is a barrier."""
        places = {each.id: who for who, each in enumerate(self.bare)}
        kept_up = dict.fromkeys(
            (places.get(conditions.owner(bearer, each)), each.name)
            for bearer, its in zip(self.bare, statuses.conditions, strict=True)
            for each in its
            if each.running and each.running.upkeep
        )
        self.upkeeps = [(who, self._running(who, name)) for who, name in kept_up if who is not None]
        self.bits = {use: self._bits(use) for use in (*self.supports, *self.last_breaths)}

    def _fitting(self, fits: Callable[[Combatant, Condition], object]) -> Bits:
        return self._as_bits(self.statuses.mask(fits))

    def _as_bits(self, each: Ints) -> Bits:
        return Bits(each, places_of(each).tolist(), bool((each & self.barrier_bits.each).any()))

    def _ending(self, end: str) -> Bits:
        return self._fitting(lambda _, each: each.ends == end)

    def on_self(self, cause: int) -> bool:
        rider = self.statuses.causes[cause].rider
        return bool(rider and rider.on_self)

    def _bits(self, use: Use) -> UseBits:
        deed, riders = use.deed, [each.name for each in use.deed.part.riders]
        running, named = self._running(deed.who, deed.name), self._named(deed.name, *riders)
        if use.support and use.support.role == "boost":
            named = self._as_bits(running.each | named.each * (np.arange(self.size) == deed.who))
        return UseBits(running, named, [self._named(each) for each in riders], self._named(*deed.part.cures))

    def _running(self, who: int, name: str) -> Bits:
        holder = self.bare[who].id
        return self._fitting(lambda on, e: e.running and e.name == name and conditions.owner(on, e) == holder)

    def _named(self, *names: str) -> Bits:
        return self._fitting(lambda _, each: match(each.name, names))

    def _lay_out_armor(self) -> None:
        """As with no effects, each has a cover for every Level of their armor and a last one for none."""
        self.hardnesses: list[int | None] = [None]

        def number(hardness: int | None) -> int:
            self.hardnesses += [] if hardness in self.hardnesses else [hardness]
            return self.hardnesses.index(hardness)

        covers: list[int] = []
        first = []
        self.only_armor = [0] * self.size
        """The bits of each one's barriers that change nothing else about an attack."""
        self.barriers = np.zeros((2, self.size, self.statuses.bits), np.int16)
        """The number of the Hardness, and the Levels, that each bit of each fighter gives."""
        for who, member in enumerate(self.bare):
            first.append(len(covers))
            covers += [number(e.hardness) for e in member.armor if BODY in e.zones for _ in range(e.left)] + [0]
            for place, condition in enumerate(self.statuses.conditions[who], 1):
                bearer = altered(member, {"conditions": [condition]})
                if condition.running and len(pieces := bearer.barriers) > len(member.barriers):
                    self.barriers[:, who, place] = number(pieces[0].hardness), pieces[0].levels
                    self.only_armor[who] |= self._is_only_armor(who, bearer, condition) << place
        self.cover, self.covers = np.array(first, np.int32), np.array(covers, np.int16)
        bits = ((self.barriers[1] > 0) << np.arange(self.statuses.bits)).sum(axis=1, dtype=np.int32)
        self.barrier_bits = Bits(bits, places_of(bits).tolist(), some_barrier=True)

    def _is_only_armor(self, who: int, bearer: Combatant, barrier: Condition) -> bool:
        if self.statuses.minds_conditions[who] or match(barrier.name, self.policy.matchups.watched):
            return False
        its = next(held.effect for held in bearer.effects if held.name == barrier.name)
        return not (its.rolls or its.bonuses or its.prevents)

    def _lay_out_attacks(self) -> None:
        self.most_attacks = max([1, *map(len, self.attacks)])
        self.choosers: list[tuple[slice, list[Deed], int]] = []
        """The places, attacks and greatest reach of each row, unless all it has is a free attack on one target."""

        def alike(who: int) -> object:
            return self.policy.matchups.row(self.bare[who]), [(e.name, e.counter) for e in self.attacks[who]]

        for _, row in groupby(range(self.size), alike):
            places = list(row)
            attacks = self.attacks[places[0]]
            if len(attacks) > 1 or any(not each.free or each.reach > 1 for each in attacks):
                self.choosers.append((slice(places[0], places[-1] + 1), attacks, max(e.reach for e in attacks)))
