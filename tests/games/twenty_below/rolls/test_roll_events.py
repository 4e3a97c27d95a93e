"""What attacks and checks report, and the forms in which a notebook may give their arguments."""

import numpy as np
import pandas as pd
import pytest

from gmkit.games import twenty_below as tb
from tests.games.twenty_below.play import BOSS, MARA, THUG, TOBIAS, YUKI


def test_the_log_frame_has_the_facts_of_attacks_and_checks(dock):
    dock.do(tb.attack, TOBIAS, THUG, to_hit=[4, 7], damage=[9, 6, 2, 1], infuse=1)
    dock.do(tb.attack, TOBIAS, THUG, to_hit=19)
    dock.do(tb.hazard, "A fall", THUG, 1, damage=9)
    dock.do(tb.check, MARA, "Stealth", 4, dice=[3, 5, 9])
    frame = dock.table.log_frame()
    columns = ["actor", "target", "using", "total", "tn", "success", "through", "ki"]
    assert frame[frame.kind == "attack"][columns].to_numpy().tolist() == [
        [TOBIAS, THUG, "Machete", 11, 17, True, 3, 1],
        [TOBIAS, THUG, "Machete", 19, 17, False, 0, 0],
    ]
    check = frame[frame.kind == "check"].iloc[0]
    assert list(check[["actor", "using", "total", "tn", "success"]]) == [MARA, "Stealth", 8, 9, True]


def test_the_log_frame_has_the_round_of_every_roll(dock):
    dock.do(tb.attack, TOBIAS, BOSS, to_hit=19)
    dock.do(tb.start_fight)
    dock.do(tb.attack, TOBIAS, THUG, to_hit=9, damage=[9, 1, 1, 1])
    while dock.table.state.round < 2:
        dock.next()
    dock.do(tb.attack, TOBIAS, THUG, to_hit=19)
    dock.do(tb.hazard, "A fall", THUG, 1, damage=9)
    rolls = dock.table.log_frame().query("kind in ('attack', 'hazard')")
    assert rolls["round"].tolist() == [0, 1, 2, 2]


def test_an_attack_says_what_it_had_no_use_for(dock):
    assert dock.do(tb.attack, TOBIAS, THUG, "Machete", to_hit=19, edge="advantage").advice == ()
    assert dock.do(tb.attack, TOBIAS, THUG, to_hit=19, check=9).advice == ("Not used by Machete: check.",)
    assert dock.do(tb.attack, TOBIAS, BOSS, to_hit=19, sure=True).advice == ("Not used by Machete: to_hit.",)
    dock.do(tb.start_fight)
    dock.do(tb.declare, TOBIAS, "slow", "Bulldoze")
    assert dock.do(tb.attack, TOBIAS, THUG, "Machete", to_hit=9).advice == ("Not used by Bulldoze: to_hit, using.",)


def test_an_event_keeps_every_die(dock):
    attack = dock.do(tb.attack, TOBIAS, BOSS, to_hit=[1, 1], damage=[9, 2]).events[0]
    assert (attack.dice, attack.damage, attack.unrolled, attack.armor) == ((1, 1), (9, 2), 2, "Armored coat")
    check = dock.do(tb.check, YUKI, "Occult", dice=[0, 0, 0], reroll=[1, 2, 3]).events[0]
    assert (check.dice, check.reroll_dice) == ((10, 10, 10), (1, 2, 3))


@pytest.mark.parametrize("form", [list, iter, np.array, pd.Series, lambda dice: " ".join(map(str, dice))])
def test_dice_in_any_form(dock, form):
    dock.do(tb.attack, TOBIAS, THUG, to_hit=form([4, 7]), damage=form([9, 6, 2, 1]), switch=set())
    dock.do(tb.check, MARA, "Law", np.int64(5), dice=form([1, 3]))
    assert (dock.health(THUG), dock.table.state.checked.rolls[0].roll.total) == (4, 4)


@pytest.mark.parametrize("number", [int, float, np.int64, np.float64])
def test_numbers_in_any_form(dock, number):
    dock.do(tb.attack, TOBIAS, THUG, to_hit=number(11), damage=[9, 6, 2, 1], infuse=number(1), switch="Off hand")
    dock.do(tb.hazard, "A fall", pd.Series([MARA]), number(2), damage=[9, 9], preserve=pd.Series({MARA: number(1)}))
    dock.do(tb.add_condition, MARA, "Dazed", rounds=number(2), secret=np.True_)
    assert (dock.health(THUG), dock.health(MARA), dock[MARA].conditions[0].left) == (3, 6, 2)
