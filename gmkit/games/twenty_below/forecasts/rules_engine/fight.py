"""One fight, played by the policy through the table's own rules."""

from collections import Counter
from collections.abc import Callable, Sequence

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.text.words import match
from gmkit.games.twenty_below.attacks.resolution import roll_all
from gmkit.games.twenty_below.attacks.results import Usage
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import actions, conditions, holding, playing
from gmkit.games.twenty_below.effects.effect import UPKEEP, USE, Part
from gmkit.games.twenty_below.forecasts.policy.matchups import Choice, reach
from gmkit.games.twenty_below.forecasts.policy.supports import EARLY, Support
from gmkit.games.twenty_below.forecasts.rules_engine.memory import Memory
from gmkit.games.twenty_below.forecasts.rules_engine.standing import Standing
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.state import Offer, TwentyBelow
from gmkit.games.twenty_below.turns import rounds

_MOST_EXTRA_ACTIONS = 3
_MOST_ANSWERS = 200
"""Offers answered between two steps. No trigger sets off another, so this is only a backstop."""


class Fight(Standing):
    def __init__(self, memory: Memory, state: TwentyBelow, roller: Roller, logged: bool) -> None:
        super().__init__(memory, state, roller, logged)
        self.rounds = 0
        self.attacks: Counter[tuple[str, str]] = Counter()
        self.others: Counter[tuple[str, str]] = Counter()
        self._arrived: dict[str, int] = {}

    def play(self, each_turn: Callable[[], object] = lambda: None) -> None:
        if not (self.is_up(True) and self.is_up(False)):
            return
        if not self.state.round:
            rounds.open_fight(self.table, {})
        first = self.state.round
        self._settle()
        while (state := self.draft.state).round < first + MOST_ROUNDS:
            self.rounds = state.round - first + 1
            if (active := state.get(state.active)) and self._levels(active):
                self._turn(active)
            if not (self.is_up(True) and self.is_up(False)):
                return
            each_turn()
            rounds.move_on(self.table)
            self._settle()

    def _turn(self, who: Combatant) -> None:
        self._arrived.setdefault(who.id, self.rounds)
        target = self._pick_target(who)
        spare = (who.conditions and self._recover(who)) or (who.abilities and self._support(who, target))
        extra = who.abilities and any(held.effect.extra_action for held in self.state.find(who.id).effects)
        for place in range(max(1, self.tactics.attacks - bool(spare)) + bool(extra)):
            self._attack(who, None if place else target)
        for support in self.policy.supports(who) if who.abilities else ():
            uses = support.part.uses
            times = min(uses[0], _MOST_EXTRA_ACTIONS) if uses and uses[1] == "round" else 1
            for _ in range(times if support.role == "extra action" else 0):
                if (now := self._fresh(who)) and (target := self._pick_target(now)) and self._use(now, support, [now]):
                    self._attack(now, target)

    def _recover(self, who: Combatant) -> bool:
        """Get up, or stop the bleeding."""
        ailment = next((each for each in who.conditions if each.effect.ends_by_action), None)
        if ailment:
            conditions.end_on(self.draft, who, ailment.name)
        return ailment is not None

    def _pick_target(self, who: Combatant) -> Combatant | None:
        opponents = self._side(not who.in_party)
        if not self.policy.plain:
            opponents = [each for each in opponents if self.policy.reaches(who, each)] or opponents
        if not opponents:
            return None
        gang_up = who.in_party or self.tactics.focus
        return min(opponents, key=self._levels) if gang_up else self.roller.choice(opponents)

    def _support(self, who: Combatant, target: Combatant | None) -> bool:
        early = self.rounds - self._arrived[who.id] < EARLY
        for support in self.policy.supports(who):
            first = (early or not support.early_only) and self._bearer(who, support, target)
            if first and self._use(who, support, self._with_the_next(first, reach(support.part))):
                return True
        return False

    def _bearer(self, who: Combatant, support: Support, target: Combatant | None) -> Combatant | None:
        """Whom it would be for now, if anyone."""
        part, role = support.part, support.role
        friends = [who] if part.on == "self" else self._side(who.in_party)
        if role == "heal":
            cures = [name for each in support.parts for name in each.cures]
            heals = any(each.heals.get(self.stakes.vital(who)) for each in support.parts)
            needy = (
                each
                for each in friends
                if (heals and self.stakes.in_trouble(each)) or any(match(it.name, cures) for it in each.conditions)
            )
            return min(needy, key=self._levels, default=None)
        if role == "extra action":
            return None
        bearer = target if role == "hinder" else who
        if role != "hinder" and any(each.name == support.name for each in conditions.running(self.state, who)):
            return None
        if role == "barrier":
            bare = (
                each
                for each in friends
                if not any(it.effect.armor and it.name in _running(each) for it in each.effects)
            )
            return min(bare, key=self._levels, default=None)
        names = {support.name, *(each.name for each in part.riders)}
        return None if bearer is None or any(each.name in names for each in bearer.conditions) else bearer

    def _use(self, who: Combatant, support: Support, on: Sequence[Combatant]) -> bool:
        part = who.abilities[support.name].parts.get(support.key)
        if part is None or not self._affords(who, support.name, part):
            return False
        ids = None if part.on == "self" else [each.id for each in on[: reach(part)]]
        try:
            used = actions.use(
                self.state, who.id, support.name, ids, part=support.key, rules=self.rules, roller=self.roller
            )
        except RuleError:  # There is no room for more of the summoned.
            return False
        self.draft.follow(used)
        self.others[who.id, support.name] += 1
        self._settle()
        return True

    def _attack(self, attacker: Combatant, target: Combatant | None) -> None:
        who = self._fresh(attacker)
        if who is None or (who.effects and any(held.effect.no_attacks for held in who.effects)):
            return
        target = (target and self._fresh(target)) or self._pick_target(who)
        if target is None or (chosen := self._choose(who, target)) is None:
            return
        choice, targets = chosen
        prepared, since = self.memory.prepared(self.draft.state, who, choice, targets), len(self.draft.events)
        usage = None
        if choice.ability:
            usage = Usage(who=who.id, name=choice.ability, part=USE)
            usage = playing.begin(self.table, usage, holding.held(who, choice.ability), targets)
        self.attacks[who.id, choice.attack.name] += 1
        playing.land(self.table, self._with_ki(roll_all(prepared, self.roller)), usage, since)
        self._settle()

    def _choose(self, who: Combatant, target: Combatant) -> tuple[Choice, list[Combatant]] | None:
        """The attack that is worth most for its price. Their usual weapon is used even if it is worth nothing."""
        profile, best, most = self.memory.profile(who), None, 0
        if self.policy.plain:
            return profile.attacks[0], [target]
        for place, choice in enumerate(profile.attacks):
            if choice.ability and not self._affords(who, choice.ability, choice.part):
                continue
            if self.memory.numbers(profile, place, target) is None:
                continue
            usual = place == 0 and choice.free
            count = reach(choice.part)
            targets = [e for e in self._with_the_next(target, count) if self.memory.numbers(profile, place, e)]
            if usual and len(profile.attacks) == 1:
                return choice, targets
            score = sum(self.memory.worth(profile, place, each) for each in targets) - choice.price
            if usual or score > most:
                best, most = (choice, targets), score
        return best

    def _settle(self) -> None:
        """Apply any dice that wait and answer every offer. Whoever is beaten but not out then sits out."""
        for _ in range(_MOST_ANSWERS):
            if pending := self.draft.state.pending:
                self.draft.change(pending=None)
                playing.land(self.table, self._with_ki(pending.attacks), pending.usage)
            elif self.draft.state.offers:
                self._answer(self.state.offers[0])
            else:
                break
        if self.policy.plain:
            return
        for each in self.state.roster:
            if each.lost.keys() - {"health"} and not (each.out or self._levels(each)) and self.stakes.counts(each):
                self.draft.update(each, standing="sitting out")
                conditions.tidy_up(self.draft)

    def _answer(self, offer: Offer) -> None:
        who, part = self.state.find(offer.who), playing.part_offered(self.state, offer)
        if offer.part == UPKEEP:
            on = [who] if self._ki(who) > 0 else []
        else:
            on = self._offered_on(who, offer, part) if part and self._affords(who, offer.name, part) else []
        if on:
            ids = [each.id for each in on]
            try:
                self.draft.follow(actions.accept(self.state, offer.ticket, ids, rules=self.rules, roller=self.roller))
            except RuleError:  # Such as a Social attack on a creature with no Poise.
                on = []
        if not on:
            self.draft.follow(actions.decline(self.state, offer.ticket))
        elif offer.part != UPKEEP:
            self.others[who.id, offer.name] += 1

    def _offered_on(self, who: Combatant, offer: Offer, part: Part) -> list[Combatant]:
        """Those of an offer's targets on whom it would not be wasted."""
        if part.on == "self":
            on = [who]
        elif offer.on:
            on = [each for each in self.state.find_all(offer.on) if part.on == "ally" or self._levels(each)]
        elif part.on == "ally" or (part.heals and part.on == "anyone"):
            on = sorted(self._side(who.in_party), key=self._levels)[: reach(part)]
        else:
            on = self._side(not who.in_party)[: reach(part)]
        if part.strike or part.duration:
            return on
        if part.heals:
            return [each for each in on if self.stakes.counts(each) and self.stakes.in_trouble(each)]
        return [each for each in on if not all(each.has(it.name) for it in part.riders)] if part.riders else on


def _running(who: Combatant) -> set[str]:
    return {each.name for each in who.conditions if each.running}
