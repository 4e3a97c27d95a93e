"""Any 20 Below combatant as a stat card."""

from collections.abc import Iterator, Mapping

from gmkit.core.card import Card, Stat
from gmkit.core.text.markdown import unmarked
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.attacks.prepare import AbilityAttack, ability_used, attacks_with_abilities, elements_for
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Armor, Attack
from gmkit.games.twenty_below.character.holdings import TRAITS
from gmkit.games.twenty_below.effects.effect import cost_in_words
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.tables import BODY, ELEMENTS, SKILL_TIERS, VITALS, WEAPON_TABLE

_ON_A_CREATURE = ("soak", "potence", "initiative", "psyche", "ferocity", "presence", "stamina")


def card(who: Combatant, rules: HouseRules) -> Card:
    sheet = who.sheet
    tags = (
        "creature" if who.figures.form == "creature" else "",
        "Named" if sheet.named and not who.is_pc else "",
        "Gifted" if sheet.gifted else "",
        who.out,
    )
    attacks = sheet.attacks or ((Attack(name="Fists"),) if who.figures.form == "person" else ())
    if who.abilities:
        attacks = tuple(e for e in attacks_with_abilities(who) if e in attacks or isinstance(e, AbilityAttack))
    resources = {name: _out_of(who.resource_level(name), level) for name, level in sheet.resources.items()}
    lines = (
        Stat("Attacks", "\n".join(_attack(who, attack, rules) for attack in attacks), "attacks"),
        Stat("Armor", "\n".join(map(_armor, who.armor)), "armor"),
        *(
            Stat(it.name, unmarked(it.text) or "—", TRAITS, markdown=it.text)
            for it in who.holdings
            if it.sort == "trait"
        ),
        Stat("Skills", _by_tier(sheet.skills), "skills"),
        Stat("Gifts", _rated(sheet.gifts), "gifts"),
        Stat("Flaws", _rated(sheet.flaws), "flaws"),
        Stat("Boons", ", ".join(sheet.boons), "boons"),
        Stat("Effects", sheet.effects.replace(" | ", "\n"), "effects"),
        Stat("Resources", _rated(resources), "resources"),
        Stat("Nature", sheet.nature, "nature"),
        Stat("Descriptors", ", ".join(sheet.descriptors), "descriptors"),
        Stat("Scars", "; ".join(who.scars), "scars"),
        Stat("Conditions", ", ".join([*who.afflictions, *(each.name for each in who.conditions)])),
        Stat("Corruption", who.corruption or "", "corruption"),
    )
    return Card(who.name, tags, tuple(_tracks(who, rules)), tuple(_scores(who)), lines)


def _rated(ratings: Mapping[str, object]) -> str:
    return ", ".join(f"{name} {rating}" for name, rating in ratings.items())


def _by_tier(skills: Mapping[str, str]) -> str:
    """`Expert: Law, Stealth; Trained: Barter`."""
    tiers = {tier: [skill for skill in skills if skills[skill] == tier] for tier in reversed(SKILL_TIERS)}
    return "; ".join(f"{tier}: {', '.join(names)}" for tier, names in tiers.items() if names)


def _out_of(now: int, most: int) -> str:
    return str(most) if now == most else f"{now}/{most}".replace("-", "−")


def _tracks(who: Combatant, rules: HouseRules) -> Iterator[Stat]:
    figures = who.figures
    if figures.form == "name":
        return
    for vital in VITALS:
        if vital in figures.vitals:
            column = "health_levels" if vital == "health" else vital
            yield Stat(vital.title(), _out_of(who.now(vital), figures.vitals[vital]), column, tone=vital)
    if figures.ki:
        yield Stat("Ki", _out_of(who.ki, figures.ki), "ki", tone="ki")
    if who.keeps_fate:
        yield Stat("Fate", who.fate, "fate")
    if figures.attack is not None:
        yield Stat("Attack", figures.attack, "attack")
    yield Stat("Defense", who.boosted("defense", figures.defense), "defense")
    if rules.defense == "split":
        yield Stat("Social Def.", who.sheet.defense("social", rules), "social_defense")
        yield Stat("Mental Def.", who.sheet.defense("mental", rules), "mental_defense")
    yield Stat("Move", figures.movement, "movement")


def _scores(who: Combatant) -> Iterator[Stat]:
    figures = who.figures
    for element, score in figures.elements.items():
        parts = tuple(Stat(name.title(), who.score(name), name) for name in ELEMENTS[element])
        yield Stat(element.title(), score, element, parts)
    if figures.form == "creature":
        for name, score in figures.sub_stats.items():
            if score or name in _ON_A_CREATURE:
                yield Stat(name.title(), who.score(name), name)


def _attack(who: Combatant, attack: Attack, rules: HouseRules) -> str:
    """`Machete: 4 dice, Earth 8`."""
    carrier, score = next(iter(elements_for(who, attack).items()))
    dice = counted(who.sheet.dice(attack, rules), "die", "dice")
    if attack.kind != "physical":
        dice += f" {attack.kind.title()}"
    elif attack.natural and who.figures["ferocity"]:
        dice += f" at +{who.figures['ferocity']} each"
    used = ability_used(who, attack)
    cost = cost_in_words(used[0].parts[used[1]].cost) if used else ""
    reach = range_and_ammunition(attack)
    return f"{attack.name}: {dice}, {carrier.title()} {score}{reach and f' ({reach})'}{cost and '; '}{cost}"


def range_and_ammunition(attack: Attack) -> str:
    """`15/40 m, ammunition 15, reload: action`, for a weapon in the table that reaches past Melee."""
    weapon = WEAPON_TABLE.get(attack.name)
    if weapon is None or not weapon.range or attack.natural or attack.kind != "physical":
        return ""
    facts = (weapon.range, weapon.ammo and f"ammunition {weapon.ammo}", weapon.reload and f"reload: {weapon.reload}")
    return ", ".join(filter(None, facts))


def _armor(piece: Armor) -> str:
    """`Chainmail: Hardness 4, 1 of 3 Levels left, on Center of Mass and Arms`. A file's `4/3` would read as a track."""
    levels = counted(piece.levels, "Level")
    if piece.wear:
        levels = f"{piece.left} of {levels} left" if piece.left else "broken"
    zones = "" if piece.zones == (BODY,) else f", on {listed(piece.zones)}"
    return f"{piece.name}: Hardness {piece.hardness}, {levels}{zones}"
