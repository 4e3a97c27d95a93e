"""All that one player may know and do. Like the public view, it is built by adding, and holds no combatant's id."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import JsonValue

from gmkit.core.model import Frozen
from gmkit.core.player_view import PlayerView, PublicDie, PublicTrack

PICK = "pick"
"""In place of an action: it only changes what the seat has picked."""
ROLL = "Roll"
RealDice = Mapping[str, Sequence[int]]
"""The faces that a player typed, by the name of each `Dice`."""


class Dice(Frozen):
    """Dice that a player may roll for real."""

    name: str = ROLL
    count: int
    sides: int = 10


class Option(Frozen):
    """One button. With no `action` it is shown, but cannot be pressed."""

    label: str
    detail: str = ""
    action: str = ""
    arguments: dict[str, JsonValue] = {}
    chosen: bool | None = None
    primary: bool = False
    portrait: str = ""
    dice: tuple[Dice, ...] = ()
    """What the action rolls, in order. Those after the first may be left to gmkit."""


class Options(Frozen):
    heading: str = ""
    options: tuple[Option, ...] = ()
    across: bool = False
    folded: bool = False
    note: str = ""


class Prompt(Frozen):
    """One thing to decide. A tap counts only while the prompt is still just as the player saw it."""

    key: str
    tab: Literal["Now", "Fate"] = "Now"
    banner: str = ""
    """Set if the table is waiting for this."""
    heading: str = ""
    lines: tuple[str, ...] = ()
    chance: str = ""
    dice: tuple[PublicDie, ...] = ()
    groups: tuple[Options, ...] = ()

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups for option in group.options]


class SheetLine(Frozen):
    label: str
    text: str
    markdown: str = ""
    tone: str = ""
    parts: tuple["SheetLine", ...] = ()


class SeatView(PlayerView):
    """The public view, and one PC's own."""

    name: str
    portrait: str = ""
    tracks: tuple[PublicTrack, ...] = ()
    tokens: int | None = None
    prompts: tuple[Prompt, ...] = ()
    figures: tuple[SheetLine, ...] = ()
    scores: tuple[SheetLine, ...] = ()
    sheet: tuple[SheetLine, ...] = ()
    texts: tuple[SheetLine, ...] = ()
    """What each thing that they hold does."""
    recaps: tuple[SheetLine, ...] = ()


def picking(name: str, value: Sequence[str], label: str, chosen: bool, detail: str = "", portrait: str = "") -> Option:
    arguments: dict[str, JsonValue] = {"name": name, "value": list(value)}
    return Option(label=label, detail=detail, action=PICK, arguments=arguments, chosen=chosen, portrait=portrait)


def across(*options: Option, heading: str = "", note: str = "") -> Options:
    return Options(heading=heading, options=options, across=True, note=note)
