"""The d6s of a check, a defense or a damage roll: rolled or typed, and as they are shown."""

from collections.abc import Iterable, Sequence
from typing import Any

from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.player_view import PublicDie
from gmkit.core.text.words import counted, listed

Typed = str | Iterable[int] | Iterable[Iterable[int]]


def _typed_pools(dice: Typed) -> list[Iterable[int]]:
    if isinstance(dice, str):
        return [read_dice(part) for part in dice.split("/")]
    given: list[Any] = list(dice) if isinstance(dice, Iterable) else [dice]
    return given if given and all(isinstance(each, Iterable) for each in given) else [given]


def roll_pools(sizes: Sequence[int], dice: Typed | None, roller: Roller, what: str) -> list[tuple[int, ...]]:
    """Roll pools of these sizes, or check the real dice that were typed for them, with / between pools."""
    typed: Sequence[Iterable[int] | None] = [None] * len(sizes) if dice is None else _typed_pools(dice)
    if len(typed) != len(sizes):
        pools = listed(f"{size}d6" for size in sizes)
        raise RuleError(f"This takes {counted(len(sizes), 'roll')} ({pools}), not {len(typed)}. Put / between rolls.")
    return [roller.roll(size, 6, faces, what) for size, faces in zip(sizes, typed, strict=True)]


def public_dice(faces: Sequence[int], kept: int | None) -> tuple[PublicDie, ...]:
    return tuple(PublicDie(face=str(face), tone="plain" if face == kept else "stopped", square=True) for face in faces)


def spaced(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))
