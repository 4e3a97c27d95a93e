"""A check as it is stored: lined up, rolled, and concluded."""

from fractions import Fraction

from gmkit.core.model import Frozen
from gmkit.games.twenty_below.rolls.core_roll import CoreRoll, Source, net_edge
from gmkit.games.twenty_below.rolls.odds import RollOdds, roll_odds
from gmkit.games.twenty_below.tables import SKILL_TIERS, Edge


class Attempt(Frozen):
    """A check that is lined up. A `plain` one is a Gift or Resource Check, which is not a core roll."""

    who: str
    name: str
    tn: int
    working: str
    tier: str = ""
    element: str = ""
    sources: tuple[Source, ...] = ()
    automatic: bool = False
    plain: bool = False

    @property
    def edge(self) -> Edge | None:
        return net_edge(self.sources)

    @property
    def critical_on(self) -> int:
        return SKILL_TIERS[self.tier].critical_on if self.tier else 2

    @property
    def rerolls_twenty(self) -> bool:
        return bool(self.tier) and SKILL_TIERS[self.tier].rerolls_twenty

    @property
    def odds(self) -> RollOdds:
        if self.automatic:
            return RollOdds(Fraction(1), Fraction(0), Fraction(0))
        odds = roll_odds(min(self.tn, 20), self.edge, critical_on=self.critical_on)
        return RollOdds(odds.success, odds.critical, odds.catastrophe * (odds.failure if self.rerolls_twenty else 1))


class Tried(Frozen):
    """An attempt once rolled. An automatic success has no `roll`."""

    attempt: Attempt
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
    def verdict(self) -> str:
        if self.roll is None:
            return "an automatic success"
        if self.attempt.plain:
            return "a pass" if self.passed else "a failure"
        if self.passed:
            return "a critical success" if self.roll.total <= self.attempt.critical_on else "a pass"
        return "a catastrophic failure" if self.catastrophic else "a failure"


class Checked(Frozen):
    """The last check: everyone's roll, and what an opposed or a group roll came to."""

    rolls: tuple[Tried, ...]
    verdict: str = ""
    secret: bool = False
