"""An attack as it is stored: prepared, rolled, and resolved. A hazard is an attack with no attacker."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from pydantic import Field, NonNegativeInt

from gmkit.core import limits
from gmkit.core.model import Frozen
from gmkit.core.modifiers import Modifier
from gmkit.games.twenty_below.effects.effect import DRAINS, IMMUNE, NO_DAMAGE, USE, Rider
from gmkit.games.twenty_below.rolls.core_roll import CoreRoll, net_edge
from gmkit.games.twenty_below.rolls.modifiers import critical_with, rule_holds
from gmkit.games.twenty_below.rolls.odds import target_number, unrolled_dice
from gmkit.games.twenty_below.tables import Edge, Kind, Vital, Zone


class Item(Frozen):
    name: str
    hardness: int = Field(ge=0, le=10)
    levels: int = Field(ge=1, le=limits.LEVELS)
    wear: NonNegativeInt = 0

    @property
    def left(self) -> int:
        return self.levels - self.wear


class PreparedAttack(Frozen):
    """An attack on one target, worked out but not rolled. With no `attribute` there is no roll to hit."""

    name: str
    kind: Kind = "physical"
    attacker: str = ""
    target: str = ""
    attribute: int | None = None
    attribute_name: str = "Attribute"
    defense: int = 0
    """With its modifiers."""
    modifiers: tuple[Modifier, ...] = ()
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
    riders: tuple[Rider, ...] = ()
    working: str = ""
    """Where an ability's dice come from, as in `Level 4 + half Ferocity 5`."""

    @cached_property
    def critical_on(self) -> int:
        return critical_with(self.modifiers)

    @cached_property
    def harmless(self) -> bool:
        return rule_holds(self.modifiers, NO_DAMAGE)

    @cached_property
    def drains(self) -> bool:
        return rule_holds(self.modifiers, DRAINS)

    @cached_property
    def target_immune(self) -> bool:
        return rule_holds(self.modifiers, IMMUNE)

    @cached_property
    def tn(self) -> int:
        return target_number(self.attribute or 0, self.defense)

    @cached_property
    def edge(self) -> Edge | None:
        return net_edge(self.modifiers)

    def is_critical(self, roll: CoreRoll | None) -> bool:
        return roll is not None and roll.total <= self.critical_on and roll.passed

    def dice_to_roll(self, roll: CoreRoll | None) -> int:
        """How many damage dice follow this roll to hit."""
        if roll and not roll.passed:
            return 0
        return self.dice - (unrolled_dice(self.dice) if self.is_critical(roll) else 0)


class Report(Frozen):
    """What a player says of an attack that they rolled, in place of its dice."""

    hit: bool = True
    through: int = Field(default=0, ge=0, le=limits.DICE)
    """Against unbroken armor: 1 if any die beat its Hardness."""
    infused: NonNegativeInt = 0
    lucky: bool = False
    twenty: bool = False


class RolledAttack(Frozen):
    """An attack once rolled, and the Ki chosen for it so far."""

    attack: PreparedAttack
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
        return self.attack.is_critical(self.to_hit)

    @property
    def bonus(self) -> int:
        """What every rolled die gains for free."""
        return self.attack.bonus + (self.attack.klotho if self.critical else 0)


class Die(Frozen):
    """A damage die against the Wall. One that a critical sent through has no `face`."""

    face: int | None
    added: int = 0
    outcome: Literal["through", "infused", "near", "stopped"]
    """`near` is stopped, but Infusion would carry it over."""


class AttackResult(Frozen):
    """What a rolled attack comes to. `before` and `after` are the target's Vital, or an item's Levels."""

    rolled: RolledAttack
    attacker: str = ""
    target: str = ""
    dice: tuple[Die, ...] = ()
    wall: int = 0
    """What the dice met: the Wall, or the armor's Hardness."""
    through: int = 0
    infusions: int = 0
    infusions_left: int = 0
    armor: int | None = None
    """The place, among the target's armor, of the piece that stops it."""
    dented: bool = False
    before: int = 0
    after: int = 0
    preserved: int = 0
    most_preserve: int = 0
    collapses: bool = False
    """Poise would reach its far end, and cost a Sanity."""
    summary: str = ""
    """For the GM's screen, from the narration."""

    @property
    def wall_name(self) -> str:
        return self.rolled.attack.wall_name if self.armor is None else "Hardness"

    @property
    def preserve_chosen(self) -> int:
        """A later choice, such as an Infusion taken back, can leave fewer Levels to preserve than were asked for."""
        return min(self.rolled.preserve, self.most_preserve)


class Usage(Frozen):
    """A part of an ability that has been paid for, and what it cost."""

    who: str
    name: str
    part: str = USE
    ki: NonNegativeInt = 0
    vitals: dict[Vital, int] = {}
    reaction: bool = False
    """It answers a trigger, so it sets off no other."""
    secret: bool = False


class Pending(Frozen):
    """Dice on the table, waiting for Ki choices: a rolled attack for each target."""

    ticket: str
    attacks: tuple[RolledAttack, ...] = Field(min_length=1)
    usage: Usage | None = None
    saves: dict[str, int | tuple[int, ...]] = {}
    """Real dice or their total, by id, for those who will roll to be spared a condition."""


def rolls_to_hit(attacks: Iterable[PreparedAttack]) -> bool:
    """Whether there is a roll against any of an attack's targets."""
    return any(each.attribute is not None for each in attacks)
