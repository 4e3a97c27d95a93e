"""An effect as it was read: a `Line` of `Clause`s, each with what it `does` and the limits on that."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from gmkit.effects.formulas import Formula

Pool = Literal["ki", "health", "poise", "sanity"]
When = Literal["turn starts", "fight starts", "attacked", "hit", "dropped", "ally hit"]


@dataclass(frozen=True)
class Subject:
    """What a clause is about, as the GM wrote it.

    `physical attacks` has the `name` "physical" and the `noun` "attack"; `all rolls`, no name and the noun "roll";
    `Stealth`, `fire` and `Surprised`, a name alone, which the game matches against Skills, tags or conditions.
    """

    name: str = ""
    noun: Literal["", "attack", "roll"] = ""


@dataclass(frozen=True)
class Attack:
    """`kind` and `wall` are blank unless they were written."""

    dice: Formula
    kind: Literal["", "physical", "social", "mental"] = ""
    wall: Literal["", "soak", "presence", "psyche"] = ""


@dataclass(frozen=True)
class Manner:
    """How the line's attack works, or with no attack of its own, how the holder's do."""

    how: Literal["no roll to hit", "no damage", "drains", "ignores armor", "unsoakable", "area"]


@dataclass(frozen=True)
class IgnoresSoak:
    amount: Formula


@dataclass(frozen=True)
class Tagged:
    tags: tuple[str, ...]


@dataclass(frozen=True)
class Inflict:
    """The clause's `duration` is the condition's, and its `on` says who gets it, if not the line's targets.

    `unless` is the target number that they may pass, worked out from their own numbers.
    """

    condition: str
    on_a_hit: bool = False
    unless: Formula | None = None


@dataclass(frozen=True)
class Bonus:
    """`sign` times the lesser of `amount` and `at_most`. A `total` is a KULT Move's. With no `on`, it is for all."""

    to: Literal["dice", "soak", "defense", "harm", "total"]
    sign: Literal[1, -1]
    amount: Formula
    on: tuple[Subject, ...] = ()
    at_most: Formula | None = None


@dataclass(frozen=True)
class Critical:
    up_to: int


@dataclass(frozen=True)
class Edge:
    """Advantage (1) or Disadvantage (−1) on the holder's rolls, or with `attackers` on attacks against them."""

    sign: Literal[1, -1]
    on: tuple[Subject, ...] = ()
    attackers: bool = False


@dataclass(frozen=True)
class Immunity:
    to: tuple[Subject, ...]
    but: tuple[Subject, ...] = ()


@dataclass(frozen=True)
class RemovesDice:
    percent: Formula
    of: tuple[Subject, ...]


@dataclass(frozen=True)
class DoubleDice:
    of: tuple[Subject, ...]


@dataclass(frozen=True)
class NoSoak:
    of: tuple[Subject, ...]


@dataclass(frozen=True)
class Armor:
    hardness: Formula
    levels: Formula


@dataclass(frozen=True)
class Heal:
    amount: Formula
    pool: Pool


@dataclass(frozen=True)
class Cure:
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class ExtraAction:
    pass


@dataclass(frozen=True)
class Summon:
    count: Formula
    name: str


@dataclass(frozen=True)
class On:
    whom: Literal["self", "ally", "foe"]


@dataclass(frozen=True)
class Targets:
    """With no `most`, any number."""

    most: Formula | None = None


@dataclass(frozen=True)
class Cost:
    amount: Formula
    pool: Pool


@dataclass(frozen=True)
class GiftCheck:
    each_turn: bool = False


@dataclass(frozen=True)
class Uses:
    count: Formula
    per: Literal["round", "fight", "scene", "day"]


@dataclass(frozen=True)
class Duration:
    """`next turn` is the start of the holder's; `their next turn` is the end of the bearer's."""

    until: Literal["roll", "rounds", "next turn", "their next turn", "fight", "scene", "dropped"]
    rounds: Formula = 1


@dataclass(frozen=True)
class Roll:
    """KULT: the Advantage is a Move, on this Attribute."""

    attribute: str


@dataclass(frozen=True)
class Edges:
    """KULT: how many a full success, a partial one and a failure bank."""

    by_result: tuple[int, int, int]


Does = (
    Attack | Manner | IgnoresSoak | Tagged | Inflict | Bonus | Critical | Edge | Immunity | RemovesDice | DoubleDice
    | NoSoak | Armor | Heal | Cure | ExtraAction | Summon | On | Targets | Cost | GiftCheck | Uses | Duration | Roll
    | Edges
)  # fmt: skip
D = TypeVar("D", bound=Does)


@dataclass(frozen=True)
class Clause:
    does: Does
    text: str = ""
    """As it was written."""
    from_level: int = 0
    trigger: When | None = None
    may_pay: Cost | None = None
    duration: Duration | None = None
    """Its own, where it is not the line's."""
    on: On | None = None
    during: str = ""
    """The words after `while`."""
    against: str = ""


@dataclass(frozen=True)
class Line:
    """With no clauses, there is nothing to run."""

    clauses: tuple[Clause, ...] = ()

    def at(self, level: int) -> "Line":
        """Without the clauses that this Level has not reached."""
        return Line(tuple(each for each in self.clauses if each.from_level <= level))

    def all(self, kind: type[D]) -> list[tuple[Clause, D]]:
        return [(each, each.does) for each in self.clauses if isinstance(each.does, kind)]

    def last(self, kind: type[D]) -> D | None:
        """The last is the one that holds, so that `from level 5 0 ki` replaces an earlier cost."""
        return next((does for _, does in reversed(self.all(kind))), None)

    @property
    def used(self) -> bool:
        """Whether it is a button, which pays and counts. Otherwise it is always on."""
        if any(each.trigger for each in self.clauses):
            return self.last(Duration) is not None
        acts = (Attack, Cost, GiftCheck, Uses, On, Targets, Duration, Heal, Cure, Inflict, Summon, Roll)
        return any(isinstance(each.does, acts) or each.duration or each.on for each in self.clauses)
