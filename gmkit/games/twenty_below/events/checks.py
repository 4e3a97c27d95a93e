"""Checks, and what follows from them."""

from gmkit.core.events import Event, Mention
from gmkit.games.twenty_below.checks.results import Verdict


class CheckRolled(Event):
    """One person's roll. An automatic success has no `total`."""

    kind = "check"
    actor: Mention
    using: str
    dice: tuple[int, ...] = ()
    total: int | None = None
    tn: int
    base_name: str = ""
    base: int = 0
    difficulty: int | None = None
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    reroll_dice: tuple[int, ...] = ()
    reroll: int | None = None
    success: bool
    verdict: Verdict


class OpposedRollWon(Event):
    kind = "opposed roll"
    actor: Mention
    target: Mention


class GroupRolled(Event):
    kind = "group roll"
    using: str
    success: bool
    passed: int
    rolled: int
    twenty: bool = False


class GiftUsed(Event):
    kind = "gift"
    actor: Mention
    using: str


class ResourceLowered(Event):
    kind = "resource"
    actor: Mention
    using: str
    level: int


class FocusLost(Event):
    """`using` is the Slow action."""

    kind = "lost focus"
    actor: Mention
    using: str


class TokenOwed(Event):
    """For a Lucky Number on a secret roll."""

    kind = "token owed"
    actor: Mention
