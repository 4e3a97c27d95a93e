"""What a condition, a Slow action or a line of the GM's can do. The rules read these fields, and never a name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gmkit.core.model import Frozen
from gmkit.core.modifiers import Figure
from gmkit.games.twenty_below.tables import Kind, Vital

Ends = Literal["cleared", "roll", "attack", "attacked", "turn start", "turn", "round", "fight", "scene"]
Trigger = Literal["ambush", "twenty", "interruption", "no poise"]
PUSHED = "pushed"
USE = "use"
"""The part of an ability that its button does. Each other part is named for its moment, or is an option."""
UPKEEP = "upkeep"
MOMENTS = ("fight starts", "turn starts", "attacked", "hit", "an ally is hit", "dropped")

NO_ROLL, NO_DAMAGE, DRAINS = "no roll to hit", "no damage", "drains"
NO_ARMOR, NO_WALL, IMMUNE = "ignores armor", "no Wall", "immune"
"""What a modifier that is a `rule` says."""


class Duration(Frozen):
    ends: Ends
    left: int = 1


class Rider(Frozen):
    """A condition to inflict. With no `duration` it ends as it usually does."""

    name: str
    on_hit: bool = False
    """An attack inflicts it even if no die gets through."""
    on_self: bool = False
    save: str = ""
    """Its clause, if that lets the victim roll to be spared. `results.saving_check` works the roll out."""
    level: int = 1
    tied_to: str = ""
    """The ability that it ends with."""
    duration: Duration | None = None
    marks: bool = False
    """Whoever inflicts it gains against its bearer, so it remembers them."""
    versus: str = ""
    """A condition that the victim must have."""


@dataclass(frozen=True)
class RollClause:
    """A modifier to the holder's rolls, or with `attackers` to attacks on the holder."""

    value: int
    to: Figure = "edge"
    on: tuple[str, ...] = ()
    """The tags that a roll must have: `attack` or `check`, its kind, `sight`, `hearing` or `task`."""
    attackers: bool = False
    against: Literal["anyone", "source", "others"] = "anyone"
    """Whom the roll must be aimed at. The source is whoever the condition is about."""
    last_round: bool = False
    """It holds only in the last round of the condition's timer."""
    name: str = ""
    """What its line is called, if not after the effect."""
    offered: bool = False
    """On a roll that it does not fit, the GM can still switch it on."""
    used_up: bool = False
    """The roll that it counts on ends the effect."""
    says: str = ""
    or_on: tuple[tuple[str, ...], ...] = ()
    """Other sets of tags that do as well as `on`."""
    unless: tuple[str, ...] = ()
    """Tags of which the roll must have none."""
    versus: str = ""
    """A condition that the other must have, a tag of their attack, or else words for the GM to judge."""
    marked: bool = False
    """The holder must be the one who inflicted that condition."""
    waits_for: str = ""
    """The words of a chip that is off. The GM can still switch it on for one roll."""
    rider: Rider | None = None

    @property
    def subjects(self) -> tuple[tuple[str, ...], ...]:
        return self.on, *self.or_on


@dataclass(frozen=True)
class Recovery:
    """The check that ends a condition. With no `difficulty`, the GM picks one."""

    name: str
    score: str
    difficulty: int | None = None
    forced: bool = False
    """It is rolled before play moves on, and ends the condition either way. A failure loses the Slow action."""


@dataclass(frozen=True)
class Effect:
    text: str = ""
    ending: str = ""
    """How it ends, in words. `ends` is the part of that which gmkit tracks."""
    ends: Ends = "cleared"
    rolls: tuple[RollClause, ...] = ()
    automatic: bool = False
    """Their next roll passes without dice."""
    shrugs_off: str = ""
    """The name of a modifier that is off while this lasts."""

    no_attacks: str = ""
    """Why they may not attack, to follow their name."""
    immobile: bool = False
    drops_bracket: bool = False
    """They act a bracket later, and a Slow action has no benefit."""
    burns: int = 0
    """Dice against Soak at the end of each round."""
    prevents: Mapping[str, str] = field(default_factory=dict)
    """Each condition that it keeps off them, or PUSHED, with the refusal to follow their name."""

    starts_on: Trigger | None = None
    has_source: bool = False
    """It comes from someone, and ends when that one is gone."""
    ends_if_source_drops: bool = False
    ends_by_action: bool = False
    ends_by_ki: bool = False
    ends_by_shrug: bool = False
    """A Fate Token ends it, where it would spare them any other for one roll."""
    recovery: Recovery | None = None
    outlasts_rest: bool = False

    whole_round: bool = False
    """A Slow action that still holds once they have acted."""
    picks_zone: bool = False
    pushes: bool = False
    """Their attack is Potence dice against Soak, which move the target and do no harm."""
    studies: bool = False

    bonuses: Mapping[str, int] = field(default_factory=dict)
    """What it adds to each stat, as a card shows it. `rolls` has the same for the dice."""
    armor: tuple[int, int] | None = None
    """The Hardness and Levels of a barrier."""
    moments: tuple[str, ...] = ()
    """When it triggers. Each names a part of its ability."""
    options: tuple[str, ...] = ()
    """The parts of its ability that are offered when an attack of the holder's hits."""
    extra_action: bool = False

    def __add__(self, other: "Effect") -> "Effect":
        """Both at once, for those that come from a line."""
        if NO_EFFECT in (self, other):
            return other if self is NO_EFFECT else self
        stats = {*self.bonuses, *other.bonuses}
        return Effect(
            rolls=self.rolls + other.rolls,
            prevents={**self.prevents, **other.prevents},
            bonuses={stat: self.bonuses.get(stat, 0) + other.bonuses.get(stat, 0) for stat in stats},
            armor=other.armor or self.armor,
            moments=self.moments + other.moments,
            options=self.options + other.options,
            extra_action=self.extra_action or other.extra_action,
        )


NO_EFFECT = Effect(outlasts_rest=True)
"""That of a condition of the GM's own, which is theirs to end."""


@dataclass(frozen=True)
class Strike:
    """An ability's own attack. `kind` is that of its Wall."""

    dice: int
    kind: Kind
    infusion: str
    working: str = ""


@dataclass(frozen=True)
class Cost:
    ki: int = 0
    vitals: Mapping[Vital, int] = field(default_factory=dict)
    gift_check: bool = False
    upkeep: bool = False
    """The Gift Check comes again at the start of each of the holder's turns."""

    @property
    def free(self) -> bool:
        return not (self.ki or self.vitals or self.gift_check)


@dataclass(frozen=True)
class Part:
    """What happens at once when an ability is used or triggered, and what it leaves running."""

    strike: Strike | None = None
    manner: Effect = NO_EFFECT
    """What holds for its own attack alone."""
    lasting: Effect = NO_EFFECT
    duration: Duration | None = None
    """With none, nothing is left running."""
    riders: tuple[Rider, ...] = ()
    """Those that need no attack."""
    heals: Mapping[Vital, int] = field(default_factory=dict)
    cures: tuple[str, ...] = ()
    summons: tuple[tuple[int, str], ...] = ()
    extra_action: bool = False
    options: tuple[str, ...] = ()
    """The parts that are offered next."""
    on: Literal["self", "ally", "foe", "anyone"] = "self"
    helps_holder: bool = False
    """Its targets get only its attack and its riders. The rest is for whoever uses it."""
    most_targets: int | None = 1
    cost: Cost = Cost()
    uses: tuple[int, str] | None = None
    """So many in a round, a fight, a scene or a day."""
    label: str = ""
    """What an option buys, as it was written."""
    also: tuple[str, ...] = ()
    """The parts that happen with it, for clauses that have another duration or another bearer."""
    waits_for: str = ""
    """Why it would do nothing now, as in `while hurt`."""
    with_weapon: bool = False
    """It is used by attacking with the weapon that its ability is named after."""
    guard: bool = False
    """It is bought before an attack on the holder is rolled."""


@dataclass(frozen=True)
class Ability:
    """A Gift, a trait or the like: its line, worked out with the numbers of one holder as they stand."""

    name: str
    level: int = 1
    line: str = ""
    note: str = ""
    always: Effect = NO_EFFECT
    parts: Mapping[str, Part] = field(default_factory=dict)
    buttons: tuple[str, ...] = ()
    """The parts that can be used at any time."""
    chips: tuple[str, ...] = ()
    """What it waits for that only the GM can judge, such as `while in darkness`."""
    problem: str = ""
    """Why its line cannot be read. It then does nothing."""


@dataclass(frozen=True)
class HeldEffect:
    """An effect as someone has it now. `source` and `left` are its condition's."""

    name: str
    effect: Effect
    source: str = ""
    left: int = 1
    ability: Ability | None = None


def amounts_in_words(cost: Cost, ki: int | None = None) -> list[str]:
    """`1 Ki` and `2 Health`."""
    parts = [f"{ki or cost.ki} Ki"] if cost.ki else []
    return parts + [f"{levels} {vital.title()}" for vital, levels in cost.vitals.items()]


def cost_in_words(cost: Cost, ki: int | None = None) -> str:
    """`1 Ki, 2 Health, Gift Check`, or nothing if it is free. `ki` is what the Ki comes to for one holder."""
    parts = amounts_in_words(cost, ki)
    check = "Gift Check each turn" if cost.upkeep else "Gift Check"
    return ", ".join([*parts, check] if cost.gift_check else parts)
