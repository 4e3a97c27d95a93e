"""Exact chances, in closed form."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from gmkit.core import limits
from gmkit.core.displayable import Displayable
from gmkit.core.text.words import whole
from gmkit.games.twenty_below.rolls.core_roll import passes, read_edge, totals
from gmkit.games.twenty_below.tables import MOST_ELEMENT_IN_TN


@dataclass(frozen=True)
class RollOdds(Displayable):
    """`critical` is part of `success`, and `catastrophe` (a 20) is part of `failure`."""

    success: Fraction
    critical: Fraction
    catastrophe: Fraction

    @property
    def failure(self) -> Fraction:
        return 1 - self.success


@dataclass(frozen=True)
class AttackOdds(Displayable):
    """`through` maps a number of dice that get through to its chance. A miss is 0; no chance is 0."""

    hit: Fraction
    through: dict[int, Fraction]

    def at_least(self, dice: int) -> Fraction:
        return sum((chance for count, chance in self.through.items() if count >= dice), Fraction(0))

    def binned(self, most: int) -> dict[int, Fraction]:
        """The chance of each count from 0 up, or of only the `most` likeliest counts, in order."""
        every = {count: self.through.get(count, Fraction(0)) for count in range(max(self.through) + 1)}
        return dict(sorted(sorted(every.items(), key=lambda item: -item[1])[:most]))

    @property
    def mean(self) -> Fraction:
        return sum((count * chance for count, chance in self.through.items()), Fraction(0))


def roll_odds(tn: int, edge: str | None = None, *, critical_on: int = 2) -> RollOdds:
    """The chances of a core roll. `edge` is None, "advantage" or "disadvantage"."""
    tn = whole(tn, "A target number", -99, 99)
    critical_on = whole(critical_on, "The highest critical total", 2, 20)
    ways = totals(read_edge(edge))
    every = ways.total()
    passing = {total: count for total, count in ways.items() if passes(total, tn)}
    critical = sum(count for total, count in passing.items() if total <= critical_on)
    return RollOdds(Fraction(sum(passing.values()), every), Fraction(critical, every), Fraction(ways[20], every))


def target_number(attribute: int, difficulty: int) -> int:
    return min(attribute, MOST_ELEMENT_IN_TN) + difficulty


def unrolled_dice(dice: int) -> int:
    """On a critical, half the dice, rounded up, get through without a roll."""
    return -(-dice // 2)


def attack_odds(
    attribute: int,
    defense: int,
    dice: int,
    wall: int,
    edge: str | None = None,
    bonus: int = 0,
    klotho: int = 0,
    infusion: int = 0,
    ki: int = 0,
    *,
    critical_on: int = 2,
) -> AttackOdds:
    """The chances of an attack, up to the Wall.

    `bonus` is added to every die for free, and `klotho` on a critical. `infusion` is added to as many as
    `ki` dice, where it carries them over.
    """
    tn = target_number(whole(attribute, "The attribute", 0, 99), whole(defense, "Defense", 0, 89))
    to_hit = roll_odds(tn, edge, critical_on=critical_on)
    dice, klotho = whole(dice, "The number of dice", 0, limits.DICE), whole(klotho, "Klotho", 0, 99)
    wall, infusion, ki = _checked(wall, bonus, infusion, ki)
    free = unrolled_dice(dice)
    thousandths = [int(1000 * chance) for chance in (to_hit.failure, to_hit.success - to_hit.critical, to_hit.critical)]
    ways = [thousandths[1] * count for count in _ways_through(dice, wall, infusion, ki)]
    ways[0] += thousandths[0] * 10**dice
    for count, critical in enumerate(_ways_through(dice - free, wall - klotho, infusion, ki), free):
        ways[count] += thousandths[2] * critical * 10**free
    return AttackOdds(to_hit.success, _chances(ways))


def wall_odds(dice: int, wall: int, bonus: int = 0, infusion: int = 0, ki: int = 0) -> AttackOdds:
    """The chances of dice that need no roll to hit, such as a hazard's."""
    dice = whole(dice, "The number of dice", 0, limits.DICE)
    return AttackOdds(Fraction(1), _chances(_ways_through(dice, *_checked(wall, bonus, infusion, ki))))


def _checked(wall: int, bonus: int, infusion: int, ki: int) -> tuple[int, int, int]:
    """A free bonus on every die is the same as a lower Wall."""
    lowered = whole(wall, "The Wall", 0, 99) - whole(bonus, "The bonus", -99, 99)
    return lowered, whole(infusion, "The Infusion", 0, 99), whole(ki, "Ki", 0, limits.LEVELS)


def _chances(ways: list[int]) -> dict[int, Fraction]:
    every = sum(ways)
    return {count: Fraction(each, every) for count, each in enumerate(ways) if each}


def _ways_through(dice: int, wall: int, infusion: int, ki: int) -> list[int]:
    """Of the 10**dice rolls, how many put 0, 1, 2 and more dice through.

    Each face is `over` the Wall, `near` enough for Infusion, or `short`, so the count is trinomial.
    """
    over = min(10, max(0, 10 - wall))
    near = min(10, max(0, 10 - wall + infusion)) - over
    short = 10 - over - near
    ways = [0] * (dice + 1)
    for through in range(dice + 1):
        rest = dice - through
        choices, uncounted = comb(dice, through) * over**through, (near + short) ** rest
        for infused in range(min(ki, rest)):
            exactly = comb(rest, infused) * near**infused * short ** (rest - infused)
            ways[through + infused] += choices * exactly
            uncounted -= exactly
        ways[through + min(ki, rest)] += choices * uncounted
    return ways
