"""Checks, by one or by several, and help with them."""

import pytest

import gmkit
from gmkit.games import greenland as gl
from tests.games.greenland.play import BEAR, RAIDER, of


def test_checks_with_help_counters_and_direct_outcomes(fight):
    fight.do(gl.check, "Sigrun", "logic", "hard", helpers=["Pavo"], dice=[1, 2, 6])
    assert (fight.player_view().roll.result, of(fight, "Pavo")["reactions_now"]) == ("Passed", 0)
    fight.do(
        gl.check, "Pavo", "Disease Resistance", helpers="Sigrun", help_with="difficulty", dice="4 1 1", counter="Cure"
    )
    fight.do(gl.check, "Pavo", "Disease Resistance", passed=False, counter="Cure")
    assert fight.state.find("Pavo").counters == {"Cure": 1}
    fight.do(gl.check, ["Sigrun", "Pavo"], "Rowing", secret=True)
    assert (len(fight.state.last), fight.player_view().roll.result) == (2, "Failed")
    with pytest.raises(gmkit.RuleError, match="Did you mean Survival"):
        fight.do(gl.check, "Pavo", "Survivel")


@pytest.mark.parametrize(
    ("dice", "result"),
    [("5 1 1 / 1 1 6", "All passed"), ([[1, 2, 3], [6, 1, 1]], "Sigrun failed"), ("1 1 1 / 4 4 4", "All failed")],
)
def test_a_check_by_several_takes_real_dice_and_players_see_how_all_did(table, dice, result):
    table.do(gl.check, ["Sigrun", "Pavo"], "Awareness", dice=dice)
    shown = table.player_view().roll
    assert (shown.headline, shown.result) == ("Sigrun and Pavo: Awareness", result)
    with pytest.raises(gmkit.RuleError, match=r"2 rolls \(3d6 and 3d6\), not 1"):
        table.do(gl.check, ["Sigrun", "Pavo"], "Awareness", dice=[1, 2, 3])
    table.do(gl.check, ["Pavo", RAIDER, BEAR], "Awareness")
    assert table.player_view().roll.headline == "Pavo: Awareness"
