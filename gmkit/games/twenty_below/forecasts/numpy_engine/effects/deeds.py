"""What each fighter can do, as far as NumPy can play it, and what that leaves out."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import costs
from gmkit.games.twenty_below.effects.effect import Part
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Lineup, daily
from gmkit.games.twenty_below.forecasts.numpy_engine.coverage import DROPPED, plays_ability, riders_in
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.statuses import Statuses
from gmkit.games.twenty_below.forecasts.numpy_engine.timers import last_round
from gmkit.games.twenty_below.forecasts.policy.matchups import reach
from gmkit.games.twenty_below.forecasts.policy.supports import Support, applied
from gmkit.games.twenty_below.forecasts.policy.worth import price
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.tables import KINDS, Kind

_BEYOND = "is played only in part, or not at all, by this quick estimate"


class Counted(NamedTuple):
    """Something with limited uses."""

    ability: str
    per: str
    used: int
    today: int | None
    """Its place among their `daily` abilities, if it is one."""


@dataclass(frozen=True, eq=False)
class Deed:
    """One thing that one fighter can do."""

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

    @cached_property
    def free(self) -> bool:
        return self.part.cost.free and self.counter is None


@dataclass(eq=False)
class Use:
    """A support, or what someone does as they drop, with the causes of the conditions that it gives."""

    deed: Deed
    riders: list[int]
    support: Support | None = None
    lasting: int | None = None


class Repertoire:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.policy, self.statuses = lineup, lineup.policy, Statuses(lineup)
        self.bare = self.statuses.bare
        self.left_out: dict[tuple[str, str], list[Combatant]] = {}
        self.counters: list[list[Counted]] = [[] for _ in self.bare]
        self.supports: list[Use] = []
        self.last_breaths: list[Use] = []
        self.attacks = [self._learn(who) for who in range(lineup.size)]
        self.at_start = [self._conditions_now(who) for who in range(lineup.size)]

    def _leave_out(self, name: str, who: int) -> None:
        if (member := self.lineup.members[who]) not in (holders := self.left_out.setdefault((name, _BEYOND), [])):
            holders.append(member)

    def _deed(self, who: int, name: str, ability: str, part: Part, kind: Kind = "physical") -> Deed:
        member, track = self.bare[who], VITALS.index(KINDS[kind].vital)
        cost, counter = (costs.ki_cost(member, part), price(part, member.ki_price)), self._counter(who, ability, part)
        return Deed(who, name, ability, part, *cost, reach(part), counter, track)

    def _counter(self, who: int, ability: str, part: Part) -> int | None:
        if not part.uses:
            return None
        if ability in (known := [each.ability for each in self.counters[who]]):
            return known.index(ability)
        member, state, (limit, per) = self.bare[who], self.lineup.state, part.uses
        left = costs.uses_left(state, member, ability, part)
        used = 0 if left is None or (per == "fight" and not state.round) else limit - left
        today = list(daily(member)).index(ability) if per == costs.DAY else None
        self.counters[who].append(Counted(ability, per, used, today))
        return len(known)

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
        use = Use(self._deed(who, support.name, support.name, part), riders, support)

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
