"""Which abilities and conditions NumPy can play. A cast with any other is played by the rules."""

from collections.abc import Iterable

from gmkit.effects import clauses as c
from gmkit.effects.formulas import Name, Operation, names_in
from gmkit.effects.lines import NamedLine
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects.effect import NO_DAMAGE, USE, Ability, Effect, Part, Rider
from gmkit.games.twenty_below.effects.language import LANGUAGE, MISSING_HEALTH
from gmkit.games.twenty_below.effects.lasting import limits_of
from gmkit.games.twenty_below.forecasts.drafts import altered
from gmkit.games.twenty_below.forecasts.policy.supports import Support

DROPPED = "dropped"
_ON_AN_ATTACK = (c.Bonus, c.Edge, c.Critical, c.RemovesDice, c.DoubleDice, c.NoSoak, c.IgnoresSoak)


def changing(ability: Ability) -> list[c.Clause]:
    """The clauses that come and go, or grow, with the holder's Health or conditions."""

    def changes(clause: c.Clause) -> bool:
        values = [value for part in (clause.does, clause.duration) if part for value in vars(part).values()]
        names = {name for value in values if isinstance(value, Name | Operation) for name in names_in(value)}
        return MISSING_HEALTH in names or any(each not in ability.chips for each in limits_of(clause))

    return list(filter(changes, _clauses(ability)))


def minds_conditions(ability: Ability) -> bool:
    """Whether its holder's conditions might change it."""
    parts = ability.parts.values()
    lasting_attack = any(each.strike for each in parts) and any(each.duration for each in parts)
    return lasting_attack or any(map(limits_of, _clauses(ability)))


def _clauses(ability: Ability) -> Iterable[c.Clause]:
    return NamedLine.read(ability.name, ability.line, LANGUAGE).line.at(ability.level).clauses


def riders_in(effect: Effect) -> list[Rider]:
    return [each.rider for each in effect.rolls if each.rider]


def plays_ability(ability: Ability, supports: list[Support], over_health: bool) -> bool:
    """`supports` are those of its parts that the policy uses with a spare action."""
    always, attack = ability.always, ability.parts.get(USE)
    if always.options or always.extra_action or set(always.moments) - {DROPPED}:
        return False
    for clause in changing(ability):
        grows = isinstance(clause.does, c.Attack) and not clause.during
        if supports or always.moments or not (grows or isinstance(clause.does, _ON_AN_ATTACK)):
            return False
    if always.moments and not _plays_last_breath(ability.parts[DROPPED]):
        return False
    if attack and (attack.strike or attack.with_weapon) and not _plays_attack(attack, over_health):
        return False
    return all(map(_plays_support, supports))


def _does_more(part: Part) -> bool:
    return bool(part.summons or part.extra_action or part.options or part.also)


def _plays_last_breath(part: Part) -> bool:
    only_inflicts = part.riders and not (_does_more(part) or part.strike or part.duration or part.heals or part.cures)
    return bool(only_inflicts) and part.on in ("foe", "anyone") and not part.cost.vitals


def _plays_attack(part: Part, over_health: bool) -> bool:
    """Poise that is lost in a fight over something else has consequences that only the rules follow."""
    social = part.strike and part.strike.kind == "social"
    harmless = any(each.says == NO_DAMAGE for each in part.manner.rolls)
    if social and over_health and not harmless and riders_in(part.manner):
        return False
    return not (_does_more(part) or part.duration or part.heals or part.cures or part.riders)


def _plays_support(support: Support) -> bool:
    part = support.part
    if part.lasting.armor and (support.role != "barrier" or part.most_targets != 1):
        return False
    return not (_does_more(part) or (part.helps_holder and part.on != "self"))


def plays_rider(rider: Rider) -> bool:
    return not (rider.versus or rider.tied_to or (rider.on_self and rider.save))


def plays_condition(bearer: Combatant, condition: Condition) -> bool:
    """Whether it only changes the numbers of rolls, or is a barrier, and has a timer that the arrays keep."""
    own_turn = condition.ends in ("turn", "turn start") and condition.whose == bearer.id and condition.left == 1
    if condition.about or condition.tied_to:
        return False
    if not (own_turn or condition.ends in ("cleared", "scene", "fight", "round", "attack")):
        return False
    brought = [each for each in altered(bearer, {"conditions": [condition]}).effects if each not in bearer.effects]
    return all(
        _only_numbers(each.effect)
        and not (each.effect.armor and not condition.running)
        and not (each.ability and changing(each.ability))
        for each in brought
    )


def _only_numbers(it: Effect) -> bool:
    acts = it.burns or it.no_attacks or it.drops_bracket or it.automatic or it.shrugs_off or it.extra_action
    more = it.moments or it.options or it.prevents or riders_in(it) or (it.recovery and it.recovery.forced)
    return not (acts or more or any(each.used_up or ("initiative",) in each.subjects for each in it.rolls))
