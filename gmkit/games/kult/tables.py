"""KULT's fixed words and figures."""

from typing import Literal

Tier = Literal["full", "partial", "failure"]
TIERS: dict[Tier, str] = {"full": "Full success", "partial": "Partial success", "failure": "Failure"}

PASSIVE = ("fortitude", "willpower", "reflexes")
ACTIVE = ("reason", "intuition", "perception", "coolness", "violence", "charisma", "soul")
ATTRIBUTES = (*PASSIVE, *ACTIVE)
SPREADS = {PASSIVE: (2, 1, 0), ACTIVE: (3, 2, 1, 1, 0, -1, -2)}
"""What a new PC shares out over each group of Attributes."""

COMPOSED, BROKEN = 10, 1
STABILITY = {
    10: "Composed", 9: "Uneasy", 8: "Unfocused", 7: "Shaken", 6: "Distressed",
    5: "Neurotic", 4: "Anxious", 3: "Irrational", 2: "Unhinged", 1: "Broken",
}  # fmt: skip
STABILITY_MODIFIERS = {
    "Disadvantage": {10: 0, 8: -1, 5: -2, 1: -3},
    "Keep it Together": {8: 0, 5: -1, 1: -2},
    "See Through the Illusion": {5: 0, 1: 1},
}
"""The rolls that Stability changes: for each, the modifier from that value up."""

CONDITIONS = {"Angry": -1, "Sad": -1, "Scared": -1, "Guilt-ridden": -1, "Obsessed": -1, "Distracted": -2, "Haunted": -1}
"""Keep it Together's conditions, and what each does to a roll that it gets in the way of."""
HOLD: dict[Tier, int] = {"full": 0, "partial": 1, "failure": 3}

MOST_SERIOUS = 4
MOST_RELATION = 2
MOST_MODIFIER = 10
MOST_HARM = 20
MOST_HOLD = 99
MOST_LEVEL = 10

TYPICAL_HARM = {"Bare hands": 1, "Melee weapon": 2, "Handgun": 2, "Heavy gun": 3, "Explosives": 4}
USUAL_HARM = 2
"""For a blow whose source nobody has named."""

ARENAS = ("combat", "influence", "magic")
LEVELS = ("None", "Weak", "Novice", "Considerable", "Powerful", "Exceptional", "Legendary")


def tier_of(total: int) -> Tier:
    return "full" if total >= 15 else "partial" if total >= 10 else "failure"


def stability_modifier(move: str, stability: int) -> int:
    """What this much Stability adds to a roll of this Move."""
    return next((value for least, value in STABILITY_MODIFIERS.get(move, {}).items() if stability >= least), 0)


def level_name(level: int) -> str:
    return LEVELS[min(level, len(LEVELS) - 1)]
