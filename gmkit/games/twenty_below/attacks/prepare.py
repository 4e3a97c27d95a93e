"""Preparing an attack: its target number, its dice and the Wall that they face."""

from collections.abc import Iterable

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.modifiers import net
from gmkit.core.text.words import listed, match, one_of
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack, read_attack
from gmkit.games.twenty_below.effects.conditions import refuse_if_prevented
from gmkit.games.twenty_below.effects.effect import PUSHED
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.modifiers import as_judged, gather
from gmkit.games.twenty_below.rolls.odds import attack_odds
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY, ELEMENTS, KINDS, SKILLS, SOCIAL_SKILLS, ZONES, Kind


def attacks_of(who: Combatant) -> list[Attack]:
    """What is on their sheet, then what anyone can use: Fists and the Social Skills."""
    own = list(who.sheet.attacks)
    anyone = [Attack(name="Fists"), *(Attack(name=skill, kind="social") for skill in SOCIAL_SKILLS)]
    anyone.sort(key=lambda attack: attack.kind == "social" and attack.name not in who.sheet.skills)
    return own + [attack for attack in anyone if all(attack.name != each.name for each in own)]


def pick_attack(who: Combatant, using: str | None) -> Attack:
    """One of their attacks by name; or, with its dice, one made up on the spot, as in `Chair 2`."""
    options = attacks_of(who)
    if using is None:
        return options[0]
    for label in (str, lambda attack: attack.name):
        if found := match(using, map(label, options)):
            return next(attack for attack in options if label(attack) == found)
    try:
        improvised = read_attack(using)
    except RuleError:
        improvised = None
    if improvised is None or improvised.dice is None:
        has = listed([attack.name for attack in who.sheet.attacks] or ["no weapon"])
        raise RuleError(
            f"{who.name} has no attack called “{using}”, only {has}, Fists and the Social Skills."
            + did_you_mean(using, (attack.name for attack in options))
        )
    return improvised


def elements_for(who: Combatant, attack: Attack) -> dict[str, int]:
    """What can carry this attack, the default first. Moira never carries a Physical one."""
    figures = who.figures
    if figures.form != "person":
        return {"attack": figures.attack or 0}
    scores = figures.elements
    best = max((name for name in ELEMENTS if name != "moira"), key=scores.__getitem__)
    usual = SKILLS[attack.name] if attack.kind == "social" and attack.name in SKILLS else best
    allowed = {name: scores[name] for name in (usual, *ELEMENTS) if name != "moira" or attack.kind != "physical"}
    return allowed if figures.attack is None else {"attack": figures.attack} | allowed


def wall_of(target: Combatant, kind: Kind) -> tuple[int, str]:
    if KINDS[kind].vital not in target.figures.vitals:
        if target.figures.form == "name":
            raise RuleError(f"{target.name} has no tracks to lose. Edit it and give it Health Levels first.")
        raise RuleError(f"{target.name} has no Presence, and ignores Social attacks.")
    return target.figures[KINDS[kind].wall], KINDS[kind].wall.title()


def prepare_attack(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    zone: str | None = None,
    sure: bool = False,
    rules: HouseRules = BOOK,
) -> PreparedAttack:
    """The attack that they make as things stand, with the GM's choices. A declared Bulldoze takes its place."""
    by, on = state.find(attacker), state.find(target)
    if by.slow_action.pushes:
        return _push(by, on)
    attack = pick_attack(by, using)
    half = attackers_half(by, attack, on, element=element, edge=edge, switch=switch, sure=sure, rules=rules)
    return against(half, on, zone, rules)


def against(half: PreparedAttack, target: Combatant, zone: str | None, rules: HouseRules) -> PreparedAttack:
    """The attacker's half, with the target's Defense and Wall."""
    wall, wall_name = wall_of(target, half.kind)
    return half.but(
        target=target.id,
        defense=max(0, target.sheet.defense(half.kind, rules) + net(half.modifiers, "defense")),
        wall=wall,
        wall_name=wall_name,
        zone=one_of(zone or BODY, ZONES, "an armor zone") if half.kind == "physical" else None,
    )


def _push(by: Combatant, on: Combatant) -> PreparedAttack:
    refuse_if_prevented(on, PUSHED)
    wall, wall_name = wall_of(on, "physical")
    dice = by.figures["potence"]
    return PreparedAttack(
        name=by.benefit, attacker=by.id, target=on.id, dice=dice, wall=wall, wall_name=wall_name, pushes=True
    )


def attackers_half(
    by: Combatant,
    attack: Attack,
    on: Combatant | None,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    sure: bool = False,
    rules: HouseRules = BOOK,
) -> PreparedAttack:
    """All of an attack but the Defense and the Wall. A `sure` one skips the roll to hit."""
    carriers = elements_for(by, attack)
    if element and match(element, ["moira"]) and attack.kind == "physical":
        raise RuleError("Moira never carries a Physical attack.")
    carrier = one_of(element, carriers, "an Element of theirs") if element else next(iter(carriers))
    rolls = not (sure or by.succeeds_automatically)
    tags = {"attack", attack.kind} | ({"sight"} if attack.kind == "physical" else set())
    return PreparedAttack(
        name=attack.name,
        kind=attack.kind,
        attacker=by.id,
        attribute=carriers[carrier] if rolls else None,
        attribute_name=carrier.title(),
        modifiers=as_judged(gather(by, tags, on), edge, switch) if rolls else (),
        dice=by.sheet.dice(attack, rules),
        wall=0,
        bonus=by.figures["ferocity"] if attack.natural and attack.kind == "physical" else 0,
        klotho=by.figures["klotho"],
        infusion=by.figures[KINDS[attack.kind].infusion],
    )


def prepare_numbers(
    attribute: int | None, defense: int, dice: int, wall: int, edge: str | None = None, **more: int
) -> PreparedAttack:
    """An attack with nobody behind it or before it. `more` is as for `attack_odds`, which checks it all."""
    attack_odds(attribute or 0, defense, dice, wall, edge, **more)
    plain = PreparedAttack(name="Wall check", attribute=attribute, defense=defense, dice=dice, wall=wall)
    return plain.but(modifiers=as_judged((), edge), **more)


def cautions(who: Combatant) -> list[str]:
    """Why the book would not let them attack. The GM outranks it, so these warn and never refuse."""
    reasons = [f"{who.name} {held.effect.no_attacks}." for held in who.effects if held.effect.no_attacks]
    return [*reasons, f"{who.name} takes no turns: {who.out}."] if who.out else reasons


def armor_in_the_way(state: TwentyBelow, attack: PreparedAttack) -> int | None:
    """The place on the target's sheet of the first unbroken piece on the zone."""
    target = state.get(attack.target)
    pieces = target.sheet.armor if target else ()
    return next((place for place, piece in enumerate(pieces) if piece.left and attack.zone in piece.zones), None)


def infusions_available(state: TwentyBelow, attack: PreparedAttack) -> int:
    attacker = state.get(attack.attacker)
    return attacker.ki // attacker.ki_price if attacker else attack.ki
