"""What is rolled is what was shown, and a stray click takes nothing back."""

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.checks.actions import opposed_check
from gmkit.games.twenty_below.turns.initiative import bump
from tests.games.twenty_below.play import BOSS, MARA, THUG, Play
from tests.ui.driver import Driver


@pytest.fixture
def table():
    play = Play("party.csv", "dock-ambush.csv")
    play.do(tb.start_fight)
    return play.table


def test_the_chosen_bracket_keeps_its_bump_and_its_slow_action(table):
    table.do(tb.declare, MARA, "slow")
    table.do(bump, MARA)
    table.do(tb.declare, THUG, "slow", "Brace")
    state, gm = table.state, Driver(table)
    gm.click("Normal", gm.row(MARA))
    gm.click("Slow", gm.row(THUG))
    assert table.state == state
    assert (state.find(MARA).bumped, state.find(MARA).empowered) == (True, "Aim")


def test_a_full_rest_keeps_what_no_rest_ends(table):
    for name in ("Envenomed", "Cursed", "Prone", "Flustered"):
        table.do(tb.add_condition, MARA, name)
    table.do(tb.add_condition, MARA, "Dazed", rounds=2)
    table.do(table.game.actions["rest_fully"].function, MARA)
    assert [each.name for each in table.state.find(MARA).conditions] == ["Envenomed", "Cursed"]


@pytest.mark.parametrize(
    ("typed", "condition"),
    [
        ("Marked by Agent 47", ("Marked by Agent 47", "cleared", 1)),
        ("Dazed 3r", ("Dazed", "round", 3)),
        ("Agent 47, 2 turns", ("Agent 47", "turn", 2)),
    ],
)
def test_a_number_is_a_timer_only_with_its_unit(table, typed, condition):
    gm = Driver(table)
    gm.click(MARA, gm.row(MARA))
    gm.key("c")
    gm.line(typed)
    assert [(each.name, each.ends, each.left) for each in table.state.find(MARA).conditions] == [condition]


def test_a_fall_takes_typed_dice_and_leaves_its_own_odds(table):
    gm = Driver(table)
    gm.key("x")
    gm.click(THUG, gm.row(THUG))
    gm.fill("Real dice", "9 8 1")
    gm.click(gm.group("Fall").find_all("button")[2])
    gm.key("Enter")
    assert table.log_frame().dropna(subset="through").iloc[-1][["using", "through"]].tolist() == ["A fall", 2]
    assert "A fall, 3 dice: Dock thug 1" in gm.text("Wall check")


def test_the_party_rolls_with_the_element_and_the_voluntary_on_screen(table):
    gm = Driver(table)
    gm.click(MARA, gm.row(MARA))
    gm.key("k")
    gm.choose("Element", "earth")
    gm.click("Voluntary Disadvantage")
    gm.click("Party", "Wall check")
    checks = [each.check for each in table.state.checked.rolls]
    assert {(each.element, each.edge) for each in checks} == {("earth", "disadvantage")}
    assert len(checks) == 4


def test_players_are_not_told_what_a_foe_rolls(table):
    table.do(tb.check, BOSS, "Deception")
    shown = [table.player_view().roll.headline]
    table.do(opposed_check, MARA, "Perception", BOSS, "Deception")
    shown += [table.player_view().roll.headline, table.log_markdown(public=True)]
    assert shown[:2] == [f"{BOSS} rolls", f"Perception against {BOSS}"]
    assert "Deception" not in shown[2]
    assert "Deception" in table.log_markdown()
