from fractions import Fraction
from itertools import product

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.character import rests
from gmkit.games.twenty_below.checks.actions import gift_check, group_check, opposed_check, resource_check, use_gift
from gmkit.games.twenty_below.checks.odds import group_odds, opposed_odds
from gmkit.games.twenty_below.checks.prepare import prepare_check
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.narration.checks import VERDICTS
from tests.games.twenty_below.play import INES, MARA, SNIPER, THUG, TOBIAS, YUKI


def verdict(play):
    checked = play.table.state.checked
    return checked.verdict or VERDICTS[checked.rolls[0].verdict]


@pytest.mark.parametrize(
    ("who", "what", "element", "tn", "edge"),
    [
        (MARA, "Law", None, 4, None),
        (MARA, "cooking", None, 8, None),
        (MARA, "Stealth", None, 9, "advantage"),
        (MARA, "Stealth", "air", 11, "advantage"),
        (MARA, "Air", None, 11, None),
        (MARA, "Atropos", None, 6, None),
    ],
)
def test_target_numbers_by_tier_and_element(dock, who, what, element, tn, edge):
    check = prepare_check(dock[who], what, 4, element=element)
    assert (check.tn, check.edge) == (tn, edge)


def test_the_everyman_list_is_a_house_rule(dock):
    rules = tb.HouseRules(everyman=["law"])
    assert [prepare_check(dock[MARA], what, 4, rules=rules).tn for what in ("Law", "Cooking")] == [11, 4]


@pytest.mark.parametrize(
    ("who", "what", "dice", "reroll", "expected"),
    [
        (MARA, "Stealth", [1, 2, 9], None, "a pass"),
        (MARA, "Investigation", [1, 2, 9], None, "a critical success"),
        (MARA, "Investigation", 20, 2, "a catastrophic failure"),
        (YUKI, "Occult", 20, 13, "a failure"),
        (YUKI, "Occult", 20, 14, "a catastrophic failure"),
    ],
)
def test_criticals_and_a_masters_reroll(dock, who, what, dice, reroll, expected):
    dock.do(tb.check, who, what, 5, dice=dice, reroll=reroll)
    assert verdict(dock) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "winner"), [(10, 8, MARA), (5, 3, MARA), (6, 3, THUG), (11, 8, THUG), (11, 7, THUG)]
)
def test_opposed_rolls(dock, ours, theirs, winner):
    dock.do(opposed_check, MARA, "Stealth", THUG, "Perception", 5, dice=ours, resisting_dice=theirs)
    assert verdict(dock) == f"{winner} wins"


@pytest.mark.parametrize(
    ("totals", "word"), [((5, 5, 19, 19), "passes"), ((5, 19, 19, 19), "fails"), ((5, 5, 5, 20), "fails")]
)
def test_group_rolls(dock, totals, word):
    dock.do(group_check, "Perception", dice=dict(zip((MARA, TOBIAS, INES, YUKI), totals, strict=True)))
    assert verdict(dock).startswith(f"The group {word}")


def test_opposed_and_group_odds_match_brute_force(dock):
    one, other = (prepare_check(dock[who], "Perception", 5) for who in (MARA, THUG))
    pairs = [(a + b, c + d) for a, b, c, d in product(range(1, 11), repeat=4)]
    won = sum(x <= 10 and (y > 7 or 10 - x > 7 - y) for x, y in pairs)
    together = sum((x <= 10 or y <= 7) and 20 not in (x, y) for x, y in pairs)
    assert opposed_odds(one, other) == Fraction(won, 10_000)
    assert group_odds([one, other]) == Fraction(together, 10_000)


def test_a_gift_is_paid_for_or_checked_against_current_ki(dock):
    dock.do(use_gift, MARA, "Far sight", 3)
    dock.do(gift_check, MARA, dice=12)
    assert dock[MARA].ki == 12
    dock.do(gift_check, MARA, dice=13)
    assert dock[MARA].ki == 11
    with dock.refuses("has 11 Ki and needs 12"):
        dock.do(use_gift, MARA, "Far sight", 12)


def test_a_resource_drops_no_lower_than_1_until_a_month_passes(dock):
    dock.do(tb.edit, MARA, resources="Safehouse: 3")
    levels = []
    for total in (8, 9, 8, 19):
        dock.do(resource_check, MARA, "safehouse", 5, dice=total)
        levels.append(dock[MARA].resource_level("Safehouse"))
    dock.do(tb.rest, "night")
    assert [*levels, dock[MARA].resource_level("Safehouse")] == [3, 2, 1, 1, 1]
    dock.do(rests.month_passes)
    assert dock[MARA].resource_level("Safehouse") == 3


def test_players_learn_nothing_of_a_secret_roll_or_of_a_hidden_rollers(dock):
    before = dock.table.player_view(), dock.table.log(public=True)
    dock.do(tb.check, MARA, "Perception", dice=9, secret=True)
    dock.do(tb.check, SNIPER, "Stealth")
    dock.do(opposed_check, MARA, "Perception", SNIPER, "Stealth", dice=5, resisting_dice=19)
    assert (dock.table.player_view(), dock.table.log(public=True)) == before
    dock.do(tb.check, MARA, "Perception", dice=9)
    assert dock.table.player_view().roll.result == "A pass"


def test_tokens_from_the_lucky_number_and_from_taking_disadvantage(dock):
    dock.do(tb.check, MARA, "Cooking", dice=[1, 1, 2], switch=["Voluntary Disadvantage"])
    assert dock[MARA].fate == 6


def test_an_automatic_success_lasts_one_roll(dock):
    dock.do(tokens.spend_token, MARA, "automatic success")
    dock.do(tb.check, MARA, "Law", 0)
    assert (verdict(dock), dock.conditions(MARA), dock[MARA].spends, dock.table.state.pool) == (
        "an automatic success",
        [],
        0,
        1,
    )
