"""The odds beside KULT's Prep tab."""

import gmkit
from tests.ui.driver import Driver


def test_a_party_of_six_is_two_tables_that_fit_the_panel():
    table, names = gmkit.scratch_table("kult"), ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
    table.load([{"name": name, "side": "pc", "reflexes": place - 2} for place, name in enumerate(names)])
    gm = Driver(table)
    gm.tab("Prep")
    gm.click("Last tram")
    text = gm.text("Odds")
    assert "Move Ada Bo Cy Avoid Harm 10 35 55 15 40 45 21 43 36" in text
    assert "Move Di Ed Flo Avoid Harm 28 44 28 36 43 21 45 40 15" in text
    assert "Attack Di Ed Flo" in text
