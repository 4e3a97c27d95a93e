"""Rolling a strike, and landing the blow on the table."""

from collections.abc import Sequence

from gmkit.core.dice import Roller, typed_dice
from gmkit.core.outcome import Draft
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.games.twenty_below.attacks.damage import reckon
from gmkit.games.twenty_below.attacks.hazards import wear_item
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed, core_roll
from gmkit.games.twenty_below.rolls.modifiers import after_roll, edge_working, is_lucky
from gmkit.games.twenty_below.rolls.odds import unrolled_dice
from gmkit.games.twenty_below.state import Blow, Reckoning, Strike, TwentyBelow
from gmkit.games.twenty_below.tables import BODY, KINDS, MOST_ELEMENT_IN_TN
from gmkit.games.twenty_below.turns.initiative import distract


def roll_blow(strike: Strike, roller: Roller, to_hit: Typed = None, damage: Sequence[int] | None = None) -> Blow:
    """Roll whatever was not typed. `damage` is ignored on a miss, and lists only a critical's rolled dice."""
    roll = None if strike.attribute is None else core_roll(roller, strike.tn, strike.edge, to_hit)
    blow = Blow(strike=strike, to_hit=roll)
    if not blow.hit:
        return blow
    count = strike.dice - (unrolled_dice(strike.dice) if blow.critical else 0)
    if blow.critical and to_hit is None and damage is not None:
        faces = typed_dice(damage)
        damage = faces[:count] if len(faces) == strike.dice else faces
    what = f"A critical with {strike.name}" if blow.critical else strike.name
    return blow.but(faces=roller.roll(count, 10, damage, what))


def tn_working(strike: Strike) -> str:
    """`TN 16 = Earth 8 + Defense 8`."""
    attribute = min(strike.attribute or 0, MOST_ELEMENT_IN_TN)
    return f"TN {strike.tn} = {strike.attribute_name} {attribute} + Defense {strike.defense}"


def land(draft: Draft[TwentyBelow], blow: Blow, rules: HouseRules) -> Reckoning:
    """Apply a blow: the log, the Ki, the armor or the Vital, and all that follows from them."""
    state, strike = draft.state, blow.strike
    result = reckon(state, blow, rules)
    attacker, target = state.get(strike.attacker), state.get(strike.target)
    roll = public_roll(state, result)
    draft.log(_story(result), _public_story(state, result, roll))
    if attacker:
        vitals.pay_ki(draft, attacker, result.infusions, "Infusion")
    if target and result.armor is not None and result.dented:
        armor = list(target.sheet.armor)
        armor[result.armor] = armor[result.armor].but(wear=armor[result.armor].wear + 1)
        draft.update(target, sheet=target.sheet.but(armor=armor))
    if strike.item:
        wear_item(draft, strike.item, result.after)
    if target:
        vital = KINDS[strike.kind].vital
        vitals.pay_ki(draft, target, result.preserved, "Preserve", on=vital)
        if result.after < result.before:
            vitals.move_to(draft, target, vital, result.after, blow.keep_sanity and result.collapses)
            if vital == "health" and not _burn_of_last_round(strike):
                distract(draft, target)
    if attacker and strike.attribute is None:
        _after_no_roll(draft, attacker, strike)
    elif attacker:
        total, report = blow.to_hit.total if blow.to_hit else None, blow.report
        lucky = report.lucky if report else total is not None and is_lucky(attacker, total)
        twenty = report.twenty if report else total == 20
        after_roll(draft, attacker, strike.sources, lucky=lucky, twenty=twenty, secret=strike.secret)
    if roll:
        draft.change(shown=roll)
    return result


def _burn_of_last_round(strike: Strike) -> bool:
    """Bleeding and fire belong to the round that ended, even when their dice are applied after new declarations."""
    return not strike.attacker and strike.name in conditions.CONDITIONS


def _after_no_roll(draft: Draft[TwentyBelow], attacker: Combatant, strike: Strike) -> None:
    """With no roll to hit, what lasts one roll is kept, unless an automatic success stood in for that roll."""
    if attacker.has(conditions.AUTOMATIC) and not (strike.item or strike.pushes):
        after_roll(draft, attacker, (), lucky=False, twenty=False, secret=strike.secret)


def _story(result: Reckoning) -> str:
    blow, strike = result.blow, result.blow.strike
    verb = "critically hits" if blow.critical else "hits" if blow.hit else "misses"
    aimed = f" ({strike.zone})" if strike.zone not in (None, BODY) else ""
    if result.attacker:
        opening = f"{result.attacker} {verb} {result.target or 'it'}{aimed} with {strike.name}"
    else:
        opening = f"{strike.name} {verb} {result.target}".strip()
    working = []
    if blow.to_hit:
        edge = edge_working(strike.sources)
        working.append(f"{blow.to_hit.total} against TN {strike.tn}" + (f" ({edge})" if edge else ""))
    if result.dice:
        faces = ("auto" if d.face is None else f"{d.face}+{d.added}" if d.added else str(d.face) for d in result.dice)
        working.append(f"{', '.join(faces)} against {result.against}")
    elif blow.report and blow.hit and result.armor is None:
        working.append(f"{result.through} through")
    return f"{opening}{': ' if working else ''}{'; '.join(working)}." + (f" {result.summary}." if blow.hit else "")


def public_roll(state: TwentyBelow, result: Reckoning) -> PublicRoll | None:
    """The blow as players see it: dice and result, with no TN or Wall. Nothing, if anyone in it is unseen."""
    blow = result.blow
    attacker, target = state.get(blow.strike.attacker), state.get(blow.strike.target)
    if blow.strike.secret or target is None or not target.seen or (attacker and not attacker.seen):
        return None
    verb = "hits" if blow.hit else "misses"
    headline = f"{attacker.public_name if attacker else blow.strike.name} {verb} {target.public_name}"
    if not blow.hit:
        faces = (blow.to_hit.dice or (blow.to_hit.total,)) if blow.to_hit else ()
        return PublicRoll(headline=headline, dice=tuple(PublicDie(face=str(face)) for face in faces), result="Miss")
    tones = [(die.face, "stopped" if die.fate == "near" else die.fate) for die in result.dice]
    dice = tuple(PublicDie(face=str(face or "★"), caption=tone, tone=tone) for face, tone in tones)
    vital = KINDS[blow.strike.kind].vital
    if result.armor is not None:
        verdict = result.summary if target.is_pc else "Armor stops it"
    elif target.is_pc or blow.strike.pushes:
        verdict = result.summary
    elif result.after <= 0 < result.before:
        verdict = "Down!" if vital == "health" else f"{vitals.threshold(target, vital, 0)}!"
    else:
        verdict = f"{result.through} through"
    return PublicRoll(headline=headline, dice=dice, result=verdict)


def _public_story(state: TwentyBelow, result: Reckoning, roll: PublicRoll | None) -> str:
    """Players know what happens to a PC, even when they may not know its cause."""
    if roll:
        return f"{roll.headline}. {roll.result.rstrip('!')}." if result.blow.hit else f"{roll.headline}."
    target = state.get(result.blow.strike.target)
    if target and target.is_pc and target.seen and (result.dented or result.after < result.before):
        return f"{target.public_name} is hit. {result.summary}."
    return ""
