"""A PC or an opponent. The side tells which, so either can become the other without losing a number."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeInt, model_validator

from gmkit.core import limits
from gmkit.core.model import Frozen
from gmkit.core.text.words import signed
from gmkit.effects.taught import TaughtMember
from gmkit.games.kult import tables
from gmkit.games.kult.tables import COMPOSED, MOST_HARM, MOST_MODIFIER, MOST_SERIOUS, STABILITY

Status = Literal["in", "knocked out", "dead", "fled", "surrendered", "sitting out"]
STATUSES: tuple[Status, ...] = get_args(Status)
Kind = Literal["forward", "ongoing", "scene"]
Value = Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]
Harm = Annotated[int, Field(ge=0, le=MOST_HARM)]


class Attack(Frozen):
    name: str = Field(min_length=1)
    harm: Harm

    def __str__(self) -> str:
        return f"{self.name} {self.harm}"


class Relation(Frozen):
    name: str = Field(min_length=1)
    strength: int = Field(ge=0, le=tables.MOST_RELATION)

    def __str__(self) -> str:
        return f"{self.name} {self.strength}"


class Condition(Frozen):
    """Its `value` is offered on each roll, for the GM to tick where it fits. A `scene` one ends with the scene."""

    name: str = Field(min_length=1)
    value: Value = 0
    scene: bool = False
    secret: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} {signed(self.value)}" if self.value else self.name


class SheetModifier(Frozen):
    """A forward one is used up by one roll, and an ongoing one stays. A scene's is offered until the scene ends."""

    name: str = Field(min_length=1)
    value: Value
    kind: Kind = "forward"
    against: str = ""
    """The id of the only one against whom it counts."""
    roll: str = ""
    """The id of the roll that gave it."""
    secret: bool = False
    """From a secret roll, whose outcome it would give away."""

    def __str__(self) -> str:
        return f"{self.name} {self.value:+} {self.kind}"


class Questions(Frozen):
    """What a roll still lets them ask in this scene."""

    move: str
    left: int = Field(ge=1)
    about: str = ""
    roll: str
    secret: bool = False


class Edges(Frozen):
    """What the roll of an Advantage has banked, to spend in this scene."""

    advantage: str
    left: int = Field(ge=1)
    roll: str
    secret: bool = False


class Character(TaughtMember):
    attributes: dict[str, Value] = {}
    stability: int = Field(default=COMPOSED, ge=tables.BROKEN, le=COMPOSED)
    armor: int = Field(default=0, ge=0, le=MOST_MODIFIER)
    serious_wounds: int = Field(default=0, ge=0, le=MOST_SERIOUS)
    stabilized_wounds: NonNegativeInt = 0
    """How many of the Serious Wounds are stabilized."""
    critical_wound: bool = False
    critical_stabilized: bool = False
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    dark_secrets: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    hold: dict[str, Annotated[int, Field(ge=1, le=tables.MOST_HOLD)]] = {}
    """The GM's, by Disadvantage."""
    modifiers: tuple[SheetModifier, ...] = ()
    questions: tuple[Questions, ...] = ()
    edges: tuple[Edges, ...] = ()
    uses: dict[str, NonNegativeInt] = {}
    """How often each Advantage that has only so many uses has been used."""
    lit: NonNegativeInt = 0
    """How often the spotlight had moved when they last had it, or when they joined."""

    attacks: tuple[Attack, ...] = ()
    conditions: tuple[Condition, ...] = ()
    status: Status = "in"

    combat: NonNegativeInt = 0
    influence: NonNegativeInt = 0
    magic: NonNegativeInt = 0
    combat_moves: tuple[str, ...] = ()
    influence_moves: tuple[str, ...] = ()
    magic_moves: tuple[str, ...] = ()
    wounds: int = Field(default=0, ge=0, le=limits.LEVELS)
    """How many an opponent can take. With 0 they have no track."""
    wounds_marked: NonNegativeInt = 0
    when_hurt: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _tracks_in_range(self) -> Self:
        if self.stabilized_wounds > self.serious_wounds or self.critical_stabilized > self.critical_wound:
            raise ValueError(f"{self.name} has a stabilized Wound that is not there.")
        if self.wounds_marked > self.wounds:
            raise ValueError(f"{self.name} has more Wounds marked than they can take.")
        return self

    def attribute(self, name: str) -> int:
        return self.attributes.get(name, 0)

    @property
    def composure(self) -> str:
        """The name of their step on the Stability track."""
        return STABILITY[self.stability]

    @property
    def broken(self) -> bool:
        return self.stability == tables.BROKEN

    @property
    def questions_left(self) -> int:
        return sum(each.left for each in self.questions)

    @property
    def edges_left(self) -> dict[str, int]:
        """By Advantage."""
        return {
            it.advantage: sum(each.left for each in self.edges if each.advantage == it.advantage) for it in self.edges
        }

    @property
    def open_wounds(self) -> int:
        """Serious Wounds that are not stabilized."""
        return self.serious_wounds - self.stabilized_wounds

    @property
    def wound_words(self) -> list[str]:
        """A PC's Wounds: `2 Serious`, `1 Serious, stabilized`, `Critical`."""
        critical = "Critical, stabilized" if self.critical_stabilized else "Critical"
        words = {
            f"{self.open_wounds} Serious": self.open_wounds,
            f"{self.stabilized_wounds} Serious, stabilized": self.stabilized_wounds,
            critical: self.critical_wound,
        }
        return [word for word, count in words.items() if count]

    @property
    def finished(self) -> bool:
        return not self.is_pc and 0 < self.wounds == self.wounds_marked

    @property
    def out(self) -> str:
        """Why they are out of the scene, or nothing if they are in it."""
        return "Finished" if self.finished else "" if self.status == "in" else self.status.capitalize()

    @property
    def present(self) -> bool:
        return not (self.out or self.waiting)

    @property
    def moves(self) -> dict[str, tuple[str, ...]]:
        return {"combat": self.combat_moves, "influence": self.influence_moves, "magic": self.magic_moves}

    @property
    def levels(self) -> dict[str, int]:
        return {"combat": self.combat, "influence": self.influence, "magic": self.magic}

    @property
    def weapons(self) -> tuple[Attack, ...]:
        """Their attacks, then bare hands."""
        hands = Attack(name="Bare hands", harm=tables.TYPICAL_HARM["Bare hands"])
        return self.attacks if any(each.name == hands.name for each in self.attacks) else (*self.attacks, hands)
