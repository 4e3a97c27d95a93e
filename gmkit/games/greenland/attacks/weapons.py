"""An attack before anything is paid: its weapon, style, cost and targets."""

from collections.abc import Iterable

from gmkit.core.errors import RuleError
from gmkit.core.text.words import match, one_of
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.character.gear import Weapon, one_item
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.state import Aim, Attack, Target
from gmkit.games.greenland.tables import EXCEPTIONAL, STYLE_COST, STYLES, WEAR, Style

UNARMED, IMPROVISED = "Unarmed", "Whatever is to hand"


def weapon_choices(who: Combatant) -> list[str]:
    """What they can attack with, the usual first."""
    return list(dict.fromkeys([*(each.name for each in who.weapons if each.usable), UNARMED, IMPROVISED]))


def melee_weapon(who: Combatant) -> tuple[str, Style]:
    """The weapon and style with which they strike at once, in a riposte or as someone enters reach."""
    weapon = who.in_hand
    return (weapon.name, "armed melee") if weapon and weapon.ranged != "shot" else (UNARMED, "unarmed")


def _targets(defenders: Iterable[Combatant], location: str = "") -> tuple[Target, ...]:
    targets = tuple(Target(id=each.id, location=one_item(location)) for each in defenders)
    if not targets:
        raise RuleError("Name a target first.")
    return targets


def _armed(who: Combatant, using: str | None, style: str | None) -> tuple[str, Weapon | None, Style]:
    chosen = None if style is None else one_of(style, STYLES, "a fighting style")
    if using is None:
        suited = [each.name for each in who.weapons if each.usable and chosen in (None, each.style)]
        using = suited[0] if suited else UNARMED if chosen in (None, "unarmed") else IMPROVISED
    weapon = next((each for each in who.weapons if match(using, [each.name, str(each)])), None)
    if weapon and not weapon.usable:
        raise RuleError(f"The {weapon.name} of {who.name} is unusable: {WEAR[weapon.wear]}.")
    name = weapon.name if weapon else one_of(using, weapon_choices(who), f"a weapon of {who.name}")
    if chosen == "unarmed" or (name == UNARMED and weapon is None and chosen is None):
        return UNARMED, None, "unarmed"
    return name if weapon else IMPROVISED, weapon, chosen or (weapon.style if weapon else "armed melee")


def build_attack(
    by: Combatant,
    targets: Iterable[Combatant],
    rules: HouseRules,
    using: str | None = None,
    style: str | None = None,
    cost: int | None = None,
    modifier: int = 0,
    aim: Aim | None = None,
    shared: bool = False,
) -> Attack:
    name, weapon, chosen = _armed(by, using, style)
    heavy, aim = bool(weapon and weapon.heavy), aim or Aim()
    return Attack(
        by=by.id,
        name=name,
        style=chosen,
        weapon=weapon.name if weapon else "",
        heavy=heavy,
        cost=STYLE_COST + heavy * rules.stamina.heavy if cost is None else cost,
        modifier=modifier,
        aim=aim,
        shared=shared,
        targets=_targets(targets, aim.location),
    )


def build_hazard(
    name: str,
    targets: Iterable[Combatant],
    dice: int = 0,
    size: int | None = None,
    past_armor: bool = False,
    shared: bool = False,
) -> Attack:
    return Attack(
        kind="hazard",
        name=name.strip() or "Hazard",
        size=size,
        modifier=dice,
        aim=Aim(past_armor=past_armor),
        shared=shared,
        targets=_targets(targets),
    )


def too_heavy(by: Combatant, attack: Attack, rules: HouseRules) -> bool:
    """The book expects Exceptional Strength behind a heavy weapon, and leaves the lack of it to the GM."""
    return attack.heavy and by.rank("Strength", rules) < EXCEPTIONAL
