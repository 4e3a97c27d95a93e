"""Like foes as one row of the players' screen."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from gmkit.core.player_view import PublicRow
from gmkit.core.roster.state import split_label

FEWEST = 3
"""A pair keeps its numbers, since one row for two saves little."""


def _unnumbered(row: PublicRow) -> PublicRow:
    return row if row.side == "pc" else row.but(name=split_label(row.name)[0])


def merged(rows: Iterable[PublicRow]) -> Iterator[tuple[PublicRow, int]]:
    """Each row and how many it stands for: neighbours are one when only the number in their names differs."""
    for shared, group in groupby(rows, _unnumbered):
        alike = list(group)
        if len(alike) >= FEWEST:
            yield shared, len(alike)
        else:
            yield from ((each, 1) for each in alike)
