"""Attacks, hazards and broken items."""

from gmkit.core.events import Event, Mention
from gmkit.games.twenty_below.tables import BODY, Vital, Zone


class Attacked(Event):
    """One attack on one target. `dice`, `total` and `tn` are the roll to hit, and `amount` the Levels lost."""

    kind = "attack"
    actor: Mention | None = None
    target: Mention | None = None
    item: str = ""
    using: str
    zone: Zone = BODY
    dice: tuple[int, ...] = ()
    total: int | None = None
    tn: int | None = None
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    """The other lines of its working, in words."""
    success: bool
    critical: bool = False
    reported: bool = False
    """A player rolled it, and said only how many dice got through."""

    damage: tuple[int, ...] = ()
    unrolled: int = 0
    """Dice that a critical sent through."""
    bonus: int = 0
    """Added to every rolled die."""
    infused: tuple[int, ...] = ()
    """The places in `damage` of the dice that `infusion` was added to."""
    infusion: int = 0
    ki: int = 0
    """Paid for Infusion."""
    wall: int = 0
    wall_name: str = "Soak"
    through: int = 0

    armor: str = ""
    """The piece that stopped it. `before` and `after` are then its Levels."""
    armor_secret: bool = False
    """It is a barrier whose name players do not know."""
    pushes: bool = False
    vital: Vital | None = None
    before: int = 0
    after: int = 0
    amount: int = 0
    threshold: str = ""
    """What the target is at `after`, such as Dying."""


class HazardStruck(Attacked):
    kind = "hazard"


class ItemBroken(Event):
    """By Potence alone."""

    kind = "break"
    actor: Mention
    item: str
    potence: int
    hardness: int
