"""A row's `count`: a number, or dice such as `1d6` or `2d4+1`."""

import re

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError

UNROLLED = "is rolled as it is loaded. Until then it counts as"
_DICE = re.compile(r"[x×]?\s*(\d{0,9})\s*d\s*(\d{1,9})(?:\s*([+\-−–])\s*(\d{1,9}))?", re.I)


def is_dice(text: str) -> bool:
    return bool(_DICE.fullmatch(text.strip()))


def _dice(text: str) -> tuple[int, int, int]:
    """How many, their sides, and what is added."""
    if not (parts := _DICE.fullmatch(text.strip())):
        raise RuleError(f"“{text}” is neither a number nor dice such as 1d6")
    dice, sides, plus = int(parts[1] or 1), int(parts[2]), int(parts[4] or 0) * (1 if parts[3] == "+" else -1)
    if not 1 <= dice <= limits.DICE or sides < 2 or dice * sides + plus < 1:
        raise RuleError(f"“{text}” cannot be rolled for a count. Write dice as in 1d6 or 2d4+1")
    if dice * sides + plus > limits.COUNT:
        raise RuleError(f"{text} can roll {dice * sides + plus}, over the maximum of {limits.COUNT}")
    return dice, sides, plus


def mean_count(text: str) -> int:
    """What dice count as until they are rolled: their mean, a half rounded up, and at least 1."""
    dice, sides, plus = _dice(text)
    return max(1, (dice * (sides + 1) + 1) // 2 + plus)


def roll_count(text: str, roller: Roller) -> int:
    dice, sides, plus = _dice(text)
    return max(0, sum(roller.roll(dice, sides)) + plus)
