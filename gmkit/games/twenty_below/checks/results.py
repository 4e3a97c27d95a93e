"""A check as it is stored: prepared, rolled, and concluded."""

from fractions import Fraction
from typing import Literal

from gmkit.core.model import Frozen
from gmkit.core.modifiers import Modifier
from gmkit.games.twenty_below.rolls.core_roll import CoreRoll, net_edge
from gmkit.games.twenty_below.rolls.modifiers import critical_with
from gmkit.games.twenty_below.rolls.odds import RollOdds, roll_odds
from gmkit.games.twenty_below.tables import SKILL_TIERS, Edge

Verdict = Literal["automatic", "critical", "pass", "failure", "catastrophe"]


class PreparedCheck(Frozen):
    """A check worked out but not rolled. A `plain` one is a Gift or Resource Check, which is not a core roll."""

    who: str
    name: str
    tn: int
    base_name: str = ""
    """What adds `base` to the Difficulty. Nothing does for the Untrained."""
    base: int = 0
    difficulty: int | None = None
    """None for a Gift Check, whose TN is current Ki."""
    tier: str = ""
    element: str = ""
    modifiers: tuple[Modifier, ...] = ()
    automatic: bool = False
    plain: bool = False

    @property
    def edge(self) -> Edge | None:
        return net_edge(self.modifiers)

    @property
    def critical_on(self) -> int:
        return critical_with(self.modifiers, SKILL_TIERS[self.tier].critical_on if self.tier else 2)

    @property
    def rerolls_twenty(self) -> bool:
        return bool(self.tier) and SKILL_TIERS[self.tier].rerolls_twenty

    @property
    def odds(self) -> RollOdds:
        if self.automatic:
            return RollOdds(Fraction(1), Fraction(0), Fraction(0))
        odds = roll_odds(min(self.tn, 20), self.edge, critical_on=self.critical_on)
        return RollOdds(odds.success, odds.critical, odds.catastrophe * (odds.failure if self.rerolls_twenty else 1))


class RolledCheck(Frozen):
    """A check once rolled. An automatic success has no `roll`."""

    check: PreparedCheck
    name: str
    roll: CoreRoll | None = None
    reroll: CoreRoll | None = None
    lucky: bool = False

    @property
    def margin(self) -> int | None:
        return 0 if self.roll is None else self.roll.tn - self.roll.total if self.roll.passed else None

    @property
    def passed(self) -> bool:
        return self.margin is not None

    @property
    def catastrophic(self) -> bool:
        """A 20, unless a Master's reroll passed."""
        return self.roll is not None and self.roll.total == 20 and not (self.reroll and self.reroll.passed)

    @property
    def verdict(self) -> Verdict:
        if self.roll is None:
            return "automatic"
        if self.check.plain:
            return "pass" if self.passed else "failure"
        if self.passed:
            return "critical" if self.roll.total <= self.check.critical_on else "pass"
        return "catastrophe" if self.catastrophic else "failure"


class CheckResult(Frozen):
    """The last check: everyone's roll, and what an opposed or a group roll came to."""

    rolls: tuple[RolledCheck, ...]
    verdict: str = ""
    """For the GM's screen, from the narration."""
    secret: bool = False
