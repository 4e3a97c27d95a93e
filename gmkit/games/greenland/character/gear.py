"""Weapons and wounds, and how a file writes them."""

import re
from typing import Literal

from pydantic import Field

from gmkit.core.errors import RuleError
from gmkit.core.model import Frozen
from gmkit.core.text.words import fold, listed, match
from gmkit.games.greenland.tables import BROKEN, SEVERITIES, UNUSABLE, WEAR, Severity, Style

_TRAITS = ("heavy", "shot", "thrown")


class Weapon(Frozen):
    name: str = Field(min_length=1, max_length=200)
    heavy: bool = False
    ranged: Literal["shot", "thrown"] | None = None
    wear: int = Field(default=0, ge=0, le=BROKEN)
    """A place in `WEAR`."""

    @property
    def usable(self) -> bool:
        return self.wear < UNUSABLE

    @property
    def style(self) -> Style:
        return self.ranged or "armed melee"

    def __str__(self) -> str:
        traits = ", ".join(filter(None, ["heavy" * self.heavy, self.ranged, WEAR[self.wear] if self.wear else ""]))
        return f"{self.name} ({traits})" if traits else self.name


class Wound(Frozen):
    severity: Severity
    location: str = ""

    def __str__(self) -> str:
        return f"{self.severity}: {self.location}" if self.location else self.severity


def read_weapon(text: str) -> Weapon:
    """A name, then in brackets any of heavy, shot, thrown, and its wear: `Great axe (heavy, light damage)`."""
    if len(text) > 200:
        raise RuleError(f"“{text[:40]}…” is too long for a weapon. Put ; between weapons")
    parts = re.fullmatch(r"([^()\[\]]+)((?:[(\[][^()\[\]]*[)\]]\s*)*)", text)
    if not parts:
        raise RuleError(f"“{text}” is not one weapon. Write it as in “Great axe (heavy)”, with ; before the next")
    words = re.findall(r"(?:light|medium|heavy)[\s_-]*damaged?|[^\s,/+&()\[\]]+", parts[2].casefold())
    traits = {match(word.replace("damaged", "damage"), (*_TRAITS, *WEAR)): word for word in words if word != "and"}
    if None in traits:
        raise RuleError(f"“{traits[None]}” is not a trait of {parts[1].strip()}. Use {listed(_TRAITS, 'or')}")
    if "shot" in traits and "thrown" in traits:
        raise RuleError(f"“{text}” is both shot and thrown. Keep one")
    return Weapon(
        name=parts[1].strip(),
        heavy="heavy" in traits,
        ranged="shot" if "shot" in traits else "thrown" if "thrown" in traits else None,
        wear=max((WEAR.index(each) for each in WEAR if each in traits), default=0),
    )


def read_wear(text: str) -> str:
    """`light damage`, or just `light`."""
    found = match(text, WEAR) or match(f"{text} damage", WEAR) or ("sound" if fold(text) == "none" else None)
    if found is None:
        raise RuleError(f"“{text}” is not a state of gear. Use {listed((*SEVERITIES, 'broken'), 'or')}")
    return found


def read_wound(text: str) -> Wound:
    """`medium: left arm`, `medium wound (left arm)` or `medium`."""
    parts = re.fullmatch(r"(light|medium|heavy)\b(?:\s+wound\b)?[\s:,–-]*(.*)", text.strip(), re.I | re.S)
    if not parts:
        raise RuleError(f"“{text}” is not a wound. Write light, medium or heavy, then where: “medium: left arm”")
    bracketed = re.fullmatch(r"\(([^()]*)\)", parts[2])
    return Wound.model_validate(
        {"severity": parts[1].lower(), "location": one_item(bracketed[1] if bracketed else parts[2])}
    )


def one_item(text: str) -> str:
    """Typed text without the marks that would split it in a file's list."""
    return " ".join(re.sub(r"[;|]", ",", text).split())
