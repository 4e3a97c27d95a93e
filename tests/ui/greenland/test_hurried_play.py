"""Greenland's panels, worked out of order and in a hurry."""

import pytest

from gmkit.games import greenland as gl
from tests.games.greenland.play import RAIDER, of, up
from tests.ui.greenland.play import pick, send_twice, top, type_in


def test_a_check_can_be_made_during_an_attack(gm):
    gm.table.do(gl.check, "Pavo", "Awareness", passed=False, surprise=True)
    gm.table.do(gl.attack, RAIDER, "Pavo")
    gm.reload()
    gm.key("k")
    pick(gm, "Pavo")
    type_in(gm, "1 1 5")
    assert "Pavo passes Awareness" in gm.text("Last roll")
    gm.key("a")
    type_in(gm, "dodge held")
    assert top(gm).targets[0].held


def test_help_from_someone_with_no_reaction_does_not_raise_the_odds(gm):
    gm.key("k")
    gm.click("Pavo", gm.menu("Helpers"))
    assert "4d6, needs 5" in gm.text("Action")
    gm.table.do(gl.adjust, "Pavo", reactions_now=-1)
    gm.reload()
    assert gm.field("Pavo has no reaction left", gm.menu("Helpers")).has_attr("disabled")
    assert "3d6, needs 5" in gm.text("Action")
    gm.key("Escape")
    type_in(gm, "1 2 3")


@pytest.mark.parametrize(("mode", "cells", "out"), [("a", {"dead": True}, "Dead"), ("k", {"fatigue": 3}, "Fatigued")])
def test_someone_who_is_out_gets_a_warning_and_still_acts(gm, mode, cells, out):
    gm.table.do(gl.edit, "Sigrun", **cells)
    gm.key(mode)
    pick(gm, RAIDER if mode == "a" else "Sigrun")
    assert f"Sigrun is out ({out})" in gm.text("Action")
    gm.key("r")
    assert not gm.refusal
    warnings = [entry for entry in gm.table.log() if entry.text.startswith("Warning: Sigrun is out")]
    assert [entry.for_players for entry in warnings] == [""]


def test_a_second_click_on_next_turn_skips_nobody(gm):
    button = gm.button("Next turn")
    send_twice(gm, button)
    assert up(gm.table) == "Pavo"


@pytest.mark.parametrize(("mode", "dice"), [("a", (5, 3)), ("k", (5, 3, 1))])
def test_a_second_click_on_roll_keeps_the_typed_dice(gm, mode, dice):
    gm.key(mode)
    pick(gm, RAIDER if mode == "a" else "Sigrun")
    send_twice(gm, gm.field("Real dice", "Action").find_parent("form"), line=" ".join(map(str, dice)))
    assert (top(gm).targets[0] if mode == "a" else gm.table.state.last[0]).faces == dice
    assert of(gm.table, "Sigrun")["stamina_now"] == (1 if mode == "a" else 3)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Marked by Agent 47", ("Marked by Agent 47", None)),
        ("Marked by Agent 47, 2 rounds", ("Marked by Agent 47", 2)),
        ("Dazed 3r", ("Dazed", 3)),
    ],
)
def test_only_rounds_make_a_timer(gm, typed, meant):
    gm.key("c")
    gm.line(typed)
    assert [(each.name, each.rounds) for each in gm.table.state.find("Sigrun").conditions] == [meant]
