"""A character sheet or a creature's card as written, and the stats figured from it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from gmkit.core import limits
from gmkit.core.model import Frozen
from gmkit.games.twenty_below.character.gear import Armor, Attack
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.tables import (
    ELEMENTS,
    MOST_ELEMENT,
    MOST_SUB_STAT,
    SKILL_TIERS,
    SUB_STATS,
    WEAPONS,
    Kind,
    Vital,
)

Score = Annotated[int, Field(ge=0, le=MOST_ELEMENT)]
Levels = Annotated[int, Field(ge=0, le=limits.LEVELS)]
FIGURED = ("defense", "social_defense", "mental_defense", "health_levels", "poise", "sanity", "ki", "movement")


@dataclass(frozen=True)
class Figures:
    """A sheet with its blanks worked out. A Vital that is not in `vitals` cannot be attacked."""

    form: Literal["person", "creature", "name"]
    elements: dict[str, int]
    sub_stats: dict[str, int]
    vitals: dict[Vital, int]
    ki: int = 0
    defense: int = 10
    movement: int = 0
    attack: int | None = None

    def __getitem__(self, sub_stat: str) -> int:
        return self.sub_stats.get(sub_stat, 0)

    @property
    def most_fate(self) -> int:
        return 3 * self["stamina"] + 1

    @property
    def counted_spends(self) -> int:
        return self["stamina"] + 1

    @property
    def carrying_capacity(self) -> int:
        """In kilograms."""
        return self["potence"] ** 2 * 10


class Sheet(Frozen):
    """`scores` holds the Elements, sub-stats and a creature's Attack that were written; `fixed`, the figured
    stats that were set by hand."""

    scores: dict[str, Score] = {}
    fixed: dict[str, Levels] = {}
    gifted: bool = False
    named: bool = False
    nature: str = ""
    descriptors: tuple[str, ...] = ()
    skills: dict[str, str] = {}
    gifts: dict[str, int] = {}
    flaws: dict[str, int] = {}
    boons: tuple[str, ...] = ()
    resources: dict[str, int] = {}
    attacks: tuple[Attack, ...] = ()
    armor: tuple[Armor, ...] = ()
    effects: str = ""
    """Their own lines, as `Name: effect`, just as they were written. It may hold any text."""

    @cached_property
    def as_npc(self) -> Figures:
        return _figure(self, is_pc=False)

    @cached_property
    def as_pc(self) -> Figures:
        return _figure(self, is_pc=True)

    @cached_property
    def _dented(self) -> dict[int, "Sheet"]:
        return {}

    def dented(self, place: int) -> "Sheet":
        """With one more Level worn off this piece of armor. A forecast asks for the same ones in fight after fight."""
        if place not in self._dented:
            armor = list(self.armor)
            armor[place] = armor[place].but(wear=armor[place].wear + 1)
            self._dented[place] = self.but(armor=armor)
        return self._dented[place]

    def tier(self, skill: str, rules: HouseRules) -> str:
        """Their tier in a Skill. A person has the Everyman Skills at Trained."""
        tier = self.skills.get(skill, "Untrained")
        everyman = skill in rules.everyman and self.as_npc.form != "creature"
        return "Trained" if tier == "Untrained" and everyman else tier

    def dice(self, attack: Attack, rules: HouseRules) -> int:
        """Physical dice come from the weapon, Social from the Skill's tier, Mental from Psyche."""
        if attack.dice is not None:
            return attack.dice
        if attack.kind == "physical":
            return WEAPONS[attack.name]
        if attack.kind == "social":
            return SKILL_TIERS[self.tier(attack.name, rules)].social_dice
        return self.as_npc["psyche"]

    def defense(self, kind: Kind, rules: HouseRules) -> int:
        """One Defense answers every kind of attack, unless the house rules split it."""
        figures = self.as_npc
        if kind == "physical" or rules.defense == "single":
            return figures.defense
        sub_stat = "psyche" if kind == "social" else "presence"
        has_it = figures.form == "person" or sub_stat in self.scores
        return self.fixed.get(f"{kind}_defense", 10 - figures[sub_stat] if has_it else figures.defense)


def _figure(sheet: Sheet, is_pc: bool) -> Figures:
    scores, fixed = sheet.scores, sheet.fixed
    if not (scores or fixed or sheet.attacks or sheet.armor or sheet.skills):
        return Figures("name", {}, {}, {})
    if not any(element in scores for element in ELEMENTS) and ("attack" in scores or "health_levels" in fixed):
        return _creature(sheet)
    elements, subs = _elements_and_sub_stats(scores)
    return Figures(
        "person",
        elements,
        subs,
        {
            "health": fixed.get("health_levels", 5 + subs["health"]),
            "poise": fixed.get("poise", 5 + subs["presence"]),
            "sanity": fixed.get("sanity", 5 + subs["psyche"]),
        },
        ki=fixed.get("ki", max(elements.values()) + 8 if is_pc or sheet.gifted else 1),
        defense=fixed.get("defense", 10 - subs["atropos"]),
        movement=fixed.get("movement", 5 + elements["air"]),
        attack=scores.get("attack"),
    )


def _creature(sheet: Sheet) -> Figures:
    scores, fixed = sheet.scores, sheet.fixed
    subs = {name: scores.get(name, 0) for name in SUB_STATS if name != "presence" or name in scores}
    vitals: dict[Vital, int] = {"health": fixed.get("health_levels", 1)}
    if "presence" in subs or "poise" in fixed:
        vitals["poise"] = fixed.get("poise", 5 + subs.get("presence", 0))
    vitals["sanity"] = fixed.get("sanity", 5 + subs["psyche"])
    return Figures(
        "creature",
        {},
        subs,
        vitals,
        ki=fixed.get("ki", 0),
        defense=fixed.get("defense", 10),
        movement=fixed.get("movement", 0),
        attack=scores.get("attack", 0),
    )


def _elements_and_sub_stats(scores: dict[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """A blank Element is its sub-stats' sum. Blank sub-stats share what is left, the odd point to the first."""
    elements, subs = {}, {}
    for element, pair in ELEMENTS.items():
        written = sum(scores.get(name, 0) for name in pair)
        elements[element] = scores.get(element, written)
        left, blanks = max(0, elements[element] - written), sum(name not in scores for name in pair)
        for name in pair:
            if name in scores:
                subs[name] = scores[name]
            else:
                subs[name] = min(MOST_SUB_STAT, -(-left // blanks))
                left, blanks = left - subs[name], blanks - 1
    return elements, subs
