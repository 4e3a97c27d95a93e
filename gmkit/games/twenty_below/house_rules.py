"""What a table may play differently. The defaults are the book."""

from importlib.resources import files
from typing import Annotated, Literal

from pydantic import Field, field_validator

from gmkit.core.errors import RuleError
from gmkit.core.model import Frozen
from gmkit.core.words import one_of
from gmkit.games.twenty_below.tables import EVERYMAN, SKILLS

Tokens = Annotated[int, Field(ge=0, le=99)]


class KotodamaPrices(Frozen):
    """Tokens for each Plausibility and each Duration."""

    whisper: Tokens = 0
    murmur: Tokens = 1
    shout: Tokens = 3
    permanent: Tokens = 0
    transient: Tokens = 1
    intermittent: Tokens = 2
    cyclic: Tokens = 2


class HouseRules(Frozen):
    defense: Literal["single", "split"] = "single"
    preserve: Literal["after-cap", "per-die"] = "after-cap"
    everyman: tuple[str, ...] = EVERYMAN
    kotodama: KotodamaPrices = KotodamaPrices()

    @field_validator("everyman")
    @classmethod
    def _known_skills(cls, skills: tuple[str, ...]) -> tuple[str, ...]:
        try:
            return tuple(one_of(skill, SKILLS, "a Skill") for skill in skills)
        except RuleError as error:
            raise ValueError(str(error)) from error


BOOK = HouseRules()


def commented_file() -> str:
    return files(__package__).joinpath("house_rules.toml").read_text("utf-8")
