"""The game's lists and figures. The rules and the Rules tab both read them from here."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

Kind = Literal["physical", "social", "mental"]
Vital = Literal["health", "poise", "sanity"]
Bracket = Literal["fast", "normal", "slow"]
Edge = Literal["advantage", "disadvantage"]
Zone = Literal["Center of Mass", "Head", "Arms", "Legs"]

BRACKETS: tuple[Bracket, ...] = get_args(Bracket)
EDGES: tuple[Edge, ...] = get_args(Edge)
VITALS: tuple[Vital, ...] = get_args(Vital)
ZONES: tuple[Zone, ...] = get_args(Zone)
BODY: Zone = "Center of Mass"

ELEMENTS = {
    "earth": ("soak", "potence"),
    "air": ("initiative", "psyche"),
    "fire": ("ferocity", "presence"),
    "water": ("stamina", "health"),
    "moira": ("atropos", "klotho"),
}
SUB_STATS = tuple(name for pair in ELEMENTS.values() for name in pair)
MOST_ELEMENT = 20
MOST_SUB_STAT = 10
MOST_ELEMENT_IN_TN = 10
HINDERED_FROM, SLOWED_FROM, DRAINED_FROM, MOST_EXHAUSTED = 2, 3, 4, 5
"""The levels of Exhausted that hinder every roll, slow someone, make Ki dearer, and put them out."""
MOST_CORRUPTION = 5
MOST_GIFT = 99
"""A Gift of built Moves has the sum of their Levels."""


@dataclass(frozen=True)
class AttackKind:
    """The sub-stat that stops its dice, the one that Ki adds to them, and what they cost."""

    wall: str
    infusion: str
    vital: Vital
    scar: str


KINDS: dict[Kind, AttackKind] = {
    "physical": AttackKind("soak", "ferocity", "health", "Physical"),
    "social": AttackKind("presence", "presence", "poise", "Social"),
    "mental": AttackKind("psyche", "psyche", "sanity", "Mental"),
}
KIND_BY_WALL: dict[str, Kind] = {its.wall: kind for kind, its in KINDS.items()}
VITAL_SUB_STAT: dict[Vital, str] = {"health": "health", "poise": "presence", "sanity": "psyche"}

DIFFICULTIES = (
    "Nearly Impossible", "Extremely Hard", "Very Hard", "Hard", "Challenging", "Moderate",
    "Fairly Easy", "Easy", "Very Easy", "Nearly Trivial", "Trivial",
)  # fmt: skip
MODERATE = DIFFICULTIES.index("Moderate")


@dataclass(frozen=True)
class SkillTier:
    social_dice: int
    adds_element: bool = True
    advantage: bool = False
    critical_on: int = 2
    rerolls_twenty: bool = False


SKILL_TIERS = {
    "Untrained": SkillTier(1, adds_element=False),
    "Trained": SkillTier(3),
    "Adept": SkillTier(4, advantage=True),
    "Expert": SkillTier(5, advantage=True, critical_on=3),
    "Master": SkillTier(6, advantage=True, critical_on=3, rerolls_twenty=True),
}

_SKILLS_BY_ELEMENT = {
    "earth": "Archery, Athletics, Contortion, Cooking, Crafting, Demolitions, Driving, Electronics, Farming, "
    "Forgery, Mechanics, Melee Weapons, Security, Survival, Swimming, Thrown Weapons",
    "air": "Academics, Acrobatics, Combat Driving/Piloting, Computer Use, Covert Signals, Cryptography, "
    "Engineering, Finance, Firearms, Hacking, Invention, Law, Piloting, Science, Sleight of Hand",
    "fire": "Barter, Bribery, Charm, Composition, Deception, Etiquette, Interrogation, Intimidation, "
    "Leadership, Networking, Performance, Persuasion, Politics, Public Speaking, Ridicule, Seduction",
    "water": "Animal Handling, Bureaucracy, Disguise, Escapology, First Aid, Holistic Medicine, Linguistics, "
    "Medicine, Perception, Psychology, Research, Smuggling, Stealth, Surveillance, Systems Operation",
    "moira": "Appraisal, Concealment, Divination, Fishing, Gaming, Hunting, Insight, Intrigue, Investigation, "
    "Navigation, Occult, Religion, Shadowing, Streetwise, Tracking",
}
SKILLS = {skill: element for element, skills in _SKILLS_BY_ELEMENT.items() for skill in skills.split(", ")}
"""Each Skill's home Element."""
EVERYMAN = (
    "Athletics", "Bureaucracy", "Computer Use", "Cooking", "Driving",
    "Etiquette", "First Aid", "Perception", "Persuasion", "Streetwise",
)  # fmt: skip
SOCIAL_SKILLS = (
    "Ridicule", "Intimidation", "Persuasion", "Public Speaking",
    "Performance", "Leadership", "Deception", "Insight",
)  # fmt: skip
"""Those that make a Social attack."""

PHYSICAL_SKILLS = ("Acrobatics", "Escapology", "Firearms", "Sleight of Hand", "Stealth")
"""With whatever is rolled on Earth, these count as Physical rolls."""


@dataclass(frozen=True)
class Weapon:
    dice: int
    range: str
    """Normal and long, in metres. Blank is Melee."""
    ammo: str
    reload: str


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((Path(__file__).parent / "character" / name).read_text("utf-8").splitlines()))


_WEAPON_ROWS, _ARMOR_ROWS = _rows("weapons.csv"), _rows("armor.csv")
_ZONE_NAMES: dict[str, Zone] = {"body": BODY, "head": "Head", "arms": "Arms", "legs": "Legs"}

WEAPON_TABLE = {
    row["name"]: Weapon(
        int(row["dice"]), row["normal_m"] and f"{row['normal_m']}/{row['long_m']} m", row["ammo"], row["reload"]
    )
    for row in _WEAPON_ROWS
}
WEAPONS = {"Fists": WEAPON_TABLE["Fists, feet"].dice} | {name: it.dice for name, it in WEAPON_TABLE.items() if it.dice}
"""The dice of each that makes an attack. The rest are gear."""
ARMOR: dict[str, tuple[int, int, tuple[Zone, ...]]] = {
    row["name"]: (int(row["hardness"]), int(row["levels"]), tuple(_ZONE_NAMES[zone] for zone in row["zones"].split()))
    for row in _ARMOR_ROWS
}
"""Hardness, Levels and zones."""
COMMON = frozenset({"Fists", *(row["name"] for row in (*_WEAPON_ROWS, *_ARMOR_ROWS) if row["common"])})
"""The names that the tables still speak for in a cell that gives its own numbers. Stored files rely on this list."""

MATERIALS = {
    "Cloth": (0, 1), "Glass": (1, 1), "Rope": (2, 1), "Drywall": (2, 2), "Interior door": (3, 2),
    "Sandbags": (4, 4), "Car door": (5, 3), "Solid wood": (5, 3), "Brick": (6, 4), "Steel plate": (7, 4),
    "Stone": (7, 5), "Handcuffs": (8, 3), "Concrete": (8, 5), "Vault": (9, 6),
}  # fmt: skip
"""Hardness and Levels."""


@dataclass(frozen=True)
class Hazard:
    """One die for each `per` of its `unit`, up to `most` dice where the book sets a limit."""

    kind: Kind
    most: int | None
    per: int = 1
    unit: str = ""


HAZARDS = {
    "A fall": Hazard("physical", 5, 4, "m"),
    "A vehicle": Hazard("physical", None, 16, "km/h"),
    "A burning room": Hazard("physical", 1),
    "A horror": Hazard("mental", 3),
}
