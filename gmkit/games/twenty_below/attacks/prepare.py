"""Preparing an attack: its target number, its dice and the Wall that they face."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.modifiers import Modifier, net
from gmkit.core.text.words import counted, listed, match, one_of
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack, read_attack
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.effect import NO_ARMOR, NO_ROLL, PUSHED, USE, Ability, HeldEffect, Part, Rider
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.modifiers import (
    BY_HAND,
    as_judged,
    dice_with,
    gather_for_attack,
    line_name,
    rule_holds,
    tags_in,
    wall_with,
)
from gmkit.games.twenty_below.rolls.odds import attack_odds
from gmkit.games.twenty_below.tables import BODY, ELEMENTS, KINDS, SKILLS, SOCIAL_SKILLS, WEAPON_TABLE, ZONES, Kind

if TYPE_CHECKING:
    from gmkit.games.twenty_below.state import TwentyBelow

_TO_HIT = ("edge", "defense", "critical")


class AbilityAttack(Attack):
    """The attack in a part of an ability. Its dice change with its holder, so it goes by its name alone."""

    part: str = USE

    def __str__(self) -> str:
        return self.name


def attack_in(ability: Ability, part: str = USE) -> AbilityAttack | None:
    strike = ability.parts[part].strike if part in ability.parts else None
    return AbilityAttack(name=ability.name, dice=strike.dice, kind=strike.kind, part=part) if strike else None


def attacks_with_abilities(who: Combatant) -> list[Attack]:
    """An ability's attack takes the place of one of its name, and the others follow their weapons."""
    return list(who.once(_attacks_with_abilities))


def _attacks_with_abilities(who: Combatant) -> list[Attack]:
    gifts = {name: attack for name, ability in who.abilities.items() if (attack := attack_in(ability))}
    plain = attacks_of(who)
    first = max(1, len(who.sheet.attacks))
    options = [gifts.pop(match(each.name, gifts) or "", each) for each in plain]
    return [*options[:first], *gifts.values(), *options[first:]]


def ability_used(who: Combatant, attack: Attack) -> tuple[Ability, str] | None:
    """The ability, and its part, that making this attack uses: its own, or one of the weapon's name."""
    part = attack.part if isinstance(attack, AbilityAttack) else USE
    ability = holding.ability(who, attack.name)
    if ability is None or part not in ability.parts:
        return None
    listed_weapon = ability.parts[part].with_weapon
    return (ability, part) if isinstance(attack, AbilityAttack) or listed_weapon else None


def attacks_of(who: Combatant) -> list[Attack]:
    """What is on their sheet, then what anyone can use: Fists and the Social Skills."""
    own = list(who.sheet.attacks)
    names, skills = {each.name for each in own}, who.sheet.skills
    anyone = sorted(_attacks_of_anyone(), key=lambda attack: attack.kind == "social" and attack.name not in skills)
    return own + [attack for attack in anyone if attack.name not in names]


@cache
def _attacks_of_anyone() -> tuple[Attack, ...]:
    return Attack(name="Fists"), *(Attack(name=skill, kind="social") for skill in SOCIAL_SKILLS)


def pick_attack(who: Combatant, using: str | None) -> Attack:
    """One of their attacks by name; or, with its dice, one made up on the spot, as in `Chair 2`."""
    options = attacks_with_abilities(who)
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
        _refuse_an_ability(who, using)
        own = (each for each in options if each in who.sheet.attacks or isinstance(each, AbilityAttack))
        has = listed([attack.name for attack in own] or ["no weapon"])
        raise RuleError(
            f"{who.name} has no attack called “{using}”, only {has}, Fists and the Social Skills."
            + did_you_mean(using, (attack.name for attack in options))
        )
    return improvised


def _refuse_an_ability(who: Combatant, using: str) -> None:
    if holding.ability(who, using) or match(using, who.sheet.gifts):
        ability = holding.held(who, using)
        raise RuleError(f"{ability.name} makes no attack{' by itself' if ability.parts else ''}. Use it instead.")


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


def prepare_attacks(
    state: "TwentyBelow",
    attacker: str,
    target: str | Sequence[str],
    using: str | Attack | None = None,
    *,
    zone: str | None = None,
    switch: Sequence[str] = (),
    stale_switches: bool = False,
    rules: HouseRules = BOOK,
    **choices: Any,
) -> list[PreparedAttack]:
    """The attack on each target as things stand, with the GM's choices. A declared Bulldoze takes its place.

    A name in `switch` is turned wherever it is on offer. One that is nowhere is refused, unless `stale_switches`.
    """
    by, targets = state.find(attacker), state.find_all([target] if isinstance(target, str) else target)
    if not targets:
        raise RuleError("Pick a target first.")
    if by.slow_action.pushes and not isinstance(using, Attack):
        return [_push(by, on, choices.get("extra_dice", 0)) for on in targets]
    attack = using if isinstance(using, Attack) else pick_attack(by, using)
    if isinstance(attack, AbilityAttack) and (used := ability_used(by, attack)):
        check_targets(*used, len(targets))
    halves = [attackers_half(by, attack, on, switch=switch, rules=rules, **choices) for on in targets]
    if not stale_switches:
        check_switches(halves, switch)
    return [against(half, on, zone, rules) for half, on in zip(halves, targets, strict=True)]


def check_targets(ability: Ability, part: str, count: int) -> None:
    if (most := ability.parts[part].most_targets) is not None and count > most:
        raise RuleError(f"{ability.name} takes {counted(most, 'target')}, not {count}.")


def check_switches(attacks: Iterable[PreparedAttack], switch: Iterable[str]) -> None:
    offered = dict.fromkeys(line.name for each in attacks for line in each.modifiers if line.optional)
    for name in switch:
        one_of(name, offered, "on offer for this roll")


def against(half: PreparedAttack, target: Combatant, zone: str | None, rules: HouseRules) -> PreparedAttack:
    """The attacker's half, with the target's Defense and Wall."""
    wall, wall_name = wall_of(target, half.kind)
    armored = half.kind == "physical" and not rule_holds(half.modifiers, NO_ARMOR)
    return half.but(
        target=target.id,
        defense=max(0, min(89, target.sheet.defense(half.kind, rules) + net(half.modifiers, "defense"))),
        wall=wall_with(wall, half.modifiers),
        wall_name=wall_name,
        zone=one_of(zone or BODY, ZONES, "an armor zone") if armored else None,
    )


def by_hand(extra_dice: int) -> tuple[Modifier, ...]:
    return (Modifier(name=BY_HAND, value=extra_dice, to="dice"),) if extra_dice else ()


def _push(by: Combatant, on: Combatant, extra_dice: int) -> PreparedAttack:
    holding.refuse_if_prevented(on, PUSHED)
    wall, wall_name = wall_of(on, "physical")
    lines = by_hand(extra_dice)
    dice = dice_with(by.score("potence"), lines)
    push = PreparedAttack(
        name=by.benefit, attacker=by.id, target=on.id, dice=dice, wall=on.boosted("soak", wall), pushes=True
    )
    return push.but(wall_name=wall_name, modifiers=lines)


def attackers_half(
    by: Combatant,
    attack: Attack,
    on: Combatant | None,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    sure: bool = False,
    extra_dice: int = 0,
    rules: HouseRules = BOOK,
) -> PreparedAttack:
    """All of an attack but the Defense and the Wall. A `sure` one skips the roll to hit."""
    carriers = elements_for(by, attack)
    if element and match(element, ["moira"]) and attack.kind == "physical":
        raise RuleError("Moira never carries a Physical attack.")
    carrier = one_of(element, carriers, "an Element of theirs") if element else next(iter(carriers))
    used = ability_used(by, attack)
    part = used[0].parts[used[1]] if used else Part()
    more = _for_this_attack(by, used[0], part) if used else []
    tags = {"attack", attack.kind, *tags_in(attack.name)}
    tags |= {"sight", *_reach(attack)} if attack.kind == "physical" else set()
    tags |= {each.says for held in (*by.effects, *more) for each in held.effect.rolls if each.to == "tag"}
    lines = (*gather_for_attack(by, tags, on, switch, more), *by_hand(extra_dice))
    rolls = not (sure or by.succeeds_automatically or rule_holds(lines, NO_ROLL))
    lines = tuple(each for each in as_judged(lines, edge) if rolls or each.to not in _TO_HIT)
    return PreparedAttack(
        name=attack.name,
        kind=attack.kind,
        attacker=by.id,
        attribute=by.boosted(carrier, carriers[carrier]) if rolls else None,
        attribute_name=carrier.title(),
        modifiers=tuple(each for each in lines if each.to != "tag" or not each.says),
        dice=dice_with(by.sheet.dice(attack, rules), lines),
        wall=0,
        bonus=by.score("ferocity") if attack.natural and attack.kind == "physical" else 0,
        klotho=by.score("klotho"),
        infusion=by.score(part.strike.infusion if part.strike else KINDS[attack.kind].infusion),
        riders=_riders((*by.effects, *more), lines),
        working=part.strike.working if part.strike else "",
    )


def _for_this_attack(by: Combatant, ability: Ability, part: Part) -> list[HeldEffect]:
    """Its manner, and what it is about to leave running, unless that is running already."""
    running = any(each.running and each.name == ability.name for each in by.conditions)
    left = [] if running else [part, *(ability.parts[name] for name in part.also)]
    effects = (part.manner, *(each.lasting for each in left if each.helps_holder))
    return [HeldEffect(ability.name, effect, ability=ability) for effect in effects]


def _reach(attack: Attack) -> list[str]:
    """`melee` or `ranged`, where the tables say."""
    weapon = WEAPON_TABLE.get(attack.name)
    if attack.natural or attack.name == "Fists":
        return ["melee"]
    return ["ranged" if weapon.range else "melee"] if weapon else []


def _riders(effects: Iterable[HeldEffect], lines: Iterable[Modifier]) -> tuple[Rider, ...]:
    on = {(each.name, each.says) for each in lines if each.on and each.to == "rule"}
    clauses = ((held, clause) for held in effects for clause in held.effect.rolls)
    return tuple(
        clause.rider for held, clause in clauses if clause.rider and (line_name(held, clause), clause.says) in on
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


def armor_in_the_way(state: "TwentyBelow", attack: PreparedAttack) -> int | None:
    """The place among the target's armor of the first unbroken piece on the zone."""
    target = state.get(attack.target)
    for place, piece in enumerate(target.armor if target else ()):
        if piece.left and attack.zone in piece.zones:
            return place
    return None


def infusions_available(state: "TwentyBelow", attack: PreparedAttack, reserved: int = 0) -> int:
    attacker = state.get(attack.attacker)
    return max(0, attacker.ki - reserved) // attacker.ki_price if attacker else attack.ki
