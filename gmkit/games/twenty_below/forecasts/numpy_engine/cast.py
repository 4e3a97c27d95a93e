"""All that a cast with effects can do, as arrays with a value for each fighter, or for each thing that they do."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gmkit.core.text.words import match
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import conditions, costs
from gmkit.games.twenty_below.effects.effect import Part
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints, Lineup, daily
from gmkit.games.twenty_below.forecasts.numpy_engine.coverage import DROPPED, changing, plays_ability, riders_in
from gmkit.games.twenty_below.forecasts.numpy_engine.statuses import Statuses
from gmkit.games.twenty_below.forecasts.numpy_engine.timers import last_round
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import Turns
from gmkit.games.twenty_below.forecasts.policy.matchups import reach
from gmkit.games.twenty_below.forecasts.policy.stakes import low_mark
from gmkit.games.twenty_below.forecasts.policy.supports import Support, applied
from gmkit.games.twenty_below.forecasts.policy.worth import price
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.tables import BODY

_BEYOND = "is played only in part, or not at all, by this quick estimate"


@dataclass(frozen=True)
class Deed:
    """One thing that one fighter can do. A cast numbers them, and keeps what each costs."""

    who: int
    name: str
    ability: str
    part: Part


@dataclass
class Use:
    """A support, or what someone does as they drop, with the causes of the conditions that it gives."""

    deed: int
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
        self.supports: list[Use] = []
        self.last_breaths: list[Use] = []
        self.choices = [self._learn(who) for who in range(self.size)]
        """The numbers of each one's attacks."""
        self.at_start = [self._conditions_now(who) for who in range(self.size)]
        self.ki_price = np.array([each.ki_price for each in bare], np.int16)
        self.most = np.array([[e.figures.vitals.get(vital, 0) for e in bare] for vital in VITALS], np.int16)
        self.track = np.array([VITALS.index(each) for each in lineup.vitals])
        self.low = np.array([low_mark(int(self.most[track, who])) for who, track in enumerate(self.track)], np.int32)
        unreached = [[a.in_party != b.in_party and not self.policy.reaches(a, b) for a in bare] for b in bare]
        self.unreached = np.array(unreached, np.int32)
        """At `[target, attacker]`."""
        self.some_unreached = bool(self.unreached.any())
        self._masks: dict[object, Ints] = {}
        self._lay_out_statuses()
        self._lay_out_armor()
        self._lay_out_deeds()

    def _leave_out(self, name: str, who: int) -> None:
        if (member := self.lineup.members[who]) not in (holders := self.left_out.setdefault((name, _BEYOND), [])):
            holders.append(member)

    def _deed(self, who: int, name: str, ability: str, part: Part) -> int:
        self.deeds.append(Deed(who, name, ability, part))
        return len(self.deeds) - 1

    def _learn(self, who: int) -> list[int]:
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
        return [self._deed(who, each.attack.name, each.ability, each.part) for each in attacks]

    def _whole(self, causes: list[int]) -> bool:
        return all(self.statuses.causes[each].whole for each in causes)

    def _keep(self, uses: list[Use], use: Use) -> None:
        if self._whole(use.riders + ([] if use.lasting is None else [use.lasting])):
            uses.append(use)
        else:
            self._leave_out(self.deeds[use.deed].ability, self.deeds[use.deed].who)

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

    def _lay_out_statuses(self) -> None:
        """A status is a fighter's slot, shifted above the bits. One whose Health matters has several slots."""
        statuses, mask = self.statuses, self.statuses.mask
        self.bits = 1 + max(map(len, statuses.conditions))
        self.slots: list[tuple[int, int | None]] = []
        first: list[int] = []
        by_health: list[int] = []
        for who, member in enumerate(self.bare):
            first.append(len(by_health))
            by_health += self._slots_of(who, member)
        self.first_slot, self.slot = np.array(first, np.intp), np.array(by_health, np.intp) << self.bits
        """Each one's slot at 0 Health is at `first_slot`, and at each higher Level the next."""
        self.ends = {e: mask(lambda _, it, e=e: it.ends == e) for e in ("turn", "turn start", "attack", "round")}  # type: ignore[misc]
        causes = statuses.causes
        self.places = np.array([each.places for each in causes])
        self.replaces = np.array([statuses.replaced_by(each) for each in causes], np.intp)
        self.lasts = np.array([each.rounds for each in causes])
        self.on_hit, self.on_self, self.saved = (
            np.array([bool(each.rider and getattr(each.rider, name)) for each in causes])
            for name in ("on_hit", "on_self", "save")
        )
        places = {each.id: who for who, each in enumerate(self.bare)}
        kept = dict.fromkeys(
            (places.get(conditions.owner(bearer, each)), each.name)
            for bearer, its in zip(self.bare, statuses.conditions, strict=True)
            for each in its
            if each.running and each.running.upkeep
        )
        self.upkeeps = [(who, self.running(who, name)) for who, name in kept if who is not None]

    def _slots_of(self, who: int, member: Combatant) -> list[int]:
        """Their slot at each Level of Health. Levels at which their abilities are the same share one."""
        most, hurt_watched = int(self.most[0, who]), self.policy.matchups.hurt_watched
        if not (hurt_watched or any(map(changing, member.abilities.values()))):
            self.slots.append((who, None))
            return [len(self.slots) - 1] * (most + 1)
        found, last = [], None
        for level in range(most + 1):
            now = self.statuses.member(who, 0, level).abilities, hurt_watched and level == most
            if now != last:
                self.slots.append((who, level))
            found.append(len(self.slots) - 1)
            last = now
        return found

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
        self.barriers = np.zeros((2, self.size, self.bits), np.int16)
        """The number of the Hardness, and the Levels, that each bit of each fighter gives."""
        for who, member in enumerate(self.bare):
            first.append(len(covers))
            covers += [number(e.hardness) for e in member.armor if BODY in e.zones for _ in range(e.left)] + [0]
            for place, condition in enumerate(self.statuses.conditions[who], 1):
                pieces = member.but(conditions=[condition]).barriers if condition.running else ()
                if len(pieces) > len(member.barriers):
                    self.barriers[:, who, place] = number(pieces[0].hardness), pieces[0].levels
        self.cover, self.covers = np.array(first, np.int32), np.array(covers, np.int16)
        self.barrier_bits = ((self.barriers[1] > 0) << np.arange(self.bits)).sum(axis=1)

    def _lay_out_deeds(self) -> None:
        deeds, state = self.deeds, self.lineup.state
        self.choice = np.full((max([1, *map(len, self.choices)]), self.size), -1)
        for who, its in enumerate(self.choices):
            self.choice[: len(its), who] = its
        self.ki = np.array([costs.ki_cost(self.bare[e.who], e.part) for e in deeds], np.int16)
        self.check = np.array([each.part.cost.gift_check for each in deeds], np.int16)
        self.vitals = np.array([[each.part.cost.vitals.get(vital, 0) for each in deeds] for vital in VITALS], np.int16)
        self.price = np.array([price(e.part, self.bare[e.who].ki_price) for e in deeds], np.int32)
        self.reach = np.array([reach(each.part) for each in deeds], np.intp)
        self.free = np.array([each.part.cost.free and not each.part.uses for each in deeds], np.bool_)
        self.chooses = np.array([len(its) > 1 or not all(self.free[its]) for its in self.choices])
        self.some_priced = [not self.free[each[each >= 0]].all() for each in self.choice]
        self.some_wide = [(self.reach[each[each >= 0]] > 1).any() for each in self.choice]
        """For everyone's first attack, their second and so on: whether any has a price, or several targets."""
        self.paid_tracks = [track for track, costs in enumerate(self.vitals) if costs.any()]
        self.counters: list[tuple[int, str, int, int | None]] = []
        """For each thing with limited uses: whose, per what, how many are used, and its place among the daily."""
        self.counter, self.limit = np.full(len(deeds), -1), np.zeros(len(deeds), np.int16)
        known: dict[tuple[int, str], int] = {}
        for number, deed in enumerate(deeds):
            if uses := deed.part.uses:
                member, key = self.bare[deed.who], (deed.who, deed.ability)
                if key not in known:
                    known[key], left = len(self.counters), costs.uses_left(state, member, deed.ability, deed.part)
                    used = 0 if left is None or (uses[1] == "fight" and not state.round) else uses[0] - left
                    today = list(daily(member)).index(deed.ability) if uses[1] == costs.DAY else None
                    self.counters.append((deed.who, uses[1], used, today))
                self.counter[number], self.limit[number] = known[key], uses[0]
