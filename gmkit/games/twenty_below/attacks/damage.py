"""Steps 3 to 9 of an attack: from the dice on the table to the Levels lost."""

from functools import lru_cache
from typing import Literal

from gmkit.games.twenty_below.attacks.prepare import armor_in_the_way, infusions_available
from gmkit.games.twenty_below.attacks.results import AttackResult, Die, RolledAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.vitals import levels_lost
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.odds import unrolled_dice
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS


def resolve(state: TwentyBelow, rolled: RolledAttack, rules: HouseRules) -> AttackResult:
    """What an attack would do to the table as it stands. Ki that is no longer there is not spent."""
    attack = rolled.attack
    attacker, target = state.get(attack.attacker), state.get(attack.target)
    result = AttackResult(
        rolled=rolled, attacker=attacker.name if attacker else "", target=target.name if target else ""
    )
    if not rolled.hit:
        return result
    if target and (place := armor_in_the_way(state, attack)) is not None:
        return _stopped_by_armor(result, target, place)
    available = infusions_available(state, attack)
    dice = against_wall(rolled, attack.wall, attack.infusion, rolled.infused[:available])
    infusions = (
        min(rolled.report.infused, available) if rolled.report else sum(die.outcome == "infused" for die in dice)
    )
    through = rolled.report.through if rolled.report else sum(die.outcome in ("through", "infused") for die in dice)
    result = result.but(
        dice=dice, wall=attack.wall, through=through, infusions=infusions, infusions_left=available - infusions
    )
    if item := attack.item:
        return result.but(target=item.name, before=item.left, after=max(0, item.left - through))
    harmless = attack.pushes or attack.harmless
    hurts = target is not None and not harmless and KINDS[attack.kind].vital in target.figures.vitals
    return _levels(result, target, rules) if target and hurts else result


@lru_cache(maxsize=1024)
def _die(face: int, added: int, outcome: Literal["through", "infused", "near", "stopped"]) -> Die:
    return Die(face=face, added=added, outcome=outcome)


def against_wall(rolled: RolledAttack, wall: int, infusion: int, infused: tuple[int, ...]) -> list[Die]:
    """Each die strictly over the Wall gets through. A critical sends half through and adds Klotho to the rest."""
    attack = rolled.attack
    free = rolled.bonus
    dice = []
    for place, face in enumerate(rolled.faces):
        if face + free > wall:
            dice.append(_die(face, free, "through"))
        elif face + free + infusion <= wall:
            dice.append(_die(face, free, "stopped"))
        elif place in infused:
            dice.append(_die(face, free + infusion, "infused"))
        else:
            dice.append(_die(face, free, "near"))
    return dice + [Die(face=None, outcome="through")] * (unrolled_dice(attack.dice) if rolled.critical else 0)


def _stopped_by_armor(result: AttackResult, target: Combatant, place: int) -> AttackResult:
    """Unbroken armor stops the whole attack, and loses one Level if any die beats its Hardness."""
    rolled, piece = result.rolled, target.armor[place]
    dice = against_wall(rolled, piece.hardness, 0, ())
    dented = rolled.report.through > 0 if rolled.report else any(die.outcome == "through" for die in dice)
    return result.but(dice=dice, wall=piece.hardness, armor=place, dented=dented)


def _levels(result: AttackResult, target: Combatant, rules: HouseRules) -> AttackResult:
    rolled, vital = result.rolled, KINDS[result.rolled.attack.kind].vital
    before, most = target.now(vital), target.figures.vitals[vital]
    own_infusions = result.infusions if rolled.attack.attacker == target.id else 0
    affordable = target.ki // target.ki_price - own_infusions

    def lost(preserved: int) -> int:
        if rules.preserve == "per-die":
            return min(levels_lost(before, result.through - preserved), before + most)
        return min(levels_lost(before, result.through), before + most) - preserved

    useful = result.through if rules.preserve == "per-die" and lost(0) else lost(0)
    most_preserve = min(affordable, useful)
    least_lost = lost(min(rolled.preserve, most_preserve))
    preserved = next(ki for ki in range(most_preserve + 1) if lost(ki) == least_lost)
    after = before - least_lost
    return result.but(
        before=before,
        after=after,
        preserved=preserved,
        most_preserve=most_preserve,
        collapses=vital == "poise" and after == -most < before and affordable > preserved,
    )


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
