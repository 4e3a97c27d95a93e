"""Any Greenland combatant as a stat card."""

from gmkit.core.card import Card, Stat
from gmkit.core.text.words import percent, signed
from gmkit.games.greenland.attacks.defenses import defense_options
from gmkit.games.greenland.attacks.pairings import rested_and_aware
from gmkit.games.greenland.attacks.weapons import build_attack
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.character.wounds import gear_of
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.tables import WEAR


def card(who: Combatant, rules: HouseRules) -> Card:
    now, pool = who.stamina(rules), who.pool(rules)
    tracks = (
        Stat("Stamina", pool if now == pool else f"{now}/{pool}", "stamina", tone="ki"),
        Stat("Reactions", who.most_reactions(rules), "reactions", tone="poise"),
        Stat("Size", signed(who.size), "size"),
        Stat("Armor", who.armor, "armor"),
    )
    foil = Combatant(name="A bare adult")
    options = defense_options(rested_and_aware(who), build_attack(foil, [who], rules), rules)
    usable = [each for each in options if not each.why_not]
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
