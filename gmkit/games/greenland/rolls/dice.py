"""The d6s of a check, a defense or a damage roll, rolled or typed."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import SkipValidation

from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.text.words import counted, listed

TypedDice = Annotated[str | int | Iterable[int] | Iterable[Iterable[int]], SkipValidation]
"""A line, one die, one pool or several. `roll_pools` checks it against the pools that are due."""


def _typed_pools(dice: TypedDice) -> list[Iterable[int]]:
    if isinstance(dice, str):
        return [read_dice(part) for part in dice.split("/")]
    given: list[Any] = list(dice) if isinstance(dice, Iterable) else [dice]
    return given if given and all(isinstance(each, Iterable) for each in given) else [given]


def roll_pools(sizes: Sequence[int], dice: TypedDice | None, roller: Roller, what: str) -> list[tuple[int, ...]]:
    """Roll pools of these sizes, or check the real dice that were typed for them, with / between pools."""
    typed: Sequence[Iterable[int] | None] = [None] * len(sizes) if dice is None else _typed_pools(dice)
    if len(typed) != len(sizes):
        pools = listed(f"{size}d6" for size in sizes)
        raise RuleError(f"This takes {counted(len(sizes), 'roll')} ({pools}), not {len(typed)}. Put / between rolls.")
    return [roller.roll(size, 6, faces, what) for size, faces in zip(sizes, typed, strict=True)]
