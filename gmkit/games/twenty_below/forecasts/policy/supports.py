"""What someone does with a turn's spare action: a heal, a barrier, a boost, a summons, or a condition on a foe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.results import Usage
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.effect import Ability, Duration, Part
from gmkit.games.twenty_below.effects.results import check_summons, take_effect
from gmkit.games.twenty_below.forecasts.drafts import altered, draft_of
from gmkit.games.twenty_below.forecasts.policy.matchups import Matchups
from gmkit.games.twenty_below.forecasts.policy.worth import LEVEL, price
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow

Role = Literal["heal", "barrier", "summon", "boost", "hinder", "extra action"]
_ROLES: tuple[Role, ...] = ("heal", "barrier", "summon", "boost", "hinder", "extra action")
EARLY = 3
"""What lasts the whole fight is begun only in someone's first so many rounds, and is weighed over as many."""
_COMPARED = 4
"""How many kinds of opponent a boost is tried against."""


@dataclass(frozen=True)
class Support:
    ability: Ability
    key: str
    role: Role

    @property
    def name(self) -> str:
        return self.ability.name

    @property
    def part(self) -> Part:
        return self.ability.parts[self.key]

    @property
    def parts(self) -> list[Part]:
        """With those that happen with it."""
        return [self.part, *(self.ability.parts[each] for each in self.part.also)]

    @property
    def rounds(self) -> int:
        timers = [e.duration for e in self.parts if e.duration] + [e.duration for e in self.part.riders]
        return max(map(_rounds, timers), default=1)

    @cached_property
    def early_only(self) -> bool:
        return self.role in ("barrier", "summon") or (self.role in ("boost", "hinder") and self.rounds > EARLY)


def _rounds(duration: Duration | None) -> int:
    if duration is None or duration.ends in ("fight", "scene", "cleared"):
        return EARLY + 1
    return duration.left if duration.ends == "round" else 1


def supports_of(who: Combatant, state: TwentyBelow, matchups: Matchups) -> list[Support]:
    """Those worth their price in this fight, in the order in which they are tried."""
    if not any(each.buttons for each in who.abilities.values()):
        return []
    hurt, found = altered(who, {"lost": who.at("health", 1)}).abilities, []
    for ability in who.abilities.values():
        for key in ability.buttons:
            able = hurt[ability.name] if ability.parts[key].waits_for else ability
            if key in able.parts and (role := _role(Support(able, key, "boost"), who, state, matchups)):
                found.append(Support(able, key, role))
    return sorted(found, key=lambda each: _ROLES.index(each.role))


def _role(support: Support, who: Combatant, state: TwentyBelow, matchups: Matchups) -> Role | None:
    part, parts, stakes = support.part, support.parts, matchups.stakes
    if part.strike or part.with_weapon or part.waits_for:
        return None
    opponents = [each for each in state.roster if each.in_party != who.in_party and stakes.counts(each)]
    opponents = list({matchups.row(each): each for each in opponents}.values())[:_COMPARED]
    cost = price(part, who.ki_price)
    if part.on != "foe" and any(each.heals.get(stakes.vital(who)) or each.cures for each in parts):
        return "heal"
    if part.on != "foe" and any(each.lasting.armor for each in parts) and stakes.vital(who) == "health":
        return "barrier"
    if any(each.summons for each in parts):
        return "summon" if _can_summon(support, who, state) else None
    if part.extra_action and not any(each.lasting.extra_action for each in parts):
        return "extra action" if any(matchups.best_worth(who, each) > cost for each in opponents) else None
    if any(each.lasting.moments or each.lasting.extra_action for each in parts):
        return "hinder" if part.on == "foe" else "boost"
    helps = 0 if part.on == "foe" else max((_gain(support, who, who, e, matchups) for e in opponents), default=0)
    hinders = (
        0 if part.on in ("self", "ally") else max((_gain(support, who, e, e, matchups) for e in opponents), default=0)
    )
    if (gain := max(helps, hinders)) <= 0 or gain * min(support.rounds, EARLY) < cost:
        return None
    return "boost" if helps >= hinders else "hinder"


def _can_summon(support: Support, who: Combatant, state: TwentyBelow) -> bool:
    try:
        check_summons(state, who, support.ability, support.part)
    except RuleError:
        return False
    return True


def _gain(support: Support, who: Combatant, bearer: Combatant, opponent: Combatant, matchups: Matchups) -> int:
    """How much better a round between the two goes for `who`, once it is on the `bearer`."""
    mine, theirs = applied(support, [who, opponent], bearer, matchups.rules)
    before = matchups.best_worth(who, opponent) - matchups.best_worth(opponent, who)
    worse_off = any(
        held.effect.burns or held.effect.no_attacks for held in theirs.effects if held not in opponent.effects
    )
    return matchups.best_worth(mine, theirs) - matchups.best_worth(theirs, mine) - before + LEVEL * worse_off


def applied(
    support: Support, members: Sequence[Combatant], bearer: Combatant, rules: HouseRules
) -> Sequence[Combatant]:
    """These, once the first has used it on the `bearer`, who fails any roll to be spared."""
    unsaved = replace(support.part, riders=tuple(each.but(save="") for each in support.part.riders))
    ability = replace(support.ability, parts={**support.ability.parts, support.key: unsaved})
    draft = draft_of(*members)
    take_effect(
        draft, Usage(who=members[0].id, name=ability.name, part=support.key), ability, [bearer], rules, Roller(0)
    )
    return draft.state.roster
