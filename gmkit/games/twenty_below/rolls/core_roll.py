"""The core roll: 2d10 at or under a target number."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import Field

from gmkit.core import limits
from gmkit.core.dice import Roller, read_dice
from gmkit.core.model import Frozen
from gmkit.core.modifiers import Modifier, net
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.tables import EDGES, Edge

Typed = int | Sequence[int] | None
"""Real dice, their kept total, or None to have them rolled."""
Ki = Annotated[int, Field(ge=0, le=limits.LEVELS)]


def net_edge(modifiers: Iterable[Modifier]) -> Edge | None:
    """Only the sign of the sum matters."""
    total = net(modifiers, "edge")
    return "advantage" if total > 0 else "disadvantage" if total < 0 else None


def read_edge(edge: str | None) -> Edge | None:
    return one_of(edge, EDGES, "an edge") if edge else None


def read_roll(text: str) -> Typed:
    """`4 7` as dice, `11` as a total, and nothing as a roll to be made."""
    numbers = read_dice(text)
    return numbers[0] if len(numbers) == 1 else numbers or None


def passes(total: int, tn: int) -> bool:
    """A 2 passes and a 20 fails at any TN."""
    return total == 2 or (total != 20 and total <= tn)


def kept(dice: Sequence[int], edge: Edge | None) -> list[int]:
    """Advantage keeps the lowest two of three, and Disadvantage the highest."""
    return sorted(dice, reverse=edge == "disadvantage")[:2]


@cache
def totals(edge: Edge | None) -> Counter[int]:
    """In how many ways each total comes up.

    A kept pair is rolled in 3 orders if it is a double and in 6 if not, times the faces above it that the
    dropped die can show; the rest are the orders in which the dropped die equals the higher one.
    """
    if edge is None:
        return Counter({total: 10 - abs(total - 11) for total in range(2, 21)})
    ways: Counter[int] = Counter()
    for low, high in combinations_with_replacement(range(1, 11), 2):
        total = low + high if edge == "advantage" else 22 - low - high
        ways[total] += 3 * (10 - high) + 1 if low == high else 6 * (10 - high) + 3
    return ways


class CoreRoll(Frozen):
    """`dice` is empty when only the total was given."""

    tn: int
    total: int
    dice: tuple[int, ...] = ()
    edge: Edge | None = None

    @cached_property
    def passed(self) -> bool:
        return passes(self.total, self.tn)

    @property
    def dropped(self) -> int | None:
        """The place of the third die, which does not count."""
        return self.dice.index(sum(self.dice) - self.total) if len(self.dice) == 3 else None


def core_roll(roller: Roller, tn: int, edge: Edge | None = None, typed: Typed = None) -> CoreRoll:
    if typed is not None and not isinstance(typed, Iterable):
        return CoreRoll(tn=tn, total=whole(typed, "The total of 2d10", 2, 20), edge=edge)
    what = f"A roll {'with' if edge == 'advantage' else 'at'} {edge.title()}" if edge else "A plain roll"
    dice = roller.roll(3 if edge else 2, 10, typed, what)
    return CoreRoll(tn=tn, total=sum(kept(dice, edge)), dice=dice, edge=edge)
