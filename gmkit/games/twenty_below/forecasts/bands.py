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


USUAL_COSTS = {"Light": 0.05, "Fair": 0.2, "Heavy": 0.4, "Severe": 0.6, "Ruinous": 0.85}
"""The verdicts on a fight's cost, each with the cost that a fit aims at."""
VERDICTS = tuple(USUAL_COSTS)
COSTS = (0.1, 1 / 3, 0.5, 0.75)
"""The cost at which each verdict after the first begins. These thresholds are gmkit's own too."""


def verdict_on(cost: float, party_wins: float) -> str:
    """A fight that the party mostly fails to win gets the worst verdict, however little it costs."""
    return VERDICTS[bisect_right(COSTS, cost) if party_wins >= 0.5 else -1]


def along_the_verdicts(cost: float, verdict: str) -> float:
    """Where a cost lies on a scale from 0 to 1 on which each verdict is as wide as the others."""
    edges, place = (0.0, *COSTS, 1.0), VERDICTS.index(verdict)
    return (place + max(0.0, cost - edges[place]) / (edges[place + 1] - edges[place])) / len(VERDICTS)
