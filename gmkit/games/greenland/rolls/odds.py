"""Pools of d6, and their exact odds. How a pool is read is a house default."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import Any

from gmkit.core import limits
from gmkit.core.displayable import Displayable
from gmkit.core.model import Frozen
from gmkit.core.modifiers import Modifier, net
from gmkit.core.text.words import signed, whole
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.tables import RESULTS, Result


def dice_modifiers(added: Mapping[str, int]) -> list[Modifier]:
    """A line for each of these that adds or subtracts any dice."""
    return [Modifier(name=name, value=dice, to="dice") for name, dice in added.items() if dice]


def by_name(modifiers: Iterable[Modifier]) -> dict[str, int]:
    return {each.name: each.value for each in modifiers}


class Pool(Frozen):
    """The dice of a check or a defense. The first modifier is the ability."""

    modifiers: tuple[Modifier, ...]
    difficulty: int

    @property
    def dice(self) -> int:
        return max(1, net(self.modifiers, "dice"))

    @property
    def chance(self) -> Fraction:
        return 1 - Fraction(self.difficulty - 1, 6) ** self.dice

    def facts(self, faces: Sequence[int], entered: bool | None) -> dict[str, Any]:
        """What its event holds, for these faces or else for the outcome that the GM entered."""
        if not faces:
            return {"success": bool(entered)}
        rolled = {"dice": faces, "total": max(faces), "tn": self.difficulty, "success": max(faces) >= self.difficulty}
        return rolled | {"modifiers": by_name(self.modifiers)}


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
