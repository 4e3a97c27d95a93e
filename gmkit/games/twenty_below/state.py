"""A 20 Below table's whole state, with the half-finished steps that must survive a reload."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field, NonNegativeInt

from gmkit.core import limits
from gmkit.core.model import Frozen
from gmkit.core.player_view import PublicRoll, PublicText
from gmkit.core.roster.state import State
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.results import Checked
from gmkit.games.twenty_below.rolls.core_roll import CoreRoll, Source, net_edge
from gmkit.games.twenty_below.rolls.odds import target_number
from gmkit.games.twenty_below.tables import Edge, Kind, Zone


class Item(Frozen):
    name: str
    hardness: int = Field(ge=0, le=10)
    levels: int = Field(ge=1, le=limits.LEVELS)
    wear: NonNegativeInt = 0

    @property
    def left(self) -> int:
        return self.levels - self.wear


class Strike(Frozen):
    """An attack or a hazard, lined up but not rolled. With no `attribute` there is no roll to hit."""

    name: str
    kind: Kind = "physical"
    attacker: str = ""
    target: str = ""
    attribute: int | None = None
    attribute_name: str = "Attribute"
    defense: int = 0
    sources: tuple[Source, ...] = ()
    dice: int = Field(ge=0, le=limits.DICE)
    wall: int
    wall_name: str = "Wall"
    bonus: int = 0
    klotho: int = 0
    infusion: int = 0
    ki: NonNegativeInt = 0
    """Ki for Infusion, when there is no attacker on the table to pay."""
    zone: Zone | None = None
    """Where it lands, or None if it ignores armor."""
    item: Item | None = None
    """What it lands on, in place of a target."""
    pushes: bool = False
    """Its dice move the target, and do no harm."""
    secret: bool = False

    @property
    def tn(self) -> int:
        return target_number(self.attribute or 0, self.defense)

    @property
    def edge(self) -> Edge | None:
        return net_edge(self.sources)


class Report(Frozen):
    """What a player says of an attack that they rolled, in place of its dice."""

    hit: bool = True
    through: int = Field(default=0, ge=0, le=limits.DICE)
    """Against unbroken armor: 1 if any die beat its Hardness."""
    infused: NonNegativeInt = 0
    lucky: bool = False
    twenty: bool = False


class Blow(Frozen):
    """A strike once rolled, and the Ki chosen for it so far."""

    strike: Strike
    to_hit: CoreRoll | None = None
    faces: tuple[int, ...] = ()
    report: Report | None = None
    infused: tuple[int, ...] = ()
    """Places in `faces`."""
    preserve: NonNegativeInt = 0
    keep_sanity: bool = False
    """Whether to pay for the Sanity that the far end of Poise would cost."""

    @property
    def hit(self) -> bool:
        return self.report.hit if self.report else self.to_hit is None or self.to_hit.passed

    @property
    def critical(self) -> bool:
        return self.to_hit is not None and self.to_hit.total == 2


class Die(Frozen):
    """A damage die against the Wall. One that a critical sent through has no `face`."""

    face: int | None
    added: int = 0
    fate: Literal["through", "infused", "near", "stopped"]
    """`near` is stopped, but Infusion would carry it over."""


class Reckoning(Frozen):
    """What a blow comes to. `before` and `after` are the target's Vital, if there is a target."""

    blow: Blow
    attacker: str = ""
    target: str = ""
    dice: tuple[Die, ...] = ()
    through: int = 0
    infusions: int = 0
    infusions_left: int = 0
    armor: int | None = None
    """The place, on the target's sheet, of the piece that stops it."""
    against: str = ""
    dented: bool = False
    before: int = 0
    after: int = 0
    preserved: int = 0
    most_preserve: int = 0
    collapses: bool = False
    """Poise would reach its far end, and cost a Sanity."""
    summary: str = ""


class Pending(Frozen):
    """Dice on the table, waiting for Ki choices: one attack, or one hazard on each of its targets."""

    ticket: str
    blows: tuple[Blow, ...] = Field(min_length=1)


class Spoken(PublicText):
    """The last Kotodama, worded for the players."""

    words: str
    by: str


class TwentyBelow(State[Combatant]):
    round: NonNegativeInt = 0
    """0 when there is no fight."""
    active: str | None = None
    """Whose turn it is. In a fight, None while everyone declares."""
    by_row: bool = False
    """Whether the foes of one row share an Initiative roll and a declaration."""
    scene: int = Field(default=1, ge=1)
    pool: NonNegativeInt = 0
    """The GM's Fate Tokens."""
    hardening: NonNegativeInt = 0
    pending: Pending | None = None
    applied: tuple[Reckoning, ...] = ()
    """The last blows, as they were applied."""
    checked: Checked | None = None
    items: tuple[Item, ...] = ()
    """Those damaged in this Scene."""
    shown: PublicRoll | None = None
    spoken: Spoken | None = None

    def find_all(self, who: Iterable[str]) -> list[Combatant]:
        """These combatants, each once however often they are named."""
        return list({each.id: each for each in map(self.find, who)}.values())

    @property
    def declaring(self) -> bool:
        return self.round > 0 and self.active is None
