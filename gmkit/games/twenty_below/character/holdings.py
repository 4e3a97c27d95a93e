"""All that a combatant holds and that can carry an effect: Gifts and their options, Boons, Flaws, traits and items."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from gmkit.core.roster.columns import split_list
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.sheet import Sheet
from gmkit.games.twenty_below.tables import SKILLS

Sort = Literal["Gift", "Adder", "Limiter", "choice", "Move", "Boon", "Flaw", "trait", "item", "attack", "armor"]

GIFT_NOTES, TRAITS, GEAR, CREATURE_SKILLS = KEPT = ("gift notes", "traits", "gear", "creature skills")
"""Columns that are kept as they were written, whatever is in them, and read for what can be made of them."""
OPTIONS: dict[str, Sort] = {"adders": "Adder", "limiters": "Limiter", "choices": "choice", "moves": "Move"}

_OPTION_LINE = re.compile(rf"(?P<gift>.+?), ?(?P<sort>{'|'.join(OPTIONS)}) ?:(?P<names>.*)", re.I)
_BOLD_NAME = re.compile(
    r"(?:^[ \t]*(?:[-*+•][ \t]+)?\*\*([^*\n]{1,80})\*\*(?=[ \t]*(?:[-–—:(]|$)|(?<=[.:]\*\*))"
    r"|(?<=[.!?;)] )\*\*([^*\n]{1,80})\*\*(?=[ \t]*[-–—:]|(?<=:\*\*)))[ \t]*[-–—:]?",
    re.M,
)
_PLAIN_NAME = re.compile(r"([^:.]{1,40}?)(?::| [-–—]) (.+)")
_LISTED_SKILL = re.compile(r"([^\W\d][^\d:*(]{0,40}?)[ :*(]+(TN ?)?(\d{1,2})\b", re.I)
_LONGEST_NAME = 40


@dataclass(frozen=True)
class Holding:
    name: str
    sort: Sort
    level: int = 1
    """The holder's Level in a Gift or a Flaw, and for an option in its Gift."""
    gift: str = ""
    """The Gift that an Adder, a Limiter, a choice or a built Move belongs to."""
    text: str = ""
    """What the holder's own sheet says of it. A trait's is Markdown."""

    @property
    def edges(self) -> tuple[str, ...]:
        """Which of `advantage` and `disadvantage` a trait speaks of."""
        words = re.findall(r"\b(?:dis)?advantage\b", self.text.lower()) if self.sort == "trait" else []
        return tuple(dict.fromkeys(words))


def kept(extra: Mapping[str, str], column: str) -> str:
    """The text of a kept column, however its header is spelled."""
    return "\n".join(text for header, text in extra.items() if fold(header) == fold(column))


def holdings(sheet: Sheet, extra: Mapping[str, str]) -> tuple[Holding, ...]:
    """Each Gift followed by its options, then the rest. A name is listed once."""
    found: dict[tuple[str, str, bool], Holding] = {}
    for each in _everything(sheet, extra):
        key = fold(each.name), each.gift, each.sort == "trait"
        if key not in found:
            found[key] = each
        elif each.sort == "trait":
            found[key] = replace(found[key], text=f"{found[key].text}\n{each.text}".strip())
    return tuple(found.values())


def _everything(sheet: Sheet, extra: Mapping[str, str]) -> Iterator[Holding]:
    lines = [line.strip() for line in kept(extra, GIFT_NOTES).splitlines()]
    options = [parts for line in lines if (parts := _OPTION_LINE.fullmatch(line))]
    notes = [line.partition(":") for line in lines if not _OPTION_LINE.fullmatch(line)]

    def noted(name: str) -> str:
        return "; ".join(note.strip() for about, _, note in notes if match(about, [name]) and note)

    for gift, level in sheet.gifts.items():
        yield Holding(gift, "Gift", level, text=noted(gift))
        for parts in (parts for parts in options if match(parts["gift"], [gift])):
            for name in split_list(parts["names"].replace(",", ";")):
                yield Holding(name, OPTIONS[parts["sort"].lower()], level, gift, noted(name))
    yield from (Holding(name, "Boon", text=noted(name)) for name in sheet.boons)
    yield from (Holding(name, "Flaw", level, text=noted(name)) for name, level in sheet.flaws.items())
    yield from (Holding(name, "trait", text=text) for name, text in read_traits(kept(extra, TRAITS)))
    yield from (Holding(name, "item") for name in split_list(kept(extra, GEAR)))
    yield from (Holding(attack.name, "attack") for attack in sheet.attacks)
    yield from (Holding(piece.name, "armor") for piece in sheet.armor)


def listed_skills(extra: Mapping[str, str]) -> dict[str, tuple[int, bool]]:
    """A creature's `Stealth 7 vs. Perception, Athletics TN 8`: each one's number, and whether that is the whole TN."""
    found = (_LISTED_SKILL.match(item.strip(" *")) for item in re.split(r"[,;|\n]", kept(extra, CREATURE_SKILLS)))
    return {match(it[1], SKILLS) or it[1]: (int(it[3]), bool(it[2])) for it in found if it}


def read_traits(text: str) -> Iterator[tuple[str, str]]:
    """Names and texts from `**Name** - what it does`, or from lines of `Name: what it does`, or of anything."""
    before, *rest = _BOLD_NAME.split(text)
    for line in filter(None, (re.sub(r"^[-*+•]\s+", "", line.strip()) for line in before.splitlines())):
        if parts := _PLAIN_NAME.fullmatch(line):
            yield parts[1].strip(), parts[2].strip()
        else:
            yield _first_words(line), line
    for first, second, its in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield (first or second).strip(" .:") or "Trait", its.strip()


def _first_words(line: str) -> str:
    """A name for a trait that was given none."""
    words = re.sub(r"[*_`|]", "", re.split(r"[.,:;]", line)[0]).strip()
    return (words if len(words) <= _LONGEST_NAME else words[:_LONGEST_NAME].rsplit(" ", 1)[0]) or "Trait"
