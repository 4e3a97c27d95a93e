"""A fight by the rules as it stands: who is left, and what each can and will spend."""

from collections.abc import Sequence

from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft
from gmkit.games.twenty_below.attacks.damage import against_wall
from gmkit.games.twenty_below.attacks.prepare import armor_in_the_way
from gmkit.games.twenty_below.attacks.results import RolledAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import costs, playing
from gmkit.games.twenty_below.effects.effect import Part
from gmkit.games.twenty_below.forecasts.drafts import QuickDraft
from gmkit.games.twenty_below.forecasts.policy.stakes import low_mark
from gmkit.games.twenty_below.forecasts.rules_engine.memory import Memory
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS


class Standing:
    def __init__(self, memory: Memory, state: TwentyBelow, roller: Roller, logged: bool) -> None:
        self.memory, self.policy, self.roller = memory, memory.policy, roller
        self.stakes, self.tactics, self.rules = self.policy.stakes, self.policy.tactics, self.policy.tactics.rules
        self.start, self._most_ki = state, self.tactics.most_ki
        self.draft = Draft(state) if logged else QuickDraft(state, reports=self.policy.matchups.has_triggers)
        self.table = playing.Play(self.draft, self.rules, roller)
        self._cached_as = f"levels in a {self.stakes.kind} fight"

    @property
    def state(self) -> TwentyBelow:
        return self.draft.state

    def is_up(self, party: bool) -> bool:
        """Whether a side has anyone left, here or still to arrive. The summoned do not hold a fight open."""
        roster = self.draft.state.roster
        for each in roster if party else reversed(roster):  # The party is usually listed first.
            if each.in_party == party and self._levels(each) and (not each.summoner or self.start.get(each.id)):
                return True
        return False

    def _levels(self, who: Combatant) -> int:
        """It is kept with them, as what they cache is."""
        cached = who.__dict__
        levels: int | None = cached.get(self._cached_as)
        if levels is None:
            levels = cached[self._cached_as] = self.stakes.levels(who)
        return levels

    def _fresh(self, who: Combatant) -> Combatant | None:
        """Their newest self, if they are still in the fight."""
        now = self.draft.state.get(who.id)
        return now if now and self._levels(now) else None

    def _side(self, party: bool) -> list[Combatant]:
        return [
            each
            for each in self.draft.state.roster
            if each.in_party == party and self._levels(each) and not each.waiting
        ]

    def _with_the_next(self, first: Combatant, count: int) -> list[Combatant]:
        """Them, and those of their side who are listed after them."""
        if count == 1:
            return [first]
        side = self._side(first.in_party)
        place = [each.id for each in side].index(first.id)
        return [*side[place:], *side[:place]][:count]

    def _ki(self, who: Combatant) -> int:
        """What they may still spend."""
        began = self.start.get(who.id)
        return min(who.ki, self._most_ki - who.ki_spent + (began.ki_spent if began else 0))

    def _affords(self, who: Combatant, name: str, part: Part) -> bool:
        if costs.why_not(self.state, who, name, part) or costs.ki_cost(who, part) + part.cost.gift_check > self._ki(
            who
        ):
            return False
        return all(who.now(vital) - n > low_mark(who.figures.vitals[vital]) for vital, n in part.cost.vitals.items())

    def _with_ki(self, attacks: Sequence[RolledAttack]) -> list[RolledAttack]:
        """The attacker infuses each die that still costs a Level, and a target pays to stay above 0 if it can."""
        state, chosen, infused = self.draft.state, list(attacks), 0
        for place, rolled in enumerate(attacks if self._most_ki else ()):
            if not rolled.hit or armor_in_the_way(state, rolled.attack) is not None:
                continue
            attacker, target = state.get(rolled.attack.attacker), state.find(rolled.attack.target)
            left = self._ki(attacker) // attacker.ki_price - infused if attacker else 0
            spare = self._ki(target) // target.ki_price
            if left > 0 or spare > 0:
                chosen[place] = self._ki_for(rolled, target, left, spare)
                infused += len(chosen[place].infused)
        return chosen

    def _ki_for(self, rolled: RolledAttack, target: Combatant, infusions: int, preserves: int) -> RolledAttack:
        attack = rolled.attack
        levels, dice = target.now(KINDS[attack.kind].vital), against_wall(rolled, attack.wall, attack.infusion, ())
        outcomes = [die.outcome for die in dice]
        over = outcomes.count("through")
        if over < levels and not (infusions and "near" in outcomes):
            return rolled
        harms = not attack.harmless and self.stakes.weight(attack.kind, target)
        wanted = max(levels, 1) if harms else any(not each.on_hit for each in attack.riders)
        near = [place for place, outcome in enumerate(outcomes) if outcome == "near"]
        infused = near[: max(0, min(infusions, wanted - over))]
        through = over + len(infused) if harms and levels > 0 else 0
        needed = (min(through, levels) if self.rules.preserve == "after-cap" else through) - levels + 1
        preserve = needed if through and 0 < needed <= preserves else 0
        return rolled.but(infused=infused, preserve=preserve) if infused or preserve else rolled
