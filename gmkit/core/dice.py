"""Dice: seeded, random, or typed in from real ones."""

import random
import re
from collections.abc import Iterable

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import counted, whole


class Roller(random.Random):
    """The only randomness that a game sees. The same seed gives the same rolls."""

    def roll(
        self, count: int, sides: int, typed: Iterable[int] | None = None, what: str = "This roll"
    ) -> tuple[int, ...]:
        """Roll `count` dice, or check and return the `typed` ones. A d10's 0 is 10."""
        if count > limits.DICE:
            raise RuleError(f"{count} dice is over the limit of {limits.DICE} in a pool.")
        if typed is None:
            return tuple(self.randint(1, sides) for _ in range(count))
        given = typed_dice(typed)
        if len(given) != count:
            raise RuleError(f"{what} takes {counted(count, 'die', 'dice')}, not {len(given)}.")
        return tuple(whole(10 if sides == 10 and face == 0 else face, f"A d{sides}", 1, sides) for face in given)

    def ticket(self) -> str:
        """An id for a half-finished step, which the click that completes it must carry."""
        return f"{self.getrandbits(48):012x}"


def typed_dice(typed: Iterable[int] | str | int) -> list[int]:
    """Real dice as a list, whether they came as a collection, a typed line or one number."""
    if isinstance(typed, str):
        return read_dice(typed)
    return list(typed) if isinstance(typed, Iterable) else [typed]


def read_dice(text: str) -> list[int]:
    """The numbers in a typed line such as `4 7`, `4, 7` or `4+7`."""
    words = re.findall(r"[^\s,;+]+", text)
    for word in words:
        if not (word.isdecimal() and len(word) <= 3):
            raise RuleError(f"“{word}” is not a die. Type the numbers with spaces between them, as in 4 7.")
    return [int(word) for word in words]
