"""XP, which a PC's row keeps in two columns: what is left to spend, and all that was ever earned."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import DASHES, read_number
from gmkit.core.roster.state import Cells, M, Member
from gmkit.core.text.words import match

XP, EARNED = "XP", "XP earned"
MOST_XP = 99_999


@dataclass(frozen=True)
class Advance:
    """Something that a PC can buy with XP."""

    group: str
    name: str
    change: str = ""
    """Such as `Adept → Expert`."""
    price: int | None = None
    """None if it depends on what gmkit does not know, so that the GM types it."""
    cells: Callable[[str], Cells] = lambda called: {}
    """The cells that it changes, given what the new thing is called."""
    needs_name: bool = False


@dataclass(frozen=True)
class Experience:
    """A game's awards, each worth 1 XP and the first of them everyone's due, and what XP buys. Either may be none."""

    awards: Sequence[str] = ()
    advances: Callable[[Any, Any], Mapping[str, Advance]] = lambda member, rules: {}


def xp_of(member: Member, column: str = XP) -> int | None:
    """None if the column holds someone's own text."""
    text = member.extra.get(match(column, member.extra) or column, "")
    with suppress(RuleError):
        return read_number(text, 0, MOST_XP) if text and text not in DASHES else 0
    return None


def to_spend(member: Member) -> int:
    if (xp := xp_of(member)) is None:
        header = match(XP, member.extra) or XP
        raise RuleError(f"The {header} of {member.name} reads “{member.extra[header][:40]}”. Set it to a number first.")
    return xp


def with_xp(member: M, xp: int, column: str = XP) -> M:
    return member.but(extra=member.extra | {match(column, member.extra) or column: str(min(xp, MOST_XP))})
