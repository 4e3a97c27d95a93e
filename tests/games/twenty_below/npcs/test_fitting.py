"""Groups fitted to a cost, against a forecast with another seed."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.play import EXAMPLES

KINDS = ("gang", "patrol", "cult", "pack", "horde")
COSTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)


def misses(party, seeds):
    """The fits that said nothing, and are more than 0.1 out; and those that said so."""
    out, said = [], []
    for seed in seeds:
        cost = COSTS[seed % len(COSTS)]
        group = tb.generate_group(KINDS[seed % len(KINDS)], party, cost, seed)
        assert len(group) > 1 and not any(each.is_pc for each in group.combatants())
        if group.warnings:
            said.append(seed)
        elif abs(tb.forecast(party + group, 500, seed + 10_000, "spend", engine="numpy").cost - cost) > 0.1:
            out.append(seed)
    return out, said


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(35), marks=pytest.mark.slow)], ids=len)
def test_nine_fits_in_ten_cost_what_was_asked(seeds):
    out, said = misses(gmkit.read_encounter(EXAMPLES / "party.csv"), seeds)
    assert len(out) + len(said) <= len(seeds) // 10


def test_when_no_group_comes_near_it_says_so():
    giants = gmkit.read_encounter([{"name": "Giant", "side": "pc", "hp": 900, "soak": 10, "attacks": "Club 10"}])
    (warning,) = tb.generate_group("gang of 3", giants, 0.8, seed=1).warnings
    assert warning.startswith("No such group comes reliably near a cost of 80%")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"party": None, "cost": 0.3}, "Give the party"),
        ({"party": gmkit.read_encounter()}, "No PC or ally is standing"),
        *(({"cost": cost}, "above 0 and at most 1") for cost in (0, 30, "0.3", float("nan"), True)),
    ],
)
def test_a_wrong_party_or_cost_is_refused(asked, message):
    with pytest.raises(gmkit.RuleError, match=message):
        tb.generate_group("gang", **{"party": gmkit.read_encounter(EXAMPLES / "party.csv")} | asked)
