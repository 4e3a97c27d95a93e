"""The odds against the game's published figures, brute force and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.rolls.odds import wall_odds

EDGES = (None, "advantage", "disadvantage")
D10 = range(1, 11)


@pytest.mark.parametrize(("tn", "percent"), [(5, 10), (8, 28), (11, 55), (14, 79), (15, 85), (16, 90), (17, 94)])
def test_published_chances_to_pass(tn, percent):
    assert tb.roll_odds(tn).success == Fraction(percent, 100)


@pytest.mark.parametrize(("tn", "per_mille"), [(15, 673), (10, 215)])
def test_published_chances_at_disadvantage(tn, per_mille):
    assert tb.roll_odds(tn, "disadvantage").success == Fraction(per_mille, 1000)


def test_published_chances_of_a_critical():
    assert tb.roll_odds(10).critical == Fraction(1, 100)
    assert tb.roll_odds(10, "advantage").critical == Fraction(28, 1000)


@pytest.mark.parametrize(("attack", "percent"), [(8, 85), (7, 79), (6, 72), (5, 64), (3, 45)])
def test_published_chances_to_hit_defense_7(attack, percent):
    assert tb.attack_odds(attack, 7, dice=3, wall=2).hit == Fraction(percent, 100)


@pytest.mark.parametrize(("sub_stat", "chance"), [(2, Fraction(1, 5)), (10, 1)])
def test_published_chances_of_one_infused_die_against_wall_10(sub_stat, chance):
    assert wall_odds(1, 10, infusion=sub_stat, ki=1).through[1] == chance


def test_a_2_passes_and_a_20_fails_at_any_tn():
    assert (tb.roll_odds(0).success, tb.roll_odds(25).success) == (Fraction(1, 100), Fraction(99, 100))


def test_an_element_adds_at_most_10():
    assert tb.attack_odds(14, 3, 1, 0).hit == tb.roll_odds(13).success


def brute_force(attribute, defense, dice, wall, edge, bonus, klotho, infusion, ki):
    def through(count, free):
        tally = Counter()
        for faces in product(D10, repeat=count):
            over = sum(face + free > wall for face in faces)
            tally[over + min(ki, sum(face + free + infusion > wall for face in faces) - over)] += Fraction(1, 10**count)
        return tally

    plain = through(dice, bonus)
    critical = {count + dice - dice // 2: chance for count, chance in through(dice // 2, bonus + klotho).items()}
    rolls = [sorted(faces) for faces in product(D10, repeat=3 if edge else 2)]
    totals = Counter(sum(faces[-2:] if edge == "disadvantage" else faces[:2]) for faces in rolls)
    result = Counter()
    for total, ways in totals.items():
        hit = total < 20 and total <= min(attribute, 10) + defense
        for count, chance in (critical if total == 2 else plain if hit else {0: 1}).items():
            result[count] += chance * Fraction(ways, len(rolls))
    return dict(result)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(*(st.integers(0, most) for most in (12, 10, 3, 12)), st.sampled_from(EDGES), *[st.integers(0, 4)] * 4)
def test_attack_odds_match_brute_force(attribute, defense, dice, wall, edge, bonus, klotho, infusion, ki):
    case = (attribute, defense, dice, wall, edge, bonus, klotho, infusion, ki)
    assert tb.attack_odds(*case).through == brute_force(*case)


def by_icepool(attribute, defense, dice, wall, edge=None, bonus=0, klotho=0, infusion=0, ki=0):
    d10 = icepool.d10
    to_hit = {None: 2 @ d10, "advantage": d10.lowest(3, 2), "disadvantage": d10.highest(3, 2)}[edge]

    def through(count, free):
        die = d10.map(
            lambda face: icepool.Vector([int(face + free > wall), int(0 < face + free + infusion - wall <= infusion)])
        )
        return (count @ die).map(lambda pair: pair[0] + min(ki, pair[1]), star=False)

    plain, critical = through(dice, bonus), through(dice // 2, bonus + klotho) + (dice - dice // 2)
    result = to_hit.map(lambda total: critical if total == 2 else plain if total <= min(19, attribute + defense) else 0)
    return {count: Fraction(ways, result.denominator()) for count, ways in result.items() if ways}


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("dice", [5, 10, 30])
def test_attack_odds_match_icepool(dice, edge):
    case = (6, 7, dice, 5, edge, 1, 2, 3, 2)
    assert tb.attack_odds(*case).through == by_icepool(*case)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"dice": 101}, "from 0 to 100"),
        ({"edge": "lucky"}, "advantage or disadvantage"),
        ({"wall": "x"}, "whole number"),
    ],
)
def test_wrong_arguments_name_the_cause(wrong, cause):
    with pytest.raises(gmkit.GmkitError, match=cause):
        tb.attack_odds(**{"attribute": 5, "defense": 5, "dice": 3, "wall": 3} | wrong)


def test_results_draw_themselves():
    assert "72%" in tb.attack_odds(6, 7, 4, 5)._repr_html_()
    assert "55%" in tb.roll_odds(11)._repr_html_()
    assert "Shout, unseen" in tb.kotodama_cost(3, "shout", unseen=True)._repr_html_()
