"""The dice of a damage roll, itemised, and its odds."""

from fractions import Fraction

from gmkit.core.modifiers import Modifier, net
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.rolls.odds import DamageOdds, damage_odds, dice_modifiers
from gmkit.games.greenland.state import Aim, Attack, Greenland, Target
from gmkit.games.greenland.tables import BACKFIRES, BROKEN, STYLES, Piece


def damage_modifiers(by: Combatant | None, attack: Attack, defender: Combatant, rules: HouseRules) -> list[Modifier]:
    """Why the net damage dice are what they are. Of those that add nothing, only the style is kept."""
    size, style, helpers = attack.size, [], 0
    if by and attack.style:
        skill, size = STYLES[attack.style], by.size
        dice = rules.damage.style[by.rank(skill, rules) - 1]
        style = [Modifier(name=f"{skill} {by.tier(skill, rules)}", value=dice, to="dice")]
        helpers = sum(aid.how == "dice" for aid in by.aid)
    others = {
        "size": 0 if size is None else size - defender.size,
        "heavy": attack.heavy * rules.damage.heavy,
        "armor": 0 if attack.aim.past_armor else -defender.protection,
        "help": helpers * rules.checks.help,
        "GM": attack.modifier + attack.target(defender.id).modifier,
    }
    return [*style, *dice_modifiers(others)]


def modifiers_against(state: Greenland, attack: Attack, target: Target, rules: HouseRules) -> list[Modifier]:
    return damage_modifiers(state.get(attack.by), attack, state.find(target.id), rules)


def piece_struck(defender: Combatant, aim: Aim, target: Target) -> Piece | None:
    """What takes armor damage: the piece aimed at, else the shield on a Deflect, else the armor.

    Armor that is unusable is still worn, and one more step breaks it.
    """
    has = {
        "armor": defender.armor and defender.armor_wear < BROKEN,
        "shield": defender.shield and defender.shield_wear < BROKEN,
        "weapon": defender.in_hand,
    }
    wanted: list[Piece | None] = [aim.piece, "shield" if target.defense == "deflect" else None]
    wanted.append(None if aim.past_armor else "armor")
    return next((each for each in wanted if each and has[each]), None)


def odds_against(by: Combatant | None, attack: Attack, defender: Combatant, rules: HouseRules) -> DamageOdds:
    """The chance of each result, should no defense hold."""
    armored = piece_struck(defender, attack.aim, attack.target(defender.id)) is not None
    odds = damage_odds(net(damage_modifiers(by, attack, defender, rules), "dice"), armored=armored, rules=rules)
    if attack.style is None and (idle := sum(odds.pop(result, Fraction()) for result in ("no effect", *BACKFIRES))):
        odds = DamageOdds({"no effect": Fraction(idle), **odds})
    return odds
