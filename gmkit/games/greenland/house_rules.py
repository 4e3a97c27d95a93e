"""Our inventions, where the text that we have lacks a table. A GM with the book overwrites them."""

from importlib.resources import files
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, field_validator

from gmkit.core.model import Frozen, Settings
from gmkit.core.text.words import match
from gmkit.games.greenland.tables import (
    ATTRIBUTE_TIERS,
    MOST_STAMINA,
    RESULTS,
    SKILL_TIERS,
    Difficulty,
    Face,
    Result,
    Severity,
)

T = TypeVar("T")
MARK = "[house]"
"""Ends a line of the log that rests on one of these."""


def _never_death(result: Result) -> Result:
    if result == "death":
        raise ValueError("only `sixes` can be death, since by the book a roll with dice subtracted never kills")
    return result


ByRank = Annotated[tuple[T, ...], Field(min_length=5, max_length=5)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
Dice = Annotated[int, Field(ge=-10, le=10)]
Points = Annotated[int, Field(ge=0, le=MOST_STAMINA)]
AnyResult = Annotated[Result, BeforeValidator(lambda text: match(str(text), RESULTS) or text)]
Survivable = Annotated[AnyResult, AfterValidator(_never_death)]


class Abilities(Frozen):
    attribute_tiers: ByRank[Name] = ATTRIBUTE_TIERS
    skill_tiers: ByRank[Name] = SKILL_TIERS
    unlisted: int = Field(default=3, ge=1, le=5)
    added: tuple[Name, ...] = ()
    variants: bool = True


class Checks(Frozen):
    dice: ByRank[Annotated[int, Field(ge=0, le=20)]] = (1, 2, 3, 4, 5)
    easy: Face = 4
    standard: Face = 5
    hard: Face = 6
    help: int = Field(default=1, ge=1, le=5)


class Defenses(Frozen):
    difficulty: Difficulty = "standard"
    parry_with_shield: Dice = -1
    parry_heavy: Dice = -1
    guarded: Dice = 1


class Turns(Frozen):
    order: Literal["any", "listed"] = "any"
    reactions: Points = 1


class Stamina(Frozen):
    pool: Points = 3
    refresh: Points = MOST_STAMINA
    heavy: Points = 1
    waking: Points = MOST_STAMINA
    winded: Literal["rested turn", "by hand"] = "rested turn"


class Damage(Frozen):
    style: ByRank[Dice] = (-2, -1, 0, 1, 2)
    heavy: Dice = 1
    faces: tuple[Survivable, ...] = (
        "weapon damaged",
        "armor damaged",
        "light wound",
        "light wound",
        "medium wound",
        "heavy wound",
    )
    several: int = Field(default=2, ge=2, le=10)
    ones: Survivable = "weapon breaks"
    sixes: AnyResult = "death"
    unarmored: Literal["no effect", "light wound", "medium wound", "heavy wound"] = "light wound"
    limb_damaged: Severity = "light"
    limb_broken: Severity = "heavy"

    @field_validator("faces")
    @classmethod
    def _one_for_each_face(cls, faces: tuple[Result, ...]) -> tuple[Result, ...]:
        if len(faces) != 6:
            raise ValueError(f"give six results, one for each face from 1 to 6, not {len(faces)}")
        return faces


class HouseRules(Settings):
    """The sections of `greenland.toml`, as in `HouseRules(stamina={"pool": 4})`."""

    abilities: Abilities = Abilities()
    checks: Checks = Checks()
    defenses: Defenses = Defenses()
    turns: Turns = Turns()
    stamina: Stamina = Stamina()
    damage: Damage = Damage()


DEFAULTS = HouseRules()


def commented_file() -> str:
    return files(__package__).joinpath("house_rules.toml").read_text("utf-8")
