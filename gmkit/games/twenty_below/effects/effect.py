"""What a condition or a Slow action can do. The rules read these fields, and never ask for one by its name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gmkit.core.modifiers import Figure

Ends = Literal["cleared", "roll", "turn", "round", "scene"]
Trigger = Literal["ambush", "twenty", "interruption", "no poise"]
PUSHED = "pushed"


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


NO_EFFECT = Effect(outlasts_rest=True)
"""That of a condition of the GM's own, which is theirs to end."""


@dataclass(frozen=True)
class HeldEffect:
    """An effect as someone has it now. `source` and `left` are its condition's."""

    name: str
    effect: Effect
    source: str = ""
    left: int = 1
