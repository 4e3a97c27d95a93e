"""Greenland's words, and the figures that its text gives. Every other figure is in `house_rules`."""

from typing import Annotated, Literal, get_args

from pydantic import Field

Style = Literal["unarmed", "armed melee", "shot", "thrown"]
Defense = Literal["parry", "deflect", "dodge"]
Severity = Literal["light", "medium", "heavy"]
Difficulty = Literal["easy", "standard", "hard"]
Piece = Literal["armor", "shield", "weapon"]
Result = Literal[
    "no effect",
    "weapon breaks",
    "weapon damaged",
    "armor damaged",
    "light wound",
    "medium wound",
    "heavy wound",
    "death",
]

SEVERITIES: tuple[Severity, ...] = get_args(Severity)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
PIECES: tuple[Piece, ...] = get_args(Piece)
RESULTS: tuple[Result, ...] = get_args(Result)
BACKFIRES: tuple[Result, ...] = ("weapon damaged", "weapon breaks")
"""The results that fall on the attacker."""
WOUNDS: dict[Result, Severity] = {"light wound": "light", "medium wound": "medium", "heavy wound": "heavy"}

STYLES: dict[Style, str] = {
    "unarmed": "Unarmed Melee",
    "armed melee": "Armed Melee",
    "shot": "Ranged Shot",
    "thrown": "Ranged Thrown",
}
"""Each fighting style, and the skill that sets its damage dice."""
MELEE: tuple[Style, ...] = ("unarmed", "armed melee")
STYLE_COST = 1
DEFENSE_COSTS: dict[Defense, int] = {"parry": 1, "deflect": 1, "dodge": 2}
FATIGUE_ROUNDS = 5

WEAR = ("sound", "light damage", "medium damage", "heavy damage", "broken")
UNUSABLE = WEAR.index("heavy damage")
BROKEN = WEAR.index("broken")

ATTRIBUTES = ("Strength", "Awareness", "Memory", "Toxin Resistance", "Disease Resistance", "Willpower")
SKILLS = (
    *STYLES.values(),
    *(defense.title() for defense in DEFENSE_COSTS),
    *("Legerdemain", "Linguistics", "Logic", "Mechanics", "Survival", "Manipulation", "Magic"),
)
VARIANTS = ("Manipulation", "Magic", "Willpower")

NORMAL, EXCEPTIONAL, LEGENDARY = 3, 4, 5
ATTRIBUTE_TIERS = ("Poor", "Weak", "Normal", "Exceptional", "Legendary")
SKILL_TIERS = ("Untrained", "Novice", "Normal", "Expert", "Master")
"""The words of encounter files, which no house rule changes. Poor, Weak, Untrained, Novice and Expert are ours."""

MOST_STAMINA = 99
MOST_SIZE = 20
MOST_MODIFIER = 40

Cost = Annotated[int, Field(ge=0, le=MOST_STAMINA)]
Reactions = Annotated[int, Field(ge=1, le=MOST_STAMINA)]
Size = Annotated[int, Field(ge=-MOST_SIZE, le=MOST_SIZE)]
DiceAdded = Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]
Face = Annotated[int, Field(ge=1, le=6)]
