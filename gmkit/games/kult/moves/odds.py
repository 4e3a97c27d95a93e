"""The exact chances of a Move."""

from dataclasses import dataclass
from fractions import Fraction

from gmkit.core.displayable import Displayable
from gmkit.core.text.words import whole
from gmkit.games.kult.tables import TIERS, tier_of


@dataclass(frozen=True)
class MoveOdds(Displayable):
    """The chances of 15 or more, of 10 to 14, and of 9 or less. They add up to 1."""

    full: Fraction
    partial: Fraction
    failure: Fraction


def move_odds(modifier: int = 0) -> MoveOdds:
    """The odds of 2d10 plus this modifier: the Attribute and all else together."""
    modifier = whole(modifier, "The modifier", -9999, 9999)
    ways = dict.fromkeys(TIERS, 0)
    for dice in range(2, 21):
        ways[tier_of(dice + modifier)] += 10 - abs(dice - 11)
    return MoveOdds(*(Fraction(count, 100) for count in ways.values()))
