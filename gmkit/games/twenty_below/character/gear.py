"""Attacks and armor, and how they are written in a cell."""

import re
from functools import lru_cache

from pydantic import Field

from gmkit.core import limits
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.model import Frozen
from gmkit.core.roster.columns import read_number, refuse_commas
from gmkit.core.text.words import match
from gmkit.games.twenty_below.tables import ARMOR, BODY, COMMON, SOCIAL_SKILLS, WEAPON_TABLE, WEAPONS, ZONES, Kind, Zone


class Attack(Frozen):
    """With no `dice`, they come from the weapon table, the Skill's tier or Psyche."""

    name: str
    dice: int | None = Field(default=None, ge=0, le=limits.DICE)
    kind: Kind = "physical"
    natural: bool = False

    def __str__(self) -> str:
        words = [self.name]
        if self.dice is not None:
            words.append(str(self.dice))
        if self.kind != _usual_kind(self.name) or re.search(r"\W(physical|social|mental|natural)\W*$", self.name, re.I):
            words.append(self.kind)
        return " ".join([*words, "natural"] if self.natural else words)


class Armor(Frozen):
    name: str
    hardness: int = Field(ge=0, le=10)
    levels: int = Field(ge=1, le=limits.LEVELS)
    zones: tuple[Zone, ...] = (BODY,)
    wear: int = Field(default=0, ge=0)

    @property
    def left(self) -> int:
        return max(0, self.levels - self.wear)

    def __str__(self) -> str:
        understood = self.zones == _usual_zones(self.name) == _table_zones(self.name)
        zones = "" if understood else " " + ", ".join(self.zones)
        return f"{self.name} {self.hardness}/{self.levels}{zones}" + (f" ({self.left} left)" if self.wear else "")


_KEYWORDS = r"(?P<words>(?:[\s,(\[]+(?:physical|social|mental|natural)[)\]]?)*)"
_DICE = r"[\s:,(\[]+(?P<dice>\d+(?:[.,]0)?)\s*(?:d10|dice|die|d)?[)\]]?"
_ATTACK_WITH_DICE = re.compile(rf"(?P<name>.+?){_DICE}{_KEYWORDS}", re.I)
_ATTACK_DICE_LAST = re.compile(rf"(?P<name>.+?){_KEYWORDS}{_DICE}", re.I)
_ATTACK = re.compile(rf"(?P<name>.+?){_KEYWORDS}", re.I)
_LONGEST = 200


def _usual_kind(name: str) -> Kind:
    return "social" if name in SOCIAL_SKILLS else "physical"


def _table_zones(name: str) -> tuple[Zone, ...]:
    return ARMOR[name][2] if name in ARMOR else (BODY,)


def _usual_zones(name: str) -> tuple[Zone, ...]:
    """What a piece covers if it is written with numbers and no zones."""
    return _table_zones(name) if name in COMMON else (BODY,)


def short(text: str) -> str:
    if len(text) > _LONGEST:
        raise RuleError(f"“{text[:30]}…” is over {_LONGEST} characters. Put the description in the notes")
    return " ".join(text.split())


@lru_cache(maxsize=1024)
def read_attack(text: str) -> Attack:
    """`Service pistol`, `Bite 3 natural`, `Snarl (2) social`, `Pipe 3d10`."""
    text = short(text)
    parts = _ATTACK_DICE_LAST.fullmatch(text) or _ATTACK_WITH_DICE.fullmatch(text) or _ATTACK.fullmatch(text)
    if parts is None:
        raise RuleError("An attack needs a name")
    name = match(parts["name"], [*WEAPONS, *SOCIAL_SKILLS]) or parts["name"]
    weapons = COMMON & WEAPONS.keys() if "dice" in parts.groupdict() else WEAPONS
    refuse_commas(text, name, r"\s\W*\d+(?:d10)?|natural|social|mental", [*weapons, *SOCIAL_SKILLS])
    words = set(re.findall(r"[a-z]+", parts["words"].lower()))
    kinds: list[Kind] = [kind for kind in ("physical", "social", "mental") if kind in words]
    if len(kinds) > 1:
        raise RuleError(f"“{text}” is both {' and '.join(kinds)}. Keep one")
    kind = kinds[0] if kinds else _usual_kind(name)
    dice = read_number(parts["dice"], 0, limits.DICE) if "dice" in parts.groupdict() else None
    if dice is None and kind != "mental" and name not in (WEAPONS if kind == "physical" else SOCIAL_SKILLS):
        if kind == "physical" and match(name, WEAPON_TABLE):
            raise RuleError(f"“{name}” rolls no dice. Put it under gear, or give it some, as in “{name} 1”")
        suggestion = did_you_mean(name, WEAPONS if kind == "physical" else SOCIAL_SKILLS)
        raise RuleError(f"“{name}” is not in the tables.{suggestion} Or give its dice, as in “{name} 3”")
    return Attack(name=name, dice=dice, kind=kind, natural="natural" in words)


_ZONE_WORDS: dict[str, tuple[Zone, ...]] = {
    r"cent(?:er|re)[\s-]+of[\s-]+mass|body|torso|chest": (BODY,),
    "head": ("Head",),
    "arms?": ("Arms",),
    "legs?": ("Legs",),
    r"all(?:\s+four)?": ZONES,
}
_ZONES = rf"(?P<zones>(?:[\s,()&+]+(?:and|only|{'|'.join(_ZONE_WORDS)})\b)*)[\s)]*"
_ARMOR = re.compile(rf"(?P<name>.+?)[\s:(]+(?P<hardness>\d+)\s*/\s*(?P<levels>\d+){_ZONES}", re.I)
_KNOWN_ARMOR = re.compile(rf"(?P<name>.+?){_ZONES}", re.I)


def read_zones(text: str) -> tuple[Zone, ...]:
    """The zones that some words name. `and arms` and `Body (arms)` both include Center of Mass."""
    named = {zone for word, zones in _ZONE_WORDS.items() if re.search(rf"\b(?:{word})\b", text, re.I) for zone in zones}
    if re.match(r"\W*and\b", text, re.I):
        named.add(BODY)
    return tuple(zone for zone in ZONES if zone in named)


@lru_cache(maxsize=1024)
def read_armor(text: str) -> Armor:
    """`Concealable vest`, `Scrap plate 4/2 head, arms`, `Chainmail (1 left)`."""
    text = short(text)
    worn = re.search(r"\s*\((?:(\d+) left|broken)\)$", text, re.I)
    piece = text[: worn.start()] if worn else text
    parts = _ARMOR.fullmatch(piece) or _KNOWN_ARMOR.fullmatch(piece)
    name = (parts and (match(parts["name"], ARMOR) or parts["name"])) or piece
    spelled_out = parts is not None and "hardness" in parts.groupdict()
    refuse_commas(text, name, rf"\d/\d+{_ZONES}", COMMON & ARMOR.keys() if spelled_out else ARMOR)
    if parts and spelled_out:
        hardness, levels = (read_number(parts["hardness"], 0, 10), read_number(parts["levels"], 1, limits.LEVELS))
    elif name in ARMOR:
        hardness, levels, _ = ARMOR[name]
    else:
        raise RuleError(
            f"“{piece}” is not in the tables.{did_you_mean(name, ARMOR)} "
            "Or write Name Hardness/Levels and then any zones, as in “Scrap plate 3/2 head, arms”"
        )
    left = read_number(worn[1] or "0", 0, levels) if worn else levels
    zones = read_zones(parts["zones"] if parts else "") or (_usual_zones if spelled_out else _table_zones)(name)
    return Armor(name=name, hardness=hardness, levels=levels, zones=zones, wear=levels - left)
