"""Set-up is kept in the campaign, outside undo, and undoing a roll brings its own back."""

import pytest

import gmkit
from gmkit.core.setups import Setup
from gmkit.games import twenty_below as tb


class Aim(Setup):
    key = "aim"
    zone: str = ""


class Words(Setup):
    key = "words"
    text: str = ""


@pytest.fixture
def table():
    table = gmkit.scratch_table(seed=1)
    table.load("party.csv")
    table.setups.put(Aim(zone="head"))
    return table


def test_it_is_the_same_on_another_page_and_is_no_step(table):
    assert gmkit.open_table(table.folder).setups.get(Aim).zone == "head"
    assert gmkit.open_table(table.folder, "kult").setups.get(Aim).zone == ""
    assert table.undo().startswith("Load")
    assert table.setups.get(Aim).zone == "head"


def test_undo_and_redo_move_only_the_set_up_that_the_step_used(table):
    table.do_with_setup((Aim(),), tb.check, "Mara Okafor", "Stealth")
    table.setups.put(Words(text="The door"))
    assert table.setups.get(Aim).zone == ""
    table.undo()
    assert (table.setups.get(Aim).zone, table.setups.get(Words).text) == ("head", "The door")
    table.redo()
    assert (table.setups.get(Aim).zone, table.setups.get(Words).text) == ("", "The door")


def test_a_refusal_leaves_it(table):
    with pytest.raises(gmkit.RuleError):
        table.do_with_setup((Aim(),), tb.check, "Nobody", "Stealth")
    assert table.setups.get(Aim).zone == "head"


def test_a_read_only_table_keeps_its_own(table):
    looking = gmkit.open_table(table.folder, read_only=True)
    looking.setups.put(Aim(zone="legs"))
    assert (looking.setups.get(Aim).zone, table.setups.get(Aim).zone) == ("legs", "head")
