"""Rolling a prepared attack, and applying it to the table."""

from collections.abc import Sequence

from gmkit.core.dice import Roller, typed_dice
from gmkit.core.outcome import Draft
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.items import wear_item
from gmkit.games.twenty_below.attacks.results import AttackResult, PreparedAttack, RolledAttack
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.book import condition_effect
from gmkit.games.twenty_below.events.attacks import Attacked, HazardStruck
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll, summary
from gmkit.games.twenty_below.rolls.aftermath import after_roll, is_lucky
from gmkit.games.twenty_below.rolls.core_roll import Typed, core_roll
from gmkit.games.twenty_below.rolls.modifiers import edge_names, in_force
from gmkit.games.twenty_below.rolls.odds import unrolled_dice
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY, KINDS
from gmkit.games.twenty_below.turns.initiative import distract


def roll_dice(
    attack: PreparedAttack, roller: Roller, to_hit: Typed = None, damage: Sequence[int] | None = None
) -> RolledAttack:
    """Roll whatever was not typed. `damage` is ignored on a miss, and lists only a critical's rolled dice."""
    roll = None if attack.attribute is None else core_roll(roller, attack.tn, attack.edge, to_hit)
    rolled = RolledAttack(attack=attack.but(modifiers=in_force(attack.modifiers)), to_hit=roll)
    if not rolled.hit:
        return rolled
    count = attack.dice - (unrolled_dice(attack.dice) if rolled.critical else 0)
    if rolled.critical and to_hit is None and damage is not None:
        faces = typed_dice(damage)
        damage = faces[:count] if len(faces) == attack.dice else faces
    what = f"A critical with {attack.name}" if rolled.critical else attack.name
    return rolled.but(faces=roller.roll(count, 10, damage, what))


def preview(state: TwentyBelow, rolled: RolledAttack, rules: HouseRules) -> tuple[AttackResult, Attacked]:
    """What applying it would come to, and the event that it would report."""
    result = resolve(state, rolled, rules)
    event = _event(state, result)
    return result.but(summary=summary(event)), event


def apply_all(draft: Draft[TwentyBelow], attacks: Sequence[RolledAttack], rules: HouseRules) -> None:
    results = [_apply(draft, each, rules) for each in attacks]
    draft.change(applied=results, checked=None)


def apply_pending(draft: Draft[TwentyBelow], rules: HouseRules) -> None:
    """Dice left on the table are applied as they stand when play moves on, so that no hit is lost."""
    if pending := draft.state.pending:
        draft.change(pending=None)
        apply_all(draft, pending.attacks, rules)


def _apply(draft: Draft[TwentyBelow], rolled: RolledAttack, rules: HouseRules) -> AttackResult:
    """The log, the Ki, the armor or the Vital, and all that follows from them."""
    attack = rolled.attack
    attacker, target = draft.state.get(attack.attacker), draft.state.get(attack.target)
    result, event = preview(draft.state, rolled, rules)
    draft.report(event)
    if attacker:
        vitals.pay_ki(draft, attacker, result.infusions, "Infusion")
    if target and result.armor is not None and result.dented:
        armor = list(target.sheet.armor)
        armor[result.armor] = armor[result.armor].but(wear=armor[result.armor].wear + 1)
        draft.update(target, sheet=target.sheet.but(armor=armor))
    if attack.item:
        wear_item(draft, attack.item, result.after)
    if target:
        vital = KINDS[attack.kind].vital
        vitals.pay_ki(draft, target, result.preserved, "Preserve", on=vital)
        if result.after < result.before:
            vitals.move_to(draft, target, vital, result.after, rolled.keep_sanity and result.collapses)
            if vital == "health" and not _burn_of_last_round(attack):
                distract(draft, target)
    if attacker:
        _after_attack(draft, attacker, rolled)
    if roll := public_roll(event):
        draft.change(shown=roll)
    return result


def _burn_of_last_round(attack: PreparedAttack) -> bool:
    """Bleeding and fire belong to the round that ended, even when their dice are applied after new declarations."""
    return not attack.attacker and condition_effect(attack.name).burns > 0


def _after_attack(draft: Draft[TwentyBelow], attacker: Combatant, rolled: RolledAttack) -> None:
    """With no roll to hit, what lasts one roll is kept, unless an automatic success stood in for that roll."""
    attack, report = rolled.attack, rolled.report
    if attack.attribute is not None:
        total = rolled.to_hit.total if rolled.to_hit else None
        lucky = report.lucky if report else total is not None and is_lucky(attacker, total)
        twenty = report.twenty if report else total == 20
        after_roll(draft, attacker, attack.modifiers, lucky=lucky, twenty=twenty, secret=attack.secret)
    elif attacker.succeeds_automatically and not (attack.item or attack.pushes):
        after_roll(draft, attacker, (), secret=attack.secret)


def _event(state: TwentyBelow, result: AttackResult) -> Attacked:
    rolled, attack = result.rolled, result.rolled.attack
    attacker, target = state.get(attack.attacker), state.get(attack.target)
    infused = tuple(place for place, die in enumerate(result.dice) if die.outcome == "infused")
    event = (HazardStruck if target and not attacker else Attacked)(
        actor=attacker.mention if attacker else None,
        target=target.mention if target else None,
        item=attack.item.name if attack.item else "",
        using=attack.name,
        zone=attack.zone or BODY,
        dice=rolled.to_hit.dice if rolled.to_hit else (),
        total=rolled.to_hit.total if rolled.to_hit else None,
        tn=None if attack.attribute is None else attack.tn,
        advantages=edge_names(attack.modifiers, 1),
        disadvantages=edge_names(attack.modifiers, -1),
        success=rolled.hit,
        critical=rolled.critical,
        reported=rolled.report is not None,
        damage=rolled.faces,
        unrolled=sum(die.face is None for die in result.dice),
        bonus=rolled.bonus,
        infused=infused,
        infusion=attack.infusion if infused else 0,
        ki=result.infusions * (attacker.ki_price if attacker else 1),
        wall=result.wall,
        wall_name=result.wall_name,
        through=result.through,
        pushes=attack.pushes,
        before=result.before,
        after=result.after,
        amount=result.before - result.after,
        secret=attack.secret,
    )
    if target and result.armor is not None:
        piece = target.sheet.armor[result.armor]
        return event.but(armor=piece.name, before=piece.left, after=piece.left - result.dented)
    if target and not attack.pushes and (vital := KINDS[attack.kind].vital) in target.figures.vitals:
        return event.but(vital=vital, threshold=vitals.threshold(target, vital, result.after) if event.amount else "")
    return event
