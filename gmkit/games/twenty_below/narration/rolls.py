"""The words for the working of a core roll."""

from collections.abc import Sequence


def edge_working(advantages: Sequence[str], disadvantages: Sequence[str]) -> str:
    """`Advantage: Aim; Disadvantage: Flustered`."""
    sides = {"Advantage": advantages, "Disadvantage": disadvantages}
    return "; ".join(f"{word}: {', '.join(names)}" for word, names in sides.items() if names)
