"""Each condition that a fighter may come to have, as a bit of a whole number. The real rules say which they are."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from gmkit.core.dice import Roller
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.effect import Rider
from gmkit.games.twenty_below.effects.results import inflict
from gmkit.games.twenty_below.forecasts.drafts import altered, draft_of
from gmkit.games.twenty_below.forecasts.lineup import Ints, Lineup
from gmkit.games.twenty_below.forecasts.numpy_engine.coverage import minds_conditions, plays_condition, plays_rider
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS

OVERWHELMED = 1
"""The lowest bit follows Sanity. The conditions have those above it."""
MOST_BITS = 12


@dataclass
class Cause:
    """One way to come by a condition: the place of its bit on each fighter, or 0, and the rounds that it lasts."""

    places: Ints
    rounds: int = 0
    rider: Rider | None = None
    whole: bool = True
    """False if someone would get a condition that the arrays cannot keep."""


class Statuses:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.bare = [altered(each, {"conditions": (), "empowered": ""}) for each in lineup.members]
        self.conditions: list[list[Condition]] = [[] for _ in self.bare]
        self.causes: list[Cause] = []
        self._riders: dict[Hashable, int] = {}
        self._playable: dict[Hashable, bool] = {}
        self.minds_conditions = [any(map(minds_conditions, each.abilities.values())) for each in self.bare]
        self._wounded: dict[tuple[int, int | None], Combatant] = {}
        self.twenty = self.add(range(lineup.size), self._after_a_twenty)

    def place(self, who: int, condition: Condition) -> int:
        """That of its bit on this fighter, or 0 if it cannot have one."""
        known, bearer = self.conditions[who], self.bare[who]
        plain = condition.but(secret=False, counting=False, left=1 if condition.ends == "round" else condition.left)
        if plain not in known:
            alike = self.lineup.policy.matchups.row(bearer), plain.model_dump_json().replace(f'"{bearer.id}"', "")
            if alike not in self._playable:
                self._playable[alike] = plays_condition(bearer, plain)
            if len(known) + 1 >= MOST_BITS or not self._playable[alike]:
                return 0
            known.append(plain)
        return known.index(plain) + 1

    def add(self, bearers: Iterable[int], given: Callable[[Combatant], Iterable[Condition]]) -> int:
        """The number of a new cause. `given` is what it gives someone who has no conditions."""
        cause = Cause(np.zeros(self.lineup.size, np.intp))
        for who in bearers:
            for condition in given(self.bare[who]):
                cause.places[who], cause.rounds = self.place(who, condition), min(condition.left, MOST_ROUNDS)
                cause.whole &= bool(cause.places[who])
        self.causes.append(cause)
        return len(self.causes) - 1

    def of_rider(self, rider: Rider, by: int, friends: bool = False) -> int:
        """The number of its cause, when this fighter inflicts it."""
        holder, rules = self.bare[by], self.lineup.tactics.rules
        key = self._key(rider, by, friends)

        def given(victim: Combatant) -> Iterable[Condition]:
            giver = victim if rider.on_self else holder
            draft = draft_of(giver, victim)
            inflict(draft, rider.but(save=""), giver, victim, False, rules, Roller(0))
            return draft.state.find(victim.id).conditions

        if key not in self._riders:
            side = holder.in_party == (friends or rider.on_self)
            victims = [who for who, each in enumerate(self.bare) if each.in_party == side and plays_rider(rider)]
            self._riders[key] = self.add(victims, given)
            self.causes[-1].rider = rider
            self.causes[-1].whole &= plays_rider(rider)
        return self._riders[key]

    def _key(self, rider: Rider, by: int, friends: bool) -> Hashable:
        personal = rider.marks or (rider.duration and rider.duration.ends == "turn start")
        return rider, friends, (by,) if personal else self.lineup.policy.matchups.row(self.bare[by])

    def known_riders(self, riders: Iterable[Rider], by: int) -> list[int]:
        """The causes of those that an attack of this fighter's has, and that have been added."""
        return [self._riders[key] for each in riders if (key := self._key(each, by, False)) in self._riders]

    def _after_a_twenty(self, who: Combatant) -> Iterable[Condition]:
        draft = draft_of(who)
        conditions.trigger(draft, who, "twenty")
        return draft.state.find(who.id).conditions

    @property
    def bits(self) -> int:
        """How many a status needs. Ask once every cause has been added."""
        return 1 + max(map(len, self.conditions))

    def mask(self, fits: Callable[[Combatant, Condition], object]) -> Ints:
        """For each fighter, the bits of the conditions that fit. Ask once every cause has been added."""
        both = zip(self.bare, self.conditions, strict=True)
        return np.array([sum(2 << n for n, e in enumerate(its) if fits(who, e)) for who, its in both], np.int32)

    def replaced_by(self, cause: Cause) -> list[int]:
        """For each fighter, the bits of the conditions whose place this one takes."""

        def like(it: Condition) -> Hashable:
            return it.name, it.running.part if it.running else (it.by,)

        both = zip(cause.places.tolist(), self.conditions, strict=True)
        return [sum(2 << n for n, e in enumerate(its) if at and like(e) == like(its[at - 1])) for at, its in both]

    def member(self, who: int, bits: int, health: int | None) -> Combatant:
        """A fighter with these bits, and with this Health if it matters."""
        if (who, health) not in self._wounded:
            bare = self.bare[who]
            lost = bare.lost if health is None else bare.at("health", health)
            self._wounded[who, health] = altered(bare, {"lost": {e: n for e, n in lost.items() if e != "sanity"}})
        base = self._wounded[who, health]
        lost = base.lost | {"sanity": base.figures.vitals["sanity"]} if bits & OVERWHELMED else base.lost
        held = tuple(each for place, each in enumerate(self.conditions[who]) if bits & 2 << place)
        return altered(
            base, {"lost": lost, "conditions": held}, also_kept=() if self.minds_conditions[who] else {"abilities"}
        )
