"""Any Greenland combatant as a stat card, and how they measure up to a party."""

from collections.abc import Sequence
from fractions import Fraction

from gmkit.core.card import Card, Stat
from gmkit.core.words import percent, signed
from gmkit.games.greenland.combatant import Combatant
from gmkit.games.greenland.defenses import offers
from gmkit.games.greenland.harm import gear_of
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.lineups import line_up, prospects
from gmkit.games.greenland.stamina import rested
from gmkit.games.greenland.tables import WEAR

SERIOUS = ("medium wound", "heavy wound", "death")


def card(who: Combatant, rules: HouseRules) -> Card:
    now, pool = who.stamina(rules), who.pool(rules)
    tracks = (
        Stat("Stamina", pool if now == pool else f"{now}/{pool}", "stamina", tone="ki"),
        Stat("Reactions", who.most_reactions(rules), "reactions", tone="poise"),
        Stat("Size", signed(who.size), "size"),
        Stat("Armor", who.armor, "armor"),
    )
    foil = Combatant(name="A bare adult")
    usable = [each for each in offers(rested_and_aware(who), line_up(foil, [who], rules), rules) if not each.why_not]
    worn = [f"{name}: {WEAR[wear]}" for name, wear in gear_of(who).items() if wear and name in ("armor", "shield")]
    lines = (
        Stat("Abilities", ", ".join(f"{name} {who.tier(name, rules)}" for name in who.abilities), "abilities"),
        Stat("Weapons", "; ".join(map(str, who.weapons)), "weapon"),
        Stat("Gear", "; ".join(["A shield"] * who.shield + worn), "shield"),
        Stat("Defenses (house)", ", ".join(f"{each.defense.title()} {percent(each.pool.chance)}" for each in usable)),
        Stat("Wounds", "; ".join(map(str, who.wounds)), "wounds"),
    )
    tags = ("named" * (who.named and not who.is_pc), who.out, "Winded" * who.winded, "unaware" * (not who.aware))
    return Card(who.name, tags, tracks, (), lines)


def rested_and_aware(who: Combatant) -> Combatant:
    """As they would meet a first attack, for odds that are worked out ahead of play."""
    return rested(who).but(aware=True, cramped=False, waiting=False, standing="in")


def serious(by: Combatant, target: Combatant, rules: HouseRules) -> Fraction:
    """The chance that their usual attack, undefended, gives a medium wound or worse."""
    attack = line_up(by, [target], rules)
    odds = prospects(by, attack, target, attack.blows[0], rules)[1]
    return sum((odds.get(result, Fraction()) for result in SERIOUS), Fraction())


def measure_up(npc: Combatant, party: Sequence[Combatant], rules: HouseRules) -> str:
    gives, takes = max(serious(npc, pc, rules) for pc in party), max(serious(pc, npc, rules) for pc in party)
    return f"A medium wound or worse, undefended: gives up to {percent(gives)}, takes up to {percent(takes)} (house)."
