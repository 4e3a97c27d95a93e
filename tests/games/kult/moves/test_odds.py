"""The odds, against the published table and brute force; and the modifier, part by part."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import gmkit
from gmkit.core.dice import Roller
from gmkit.games import kult
from gmkit.games.kult.moves import party_odds
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY

PUBLISHED = {
    -3: (6, 30, 64), -2: (10, 35, 55), -1: (15, 40, 45), 0: (21, 43, 36),
    1: (28, 44, 28), 2: (36, 43, 21), 3: (45, 40, 15), 4: (55, 35, 10),
}  # fmt: skip
PAIRS = list(product(range(1, 11), repeat=2))


def percents(odds):
    return odds.full * 100, odds.partial * 100, odds.failure * 100


def test_the_published_table():
    assert {modifier: percents(kult.move_odds(modifier)) for modifier in PUBLISHED} == PUBLISHED
    assert kult.move_odds(+2).full == Fraction(9, 25)
    assert "<b>36%</b> full" in kult.move_odds(2)._repr_html_()


def test_brute_force():
    for modifier in range(-25, 26):
        totals = [a + b + modifier for a, b in PAIRS]
        counted = sum(t >= 15 for t in totals), sum(10 <= t <= 14 for t in totals), sum(t <= 9 for t in totals)
        assert percents(kult.move_odds(modifier)) == counted


@pytest.mark.parametrize("bad", [1.5, "2", None, True])
def test_a_modifier_is_a_whole_number(bad):
    with pytest.raises(gmkit.RuleError, match="whole number"):
        kult.move_odds(bad)


def test_the_odds_shown_are_those_of_the_roll(ward):
    ward.do(kult.wound, RAY)
    state = ward.state
    rolls = (
        kult.move(state, RAY, "Endure Injury", harm=3, dice=dice, roller=Roller()).state.rolls[-1] for dice in PAIRS
    )
    tiers = Counter(roll.tier for roll in rolls)
    odds = kult.line_up(state, RAY, "Endure Injury", harm=3).odds
    assert (tiers["full"], tiers["partial"], tiers["failure"]) == percents(odds) == PUBLISHED[-1]


def test_each_move_rolls_its_attribute(ward):
    rolled = {
        "Avoid Harm": "Reflexes", "Keep it Together": "Willpower", "Act Under Pressure": "Coolness",
        "Engage in Combat": "Violence", "Influence Other": "Charisma", "Read a Person": "Intuition",
        "Observe a Situation": "Perception", "Investigate": "Reason", "See Through the Illusion": "Soul",
    }  # fmt: skip
    for move, attribute in rolled.items():
        assert ward.items(DOC, move) == {attribute: ward[DOC].attributes[attribute.lower()]}
    assert ward.items(RAY, "endure-injury", harm=3) == {"Fortitude": 2, "Harm": -3, "Armor": 1}
    assert ward.items(DOC, "Disadvantage") == ward.items(DOC, "Sleepless") == {}
    assert ward.items(DOC, "Surgery", attribute="Reason", modifier=-2) == {"Reason": 3, "GM's call": -2}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Composed"], (0, 0, 0)),
        (["Uneasy", "Unfocused"], (-1, 0, 0)),
        (["Shaken", "Distressed", "Neurotic"], (-2, -1, 0)),
        (["Anxious", "Irrational", "Unhinged", "Broken"], (-3, -2, 1)),
    ],
)
def test_stability_changes_three_rolls(ward, names, expected):
    for name in names:
        ward.do(kult.edit, DOC, stability=name)
        moves = ("Disadvantage", "Keep it Together", "See Through the Illusion", "Investigate")
        assert tuple(ward.items(DOC, move).get(name, 0) for move in moves) == (*expected, 0)


def test_prep_figures(ward):
    doc, ray = ward[DOC], ward[RAY]
    assert [percents(each.odds) for each in party_odds.enduring([doc, ray], 3)] == [PUBLISHED[-3], PUBLISHED[0]]
    by_move = party_odds.on_each_move([doc, ray])
    assert [each.modifier for each in by_move["Keep it Together"]] == [2, -1]
    assert [each.modifier for each in by_move["Disadvantage"]] == [0, -2]
    hits = party_odds.hits_to_finish(ray, ward[ORDERLY])
    assert (hits.count, hits.rolls) == (2, 2 / Fraction(85, 100))
    assert party_odds.hits_to_finish(ray, ward[NURSE].but(armor=2)) is None
    assert "36% to 64%" in party_odds.measure_up(ward[NURSE], [doc, ray], None)
