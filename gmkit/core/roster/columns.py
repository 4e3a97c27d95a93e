"""Columns: how the text of one cell, from a file or a form, becomes a value."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.counts import is_dice, mean_count
from gmkit.core.text.words import fold, listed, match

DASHES = ("-", "–", "—", "−", "--")
_YES = ("yes", "y", "true", "t", "x", "1", "1.0", "✓", "✔")
_NO = ("no", "n", "false", "f", "0", "0.0")


@dataclass(frozen=True)
class Column:
    """`read` gets text that is stripped and not blank, and raises a RuleError that gives the fix."""

    name: str
    read: Callable[[str], Any] = str
    kind: Literal["text", "number", "flag", "list", "choice"] = "text"
    section: str = ""
    """The heading that it goes under in a form."""
    aliases: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    hint: str = ""

    def value(self, text: str) -> Any:
        """The cell's value, or None if it is blank."""
        text = text.strip()
        return None if not text or (self.kind != "text" and text in DASHES) else self.read(text)


def read_number(text: str, least: int, most: int) -> int:
    """A whole number as people and spreadsheets write one: `3`, `3.0`, `3,0`, `+2`, `−1`."""
    number = re.fullmatch(r"([+\-−–\uff0d]?)\s*(\d{1,18})(?:[.,](?:0{1,2}|0{4,}))?(?:[eE]\+?0+)?", text.strip())
    if not number:
        raise RuleError(f"“{text}” is not a whole number. Use one from {least} to {most}")
    value = int(number[2]) * (1 if number[1] in ("", "+") else -1)
    if value > most:
        raise RuleError(f"{value} is over the maximum of {most}")
    if value < least:
        raise RuleError(f"{value} is under the minimum of {least}")
    return value


def read_flag(text: str) -> bool:
    if text.casefold() not in _YES + _NO:
        raise RuleError(f"“{text}” is neither yes nor no")
    return text.casefold() in _YES


def split_list(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[;|\r\n]", text) if item.strip()]


def refuse_commas(text: str, name: str, complete: str, known: Iterable[str] = ()) -> None:
    """Refuse an item whose name is really a list: before a comma, it is `known` or ends as `complete` does."""
    first, comma, _ = name.partition(",")
    if comma and not match(name, known) and (match(first, known) or re.search(rf"(?:{complete})\W*$", first, re.I)):
        raise RuleError(f"“{text}” looks like a list with commas. Put ; between its items")


def number_column(name: str, least: int, most: int, section: str = "", aliases: tuple[str, ...] = ()) -> Column:
    return Column(name, lambda text: read_number(text, least, most), "number", section, aliases)


def flag_column(name: str, section: str = "") -> Column:
    return Column(name, read_flag, "flag", section)


def list_column(
    name: str, read_item: Callable[[str], Any] = str, section: str = "", aliases: tuple[str, ...] = (), hint: str = ""
) -> Column:
    """A column of items between `;`, `|` or line breaks. Every wrong item is reported."""

    def read(text: str) -> tuple[Any, ...]:
        items, wrong = [], []
        for item in split_list(text):
            try:
                items.append(read_item(item))
            except RuleError as error:
                wrong.append(str(error))
        if wrong:
            raise RuleError("; ".join(wrong))
        return tuple(items)

    return Column(name, read, "list", section, aliases, hint=hint)


def cell_text(value: object) -> str:
    """A Python value as the text of a cell."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {item}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return "; ".join(map(cell_text, value))
    return str(value)


SIDES = ("pc", "ally", "foe", "neutral")
_SIDE_WORDS = {
    **{spelling: side for side in SIDES for spelling in (side, side + "s")},
    **dict.fromkeys(("player", "players", "party", "playercharacter"), "pc"),
    **dict.fromkeys(("enemy", "enemies", "hostile", "npc", "npcs"), "foe"),
    **dict.fromkeys(("allies", "friend", "friendly"), "ally"),
}


def means_pc(side: str) -> bool:
    return _SIDE_WORDS.get(fold(side).rstrip(".")) == "pc"


def shared_columns(any_side: bool = False) -> Iterable[Column]:
    """The columns of every game. With `any_side`, an unknown word names a side of its own."""

    def read_side(text: str) -> str:
        side = _SIDE_WORDS.get(fold(text).rstrip("."), text.casefold() if any_side else None)
        if side is None:
            raise RuleError(f"“{text}” is not a side. Use {listed(SIDES, 'or')}")
        return side

    def read_count(text: str) -> int:
        if is_dice(text):
            return mean_count(text)
        return read_number(re.sub(r"^[x×]\s*(?=\d)|(?<=\d)\s*[x×]$", "", text, flags=re.I), 0, limits.COUNT)

    return (
        Column("name", section="Who"),
        Column("side", read_side, "text" if any_side else "choice", "Who", choices=SIDES),
        Column("count", read_count, "number", "Who"),
        flag_column("hidden", "Who"),
        Column("alias", section="Who", hint="The name that players see"),
        number_column("arrives", 1, 999, "Who"),
        Column("notes", section="Notes", aliases=("note",)),
        Column("game"),
    )
