"""The five bands of difficulty, by the book's ratio and by how a fight plays."""

from bisect import bisect_right
from fractions import Fraction

BANDS = ("Trivial", "Standard", "Hard", "Deadly", "Overwhelming")
RATIOS = (Fraction("0.35"), Fraction("0.75"), Fraction("1.4"), Fraction(3))
"""Threat ÷ Budget at which each band after the first begins."""
SHARES = (0.1, 0.375, 0.75, 0.95)
"""The same for the mean share of the party that drops. These thresholds are gmkit's own."""


def band_of_ratio(ratio: Fraction) -> str:
    return BANDS[bisect_right(RATIOS, ratio)]


def band_of_share(share: float) -> str:
    return BANDS[bisect_right(SHARES, share)]


def shares_of(band: str) -> tuple[float, float]:
    """From where to where a band runs."""
    edges, place = (0.0, *SHARES, 1.0), BANDS.index(band)
    return edges[place], edges[place + 1]
