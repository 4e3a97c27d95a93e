"""An attack before anything is paid: its weapon, style and cost, and its damage dice itemised."""

from collections.abc import Iterable
from fractions import Fraction

from gmkit.core.errors import RuleError
from gmkit.core.text.words import match, one_of, whole
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.character.gear import Weapon, one_item
from gmkit.games.greenland.character.stamina import read_cost
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.rolls.odds import DamageOdds, Term, damage_odds, total
from gmkit.games.greenland.state import Aim, Attack, Blow, Greenland
from gmkit.games.greenland.tables import (
    BACKFIRES,
    BROKEN,
    EXCEPTIONAL,
    MOST_MODIFIER,
    MOST_SIZE,
    STYLE_COST,
    STYLES,
    WEAR,
    Piece,
    Style,
)

UNARMED, IMPROVISED = "Unarmed", "Whatever is to hand"


def means_of(who: Combatant) -> list[str]:
    """What they can attack with, the usual first."""
    return list(dict.fromkeys([*(each.name for each in who.weapons if each.usable), UNARMED, IMPROVISED]))


def up_close(who: Combatant) -> tuple[str, Style]:
    """The weapon and style with which they strike at once, in a riposte or as someone enters reach."""
    weapon = who.in_hand
    return (weapon.name, "armed melee") if weapon and weapon.ranged != "shot" else (UNARMED, "unarmed")


def read_modifier(dice: object) -> int:
    return whole(dice, "The dice added", -MOST_MODIFIER, MOST_MODIFIER)


def _blows(targets: Iterable[Combatant], location: str = "") -> tuple[Blow, ...]:
    blows = {each.id: Blow(target=each.id, location=one_item(location)) for each in targets}
    if not blows:
        raise RuleError("Name a target first.")
    return tuple(blows.values())


def _armed(who: Combatant, using: str | None, style: str | None) -> tuple[str, Weapon | None, Style]:
    chosen = None if style is None else one_of(style, STYLES, "a fighting style")
    if using is None:
        suited = [each.name for each in who.weapons if each.usable and chosen in (None, each.style)]
        using = suited[0] if suited else UNARMED if chosen in (None, "unarmed") else IMPROVISED
    weapon = next((each for each in who.weapons if match(str(using), [each.name, str(each)])), None)
    if weapon and not weapon.usable:
        raise RuleError(f"The {weapon.name} of {who.name} is unusable: {WEAR[weapon.wear]}.")
    name = weapon.name if weapon else one_of(using, means_of(who), f"a weapon of {who.name}")
    if chosen == "unarmed" or (name == UNARMED and weapon is None and chosen is None):
        return UNARMED, None, "unarmed"
    return name if weapon else IMPROVISED, weapon, chosen or (weapon.style if weapon else "armed melee")


def line_up(
    by: Combatant,
    targets: Iterable[Combatant],
    rules: HouseRules,
    using: str | None = None,
    style: str | None = None,
    cost: int | None = None,
    modifier: int = 0,
    aim: Aim | None = None,
) -> Attack:
    name, weapon, chosen = _armed(by, using, style)
    heavy, aim = bool(weapon and weapon.heavy), aim or Aim()
    return Attack(
        by=by.id,
        name=name,
        style=chosen,
        weapon=weapon.name if weapon else "",
        heavy=heavy,
        cost=STYLE_COST + heavy * rules.stamina.heavy if cost is None else read_cost(cost),
        modifier=read_modifier(modifier),
        aim=aim,
        blows=_blows(targets, aim.location),
    )


def line_up_hazard(
    name: str, targets: Iterable[Combatant], dice: int = 0, size: int | None = None, past_armor: bool = False
) -> Attack:
    return Attack(
        kind="hazard",
        name=str(name).strip() or "Hazard",
        size=None if size is None else whole(size, "The size", -MOST_SIZE, MOST_SIZE),
        modifier=read_modifier(dice),
        aim=Aim(past_armor=past_armor),
        blows=_blows(targets),
    )


def too_heavy(by: Combatant, attack: Attack, rules: HouseRules) -> bool:
    """The book expects Exceptional Strength behind a heavy weapon, and leaves the lack of it to the GM."""
    return attack.heavy and by.rank("Strength", rules) < EXCEPTIONAL


def damage_terms(by: Combatant | None, attack: Attack, target: Combatant, extra: int, rules: HouseRules) -> list[Term]:
    """Why the net damage dice are what they are. Of the terms that add nothing, only the style is kept."""
    size, style = attack.size, []
    helpers = 0
    if by and attack.style:
        skill, size = STYLES[attack.style], by.size
        style = [
            Term(why=f"{skill} {by.tier(skill, rules)}", dice=rules.damage.style[by.rank(skill, rules) - 1], house=True)
        ]
        helpers = sum(aid.how == "dice" for aid in by.aid)
    terms = [
        Term(why="size", dice=0 if size is None else size - target.size),
        Term(why="heavy", dice=attack.heavy * rules.damage.heavy, house=True),
        Term(why="armor", dice=0 if attack.aim.past_armor else -target.protection, house=True),
        Term(why="help", dice=helpers * rules.checks.help, house=True),
        Term(why="GM", dice=attack.modifier + extra),
    ]
    return [*style, *(term for term in terms if term.dice)]


def terms_of(state: Greenland, attack: Attack, blow: Blow, rules: HouseRules) -> list[Term]:
    return damage_terms(state.get(attack.by), attack, state.find(blow.target), blow.modifier, rules)


def piece_struck(target: Combatant, aim: Aim, blow: Blow) -> Piece | None:
    """What takes armor damage: the piece aimed at, else the shield on a Deflect, else the armor.

    Armor that is unusable is still worn, and one more step breaks it.
    """
    has = {
        "armor": target.armor and target.armor_wear < BROKEN,
        "shield": target.shield and target.shield_wear < BROKEN,
        "weapon": target.in_hand,
    }
    wanted: list[Piece | None] = [aim.piece, "shield" if blow.defense == "deflect" else None]
    wanted.append(None if aim.past_armor else "armor")
    return next((each for each in wanted if each and has[each]), None)


def prospects(
    by: Combatant | None, attack: Attack, target: Combatant, blow: Blow, rules: HouseRules
) -> tuple[list[Term], DamageOdds]:
    """The damage dice and their odds, should no defense hold."""
    terms = damage_terms(by, attack, target, blow.modifier, rules)
    odds = damage_odds(total(terms), armored=piece_struck(target, attack.aim, blow) is not None, rules=rules)
    if attack.style is None and (idle := sum(odds.pop(result, Fraction()) for result in ("no effect", *BACKFIRES))):
        odds = DamageOdds({"no effect": Fraction(idle), **odds})
    return terms, odds
