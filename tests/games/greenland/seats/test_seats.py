"""A seat in Greenland."""

import pytest

import gmkit
from gmkit.core.seats.calls import call_for
from gmkit.games import greenland as gl
from gmkit.table.seats.phones import Seats
from tests.seats import Player, press

RAIDER = "Toll raider 1"


@pytest.fixture
def sigrun():
    table = gmkit.scratch_table("greenland", seed=1)
    table.load("ice-bridge.csv")
    table.do(gl.start_encounter, first="pc")
    table.do(gl.take_turn, "Sigrun")
    return Player(table, "Sigrun")


def test_an_attack_is_paid_for_once_taken_up_and_rolled_once_the_defense_is_settled(sigrun):
    table, before = sigrun.table, sigrun.table.state.roster
    sigrun.tap(RAIDER, "Attack")
    assert (table.state.roster, table.state.stack, sigrun.labels) == (before, (), [])
    press(table, "Apply, to defend")
    assert sigrun.labels == []
    table.do(gl.defend, RAIDER, "dodge", held=False)
    sigrun.tap("Roll")
    assert (table.state.stack[-1].rolled, table.state.find(RAIDER).wounds, sigrun.labels) == (True, (), [])


def test_a_parry_that_holds_earns_a_riposte_and_a_secret_attack_asks_nothing(sigrun):
    table = sigrun.table
    table.do(gl.attack, RAIDER, "Sigrun", secret=True)
    assert "Parry" not in sigrun.labels
    table.undo()
    table.do(gl.attack, RAIDER, "Sigrun")
    sigrun.tap("Parry")
    (dice,) = next(option.dice for option, _ in sigrun.offers() if option.label == "Roll")
    sigrun.roll([6] * dice.count)
    sigrun.tap("Riposte")
    assert [each.kind for each in table.state.stack] == ["attack", "riposte"]


def test_a_called_check_is_rolled_at_the_gms_difficulty(sigrun):
    sigrun.table.do(call_for, "Logic", "hard", ["Sigrun"])
    (dice,) = sigrun.offers()[0][0].dice
    sigrun.roll([sigrun.table.rules.checks.hard - 1] * dice.count)
    assert sigrun.table.state.calls[0].answers[sigrun.pc.id].passed is False


@pytest.mark.parametrize(("armor", "shown"), [(1, "44%"), (0, "83%")])
def test_the_odds_to_wound_count_armor_damage_as_a_wound_on_the_unarmored(sigrun, armor, shown):
    """With armor, both of 2d6 need a 3: 16 in 36. Without, one die needs a 2: 5 in 6."""
    table = sigrun.table
    table.do(gl.edit, RAIDER, armor=armor)
    table.do(gl.edit, "Sigrun", abilities=None, weapon="Spear")
    table.setups.change(Seats, lambda seats: seats.but(odds=True))
    sigrun.tap(RAIDER)
    assert sigrun.view.prompts[-1].groups[-1].note == f"{shown} to wound, if undefended."
