"""How one combatant measures up to another, worked out ahead of play."""

from collections.abc import Sequence
from fractions import Fraction

from gmkit.core.text.words import percent
from gmkit.games.greenland.attacks.modifiers import odds_against
from gmkit.games.greenland.attacks.weapons import build_attack
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.character.stamina import rested
from gmkit.games.greenland.house_rules import HouseRules

SERIOUS = ("medium wound", "heavy wound", "death")


def rested_and_aware(who: Combatant) -> Combatant:
    """As they would meet a first attack."""
    return rested(who).but(aware=True, cramped=False, waiting=False, standing="in")


def serious(by: Combatant, target: Combatant, rules: HouseRules) -> Fraction:
    """The chance that their usual attack, undefended, gives a medium wound or worse."""
    odds = odds_against(by, build_attack(by, [target], rules), target, rules)
    return sum((odds.get(result, Fraction()) for result in SERIOUS), Fraction())


def measure_up(npc: Combatant, party: Sequence[Combatant], rules: HouseRules) -> str:
    gives, takes = max(serious(npc, pc, rules) for pc in party), max(serious(pc, npc, rules) for pc in party)
    return f"A medium wound or worse, undefended: gives up to {percent(gives)}, takes up to {percent(takes)} (house)."
