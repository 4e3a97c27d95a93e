"""The Table tab in a hurry: what happens is what was shown, and it happens once."""

import pytest

from gmkit.games import kult
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY


@pytest.mark.parametrize("where", ["The GM makes a Move", "GM's Moves"])
@pytest.mark.parametrize("attacks", [True, False])
def test_trade_harm_is_with_the_foe_in_the_failed_move(gm, where, attacks):
    gm.pick(RAY)
    if attacks:
        gm.click("Shears", gm.card(NURSE))
    else:
        gm.move("Engage in Combat")
        gm.choose("Target", NURSE)
    gm.line("1 1")
    gm.pick(ORDERLY)
    assert f"by {NURSE}" in gm.text(where)
    gm.click("Trade Harm", where)
    state = gm.table.state
    assert (state.find(NURSE).wounds_marked, state.find(ORDERLY).wounds_marked) == (2, 0)
    assert [each.harm for each in state.threats] == [3]


def test_an_own_move_named_like_a_disadvantage_is_rolled_as_shown(gm):
    gm.pick(RAY)
    gm.move("Own Move")
    gm.fill("The Move's name", "Followed")
    assert gm.lined_up[2] == "2d10 +2"
    assert "Players will see its name" in gm.text("Move")
    gm.enter("Real dice", "1 1")
    roll = gm.table.state.rolls[-1]
    assert (roll.lineup.move, roll.total, gm.table.state.find(RAY).hold) == ("Own Move", 4, {})


@pytest.mark.parametrize("status", ["dead", "knocked out"])
def test_someone_who_is_out_is_warned_of_and_may_still_act(gm, status):
    gm.table.do(kult.set_status, DOC, status)
    gm.move("Investigate")
    assert f"out of the scene ({status})" in gm.text("Lineup")
    gm.line("5 5")
    assert gm.table.state.rolls[-1].total == 13
    assert f"out of the scene ({status})" in repr(gm.table.do(kult.attack, DOC, ORDERLY))
    assert gm.table.state.find(ORDERLY).wounds_marked


def test_a_conditions_ticks_do_not_stay_on_and_a_bare_number_is_part_of_its_name(gm):
    menu = gm.menu("Condition", "Card")
    gm.click("Secret", menu)
    gm.click("This scene")
    gm.enter("Condition", "Marked by Agent 7")
    gm.key("c")
    gm.line("Limping -1")
    conditions = [(each.name, each.value, each.secret, each.scene) for each in gm.table.state.find(DOC).conditions]
    assert conditions == [("Marked by Agent 7", 0, True, True), ("Limping", -1, False, False)]


def test_a_second_click_on_roll_does_not_roll_what_comes_next(gm):
    gm.table.do(kult.attack, NURSE, DOC)
    gm.click("Restraints", gm.card(ORDERLY))
    as_first_drawn = gm.button("Roll", "Lineup").parent["data-args"]
    gm.line("10 10")
    roll = gm.button("Roll", "Lineup")
    roll.parent["data-args"] = as_first_drawn
    gm.click(roll)
    state = gm.table.state
    assert ([each.dice for each in state.rolls], len(state.threats), gm.refusal) == ([(10, 10)], 1, "")
