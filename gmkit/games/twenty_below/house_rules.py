"""What a table may play differently. The defaults are the book."""

from importlib.resources import files
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from gmkit.core.errors import RuleError
from gmkit.core.model import Frozen, Settings
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.tables import EVERYMAN, SKILLS

Tokens = Annotated[int, Field(ge=0, le=99)]


def _known_skill(skill: str) -> str:
    try:
        return one_of(skill, SKILLS, "a Skill")
    except RuleError as error:
        raise ValueError(str(error)) from error


class KotodamaPrices(Frozen):
    """Tokens for each Plausibility and each Duration."""

    whisper: Tokens = 0
    murmur: Tokens = 1
    shout: Tokens = 3
    permanent: Tokens = 0
    transient: Tokens = 1
    intermittent: Tokens = 2
    cyclic: Tokens = 2


class HouseRules(Settings):
    defense: Literal["single", "split"] = "single"
    preserve: Literal["after-cap", "per-die"] = "after-cap"
    everyman: tuple[Annotated[str, AfterValidator(_known_skill)], ...] = EVERYMAN
    kotodama: KotodamaPrices = KotodamaPrices()


BOOK = HouseRules()


def commented_file() -> str:
    return files(__package__).joinpath("house_rules.toml").read_text("utf-8")
