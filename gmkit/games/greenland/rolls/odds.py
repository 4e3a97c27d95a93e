"""Pools of d6, and their exact odds. How a pool is read is a house default."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb

from gmkit.core import limits
from gmkit.core.displayable import Displayable
from gmkit.core.model import Frozen
from gmkit.core.text.words import signed, whole
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.tables import RESULTS, Result


class Term(Frozen):
    """One reason for so many dice. `house` marks a figure of ours."""

    why: str
    dice: int
    house: bool = False

    def __str__(self) -> str:
        return f"{self.why} {signed(self.dice)}"


def total(terms: Iterable[Term]) -> int:
    return sum(term.dice for term in terms)


class Pool(Frozen):
    """A check or a defense, lined up. The first term is the ability."""

    terms: tuple[Term, ...]
    difficulty: int

    @property
    def dice(self) -> int:
        return max(1, total(self.terms))

    @property
    def chance(self) -> Fraction:
        return 1 - Fraction(self.difficulty - 1, 6) ** self.dice

    @property
    def working(self) -> str:
        first, *rest = self.terms
        why = ", ".join([f"{first.why} {first.dice}", *map(str, rest)]) if rest else first.why
        return f"{why}: {self.dice}d6, needs {self.difficulty}"

    def passes(self, faces: Sequence[int]) -> bool:
        return max(faces) >= self.difficulty


class DamageOdds(dict[str, Fraction], Displayable):
    """Each result that can come up, and its chance."""


def damage_dice(net: int) -> int:
    return 1 + abs(net)


def damage_working(net: int) -> str:
    """A damage roll in words, as `kept_die` reads it."""
    return f"{signed(net)} net: {damage_dice(net)}d6{', highest' if net > 0 else ', lowest' if net < 0 else ''}"


def kept_die(net: int, faces: Sequence[int]) -> int:
    return max(faces) if net > 0 else min(faces)


def read_roll(net: int, faces: Sequence[int], rules: HouseRules) -> Result:
    """Several 6s count only with dice added, and several 1s only with dice subtracted."""
    if net and faces.count(6 if net > 0 else 1) >= rules.damage.several:
        return rules.damage.sixes if net > 0 else rules.damage.ones
    return rules.damage.faces[kept_die(net, faces) - 1]


def damage_odds(net: int, *, armored: bool = True, rules: HouseRules = DEFAULTS) -> DamageOdds:
    """The chance of each result of a damage roll with `net` dice added, or subtracted if it is negative.

    A result that cannot come up has no key. The odds rest on the house damage table.
    """
    rules = HouseRules.given(rules)
    net, table = whole(net, "The net damage dice", 1 - limits.DICE, limits.DICE - 1), rules.damage
    dice = damage_dice(net)
    several = sum(comb(dice, count) * 5 ** (dice - count) for count in range(table.several, dice + 1))
    ways: Counter[Result] = Counter({table.sixes if net > 0 else table.ones: several})
    for reach, result in enumerate(table.faces if net > 0 else table.faces[::-1], start=1):
        ways[result] += reach**dice - (reach - 1) ** dice - (several if reach == 6 else 0)
    if not armored:
        ways.update({table.unarmored: ways.pop("armor damaged", 0)})
    return DamageOdds({result: Fraction(ways[result], 6**dice) for result in RESULTS if ways[result]})
