"""Calls written for 0.1.0, with the figures that it gave for them."""

import pytest

from gmkit.games import twenty_below as tb
from tests.games.twenty_below.forecasts.encounters import DOCK, example


@pytest.mark.parametrize(
    ("name", "arguments", "figures"),
    [
        ("dock-ambush", (500, 1), (0.424, 5.96, 2.928, 0.0, "Hard")),
        ("dock-ambush", (500, 2, 2, 2), (0.838, 3.426, 1.482, 0.100355, "Standard")),
        ("reservoir-thing", (500, 3, "spend"), (1.0, 5.44, 0.0, 0.15071, "Trivial")),
        ("last-tram", (500, 4), (0.976, 5.328, 1.306, 0.0, "Standard")),
    ],
)
def test_a_forecast(name, arguments, figures):
    it = tb.forecast(example("party", name), *arguments)
    assert (it.party_wins, it.mean_rounds, it.mean_down, round(it.ki_used, 6), it.plays_like) == figures


def test_a_summary_a_fit_a_ladder_and_an_evening():
    summary = "Plays like Hard without Ki: the party wins 42% ± 4.4% in 6.0 rounds, and 2.9 of 4 drop."
    assert tb.forecast(DOCK, 500, 1).summary == summary
    assert [row.count for row in tb.fit(DOCK, "Standard", 1, fights=1000).rows] == [1] * 8
    wins = tb.ladder(DOCK, "Yard hound", fights=200, seed=1).frame().party_wins
    assert wins.tolist() == [1.0, 1.0, 1.0, 0.995, 0.925, 0.575, 0.185, 0.02]
    evening = tb.evening(
        example("party"), example("last-tram"), "short rest", example("toll-bridge"), fights=500, seed=1
    )
    assert evening.frame().still_going.tolist() == pytest.approx([0.982, 0.106])
