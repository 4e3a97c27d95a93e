"""Steps 3 to 9 of an attack: from the dice on the table to the Levels lost."""

from functools import lru_cache
from typing import Any

from gmkit.games.twenty_below.attacks.prepare import armor_in_the_way, infusions_available
from gmkit.games.twenty_below.attacks.results import AttackResult, Die, RolledAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.vitals import levels_lost
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.odds import unrolled_dice
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS

_Fields = dict[str, Any]
"""Some of an `AttackResult`, which is built once they are all known."""


def resolve(state: TwentyBelow, rolled: RolledAttack, rules: HouseRules) -> AttackResult:
    """What an attack would do to the table as it stands. Ki that is no longer there is not spent."""
    attack = rolled.attack
    attacker, target = state.get(attack.attacker), state.get(attack.target)
    found: _Fields = {"attacker": attacker.name if attacker else "", "target": target.name if target else ""}
    if not rolled.hit:
        return AttackResult(rolled=rolled, **found)
    if target and (place := armor_in_the_way(state, attack)) is not None:
        return AttackResult(rolled=rolled, **found, **_stopped_by_armor(rolled, target, place))
    available = infusions_available(state, attack)
    dice = against_wall(rolled, attack.wall, attack.infusion, rolled.infused[:available])
    if rolled.report:
        infusions, through = min(rolled.report.infused, available), rolled.report.through
    else:
        outcomes = [die.outcome for die in dice]
        infusions = outcomes.count("infused")
        through = infusions + outcomes.count("through")
    if item := attack.item:
        found |= {"target": item.name, "before": item.left, "after": max(0, item.left - through)}
    elif target and not (attack.pushes or attack.harmless) and KINDS[attack.kind].vital in target.figures.vitals:
        found |= _levels(rolled, target, through, infusions, rules)
    return AttackResult(
        rolled=rolled,
        dice=tuple(dice),
        wall=attack.wall,
        through=through,
        infusions=infusions,
        infusions_left=available - infusions,
        **found,
    )


@lru_cache(maxsize=4096)
def _die(face: int, free: int, wall: int, infusion: int, infused: bool) -> Die:
    if face + free > wall:
        return Die(face=face, added=free, outcome="through")
    if face + free + infusion <= wall:
        return Die(face=face, added=free, outcome="stopped")
    return Die(face=face, added=free + infusion * infused, outcome="infused" if infused else "near")


def against_wall(rolled: RolledAttack, wall: int, infusion: int, infused: tuple[int, ...]) -> list[Die]:
    """Each die strictly over the Wall gets through. A critical sends half through and adds Klotho to the rest."""
    free = rolled.bonus
    dice = [_die(face, free, wall, infusion, place in infused) for place, face in enumerate(rolled.faces)]
    return dice + [Die(face=None, outcome="through")] * unrolled_dice(rolled.attack.dice) if rolled.critical else dice


def _stopped_by_armor(rolled: RolledAttack, target: Combatant, place: int) -> _Fields:
    """Unbroken armor stops the whole attack, and loses one Level if any die beats its Hardness."""
    piece = target.armor[place]
    dice = against_wall(rolled, piece.hardness, 0, ())
    dented = rolled.report.through > 0 if rolled.report else any(die.outcome == "through" for die in dice)
    return {"dice": dice, "wall": piece.hardness, "armor": place, "dented": dented}


def _levels(rolled: RolledAttack, target: Combatant, through: int, infusions: int, rules: HouseRules) -> _Fields:
    vital = KINDS[rolled.attack.kind].vital
    before, most = target.now(vital), target.figures.vitals[vital]
    own_infusions = infusions if rolled.attack.attacker == target.id else 0
    affordable = target.ki // target.ki_price - own_infusions

    def lost(preserved: int) -> int:
        if rules.preserve == "per-die":
            return min(levels_lost(before, through - preserved), before + most)
        return min(levels_lost(before, through), before + most) - preserved

    least_lost, preserved = lost(0), 0
    most_preserve = min(affordable, through if rules.preserve == "per-die" and least_lost else least_lost)
    if rolled.preserve:
        least_lost = lost(min(rolled.preserve, most_preserve))
        preserved = next(ki for ki in range(most_preserve + 1) if lost(ki) == least_lost)
    after = before - least_lost
    return {
        "before": before,
        "after": after,
        "preserved": preserved,
        "most_preserve": most_preserve,
        "collapses": vital == "poise" and after == -most < before and affordable > preserved,
    }


def with_best_ki(
    state: TwentyBelow, rolled: RolledAttack, infuse: int, preserve: int, rules: HouseRules
) -> RolledAttack:
    """The attack with at most this much Ki from each side, and none that would change nothing."""
    attacker, target = state.get(rolled.attack.attacker), state.get(rolled.attack.target)
    most_infusions = infuse // (attacker.ki_price if attacker else 1)
    preserves = preserve // (target.ki_price if target else 1)
    near = [place for place, die in enumerate(resolve(state, rolled, rules).dice) if die.outcome == "near"]
    choices = [rolled.but(infused=near[:n], preserve=preserves) for n in range(min(most_infusions, len(near)) + 1)]

    def harm(choice: RolledAttack) -> tuple[int, int, bool]:
        result = resolve(state, choice, rules)
        inflicts = result.through > 0 and any(not each.on_hit for each in rolled.attack.riders)
        return (result.before - result.after, result.preserved, inflicts) if target else (result.through, 0, False)

    best = max(choices, key=harm)
    return best.but(keep_sanity=True) if preserves > resolve(state, best, rules).preserved else best
