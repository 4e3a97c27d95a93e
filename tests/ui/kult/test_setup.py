"""A lined-up Move lives in the campaign: it outlasts Help, a reload and undo."""

import pytest

from gmkit.games import kult
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY


def endure_the_shears(gm):
    gm.pick(RAY)
    gm.click("Shears", gm.card(NURSE))
    gm.move("Endure Injury")
    gm.click("Harm: more", "Lineup")
    gm.click("GM's call: less")


ENDURING = (RAY, "Endure Injury", "2d10 −2")


@pytest.mark.parametrize(("dice", "option", "modifier"), [("1 1", "", "2d10 −2"), ("10 10", "Help", "2d10 +0")])
def test_the_helped_move_outlasts_the_help_a_reload_and_undo(gm, dice, option, modifier):
    endure_the_shears(gm)
    gm.pick(DOC)
    gm.move("Help or Hinder")
    gm.reload()
    assert (gm.chosen("Target"), gm.chosen("Attribute")) == (RAY, "Fortitude")
    gm.line(dice)
    if option:
        gm.click(option, f"{DOC} picks the way", exact=True)
    assert gm.lined_up == (RAY, "Endure Injury", modifier)
    gm.reload()
    assert gm.lined_up == (RAY, "Endure Injury", modifier)
    for _ in range(2 if option else 1):
        gm.key("z")
    assert gm.lined_up[:2] == (DOC, "Help or Hinder")
    gm.pick(RAY)
    assert gm.lined_up == ENDURING


def test_a_failed_helper_pays_for_it_and_keeps_their_own_move(gm):
    gm.pick(DOC)
    gm.click("Restraints", gm.card(ORDERLY))
    gm.move("Endure Injury")
    endure_the_shears(gm)
    gm.pick(DOC)
    gm.move("Help or Hinder")
    gm.line("1 1")
    gm.click("Lower Stability", "GM's Moves")
    assert [pc.stability for pc in gm.table.state.pcs] == [9, 7]
    assert gm.lined_up == ENDURING
    gm.pick(DOC)
    assert gm.lined_up[:2] == (DOC, "Endure Injury")


def test_more_harm_and_the_spotlight_leave_a_move_as_it_is(gm):
    endure_the_shears(gm)
    gm.click("Restraints", gm.card(ORDERLY))
    assert gm.lined_up == ENDURING
    gm.key("n")
    assert gm.lined_up == (DOC, "", "")
    gm.key("z")
    assert gm.lined_up == ENDURING
    gm.line("10 10")
    assert gm.lined_up == (RAY, "Avoid Harm", "2d10 +1")
    gm.reload()
    gm.key("z")
    assert gm.lined_up == ENDURING


def test_undo_brings_back_every_choice_and_a_new_scene_forgets_them(gm):
    gm.table.do(kult.add_condition, RAY, "Scared")
    gm.pick(RAY)
    gm.move("Engage in Combat")
    gm.choose("Target", NURSE)
    gm.choose("Weapon", "Bare hands")
    gm.click("Scared", gm.group("Modifier", "Lineup"))
    gm.line("6 7")
    first = gm.table.state.rolls[-1].lineup
    assert (first.target, first.harm, first.modifier) == (gm.table.state.find(NURSE).id, 1, 2)
    gm.key("z")
    gm.line("6 8")
    assert gm.table.state.rolls[-1].lineup == first
    gm.key("z")
    gm.click("everyone stays", gm.menu("Scene ▾"))
    assert gm.lined_up[1] == ""


def test_secret_stays_on_for_every_move_until_it_is_switched_off(gm):
    before = gm.table.player_view(), gm.table.log(public=True)
    gm.click("Secret", "Move")
    gm.move("Observe a Situation")
    gm.line("9 9")
    gm.click("Worst danger", f"{DOC} asks")
    gm.reload()
    gm.move("Help or Hinder")
    gm.line("9 9")
    gm.click("Hinder", f"{DOC} picks the way", exact=True)
    gm.move("Keep it Together")
    gm.line("10 10")
    assert (gm.table.player_view(), gm.table.log(public=True)) == before
    gm.click("Secret is on")
    gm.move("Investigate")
    gm.line("5 5")
    assert gm.table.player_view().roll.headline == f"{RAY}: Investigate"
