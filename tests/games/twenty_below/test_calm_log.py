"""What happens to several at once is one line, and an edit says only what changed."""

import gmkit
from gmkit.games import twenty_below as tb
from tests.evenings import meet


def test_a_side_that_is_surprised_is_one_line_that_shows_no_gap_for_the_hidden():
    table = gmkit.scratch_table(seed=1)
    meet(table, "Ford", {"name": "Ann", "side": "pc"}, "Bo", {"name": "Cy", "hidden": True}, "Di")
    table.do(tb.start_fight, surprised="foes")
    while table.state.round < 2:
        table.do(tb.next_turn)
    assert [(each.text, each.for_players) for each in table.log(search="Surprised")] == [
        ("Bo, Cy and Di are Surprised.", "Bo and Di are Surprised."),
        ("Bo, Cy and Di are no longer Surprised.", "Bo and Di are no longer Surprised."),
    ]


def test_an_edit_tells_what_came_and_went():
    table = gmkit.scratch_table()
    meet(table, "Ford", {"name": "Ann", "skills": "Law: Adept; Stealth: Adept", "nature": "Rebel", "boons": "Tall"})
    edit = table.do(tb.edit, "Ann", skills="Law: Adept; Stealth: Expert", nature=None, alias="X", boons="Tall; Calm")
    assert repr(edit) == (
        "Ann is edited: skills Stealth: Adept → Stealth: Expert; nature cleared (was Rebel); alias set to X; "
        "boons, with Calm."
    )
