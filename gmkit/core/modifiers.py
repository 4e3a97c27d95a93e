"""Modifiers: the named lines of a roll's working, in any game."""

from collections.abc import Iterable
from typing import Literal

from gmkit.core.model import Frozen
from gmkit.core.text.words import counted, one_of, signed

Figure = Literal["total", "edge", "dice", "percent", "defense", "wall", "critical", "harm", "rule", "tag"]
"""`percent` is of the dice, and `critical` the highest critical total. A `rule` or a `tag` has no amount."""


class Modifier(Frozen):
    """So much added `to` one figure of a roll. An edge is +1 for Advantage and −1 for Disadvantage.

    One that is not `on` is only offered. The GM can switch an `optional` one on or off.
    """

    name: str
    value: int
    to: Figure = "total"
    on: bool = True
    optional: bool = False
    says: str = ""
    """What it does, in place of the amount."""

    @property
    def amount(self) -> str:
        """`+1`, `−2 dice`, `Advantage`, `−4 Defense`."""
        if self.says or self.to == "tag":
            return self.says
        if self.to == "edge":
            return "Advantage" if self.value > 0 else "Disadvantage"
        unit = {"dice": counted(self.value, "die", "dice").split()[1], "defense": "Defense", "harm": "Harm"}.get(
            self.to, ""
        )
        return f"{signed(self.value)} {unit}".strip()

    def __str__(self) -> str:
        return f"{self.name}{':' if self.to == 'edge' or self.says else ''} {self.amount}".strip()


def net(modifiers: Iterable[Modifier], to: Figure = "total") -> int:
    """What those that are on add to one figure."""
    return sum(each.value for each in modifiers if each.on and each.to == to)


def switched(modifiers: Iterable[Modifier], names: Iterable[str], on: bool | None = None) -> tuple[Modifier, ...]:
    """The modifiers with the optional ones of these names turned `on`, or off, or with None the other way."""
    lines = tuple(modifiers)
    offered = dict.fromkeys(each.name for each in lines if each.optional)
    chosen = {one_of(name, offered, "on offer for this roll") for name in names}
    return tuple(
        each.but(on=not each.on if on is None else on) if each.optional and each.name in chosen else each
        for each in lines
    )
