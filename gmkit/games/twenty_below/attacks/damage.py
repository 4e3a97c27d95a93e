"""Steps 3 to 9 of an attack: from the dice on the table to the Levels lost."""

from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.setup import armor_in_the_way, infusions_available
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.vitals import levels_lost, threshold
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.odds import unrolled_dice
from gmkit.games.twenty_below.state import Blow, Die, Reckoning, TwentyBelow
from gmkit.games.twenty_below.tables import KINDS


def reckon(state: TwentyBelow, blow: Blow, rules: HouseRules) -> Reckoning:
    """What a blow would do to the table as it stands. Ki that is no longer there is not spent."""
    strike = blow.strike
    attacker, target = state.get(strike.attacker), state.get(strike.target)
    result = Reckoning(blow=blow, attacker=attacker.name if attacker else "", target=target.name if target else "")
    if not blow.hit:
        return result.but(summary="A miss")
    if target and (place := armor_in_the_way(state, strike)) is not None:
        return _stopped_by_armor(result, target, place)
    available = infusions_available(state, strike)
    dice = _against(blow, strike.wall, strike.infusion, blow.infused[:available])
    infusions = min(blow.report.infused, available) if blow.report else sum(die.fate == "infused" for die in dice)
    through = blow.report.through if blow.report else sum(die.fate in ("through", "infused") for die in dice)
    result = result.but(
        dice=dice,
        through=through,
        infusions=infusions,
        infusions_left=available - infusions,
        against=f"{strike.wall_name} {strike.wall}",
        summary=f"{counted(through, 'die', 'dice')} through",
    )
    if item := strike.item:
        after = max(0, item.left - through)
        summary = f"{item.name}: {item.left} → {after}{'' if after else ', broken'}"
        return result.but(target=item.name, before=item.left, after=after, summary=summary)
    if strike.pushes:
        return result.but(summary=f"Pushed {through} m" if through else "Not moved")
    hurts = target is not None and KINDS[strike.kind].vital in target.figures.vitals
    return _levels(result, target, rules) if target and hurts else result


def _against(blow: Blow, wall: int, infusion: int, infused: tuple[int, ...]) -> list[Die]:
    """Each die strictly over the Wall gets through. A critical sends half through and adds Klotho to the rest."""
    strike = blow.strike
    free = strike.bonus + (strike.klotho if blow.critical else 0)
    dice = []
    for place, face in enumerate(blow.faces):
        if face + free > wall:
            dice.append(Die(face=face, added=free, fate="through"))
        elif face + free + infusion <= wall:
            dice.append(Die(face=face, added=free, fate="stopped"))
        elif place in infused:
            dice.append(Die(face=face, added=free + infusion, fate="infused"))
        else:
            dice.append(Die(face=face, added=free, fate="near"))
    return dice + [Die(face=None, fate="through")] * (unrolled_dice(strike.dice) if blow.critical else 0)


def _stopped_by_armor(result: Reckoning, target: Combatant, place: int) -> Reckoning:
    """Unbroken armor stops the whole attack, and loses one Level if any die beats its Hardness."""
    blow, piece = result.blow, target.sheet.armor[place]
    dice = _against(blow, piece.hardness, 0, ())
    dented = blow.report.through > 0 if blow.report else any(die.fate == "through" for die in dice)
    wear = f": {piece.left} → {piece.left - 1}{', broken' if piece.left == 1 else ''}" if dented else ", unharmed"
    return result.but(
        dice=dice,
        armor=place,
        against=f"Hardness {piece.hardness}",
        dented=dented,
        summary=f"{piece.name} stops it{wear}",
    )


def _levels(result: Reckoning, target: Combatant, rules: HouseRules) -> Reckoning:
    blow, vital = result.blow, KINDS[result.blow.strike.kind].vital
    before, most = target.now(vital), target.figures.vitals[vital]
    own_infusions = result.infusions if blow.strike.attacker == target.id else 0
    affordable = target.ki // target.ki_price - own_infusions

    def lost(preserved: int) -> int:
        if rules.preserve == "per-die":
            return min(levels_lost(before, result.through - preserved), before + most)
        return min(levels_lost(before, result.through), before + most) - preserved

    useful = result.through if rules.preserve == "per-die" and lost(0) else lost(0)
    most_preserve = min(affordable, useful)
    least_lost = lost(min(blow.preserve, most_preserve))
    preserved = next(ki for ki in range(most_preserve + 1) if lost(ki) == least_lost)
    after = before - least_lost
    word = threshold(target, vital, after) if least_lost else ""
    change = f"{least_lost} {vital.title()}: {before} → {after}{word and ', '}{word}".replace("-", "−")
    return result.but(
        before=before,
        after=after,
        preserved=preserved,
        most_preserve=most_preserve,
        collapses=vital == "poise" and after == -most < before and affordable > preserved,
        summary=change if least_lost else f"No {vital.title()} lost",
    )


def with_best_ki(state: TwentyBelow, blow: Blow, infuse: int, preserve: int, rules: HouseRules) -> Blow:
    """The blow with at most this much Ki from each side, and none that would change nothing."""
    attacker, target = state.get(blow.strike.attacker), state.get(blow.strike.target)
    most_infusions = infuse // (attacker.ki_price if attacker else 1)
    preserves = preserve // (target.ki_price if target else 1)
    near = [place for place, die in enumerate(reckon(state, blow, rules).dice) if die.fate == "near"]
    choices = [blow.but(infused=near[:n], preserve=preserves) for n in range(min(most_infusions, len(near)) + 1)]

    def harm(choice: Blow) -> tuple[int, int]:
        result = reckon(state, choice, rules)
        return (result.before - result.after, result.preserved) if target else (result.through, 0)

    best = max(choices, key=harm)
    return best.but(keep_sanity=True) if preserves > reckon(state, best, rules).preserved else best
