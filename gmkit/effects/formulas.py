"""Formulas: numbers that depend on who holds an effect."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    """The holder's Level in the effect."""


@dataclass(frozen=True)
class ByLevel:
    """A value for each Level from 1. The last goes on for any higher one."""

    values: tuple[int, ...]


@dataclass(frozen=True)
class Name:
    """One of the holder's numbers, spelled as the game's vocabulary has it."""

    name: str


@dataclass(frozen=True)
class Operation:
    """`half x` is `x / 2`."""

    left: "Formula"
    sign: str
    right: "Formula"


Formula = int | Level | ByLevel | Name | Operation

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
}


def evaluate(formula: Formula, level: int, lookup: Callable[[str], int]) -> int:
    """Division rounds down, and a division by a score of 0 is 0. The game keeps the result within its own limits."""
    match formula:
        case Level():
            return level
        case ByLevel(values):
            return values[min(max(level, 1), len(values)) - 1]
        case Name(name):
            return lookup(name)
        case Operation(left, sign, right):
            return _OPERATIONS[sign](evaluate(left, level, lookup), evaluate(right, level, lookup))
    return formula


def names_in(formula: Formula) -> Iterator[str]:
    if isinstance(formula, Name):
        yield formula.name
    elif isinstance(formula, Operation):
        yield from names_in(formula.left)
        yield from names_in(formula.right)
