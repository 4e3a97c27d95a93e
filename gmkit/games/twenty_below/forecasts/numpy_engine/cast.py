"""All that a cast with effects can do, as arrays with a value for each fighter, or for each thing that they do."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gmkit.core.text.words import match
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import conditions, costs
from gmkit.games.twenty_below.effects.effect import Part
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints, Lineup, daily
from gmkit.games.twenty_below.forecasts.numpy_engine.coverage import DROPPED, plays_ability, riders_in
from gmkit.games.twenty_below.forecasts.numpy_engine.ranks import LevelTables
from gmkit.games.twenty_below.forecasts.numpy_engine.statuses import OVERWHELMED, Statuses
from gmkit.games.twenty_below.forecasts.numpy_engine.timers import last_round
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import Turns
from gmkit.games.twenty_below.forecasts.policy.matchups import reach
from gmkit.games.twenty_below.forecasts.policy.stakes import low_mark
from gmkit.games.twenty_below.forecasts.policy.supports import Support, applied
from gmkit.games.twenty_below.forecasts.policy.worth import price
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.tables import BODY, KINDS, Kind

_BEYOND = "is played only in part, or not at all, by this quick estimate"


class Counted(NamedTuple):
    """Something with limited uses."""

    ability: str
    limit: int
    per: str
    used: int
    today: int | None
    """Its place among their `daily` abilities, if it is one."""


@dataclass(frozen=True, eq=False)
class Deed:
    """One thing that one fighter can do."""

    number: int
    who: int
    name: str
    ability: str
    part: Part
    ki: int
    price: int
    reach: int
    counter: int | None
    """Its place among their `counters`, if its uses are limited."""
    track: int
    """That of the Vital which it attacks."""

    @property
    def free(self) -> bool:
        return self.part.cost.free and self.counter is None


@dataclass
class Use:
    """A support, or what someone does as they drop, with the causes of the conditions that it gives."""

    deed: Deed
    riders: list[int]
    support: Support | None = None
    lasting: int | None = None
    early_only: bool = False


class Cast:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.policy, self.size, self.party = lineup, lineup.policy, lineup.size, lineup.party
        self.turns, self.statuses = Turns(lineup), Statuses(lineup)
        self.bare = bare = self.statuses.bare
        self.left_out: dict[tuple[str, str], list[Combatant]] = {}
        self.deeds: list[Deed] = []
        self.counters: list[list[Counted]] = [[] for _ in bare]
        self.supports: list[Use] = []
        self.last_breaths: list[Use] = []
        self.choices = [self._learn(who) for who in range(self.size)]
        """Each one's attacks, which are numbered in a row."""
        self.at_start = [self._conditions_now(who) for who in range(self.size)]
        self.ki_price = np.array([each.ki_price for each in bare], np.int16)
        self.most = np.array([[e.figures.vitals.get(vital, 0) for e in bare] for vital in VITALS], np.int16)
        self.low = np.array([low_mark(e.figures.vitals[v]) for e, v in zip(bare, lineup.vitals, strict=True)], np.int32)
        unreached = [[a.in_party != b.in_party and not self.policy.reaches(a, b) for a in bare] for b in bare]
        self.unreached = np.array(unreached, np.int32) if any(map(any, unreached)) else None
        """At `[target, attacker]`, if there are any."""
        self.levels = LevelTables(self.statuses)
        self._masks: dict[object, Ints] = {}
        self._lay_out_armor()
        self._lay_out_conditions()
        self._lay_out_attacks()

    def _leave_out(self, name: str, who: int) -> None:
        if (member := self.lineup.members[who]) not in (holders := self.left_out.setdefault((name, _BEYOND), [])):
            holders.append(member)

    def _deed(self, who: int, name: str, ability: str, part: Part, kind: Kind = "physical") -> Deed:
        member, track = self.bare[who], VITALS.index(KINDS[kind].vital)
        cost, counter = (costs.ki_cost(member, part), price(part, member.ki_price)), self._counter(who, ability, part)
        self.deeds.append(Deed(len(self.deeds), who, name, ability, part, *cost, reach(part), counter, track))
        return self.deeds[-1]

    def _counter(self, who: int, ability: str, part: Part) -> int | None:
        if not part.uses:
            return None
        member, state, (limit, per) = self.bare[who], self.lineup.state, part.uses
        left = costs.uses_left(state, member, ability, part)
        used = 0 if left is None or (per == "fight" and not state.round) else limit - left
        today = list(daily(member)).index(ability) if per == costs.DAY else None
        if (counted := Counted(ability, limit, per, used, today)) not in (theirs := self.counters[who]):
            theirs.append(counted)
        return theirs.index(counted)

    def _learn(self, who: int) -> list[Deed]:
        member, statuses = self.bare[who], self.statuses
        attacks, over_health = self.policy.matchups.attacks(member), self.policy.stakes.kind != "social"
        playable = set()
        for name, ability in member.abilities.items():
            supports = [each for each in self.policy.supports(member) if each.name == name]
            manners = [each.part.manner for each in attacks if each.ability == name]
            causes = [statuses.of_rider(e, who) for effect in (ability.always, *manners) for e in riders_in(effect)]
            if plays_ability(ability, supports, over_health) and self._whole(causes):
                playable.add(name)
            else:
                self._leave_out(name, who)
        for support in self.policy.supports(member):
            if support.name in playable:
                self._keep(self.supports, self._support(who, support))
        for name, ability in member.abilities.items():
            if name in playable and ability.always.moments:
                part = ability.parts[DROPPED]
                riders = [statuses.of_rider(each, who) for each in part.riders]
                self._keep(self.last_breaths, Use(self._deed(who, name, name, part), riders))
        return [self._deed(who, each.attack.name, each.ability, each.part, each.attack.kind) for each in attacks]

    def _whole(self, causes: list[int]) -> bool:
        return all(self.statuses.causes[each].whole for each in causes)

    def _keep(self, uses: list[Use], use: Use) -> None:
        if self._whole(use.riders + ([] if use.lasting is None else [use.lasting])):
            uses.append(use)
        else:
            self._leave_out(use.deed.ability, use.deed.who)

    def _support(self, who: int, support: Support) -> Use:
        holder, part, friends = self.bare[who], support.part, support.role != "hinder"
        riders = [self.statuses.of_rider(each, who, friends) for each in part.riders]
        use = Use(self._deed(who, support.name, support.name, part), riders, support, early_only=support.early_only)

        def given(bearer: Combatant) -> list[Condition]:
            after = applied(support, [holder, bearer][: 1 + (bearer is not holder)], bearer, self.lineup.tactics.rules)
            return [each for each in after[-1].conditions if each.running]

        if part.duration:
            side = (n for n, each in enumerate(self.bare) if each.in_party == (holder.in_party == friends))
            use.lasting = self.statuses.add([who] if part.on == "self" else side, given)
        return use

    def _conditions_now(self, who: int) -> dict[int, int]:
        """The place of the bit of each condition that they start with, and its last round."""
        member, state, found = self.lineup.members[who], self.lineup.state, {}
        if member.empowered:
            self._leave_out(member.empowered, who)
        barriers = [e.name for e in member.conditions if any(e.name == piece.name for piece in member.barriers)]
        for each in member.conditions:
            this_turn = member.id == state.active and each.ends in ("turn", "turn start") and not each.counting
            if each.effect.ends_by_action:
                continue
            if not (this_turn or each.name in barriers[1:]) and (place := self.statuses.place(who, each)):
                found[place] = min(last_round(state, member, each), MOST_ROUNDS)
            else:
                self._leave_out(each.name, who)
        if member.summoner and any(e.running and e.ends != "scene" for e in state.find(member.summoner).conditions):
            self._leave_out(member.summoned_with, who)
        return found

    def _lay_out_conditions(self) -> None:
        statuses = self.statuses
        ends = {end: self._ending(end) for end in ("turn", "turn start", "attack", "round")}
        self.ends = {end: bits for end, bits in ends.items() if bits.any()}
        self.given: Ints = np.array([1 << each.places & ~OVERWHELMED for each in statuses.causes], np.int16)
        self.kept = ~np.array([statuses.replaced_by(each) for each in statuses.causes], np.int16)
        """At `[cause, who]`: the bit that it gives them, and the bits that it leaves."""
        self.timed, self.shields = ([e.any() for e in self.given & bits] for bits in (ends["round"], self.barrier_bits))
        """Whether each cause gives a condition that counts rounds, and whether one that is a barrier."""
        places = {each.id: who for who, each in enumerate(self.bare)}
        kept = dict.fromkeys(
            (places.get(conditions.owner(bearer, each)), each.name)
            for bearer, its in zip(self.bare, statuses.conditions, strict=True)
            for each in its
            if each.running and each.running.upkeep
        )
        self.upkeeps = [(who, self.running(who, name)) for who, name in kept if who is not None]

    def _ending(self, end: str) -> Ints:
        return self.statuses.mask(lambda _, each: each.ends == end)

    def on_self(self, cause: int) -> bool:
        rider = self.statuses.causes[cause].rider
        return bool(rider and rider.on_self)

    def running(self, who: int, name: str) -> Ints:
        """For each fighter, the bits that say that this ability of `who` is running on them."""
        holder = self.bare[who].id
        return self._mask((who, name), lambda on, e: e.running and e.name == name and conditions.owner(on, e) == holder)

    def named(self, *names: str) -> Ints:
        return self._mask(names, lambda _, each: match(each.name, names))

    def _mask(self, key: object, fits: Callable[[Combatant, Condition], object]) -> Ints:
        if key not in self._masks:
            self._masks[key] = self.statuses.mask(fits)
        return self._masks[key]

    def _lay_out_armor(self) -> None:
        """As with no effects, each has a cover for every Level of their armor and a last one for none."""
        self.hardnesses: list[int | None] = [None]

        def number(hardness: int | None) -> int:
            self.hardnesses += [] if hardness in self.hardnesses else [hardness]
            return self.hardnesses.index(hardness)

        covers: list[int] = []
        first = []
        self.barriers = np.zeros((2, self.size, self.statuses.bits), np.int16)
        """The number of the Hardness, and the Levels, that each bit of each fighter gives."""
        for who, member in enumerate(self.bare):
            first.append(len(covers))
            covers += [number(e.hardness) for e in member.armor if BODY in e.zones for _ in range(e.left)] + [0]
            for place, condition in enumerate(self.statuses.conditions[who], 1):
                pieces = member.but(conditions=[condition]).barriers if condition.running else ()
                if len(pieces) > len(member.barriers):
                    self.barriers[:, who, place] = number(pieces[0].hardness), pieces[0].levels
        self.cover, self.covers = np.array(first, np.int32), np.array(covers, np.int16)
        self.barrier_bits = ((self.barriers[1] > 0) << np.arange(self.statuses.bits)).sum(axis=1, dtype=np.int32)

    def _lay_out_attacks(self) -> None:
        self.first_attack = np.array([its[0].number if its else 0 for its in self.choices])
        self.choosers: list[tuple[slice, list[Deed]]] = []
        """The places of those from one row, with the first one's attacks, unless that is one free attack on one target."""

        def alike(who: int) -> object:
            return self.policy.matchups.row(self.bare[who]), [(e.name, e.counter) for e in self.choices[who]]

        for _, row in groupby(range(self.size), alike):
            places = list(row)
            attacks = self.choices[places[0]]
            if len(attacks) > 1 or any(not each.free or each.reach > 1 for each in attacks):
                self.choosers.append((slice(places[0], places[-1] + 1), attacks))
