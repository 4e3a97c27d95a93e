"""The Rules tab's topics: the words are in topics.toml, and the numbers come from the rules themselves."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from gmkit.core.text import words
from gmkit.core.text.topics import Topic, read_topics
from gmkit.games.twenty_below import tables
from gmkit.games.twenty_below.character import experience as xp
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.character.sheet import Figures, Sheet
from gmkit.games.twenty_below.effects import book
from gmkit.games.twenty_below.effects.effect import Effect
from gmkit.games.twenty_below.fate import prices, tokens
from gmkit.games.twenty_below.files.columns import ROWS
from gmkit.games.twenty_below.forecasts import weighing
from gmkit.games.twenty_below.forecasts.bands import BANDS, RATIOS
from gmkit.games.twenty_below.forecasts.participants import state_of
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.npcs import builds
from gmkit.games.twenty_below.rolls.odds import roll_odds

Table = list[Sequence[object]]

RANGE_BANDS = {"Melee": 1, "Close": 10, "Near": 50, "Far": None}
"""How many metres each reaches. Range is the GM's to judge, so no rule reads them."""


@lru_cache(maxsize=4)
def topics(rules: HouseRules) -> tuple[Topic, ...]:
    """Every topic, as this table plays it."""
    names = {"rules": rules, "base": _figures(), "one": _figures(stamina=1, potence=1)}
    names |= {"tables": tables, "book": book, "prices": prices, "fate": tokens}
    names |= {"builds": builds, "weighing": weighing, "xp": xp}
    found: list[Topic] = []
    written = read_topics(__package__, names, _tables(rules) | _gear_tables() | {"rests": _rests()})
    for section, entries in groupby(written, lambda topic: topic.section):
        found += entries
        if section == "Conditions":
            found += [_condition(name, rule) for name, rule in book.CONDITIONS.items()]
    return tuple(found)


def _figures(**scores: int) -> Figures:
    """Those of a PC with nothing but these, from which each figured stat's base can be read."""
    return Sheet(scores={"air": 0} | scores).as_pc


def _condition(name: str, rule: Effect) -> Topic:
    starts = {
        "ambush": "For those caught unaware when a fight starts. ",
        "twenty": "Comes from rolling a 20 in a fight. ",
        "interruption": "Comes from losing Health, or being caught in a Kotodama, while a Slow action is pending. ",
        "no poise": "Comes from reaching 0 Poise. The GM may apply it to any roll that takes a cool head. ",
    }
    text = f"{starts.get(rule.starts_on or '', '')}{rule.text}\nEnds: {rule.ending}"
    return Topic("Conditions", name, text, control="Fight: Condition (C) on the card. Click its chip to clear it.")


def _tables(rules: HouseRules) -> dict[str, Table]:
    def chances(tn: int) -> list[str]:
        return [words.percent(roll_odds(tn, edge=edge).success) for edge in (None, *tables.EDGES)]

    def tier_row(name: str, tier: tables.SkillTier) -> list[object]:
        roll = ("Advantage" if tier.advantage else "Plain") + (", reroll a 20" if tier.rerolls_twenty else "")
        critical = "2" if tier.critical_on == 2 else f"2–{tier.critical_on}"
        return [name, "Element + Difficulty" if tier.adds_element else "Difficulty", roll, critical, tier.social_dice]

    def skills(element: str) -> str:
        return ", ".join(skill for skill, home in tables.SKILLS.items() if home == element)

    def hazard_row(name: str, hazard: tables.Hazard) -> list[object]:
        by_size = f"1 for each {hazard.per} {hazard.unit}" + (f", {hazard.most} at most" if hazard.most else "")
        dice = by_size if hazard.unit else "1 a round" if hazard.most == 1 else f"1 to {hazard.most}"
        return [name, dice, tables.KINDS[hazard.kind].wall.title()]

    cost = rules.kotodama
    return {
        "chances": [("TN", "Plain", "Advantage", "Disadvantage"), *([tn, *chances(tn)] for tn in range(4, 19, 2))],
        "exhausted": [
            ("Level", "Effect"),
            (1, "Disadvantage on Physical rolls"),
            (tables.HINDERED_FROM, "Disadvantage on all rolls"),
            (tables.SLOWED_FROM, "Half Movement, and no Fast"),
            (tables.DRAINED_FROM, "Each Ki spend costs 1 more"),
            (tables.MOST_EXHAUSTED, "Unconscious"),
        ],
        "experience": [
            ("To buy", "XP"),
            *((f"A Skill, from {tier}", price) for tier, price in xp.SKILL_PRICES.items()),
            ("A Resource", f"{xp.NEW_RESOURCE} when new, then {xp.RESOURCE_LEVEL} × its Level"),
            ("A Gift", f"{xp.NEW_GIFT} when new, then {xp.GIFT_LEVEL} × its Level. 1 less a Limiter, and at least 1"),
            ("An Adder", " or ".join(map(str, xp.ADDERS))),
            ("A Boon", f"{xp.BOON_POINT} × its points"),
            ("An Element", f"{xp.ELEMENT_POINT} × its score"),
            ("Shedding a Flaw", f"{xp.FLAW_LEVEL} a Level"),
        ],
        "difficulties": [("Difficulty", "Called"), *enumerate(tables.DIFFICULTIES)],
        "tiers": [
            ("Tier", "TN", "Roll", "Critical", "Social dice"),
            *(tier_row(*each) for each in tables.SKILL_TIERS.items()),
        ],
        "skills": [("Element", "Skills"), *((element.title(), skills(element)) for element in tables.ELEMENTS)],
        "kinds": [
            ("Attack", "Wall", "Costs", "Ki adds"),
            *([w.title() for w in (name, k.wall, k.vital, k.infusion)] for name, k in tables.KINDS.items()),
        ],
        "hazards": [("Hazard", "Dice", "Wall"), *(hazard_row(*each) for each in tables.HAZARDS.items())],
        "bands": [("Band", "From a ratio of"), *zip(BANDS, (f"{float(r):g}" for r in (0, *RATIOS)), strict=True)],
        "ranges": [
            ("Range band", "Up to"),
            *((name, f"{far} m" if far else "Any further") for name, far in RANGE_BANDS.items()),
        ],
        "empowered": [("Action", "Gives"), *((name, each.text) for name, each in book.SLOW_ACTIONS.items())],
        "price": [
            ("Part", "Tokens"),
            *((f"Magnitude: {what}", size) for size, what in prices.MAGNITUDES.items()),
            *((f"{name.title()}: {what}", f"+{getattr(cost, name)}") for name, what in prices.PLAUSIBILITIES.items()),
            *((f"Duration: {name}", f"+{getattr(cost, name)}") for name in prices.DURATIONS),
        ],
    }


def _rests() -> Table:
    """What each rest gives, found by resting someone."""

    def after(**cells: int) -> list[Combatant]:
        tired = ROWS.new({"name": "Someone", "side": "pc", "air": "0"} | {name: str(n) for name, n in cells.items()})
        return [rest(state_of([tired]), length).state.roster[0] for length in ("short", "night")]

    def vital(score: int) -> tuple[str, ...]:
        return tuple(
            f"+{each.now('health')}" if each.lost.get("health") else "All" for each in after(health=score, health_now=0)
        )

    def gain(levels: int) -> str:
        return f"+{levels}" if levels else "Nothing"

    spans = [(list(scores), gains) for gains, scores in groupby(range(tables.MOST_SUB_STAT + 1), vital)]
    most = tables.MOST_EXHAUSTED
    return [
        ("", "Short Rest", "Full night"),
        *((f"A Vital at 0 or more, with a sub-stat of {scores[0]}–{scores[-1]}", *gains) for scores, gains in spans),
        ("Health below 0", *(gain(each.now("health") + 3) for each in after(health_now=-3))),
        ("Poise or Sanity below 0", *(f"To {each.now('poise')}" for each in after(poise_now=-3))),
        ("Ki", *(f"+Klotho, at least {each.ki}" if each.ki_spent else "All" for each in after(ki_now=0))),
        ("Exhausted", *(f"−{most - each.exhausted}" if each.exhausted else "Gone" for each in after(exhausted=most))),
    ]


def _gear_tables() -> dict[str, Table]:
    return {
        "weapons": [
            ("Weapon", "Dice", "Range, normal/long", "Ammunition", "Reload"),
            *((name, it.dice, it.range or "Melee", it.ammo, it.reload) for name, it in tables.WEAPON_TABLE.items()),
        ],
        "armor": [
            ("Armor", "Hardness", "Levels", "Covers"),
            *((name, hardness, levels, ", ".join(zones)) for name, (hardness, levels, zones) in tables.ARMOR.items()),
        ],
        "materials": [("Material", "Hardness", "Levels"), *((name, *its) for name, its in tables.MATERIALS.items())],
    }
