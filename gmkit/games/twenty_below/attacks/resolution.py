"""Rolling a prepared attack, and applying it to the table."""

from collections.abc import Sequence

from gmkit.core.dice import Roller, typed_dice
from gmkit.core.outcome import Draft
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.items import wear_item
from gmkit.games.twenty_below.attacks.results import AttackResult, PreparedAttack, RolledAttack
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import condition_effect
from gmkit.games.twenty_below.events.attacks import Attacked, HazardStruck
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll, summary
from gmkit.games.twenty_below.rolls.aftermath import after_roll, is_lucky
from gmkit.games.twenty_below.rolls.core_roll import CoreRoll, Typed, core_roll
from gmkit.games.twenty_below.rolls.modifiers import edge_names, in_force
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY, KINDS
from gmkit.games.twenty_below.turns.initiative import distract


def roll_dice(
    attack: PreparedAttack, roller: Roller, to_hit: Typed = None, damage: Sequence[int] | None = None
) -> RolledAttack:
    """Roll whatever was not typed. `damage` is ignored on a miss, and lists only a critical's rolled dice."""
    roll = None if attack.attribute is None else core_roll(roller, attack.tn, attack.edge, to_hit)
    if damage is None:
        return _with_rolled_damage(attack.once(_in_force), roll, roller)
    return _with_damage(_after_to_hit(attack, roll), roller, damage, all_typed=to_hit is None)


def _with_rolled_damage(attack: PreparedAttack, roll: CoreRoll | None, roller: Roller) -> RolledAttack:
    faces = () if attack.target_immune else roller.roll(attack.dice_to_roll(roll), 10)
    return RolledAttack(attack=attack, to_hit=roll, faces=faces)


def _after_to_hit(attack: PreparedAttack, roll: CoreRoll | None) -> RolledAttack:
    return RolledAttack(attack=attack.once(_in_force), to_hit=roll)


def _in_force(attack: PreparedAttack) -> PreparedAttack:
    return attack.but(modifiers=in_force(attack.modifiers))


def _with_damage(rolled: RolledAttack, roller: Roller, damage: Sequence[int] | None, all_typed: bool) -> RolledAttack:
    """With `all_typed`, the dice were typed before a critical was known, so its unrolled ones may be among them."""
    attack, count = rolled.attack, rolled.attack.dice_to_roll(rolled.to_hit)
    if not rolled.hit or attack.target_immune:
        return rolled
    if rolled.critical and all_typed and damage is not None:
        faces = typed_dice(damage)
        damage = faces[:count] if len(faces) == attack.dice else faces
    what = f"A critical with {attack.name}" if rolled.critical else attack.name
    return rolled.but(faces=roller.roll(count, 10, damage, what))


def roll_all(
    attacks: Sequence[PreparedAttack], roller: Roller, to_hit: Typed = None, damage: Sequence[int] | None = None
) -> list[RolledAttack]:
    """One roll to hit is read against every target, and each has damage dice of their own unless they are typed.

    Type as many dice as the target who needs most. The others take the first of them.
    """
    if len(attacks) == 1:
        return [roll_dice(attacks[0], roller, to_hit, damage)]
    aimed = [each for each in attacks if each.attribute is not None]
    shared = core_roll(roller, 0, next((e.edge for e in aimed if e.edge), None), to_hit) if aimed else None

    def read(attack: PreparedAttack) -> CoreRoll | None:
        if shared is None or attack.attribute is None:
            return None
        return core_roll(roller, attack.tn, attack.edge, shared.dice[: 3 if attack.edge else 2] or shared.total)

    rolled = [_after_to_hit(each, read(each)) for each in attacks]
    most = max(rolled, key=lambda each: each.attack.dice_to_roll(each.to_hit))
    faces = None if damage is None else _with_damage(most, roller, damage, all_typed=to_hit is None).faces
    return [
        _with_damage(e, roller, faces and faces[: e.attack.dice_to_roll(e.to_hit)], all_typed=False) for e in rolled
    ]


def preview(state: TwentyBelow, rolled: RolledAttack, rules: HouseRules) -> tuple[AttackResult, Attacked]:
    """What applying it would come to, and the event that it would report."""
    result = resolve(state, rolled, rules)
    event = _event(state, result)
    return result.but(summary=summary(event)), event


def preview_all(state: TwentyBelow, attacks: Sequence[RolledAttack], rules: HouseRules) -> list[AttackResult]:
    """Several targets draw on one attacker's Ki."""
    results = [preview(state, each, rules)[0] for each in attacks]
    chosen = sum(each.infusions for each in results)
    return [each.but(infusions_left=max(0, each.infusions_left + each.infusions - chosen)) for each in results]


def apply_all(draft: Draft[TwentyBelow], attacks: Sequence[RolledAttack], rules: HouseRules) -> list[AttackResult]:
    """However many targets there are, they come from one roll. `effects/playing.py` has what effects add."""
    results = [_apply(draft, each, rules) for each in attacks]
    if draft.state.with_conditions:
        struck = {each.attack.target for each in attacks}
        conditions.end(draft, lambda who, each: each.ends == "attacked" and who.id in struck)
    if attacker := draft.state.get(attacks[0].attack.attacker):
        _after_attack(draft, attacker, attacks)
    if draft.reports:
        draft.change(applied=results, checked=None)
    return results


def _apply(draft: Draft[TwentyBelow], rolled: RolledAttack, rules: HouseRules) -> AttackResult:
    """The log, the Ki, the armor or the Vital, and all that follows from them."""
    attack = rolled.attack
    attacker, target = draft.state.get(attack.attacker), draft.state.get(attack.target)
    result, event = (
        preview(draft.state, rolled, rules) if draft.reports else (resolve(draft.state, rolled, rules), None)
    )
    if event:
        draft.report(event)
    if attacker and result.infusions:
        vitals.pay_ki(draft, attacker, result.infusions, "Infusion")
    if target and result.armor is not None and result.dented:
        _dent(draft, target, result.armor)
    if attack.item:
        wear_item(draft, attack.item, result.after)
    if target:
        vital = KINDS[attack.kind].vital
        if result.preserved:
            vitals.pay_ki(draft, target, result.preserved, "Preserve", on=vital)
        if result.after < result.before:
            vitals.move_to(draft, target, vital, result.after, rolled.keep_sanity and result.collapses)
            if vital == "health" and not _burn_of_last_round(attack):
                distract(draft, target)
            if attacker and attack.drains and vital in attacker.figures.vitals:
                vitals.shift(draft, attacker, vital, result.before - result.after)
    if event and (roll := public_roll(event)):
        draft.change(shown=roll)
    return result


def _dent(draft: Draft[TwentyBelow], target: Combatant, place: int) -> None:
    """A barrier that was used ends when it breaks. One that is always on stays broken until it is repaired."""
    if place >= len(target.barriers):
        draft.update(target, sheet=target.sheet.dented(place - len(target.barriers)))
        return
    barrier = target.barriers[place]
    draft.update(target, barrier_wear=target.barrier_wear | {barrier.name: barrier.wear + 1})
    if barrier.left == 1:
        conditions.end_on(draft, target, barrier.name)


def _burn_of_last_round(attack: PreparedAttack) -> bool:
    """Bleeding and fire belong to the round that ended, even when their dice are applied after new declarations."""
    return not attack.attacker and condition_effect(attack.name).burns > 0


def _after_attack(draft: Draft[TwentyBelow], attacker: Combatant, attacks: Sequence[RolledAttack]) -> None:
    """With no roll to hit, what lasts one roll is kept, unless it counted or an automatic success stood in."""
    rolled = next((each for each in attacks if each.attack.attribute is not None), attacks[0])
    attack, report = rolled.attack, rolled.report
    modifiers = [line for each in attacks for line in each.attack.modifiers]
    if attacker.conditions:
        counted = {each.name for each in in_force(modifiers)}
        spent = [e.name for e in attacker.conditions if e.ends == "attack" or (e.ends == "roll" and e.name in counted)]
        conditions.end_on(draft, attacker, *spent)
    if attack.attribute is not None:
        total = rolled.to_hit.total if rolled.to_hit else None
        lucky = report.lucky if report else total is not None and is_lucky(attacker, total)
        twenty = report.twenty if report else total == 20
        after_roll(draft, attacker, modifiers, lucky=lucky, twenty=twenty, secret=attack.secret)
    elif attacker.succeeds_automatically and not (attack.item or attack.pushes):
        after_roll(draft, attacker, (), secret=attack.secret)


def _event(state: TwentyBelow, result: AttackResult) -> Attacked:
    rolled, attack = result.rolled, result.rolled.attack
    attacker, target = state.get(attack.attacker), state.get(attack.target)
    infused = tuple(place for place, die in enumerate(result.dice) if die.outcome == "infused")
    lines = (each for each in in_force(attack.modifiers) if each.to not in ("edge", "defense"))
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
        effects=tuple(each.amount if each.name == attack.name else str(each) for each in lines),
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
        piece = target.armor[result.armor]
        unknown = any(each.secret and each.name == piece.name for each in target.conditions)
        return event.but(armor=piece.name, armor_secret=unknown, before=piece.left, after=piece.left - result.dented)
    if (
        target
        and not (attack.pushes or attack.harmless)
        and (vital := KINDS[attack.kind].vital) in target.figures.vitals
    ):
        return event.but(vital=vital, threshold=vitals.threshold(target, vital, result.after) if event.amount else "")
    return event
