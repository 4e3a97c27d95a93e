"""What the GM sets up outlasts a reload and a change of mode, and comes back when its roll is undone."""

import pytest

from gmkit.games import greenland as gl
from tests.games.greenland.play import RAIDER, of
from tests.ui.greenland.play import pick, top, type_in, undo


@pytest.mark.parametrize("declared_first", [False, True])
def test_undoing_an_aimed_attack_brings_back_its_aim_and_cost(gm, declared_first):
    pick(gm, RAIDER)
    gm.fill("Any wound falls on", "head", gm.menu("Aim"))
    gm.key("Escape")
    gm.click("Cost: more")
    if declared_first:
        gm.click("Declare")
    type_in(gm, "5 3")
    undo(gm, 1 + declared_first)
    gm.key("k")
    gm.reload()
    gm.key("a")
    type_in(gm, "5 4")
    gm.key("Enter")
    assert (of(gm.table, RAIDER)["wounds"], of(gm.table, "Sigrun")["stamina_now"]) == ("medium: head", 0)
    assert (gm.has("Aim ✓"), "2 stamina" in gm.text("Cost")) == (False, True)


def test_the_dashboard_and_the_exported_actions_agree(gm):
    pick(gm, RAIDER)
    gm.click("Damage dice: more")
    type_in(gm, "1 2 5")
    gm.key("Enter")
    by_screen = gm.table.log(), gm.table.state
    undo(gm, 2)
    gm.table.do(gl.attack, "Sigrun", RAIDER, modifier=1)
    gm.table.do(gl.roll_damage, [1, 2, 5])
    gm.table.do(gl.apply)
    assert [each.text for each in gm.table.log()] == [each.text for each in by_screen[0]]
    assert gm.table.state == by_screen[1]


def test_undoing_a_hazard_brings_back_its_targets_and_figures(gm):
    gm.key("h")
    gm.fill("The hazard or spell", "Ice")
    pick(gm, "Pavo")
    gm.click("Damage dice: more")
    gm.reload()
    type_in(gm, "5 3")
    gm.key("Enter")
    assert "Click the row of everyone" in gm.text("Action")
    undo(gm, 2)
    type_in(gm, "6 3")
    assert (top(gm).name, top(gm).modifier, top(gm).targets[0].result) == ("Ice", 1, "heavy wound")


def test_undoing_a_check_brings_back_its_helpers_and_dice(gm):
    gm.key("k")
    gm.choose("Ability", "Logic")
    gm.click("Hard 6")
    gm.click("Check dice: more")
    gm.click("Pavo", gm.menu("Helpers"))
    gm.key("Escape")
    gm.reload()
    type_in(gm, "1 2 3 4")
    assert "2d6, needs 6" in gm.text("Action")
    undo(gm)
    type_in(gm, "1 2 3 6")
    assert (gm.table.state.last[0].text, of(gm.table, "Pavo")["reactions_now"]) == ("Sigrun passes Logic", 0)


def test_undoing_a_defense_or_a_riposte_brings_back_the_gms_call(gm):
    pick(gm, RAIDER)
    menu = gm.menu("GM's call on the defense")
    gm.fill("Stamina", "2", menu)
    gm.fill("Dice ±", "1")
    gm.enter("Real defense dice", "1 2")
    undo(gm)
    gm.reload()
    type_in(gm, "parry 1 6")
    assert of(gm.table, RAIDER)["stamina_now"] == 1
    assert "1 stamina, no reaction" in gm.text("Action")
    gm.fill("Stamina", "0", gm.menu("GM's call on the cost"))
    gm.click("Riposte at this cost")
    undo(gm)
    gm.key("p")
    assert (top(gm).kind, of(gm.table, RAIDER)["stamina_now"]) == ("riposte", 1)


def test_undoing_an_attack_on_reach_brings_back_its_cost(gm):
    pick(gm, RAIDER)
    gm.key("i")
    gm.fill("Stamina for the attack", "0")
    gm.click("Attacks as they enter reach")
    undo(gm)
    gm.key("i")
    gm.click("Attacks as they enter reach")
    assert (top(gm).kind, top(gm).cost) == ("reach", 0)


@pytest.mark.parametrize("mode", ["a", "h", "k"])
def test_secret_is_one_switch_for_every_roll(gm, mode):
    told = gm.table.log(public=True)
    gm.click("Secret", "Action")
    gm.key(mode)
    gm.reload()
    pick(gm, "Pavo")
    gm.key("r")
    if mode != "k":
        gm.choose("Result on Pavo", "light wound")
        gm.key("Enter")
    assert gm.table.state.last
    assert (gm.table.log(public=True), gm.table.player_view().roll, gm.pressed("Secret", "Action")) == (
        told,
        None,
        True,
    )


def test_secret_covers_the_rest_of_an_attack_that_began_in_the_open(gm):
    pick(gm, RAIDER)
    gm.click("Declare")
    told = gm.table.log(public=True)
    gm.click("Secret", "Action")
    type_in(gm, "parry 6")
    gm.key("p")
    type_in(gm, "light")
    gm.key("Enter")
    assert (gm.table.log(public=True), gm.table.player_view().roll) == (told, None)
    assert of(gm.table, "Sigrun")["wounds"] == "light"
